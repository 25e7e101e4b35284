// A formula as one line of plain text, such as "√3/2". Chromium leaves MathML out of the name that
// it gives a button, so a screen reader would have nothing to say for an answer.

function grouped(part = ""): string {
  return /^\u221A?[\p{L}\d.]*$/u.test(part) ? part : `(${part})`;
}

export function oneLine(element: Element): string {
  // Normalising turns a bold or italic letter into the plain one.
  if (!element.firstElementChild) return (element.textContent ?? "").normalize("NFKC");
  const parts = [...element.children].map(oneLine);
  const [first, second, third] = parts.map(grouped);
  const forms: Record<string, string> = {
    mfrac: `${first}/${second}`,
    msqrt: `√${grouped(parts.join(""))}`,
    mroot: `${first}^(1/${second})`,
    msub: `${parts[0]}_${second}`,
    msup: `${parts[0]}^${second}`,
    msubsup: `${parts[0]}_${second}^${third}`,
    mtr: parts.join(", "),
    mtable: parts.join("; "),
  };
  return (forms[element.localName] ?? parts.join("")).replaceAll("\u2061", " ");
}
