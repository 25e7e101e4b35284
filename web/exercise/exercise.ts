// glassbox-exercise.js: the panels of an exercise, which are loaded when a step first has one.
import { registerScript } from "../lazy";
import styles from "./exercise.css";
import { Exercise } from "./panel";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

registerScript("exercise", {
  open(controller, host) {
    const root = controller.host.shadowRoot as ShadowRoot;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    return new Exercise(controller, host);
  },
});
