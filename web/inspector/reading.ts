import type { Point } from "../engine/messages";
import { wasAborted } from "../errors";
import type { EngineView } from "../view/engine-view";
import { captureFrame, flipped } from "./capture";
import type { Frame, InspectorModule, SlowAnswer } from "./frame";
import type { PixelHistory, Questions, Run, SlowQuestions } from "./questions";
import { askScene, type Camera } from "./scene";

/** Which run of a shader: one of the chosen pixel's fragments or its corners, or any vertex. */
export type RunPlace = Questions["traceFragment"][0] | Questions["traceVertex"][0];

/**
 * The view at one moment, for the panel's tabs. It remembers each answer, and works on slow ones in
 * the background.
 */
export class Reading {
  readonly time: number;
  /** The scene's own. */
  readonly camera: Camera;

  private captured: Frame | null | undefined;
  private pixels: ImageData | undefined;
  /** The latest of each kind. */
  private readonly answers = new Map<string, { key: string; value: unknown; finished: boolean }>();
  private working: { key: string; abort: AbortController; wanted: boolean } | undefined;
  private traced: { key: string; run: Run | null } | undefined;

  constructor(
    private readonly module: InspectorModule,
    private readonly engineView: EngineView,
    private readonly onAnswer: () => void,
    private readonly onFail: (cause: unknown) => void,
  ) {
    this.time = engineView.send("time");
    this.camera = askScene(engineView, "camera", {});
  }

  /** Captured on first use, since a large 2D scene seldom needs it. Null while the context is lost. */
  get frame(): Frame | null {
    if (this.captured === undefined) {
      this.captured = captureFrame(this.module, this.engineView);
      // By the time that a slow answer comes, a playing scene would show something else.
      if (this.captured && this.engineView.moving) this.pixels ??= this.engineView.snapshot();
    }
    return this.captured;
  }

  /** As the GPU drew it. */
  get picture(): ImageData {
    this.pixels ??= this.engineView.snapshot();
    return this.pixels;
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
  ): Kept | undefined {
    const key = JSON.stringify([about, args]);
    const known = () =>
      this.answers.get(about)?.key === key ? this.answers.get(about) : undefined;
    const { frame } = this;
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
    const args = { ...flipped(this.engineView, pixel), reach, closely: true };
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
    this.captured?.close();
  }

  private giveUp(): void {
    this.working?.abort.abort();
    this.working = undefined;
  }
}
