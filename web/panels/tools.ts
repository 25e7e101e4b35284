import { html, type TemplateResult } from "lit";
import type { Explanation, PageExplanation, Probe, Trace } from "../api";
import type { Point } from "../engine/messages";
import { reasonOf } from "../errors";
import { loadScript } from "../lazy";
import type { Controller } from "../view/controller";
import type { EngineView } from "../view/engine-view";

export type ToolName = "editor" | "inspector";

/** A panel whose code is loaded on first use. It draws itself, inside the view's shadow root. */
export interface Tool {
  /** The view has changed. Called only while the tool is showing. */
  update(): void;
  /** Its tab has been closed. The next `update` means that it is open again. */
  hide(): void;
}

export interface ToolScript {
  open(container: HTMLElement, controller: Controller, root: ShadowRoot): Tool;
}

export interface Inspector extends ToolScript {
  probe(controller: Controller, engineView: EngineView, point: Point): Promise<Probe | null>;
  trace(
    controller: Controller,
    engineView: EngineView,
    point: Point,
    corner: number | undefined,
  ): Promise<Trace | null>;
  explain(
    controller: Controller,
    engineView: EngineView,
  ): Promise<(Explanation | PageExplanation)[]>;
  /**
   * Says in `container` why objects cannot be seen. If any cannot, gives a function that checks
   * again. Both reject once `signal` is aborted.
   */
  showVisibilityHint(
    container: HTMLElement,
    root: ShadowRoot,
    engineView: EngineView,
    dismissed: Set<string>,
    onDismiss: () => void,
    signal: AbortSignal,
  ): Promise<(() => Promise<boolean>) | undefined>;
}

declare module "../lazy" {
  interface Scripts {
    editor: ToolScript;
    inspector: Inspector;
  }
}

export class ToolSlot {
  private readonly container = document.createElement("div");
  private tool: Tool | undefined;
  private status: string | undefined;
  private showing = false;

  constructor(
    private readonly name: ToolName,
    private readonly controller: Controller,
    private readonly root: ShadowRoot,
    private readonly onLoad: () => void,
  ) {
    this.container.className = `tool ${name}`;
    this.container.setAttribute("part", name);
  }

  content(): HTMLElement | TemplateResult {
    if (this.status === undefined) this.load();
    return this.tool ? this.container : html`<p role="status">${this.status}</p>`;
  }

  /** Call after each render of the view. Updates or hides the tool. */
  settle(showing: boolean): void {
    const was = this.showing;
    this.showing = showing;
    if (showing) this.tool?.update();
    else if (was) this.tool?.hide();
  }

  private async load(): Promise<void> {
    this.status = "Loading…";
    try {
      this.tool = (await loadScript(this.name)).open(this.container, this.controller, this.root);
    } catch (cause) {
      this.status = reasonOf(cause);
    }
    this.onLoad();
  }
}
