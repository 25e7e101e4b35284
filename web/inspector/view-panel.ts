import type { Tool } from "../panels/tools";
import type { Controller } from "../view/controller";
import { InspectorPanel } from "./panel";
import { ProgramSubject } from "./program-subject";
import { TreeTab } from "./tree-tab";
import { ViewSubject } from "./view-subject";

/** A view's Inspect tab. One step may have a scene and the next a program, and each has a panel. */
export class ViewPanel implements Tool {
  private ofScene: InspectorPanel | undefined;
  private ofProgram: InspectorPanel | undefined;
  private open: InspectorPanel | undefined;

  constructor(
    private readonly container: HTMLElement,
    private readonly controller: Controller,
    private readonly root: ShadowRoot,
  ) {}

  update(): void {
    const { controller } = this;
    const panel = this.wanted();
    if (panel !== this.open) this.open?.hide();
    this.open = panel;
    panel.update();
    const { stepAt } = controller;
    controller.stepAt = undefined;
    if (stepAt) panel.stepAt(stepAt);
  }

  hide(): void {
    this.open?.hide();
  }

  private wanted(): InspectorPanel {
    const { container, controller, root } = this;
    if (controller.engineView?.description.program) {
      this.ofProgram ??= new InspectorPanel(container, new ProgramSubject(controller), root);
      return this.ofProgram;
    }
    const tabs = [new TreeTab(controller)];
    this.ofScene ??= new InspectorPanel(container, new ViewSubject(controller), root, tabs);
    return this.ofScene;
  }
}
