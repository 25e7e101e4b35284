import rules from "./inspector.css";

const sheet = new CSSStyleSheet();
sheet.replaceSync(rules);

export function adoptStyles(root: ShadowRoot): void {
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
