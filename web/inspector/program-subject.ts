import { html, type TemplateResult } from "lit";
import type { PageExplanation } from "../api";
import type { Point, Size } from "../engine/messages";
import type { Controller } from "../view/controller";
import { findingsOfPage, whyOfPage } from "./page-findings";
import { cameraOver, somethingDrawn } from "./page-pictures";
import type { Reading } from "./reading";
import type { Still } from "./still";
import type { Subject } from "./subject";
import { ViewSubject } from "./view-subject";

export function sizeOfProgram({ picture, program }: Controller): Size {
  return { ...picture.size, ...program?.recording?.pixels };
}

export async function explainProgram({
  program,
  engineView,
}: Controller): Promise<PageExplanation[]> {
  const file = engineView?.description.program?.file ?? "";
  const found = (program?.isBehind ? undefined : await program?.recording?.explain(true)) ?? [];
  const [fault] = program?.faults ?? [];
  // It has stopped before it made any call that there is something to say about.
  if (fault && found.length === 0 && program?.stats.drawCalls === 0) {
    const { message, line } = fault;
    return [{ object: "", cause: "no-draw", message, severity: "error", file, line }];
  }
  return found.map((each) => ({ ...each, file: each.line > 0 ? file : "" }));
}

/** A view's program, as the inspector sees it. */
export class ProgramSubject implements Subject {
  readonly scene = undefined;
  readonly edit = undefined;
  readonly hasMovedOn = false;
  readonly why = whyOfPage;
  readonly somethingDrawn = somethingDrawn;
  readonly findings = findingsOfPage;
  private readonly view: ViewSubject;

  constructor(private readonly controller: Controller) {
    this.view = new ViewSubject(controller);
  }

  get size(): Size {
    return sizeOfProgram(this.controller);
  }

  get moving(): boolean {
    return this.view.moving;
  }

  get version(): Subject["version"] {
    return this.view.version;
  }

  get overlayParent(): HTMLElement {
    return this.view.overlayParent;
  }

  get absence(): string {
    return this.controller.program?.isWaiting
      ? "Press Run first."
      : "The program has made no WebGL call.";
  }

  still(): Still {
    const recording = this.controller.program?.recording;
    return {
      time: this.controller.time,
      camera: cameraOver(this.size),
      capture: () => recording?.capture() ?? null,
      snapshot: () => recording?.picture,
      onPage: (pixels) => recording?.onPage(pixels) ?? pixels,
    };
  }

  /** A program cannot go back to a still, so it is read again where it stops. */
  stop(): void {
    this.view.stop();
  }

  movingNote({ time }: Reading, stopAndRead: () => void): TemplateResult {
    return html`<p class="moving">
      <span>The program has moved on since this was read, at ${time.toFixed(1)} s.</span>
      <button @click=${stopAndRead}>Pause and read</button>
    </p>`;
  }

  onPointer(listener: (event: PointerEvent, point: Point) => void, signal: AbortSignal): void {
    this.view.onPointer(listener, signal);
  }
}
