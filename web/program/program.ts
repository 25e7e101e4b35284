// The entry point of glassbox-program.js.
import { registerScript } from "../lazy";
import { plainPage } from "./plain-page";
import styles from "./program.css";
import { Runner } from "./runner";
import { refuseSyntaxError, setProgram } from "./set-program";
import { nodesIn, parse } from "./syntax";
import { testRun } from "./test-run";

declare module "../view/controller" {
  interface ProgramScript {
    testRun: typeof testRun;
    parse: typeof parse;
    nodesIn: typeof nodesIn;
  }
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

registerScript("program", {
  open(controller) {
    const root = controller.host.shadowRoot as ShadowRoot;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    return new Runner(controller);
  },
  setProgram,
  refuseSyntaxError,
  plainPage,
  testRun,
  parse,
  nodesIn,
});
