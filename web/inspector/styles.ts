import rules from "./inspector.css";
import stateRules from "./state.css";
import stepRules from "./step.css";

const sheet = new CSSStyleSheet();
sheet.replaceSync(rules + stepRules + stateRules);

export function adoptStyles(root: ShadowRoot): void {
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
