// The entry point of glassbox-inspector.js.
import { provide } from "../lazy";
import type { ToolMaker } from "../panels/tools";
import { explain } from "./explain";
import { offerReasons } from "./offer";
import { InspectorPanel } from "./panel";
import { probe } from "./probe";

export interface Inspector extends ToolMaker {
  probe: typeof probe;
  explain: typeof explain;
  offerReasons: typeof offerReasons;
}

provide("inspector", {
  open: (container, controller, root) => new InspectorPanel(container, controller, root),
  probe,
  explain,
  offerReasons,
});
