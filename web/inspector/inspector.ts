// The entry point of glassbox-inspector.js.
import { registerScript } from "../lazy";
import { explain } from "./explain";
import { InspectorPanel } from "./panel";
import { probe, trace } from "./probe";
import { showVisibilityHint } from "./visibility-hint";

registerScript("inspector", {
  open: (container, controller, root) => new InspectorPanel(container, controller, root),
  probe,
  trace,
  explain,
  showVisibilityHint,
});
