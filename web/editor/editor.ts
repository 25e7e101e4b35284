// glassbox-editor.js: the Edit panel, which is loaded when it is first opened.
import { registerScript } from "../lazy";
import styles from "./editor.css";
import { EditorPanel } from "./panel";
import programStyles from "./program.css";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles + programStyles);

registerScript("editor", {
  open(container, controller, root) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    return new EditorPanel(container, controller, root);
  },
});
