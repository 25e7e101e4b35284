// The entry point of glassbox-inspector.js.
import { registerScript } from "../lazy";
import { explain } from "./explain";
import { InspectorPanel } from "./panel";
import { TreeTab } from "./tree-tab";
import { probe, trace } from "./view-probe";
import { ViewSubject } from "./view-subject";
import { showVisibilityHint } from "./visibility-hint";

registerScript("inspector", {
  open: (container, controller, root) =>
    new InspectorPanel(container, new ViewSubject(controller), root, [new TreeTab(controller)]),
  probe,
  trace,
  explain,
  showVisibilityHint,
});
