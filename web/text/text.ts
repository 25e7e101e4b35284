// glassbox-text.js: formulas, tables, colours and pictures in lesson text. It is loaded when a text
// first has one of them.
import temmlRules from "temml/dist/Temml-Local.css";
import { registerScript } from "../lazy";
import { paintColors } from "./colors";
import { phrase, prose } from "./prose";
import rules from "./typeset.css";

const sheet = new CSSStyleSheet();
// Temml's rules name a web font, which is not shipped.
sheet.replaceSync(temmlRules.replace(/@font-face\s*{[^}]*}/, "") + rules);

registerScript("text", {
  prose,
  phrase,
  paint(root, { colors }) {
    if (!root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    paintColors(root, colors);
  },
});
