// glassbox-editor.js: the Edit panel, which is loaded when it is first opened.
import { provide } from "../lazy";
import styles from "./editor.css";
import { EditorPanel } from "./panel";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

provide("editor", {
  open(container, controller, root) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    return new EditorPanel(container, controller, root);
  },
});
