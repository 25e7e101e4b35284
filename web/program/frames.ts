// The two frames that a program runs in. Both have no origin, and may load nothing. A frame can
// always send itself to another address, and only its parent's policy can forbid that: so the
// program's frame is inside another, which does nothing else.
import sandboxScript from "#sandbox.txt";
import { shipped } from "../lazy";

const policy =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; " +
  "img-src data: blob:; form-action 'none'; base-uri 'none'";

export const blockedByPolicy =
  "This page's content security policy does not let a program run. Either give glassbox.js's " +
  "script tag a nonce that script-src allows, or add 'unsafe-inline' to script-src, or show this " +
  "view through embed.html, served without that policy.";

/** The page's own policy holds in these frames too, and its nonce is what lets a script run. */
function scriptTag(code: string): string {
  const nonce = shipped.nonce.replace(/[^\w+/=-]/g, "");
  return `<script nonce="${nonce}">${code.replace(/<(?=!--|\/script)/gi, "\\x3C")}</script>`;
}

function outerPage(): string {
  const head = '<!doctype html><meta http-equiv="x-dns-prefetch-control" content="off">';
  const inner = `${head}<title>Program</title>${scriptTag(sandboxScript)}`;
  const script = `
    const frame = document.createElement("iframe");
    frame.title = "Program";
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
    frame.srcdoc = ${JSON.stringify(inner)};
    const tellLeft = () => parent.postMessage("left", "*");
    frame.onload = () => { frame.onload = tellLeft; };
    addEventListener("securitypolicyviolation", tellLeft);
    document.body.append(frame);
    parent.postMessage("running", "*");`;
  return `${head}<meta http-equiv="Content-Security-Policy" content="${policy}">
    <title>Program</title><body>${scriptTag(script)}`;
}

/** It throws where the page's policy asks for trusted types. */
export function fillWithFrames(element: HTMLIFrameElement): void {
  element.setAttribute("sandbox", "allow-scripts");
  element.srcdoc = outerPage();
}
