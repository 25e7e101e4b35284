// The entry point of glassbox-inspector.js.
import { registerScript } from "../lazy";
import { explain } from "./explain";
import { startInspector } from "./frame";
import { probeFrame, traceFrame } from "./probe";
import { ProgramRecording } from "./program-recording";
import { explainProgram, sizeOfProgram } from "./program-subject";
import { ViewPanel } from "./view-panel";
import { probe, trace } from "./view-probe";
import { showVisibilityHint } from "./visibility-hint";

declare module "../panels/tools" {
  interface Inspector {
    /** `backdrop` is the colour behind its canvas. */
    recordProgram(backdrop: number[]): Promise<ProgramRecording>;
  }
}

registerScript("inspector", {
  open: (container, controller, root) => new ViewPanel(container, controller, root),
  async probe(controller, engineView, point) {
    if (!engineView.description.program) return probe(engineView, point);
    const size = sizeOfProgram(controller);
    return controller.program?.recording?.read((frame) => probeFrame(frame, size, point)) ?? null;
  },
  async trace(controller, engineView, point, corner) {
    if (!engineView.description.program) return trace(engineView, point, corner);
    const size = sizeOfProgram(controller);
    const { recording } = controller.program ?? {};
    return recording?.read((frame) => traceFrame(frame, size, point, corner)) ?? null;
  },
  explain: (controller, engineView) =>
    engineView.description.program ? explainProgram(controller) : explain(engineView),
  recordProgram: async (backdrop) => new ProgramRecording(await startInspector(), backdrop),
  showVisibilityHint,
});
