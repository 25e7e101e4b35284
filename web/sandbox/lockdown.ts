// Closes the ways out that the frame's sandbox and first policy leave open.

/** Call as the program starts, when the last script that is needed has begun to run. */
export function lockDown(): void {
  // WebRTC heeds no content security policy.
  for (const name of Object.getOwnPropertyNames(window))
    if (/^(webkit|moz)?RTC/.test(name)) Reflect.deleteProperty(window, name);
  // A child frame would have it again, but can now run no script.
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "script-src 'none'";
  document.head.append(policy);
  for (const script of [...document.scripts]) {
    script.removeAttribute("nonce");
    script.nonce = "";
    script.remove();
  }
}
