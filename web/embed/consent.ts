// A link to embed.html must not make the reader's browser contact a host of its writer's choosing.

function resolved(address: string): URL | undefined {
  try {
    return new URL(address, document.baseURI);
  } catch {
    return undefined;
  }
}

/** The address in full, if fetching it would leave this page's origin. */
export function otherHost(address: string): URL | undefined {
  const url = resolved(address);
  // Unlike `window.origin`, `location.origin` is not "null" in a sandboxed frame.
  return url?.protocol.startsWith("http") && url.origin !== location.origin ? url : undefined;
}

export function agreeToLoad(url: URL, notice: HTMLElement): Promise<unknown> {
  notice.querySelector("span")?.append(url.host);
  notice.querySelector("code")?.append(url.href);
  notice.hidden = false;
  return new Promise((agreed) => notice.querySelector("button")?.addEventListener("click", agreed));
}

/** Stops a scene that is written into the address from fetching files from other hosts. */
export function stayOnThisHost(src: string): void {
  if (src && resolved(src)?.protocol.startsWith("http")) return;
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "connect-src 'self' data: blob:";
  document.head.append(policy);
}
