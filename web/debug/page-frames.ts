// Gets the latest frame of a page's canvas out of its recorder.
import type { Closeness } from "../capture/attention";
import type { Canvas } from "../capture/contexts";
import { listensOn, pageEvents } from "../capture/page-events";
import type { Recorder } from "../capture/recorder";
import { now, pause } from "../capture/timers";
import type { Size } from "../engine/messages";
import { Frame, type InspectorModule, startInspector } from "../inspector/frame";
import { someColorsOf } from "../inspector/page-pictures";
import { overBackdrop } from "../view/backdrop";
import { backdropOf, contentBox, isShown } from "./canvas-place";
import { sendNames } from "./to-inspector";

export const contextLost = "The canvas has lost its WebGL context, so there is no frame to read.";

export interface Captured {
  frame: Frame;
  size: Size;
  /** The GPU's. */
  picture: ImageData | undefined;
  needsAnotherFrame: boolean;
}

export class PageFrames {
  /** Goes up with each burst that draws. */
  count = 0;
  readonly listeners = new Set<(wasWatched: boolean) => void>();

  private lastDrawn = Number.NEGATIVE_INFINITY;
  private interval = Number.POSITIVE_INFINITY;
  private hasShownPicture = false;
  private readonly colors = new WeakMap<ImageData, ImageData>();

  constructor(
    readonly canvas: Canvas,
    readonly recorder: Recorder,
  ) {
    recorder.onBurst = (effect, wasWatched) => {
      if (effect !== "none") this.count++;
      if (effect === "begins") [this.interval, this.lastDrawn] = [now() - this.lastDrawn, now()];
      if (recorder.picture && effect !== "none")
        this.hasShownPicture ||= !this.isFlat(recorder.picture);
      if (effect !== "none" || wasWatched)
        for (const listener of this.listeners) listener(wasWatched);
    };
  }

  /** Settles when the module has all the calls so far. */
  get started(): Promise<InspectorModule> {
    return this.recorder.started.then(startInspector);
  }

  /** Whether the page is drawing one frame after another. */
  get moving(): boolean {
    return this.interval < 2000 && now() - this.lastDrawn < Math.max(250, 2.5 * this.interval);
  }

  /** Why there is no frame, or "". */
  get absence(): string {
    return this.recorder.stopped || (this.recorder.isLost ? contextLost : "");
  }

  get mayBeBlank(): boolean {
    return !this.recorder.picture || this.isFlat(this.recorder.picture);
  }

  /** What a person sees of the canvas's pixels. */
  onPage(pixels: ImageData): ImageData {
    const isPremultiplied = this.recorder.gl.getContextAttributes()?.premultipliedAlpha ?? true;
    return overBackdrop(pixels, backdropOf(this.canvas), isPremultiplied);
  }

  /** Clear pixels may differ and still look the same, which depends on what is behind them now. */
  private isFlat(picture: ImageData): boolean {
    const colors = this.colors.get(picture) ?? someColorsOf(picture);
    this.colors.set(picture, colors);
    const seen = new Uint32Array(this.onPage(colors).data.buffer);
    return seen.every((pixel) => pixel === seen[0]);
  }

  /** Has the next frame watched, and waits for it if one is coming. */
  async watchNext(closeness: Closeness): Promise<void> {
    this.recorder.attention.ask(closeness);
    const before = this.count;
    while (this.moving && this.count === before) await pause(8);
  }

  /** Null if there is an `absence`. Textures that only the GPU has are read back first. */
  capture(module: InspectorModule, readsBack = true): Captured | null {
    const { recorder, canvas } = this;
    recorder.endBurst();
    if (this.absence) return null;
    const { picture } = recorder;
    const page = {
      ...pageEvents(),
      isShown: isShown(canvas),
      listensOnCanvas: listensOn(canvas),
      backdrop: backdropOf(canvas),
      isFlat: picture && this.isFlat(picture),
      hasShownPicture: this.hasShownPicture,
    };
    sendNames(module);
    const frame = new Frame(module);
    const open = () => frame.ask("capture", { context: recorder.id, page });
    let answer = open();
    if (!answer) return null;
    if (readsBack && answer.wanted.length > 0) {
      recorder.readBack(answer.wanted);
      answer = open() ?? answer;
    }
    const [pixelWidth, pixelHeight] = answer.size;
    const { width, height } = contentBox(canvas);
    const size = {
      width: width || pixelWidth,
      height: height || pixelHeight,
      pixelWidth,
      pixelHeight,
    };
    return { frame, size, picture, needsAnotherFrame: answer.needsAnotherFrame };
  }

  /** A frame that draws over a texture that it has read is known whole only if we read that first. */
  async captureWhole(): Promise<Captured> {
    const module = await this.started;
    let captured = this.capture(module);
    if (captured?.needsAnotherFrame && this.moving) {
      captured.frame.close();
      captured = await this.captureNext(module);
    }
    if (!captured) throw new Error(this.absence);
    return captured;
  }

  /** The very next frame, before any other has been drawn over what was read back for it. */
  private async captureNext(module: InspectorModule): Promise<Captured | null> {
    let next: Captured | null | undefined;
    const listener = (): void => {
      this.listeners.delete(listener);
      next = this.capture(module);
    };
    this.listeners.add(listener);
    await this.watchNext("picture");
    this.listeners.delete(listener);
    return next ?? this.capture(module);
  }
}
