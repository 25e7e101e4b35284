import type { Point, Size } from "../engine/messages";
import { wasAborted } from "../errors";
import type { Frame, InspectorModule, SlowAnswer } from "./frame";
import { flipped } from "./pixels";
import type { PixelHistory, Questions, Run, SlowQuestions } from "./questions";
import type { Camera } from "./scene";
import type { Still, StillSource } from "./still";

/** Which run of a shader: one of the chosen pixel's fragments or its corners, or any vertex. */
export type RunPlace = Questions["traceFragment"][0] | Questions["traceVertex"][0];

/**
 * A picture at one moment, for the panel's tabs. It remembers each answer, and works on slow ones in
 * the background.
 */
export class Reading {
  readonly still: Still;
  readonly time: number;
  /** The scene's own. */
  readonly camera: Camera;
  /** The pass whose render target is being read in place of the canvas. */
  pass: number | undefined;

  private readonly canvasSize: Size;
  private captured: Frame | null | undefined;
  private target: { frame: Frame; size: Size } | undefined;
  private pixels: { drawn: ImageData; seen?: ImageData } | undefined;
  private gpuPixels: ImageData | undefined | null = null;
  /** The latest of each kind. */
  private readonly answers = new Map<string, { key: string; value: unknown; finished: boolean }>();
  private working: { key: string; abort: AbortController; wanted: boolean } | undefined;
  private traced: { key: string; run: Run | null } | undefined;

  constructor(
    module: InspectorModule,
    private readonly subject: StillSource,
    private readonly onAnswer: () => void,
    private readonly onFail: (cause: unknown) => void,
  ) {
    this.still = subject.still(module);
    this.time = this.still.time;
    this.camera = this.still.camera;
    this.canvasSize = subject.size;
  }

  /** Captured on first use, since a large 2D scene seldom needs it. Null while the context is lost. */
  get whole(): Frame | null {
    if (this.captured === undefined) {
      this.captured = this.still.capture();
      // By the time that a slow answer comes, a playing scene would show something else.
      if (this.captured && this.subject.moving) this.gpuPixels ??= this.still.snapshot();
    }
    return this.captured;
  }

  get frame(): Frame | null {
    return this.target?.frame ?? this.whole;
  }

  /** A render target is stretched over the canvas. */
  get size(): Size {
    return this.target?.size ?? this.canvasSize;
  }

  /** Undefined if the GPU's picture is not to be had. */
  get onGpu(): ImageData | undefined {
    if (this.target) return undefined;
    if (this.gpuPixels === null) this.gpuPixels = this.still.snapshot();
    return this.gpuPixels;
  }

  /** The GPU's, or else the software pipeline's. Undefined while that is being drawn. */
  get picture(): ImageData | undefined {
    if (this.pixels) return this.pixels.drawn;
    const drawn =
      this.onGpu ??
      this.slowly("picture", {}, (bytes, frame) => frame.image(bytes, this.size.pixelWidth));
    this.pixels = drawn && { drawn };
    return drawn;
  }

  /** The same, as a person sees it. */
  get seen(): ImageData | undefined {
    if (!this.picture || !this.pixels) return undefined;
    this.pixels.seen ??= this.opaque(this.pixels.drawn);
    return this.pixels.seen;
  }

  /** A render target's alpha may mean anything, so it is left out. */
  opaque(pixels: ImageData): ImageData {
    if (!this.target) return this.still.onPage(pixels);
    return new ImageData(
      pixels.data.map((byte, i) => (i % 4 === 3 ? 255 : byte)),
      pixels.width,
    );
  }

  /** With no pass, it goes back to the canvas. */
  enter(pass: number | undefined): void {
    if (pass === this.pass) return;
    this.giveUp();
    this.answers.clear();
    this.target?.frame.close();
    const entered = pass === undefined ? null : this.whole?.inPass(pass);
    const [pixelWidth = 1, pixelHeight = 1] = entered?.size ?? [];
    this.target = entered
      ? { frame: entered.frame, size: { ...this.canvasSize, pixelWidth, pixelHeight } }
      : undefined;
    this.pass = entered ? pass : undefined;
    this.pixels = this.traced = undefined;
  }

  get busy(): boolean {
    return this.working !== undefined;
  }

  /** Runs `show`, and gives up any slow question that it has stopped asking. */
  showing<Result>(show: () => Result): Result {
    if (this.working) this.working.wanted = false;
    const result = show();
    if (!this.working?.wanted) this.giveUp();
    return result;
  }

  /** What `keep` has made of the best answer so far. `onAnswer` is called when there is a better. */
  slowly<About extends keyof SlowQuestions, Kept>(
    about: About,
    args: SlowQuestions[About][0],
    keep: (answer: SlowAnswer<About>, frame: Frame) => Kept,
    frame = this.frame,
  ): Kept | undefined {
    const key = JSON.stringify([about, args]);
    const known = () =>
      this.answers.get(about)?.key === key ? this.answers.get(about) : undefined;
    if (this.working?.key === key) this.working.wanted = true;
    else if (frame && !known()?.finished) {
      this.giveUp();
      this.answers.delete(about);
      const abort = new AbortController();
      this.working = { key, abort, wanted: true };
      let inBackground = false;
      const take = (answer: SlowAnswer<About>): void => {
        const finished = !("finished" in answer) || answer.finished;
        this.answers.set(about, { key, value: keep(answer, frame), finished });
        if (finished) this.working = undefined;
        if (inBackground) this.onAnswer();
      };
      frame.askSlowly(about, args, take, abort.signal).catch((cause: unknown) => {
        if (!wasAborted(cause)) this.onFail(cause);
      });
      inBackground = true;
    }
    return known()?.value as Kept | undefined;
  }

  /** `pixel` counts from the top left. A line within `reach` of it is read in its place. */
  history(pixel: Point, reach: number): PixelHistory | undefined {
    const args = { ...flipped(this.size, pixel), reach, closely: true };
    return this.slowly("pixel", args, (history) => {
      this.traced = undefined;
      return history;
    });
  }

  /** The frame's questions about a trace are then about this one. */
  run(place: RunPlace): Run | null {
    const key = JSON.stringify(place);
    if (this.traced?.key !== key) {
      const { frame } = this;
      this.giveUp();
      this.answers.delete("paint");
      const run =
        "index" in place ? frame?.ask("traceVertex", place) : frame?.ask("traceFragment", place);
      this.traced = { key, run: run ?? null };
    }
    return this.traced.run;
  }

  close(): void {
    this.giveUp();
    this.target?.frame.close();
    this.captured?.close();
  }

  private giveUp(): void {
    this.working?.abort.abort();
    this.working = undefined;
  }
}
