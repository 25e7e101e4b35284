import type { TemplateResult } from "lit";
import { allowOneFrame, setFrozen } from "../capture/animation";
import { cancel, later } from "../capture/timers";
import type { Point, Size } from "../engine/messages";
import type { InspectorModule } from "../inspector/frame";
import { findingsOfPage, whyOfPage } from "../inspector/page-findings";
import { cameraOver, somethingDrawn } from "../inspector/page-pictures";
import type { Still } from "../inspector/still";
import type { Subject } from "../inspector/subject";
import { contentBox } from "./canvas-place";
import type { Captured, PageFrames } from "./page-frames";

/** A canvas of somebody else's page, as the inspector sees it. */
export class PageSubject implements Subject {
  readonly scene = undefined;
  readonly edit = undefined;
  readonly why = whyOfPage;
  readonly somethingDrawn = somethingDrawn;
  readonly findings = findingsOfPage;
  frozen = false;

  /** The frame that is shown, and the page's count of frames when it was taken. */
  private shown: { captured: Captured | null; count: number } | undefined;
  /** The next frame that the page draws is to be shown in its place. */
  private awaitsFrame = false;
  private module: InspectorModule | undefined;
  private timer: number | undefined;
  private wasMoving = false;

  constructor(
    private readonly frames: PageFrames,
    readonly overlayParent: HTMLElement,
    private readonly onChange: () => void,
  ) {}

  get size(): Size {
    const { width, height } = contentBox(this.frames.canvas);
    const { pixelWidth = 1, pixelHeight = 1 } = this.shown?.captured?.size ?? {};
    return { width: width || pixelWidth, height: height || pixelHeight, pixelWidth, pixelHeight };
  }

  get moving(): boolean {
    return !this.frozen && this.wasMoving;
  }

  get hasMovedOn(): boolean {
    return this.frozen && this.shown?.count !== this.frames.count;
  }

  get version(): Subject["version"] {
    return [this.shown, this.frames];
  }

  get absence(): string {
    return this.frames.absence || "The page has not drawn yet.";
  }

  async begin(): Promise<void> {
    this.module = await this.frames.started;
    this.frames.listeners.add(this.onFrame);
    this.wasMoving = this.frames.moving;
    this.takeLatest();
    if (this.wasMoving) this.awaitNext();
  }

  end(): void {
    this.frames.listeners.delete(this.onFrame);
    cancel(this.timer);
    this.setFrozen(false);
    this.replaceShown(undefined);
  }

  still(): Still {
    const { shown } = this;
    return {
      time: 0,
      camera: cameraOver(this.size),
      capture: () => shown?.captured?.frame.copy() ?? null,
      snapshot: () => shown?.captured?.picture,
      onPage: (pixels) => this.frames.onPage(pixels),
    };
  }

  /** At a still, the page has gone on by a few frames, so the overlay shows the one that was read. */
  stop(at?: Still): void {
    this.setFrozen(true);
    this.awaitsFrame = false;
    // One more frame, watched, has the GPU's picture and every call's line.
    if (!at) this.nextFrame();
    this.onChange();
  }

  resume(): void {
    this.setFrozen(false);
    this.wasMoving = true;
    this.awaitNext();
    this.onChange();
  }

  nextFrame(): void {
    this.awaitNext();
    allowOneFrame();
  }

  movingNote(): TemplateResult | undefined {
    return undefined;
  }

  onPointer(listener: (event: PointerEvent, point: Point) => void, signal: AbortSignal): void {
    const { canvas } = this.frames;
    const hear = (event: PointerEvent): void => {
      const box = contentBox(canvas);
      const point = { x: event.clientX - box.left, y: event.clientY - box.top };
      const [target] = event.composedPath();
      // A page's own controls may lie over its canvas.
      const isControl = (event.target as Element).closest?.(
        "glassbox-debug, a, button, input, label, select, textarea",
      );
      const isOver = point.x >= 0 && point.y >= 0 && point.x < box.width && point.y < box.height;
      if (isOver && (target === canvas || !isControl)) listener(event, point);
    };
    for (const type of ["pointerdown", "pointerup"] as const)
      addEventListener(type, hear, { capture: true, passive: true, signal });
  }

  private setFrozen(frozen: boolean): void {
    if (frozen !== this.frozen) setFrozen(frozen);
    this.frozen = frozen;
  }

  private awaitNext(): void {
    // Reading back now is what lets the next frame be known whole.
    if (this.module && this.shown?.captured?.needsAnotherFrame)
      this.frames.capture(this.module)?.frame.close();
    this.frames.recorder.attention.ask("calls");
    this.awaitsFrame = true;
  }

  private readonly onFrame = (): void => {
    const { frames } = this;
    if (frames.count === this.shown?.count) return;
    const hasBegunToMove = frames.moving && !this.wasMoving;
    this.wasMoving ||= frames.moving;
    if (this.awaitsFrame || !(this.frozen || this.wasMoving)) this.takeLatest();
    else if (this.frozen ? frames.count === (this.shown?.count ?? 0) + 1 : hasBegunToMove)
      this.onChange();
    cancel(this.timer);
    this.timer = later(this.whenAtRest, 300);
  };

  private readonly whenAtRest = (): void => {
    if (this.frozen || !this.wasMoving) return;
    if (this.frames.moving) {
      this.timer = later(this.whenAtRest, 300);
      return;
    }
    this.wasMoving = false;
    this.takeLatest();
  };

  private takeLatest(): void {
    this.awaitsFrame = false;
    const captured = this.module ? this.frames.capture(this.module) : null;
    this.replaceShown({ captured, count: this.frames.count });
    this.onChange();
  }

  private replaceShown(shown: PageSubject["shown"]): void {
    this.shown?.captured?.frame.close();
    this.shown = shown;
  }
}
