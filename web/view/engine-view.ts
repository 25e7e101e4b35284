import type { Description, Readout } from "../engine/description";
import type { Drawable, Engine } from "../engine/engine";
import type { Send } from "../engine/messages";
import type { Picture } from "./picture";
import type { ProgramView } from "./program";

// Numbers that change any faster cannot be read.
const readoutInterval = 80;

// In milliseconds. Systems reset a GPU that has been busy for about this long.
const dangerouslySlow = 4000;

let lastId = 0;

/** The engine's side of one view: sends it messages, runs its clock and draws it. */
export class EngineView implements Drawable {
  description: Description;
  readouts: Readout[] = [];
  /** Sends a message that changes nothing on screen. */
  readonly send: Send;
  readonly id = ++lastId;
  /** It may have caused a lost context, so it does not draw until something is changed. */
  suspended = false;
  /** Its edited shaders have not been seen to finish a frame in good time. */
  mayHang = false;
  /** Goes up each time that a scene or a step starts. */
  starts = 0;
  /** Goes up at each change to the picture, but for the clock's own running. */
  revision = 0;
  /** Whether a panel shows something of the picture itself, and so has to hear of each change. */
  isWatched = false;

  /** Drawing threw, as it does when memory runs out. It is not tried again at every frame. */
  private halted = false;
  /** Whether the step's own shaders have a loop, before any edits. */
  private stepHasLoop = false;
  private passedTestFrame = false;
  private onScreen = false;
  private stale = true;
  private lastTick: number | undefined;
  private lastReadout = 0;
  private describedAs = 0;

  constructor(
    readonly engine: Engine,
    readonly picture: Picture,
    private readonly onChange: () => void,
    private readonly onFail: (cause: unknown) => void,
    private readonly program: () => ProgramView | undefined,
  ) {
    const sendToEngine = engine.bridge.sender(this.id);
    this.send = (name, args, payload) => {
      engine.noticeLoss();
      return this.reporting(() => sendToEngine(name, args, payload));
    };
    this.send("resize", picture.size);
    this.description = this.send("describe");
  }

  /** Sends a message, and brings the picture and the panels up to date. */
  readonly sendAndRefresh: Send = (name, args, payload) =>
    this.change(() => this.send(name, args, payload), { refreshes: true });

  /** A pointer or a wheel may move many times to a frame, so the read-outs wait for the picture. */
  readonly sendAndRedraw: Send = (name, args, payload) => {
    const answer = this.change(() => this.send(name, args, payload));
    this.engine.wake();
    return answer;
  };

  /** Pauses at that time, and draws at once. */
  seek(seconds: number): void {
    this.change(() => this.engine.bridge.seek(this.id, seconds));
    // On screen, a change of size is noticed anyway, and asking takes as long as a small frame.
    if (!this.visible) this.measure();
    this.paint();
    this.updateReadouts();
  }

  get visible(): boolean {
    return this.onScreen && !document.hidden;
  }

  get moving(): boolean {
    return this.description.moves && !this.description.paused;
  }

  get wantsFrame(): boolean {
    return this.canDraw && (this.stale || this.moving);
  }

  get time(): number {
    this.catchUp();
    return this.send("time");
  }

  private get canDraw(): boolean {
    return this.engine.hasWebGl && !this.engine.contextLost && !this.suspended && !this.halted;
  }

  setOnScreen(onScreen: boolean): void {
    this.catchUp();
    this.onScreen = onScreen;
    this.refresh();
  }

  refresh(): void {
    this.describe();
    this.readouts = this.description.hasReadouts ? this.send("readouts") : [];
    const { paused, program, moves } = this.description;
    // A program's time passes only while it is waiting for a frame or a timer.
    const ticking = this.visible && this.canDraw && !paused && (moves || !program);
    this.lastTick = ticking ? (this.lastTick ?? performance.now()) : undefined;
    this.invalidate();
    this.engine.wake();
    this.onChange();
  }

  /** For a new scene or step, whose time starts now. The panels wait for the next `refresh`. */
  restartClock(): void {
    this.suspended = this.halted = this.mayHang = this.passedTestFrame = false;
    this.lastTick = undefined;
    this.starts++;
    this.describedAs = 0;
    this.describe();
    this.stepHasLoop = this.description.hasShaderLoop;
  }

  onContextLost(): void {
    // A loop that only an edit has brought is trusted once it has finished a test frame.
    const trusted = this.passedTestFrame && !this.stepHasLoop;
    this.suspended ||= this.mayHang || (this.visible && this.description.hasShaderLoop && !trusted);
  }

  /**
   * Draws a frame and waits for the GPU to finish it. Sets `mayHang` if that fails or is too slow.
   */
  drawTestFrame(): void {
    if (!this.canDraw) return;
    const start = performance.now();
    this.mayHang = true;
    this.draw();
    // The canvas is opaque, but a pixel that could not be read is not.
    const finished = this.engine.bridge.readPixels(1, 1).data[3] === 255;
    this.mayHang = !finished || performance.now() - start > dangerouslySlow;
    this.passedTestFrame = !this.mayHang;
  }

  measure(): void {
    if (!this.picture.measure()) return;
    this.send("resize", this.picture.size);
    this.stale = true;
  }

  frame(now: number): void {
    this.advanceTo(now);
    const readoutsDue = this.stale || now - this.lastReadout >= readoutInterval;
    this.paint();
    if (this.description.needsAnotherFrame) this.refresh();
    if (!readoutsDue) return;
    this.lastReadout = now;
    this.updateReadouts();
  }

  draw(): void {
    this.measure();
    this.paint();
    this.updateReadouts();
  }

  drawIfStale(): void {
    this.measure();
    if (this.stale) this.draw();
  }

  snapshot(): ImageData {
    this.measure();
    const program = this.description.program && this.program();
    if (program) return program.snapshot();
    if (this.stale || !this.engine.stillShows(this)) this.draw();
    const { pixelWidth, pixelHeight } = this.picture.size;
    return this.canDraw
      ? this.engine.bridge.readPixels(pixelWidth, pixelHeight)
      : new ImageData(pixelWidth, pixelHeight);
  }

  showCanvas(canvas: HTMLCanvasElement | null): void {
    this.picture.showCanvas(canvas);
    this.stale = true;
  }

  private change<Answer>(act: () => Answer, { refreshes = false } = {}): Answer {
    const mustRefresh = refreshes || this.suspended || this.halted;
    this.catchUp();
    this.suspended = this.halted = false;
    const answer = act();
    // Most moves of a pointer or of the clock change only the picture, and its read-outs with it.
    if (mustRefresh || !this.visible || this.describe() || this.isWatched) this.refresh();
    else this.invalidate();
    return answer;
  }

  private invalidate(): void {
    this.revision++;
    this.stale = true;
  }

  /** True if the description may have changed. */
  private describe(): boolean {
    this.engine.noticeLoss();
    const stamp = this.engine.bridge.stampOf(this.id);
    if (stamp === this.describedAs && !this.description.program) return false;
    this.description = this.send("describe");
    this.describedAs = stamp;
    if (!this.description.program) return true;
    // Only the program's frame knows whether it has asked to draw again.
    const { moves = false, animated = false } = this.program() ?? {};
    Object.assign(this.description, { moves, animated });
    this.suspended = false;
    return true;
  }

  private paint(): void {
    if (this.description.program) {
      this.stale = false;
      this.picture.annotate([], this.description.background);
      this.program()?.update();
      return;
    }
    if (!this.canDraw) return;
    const { held, granted } = this.engine.prepare(this, this.picture.wantedSize);
    const resized = this.picture.setPixels(granted);
    if (resized) this.send("resize", this.picture.size);
    const annotated = this.reporting(() => this.engine.bridge.draw(this.id) > 0, true);
    this.stale = false;
    if (!held) this.picture.copyFrom(this.engine.buffer);
    this.picture.annotate(annotated ? this.send("annotations") : [], this.description.background);
    if (resized) this.onChange();
  }

  private reporting<Answer>(call: () => Answer, halts = false): Answer {
    try {
      return call();
    } catch (cause) {
      this.halted ||= halts;
      this.onFail(cause);
      throw cause;
    }
  }

  private updateReadouts(): void {
    if (!this.description.hasReadouts) return;
    this.readouts = this.send("readouts");
    this.onChange();
  }

  // A still scene gets no frames, so its clock is advanced only when it is read.
  private catchUp(): void {
    if (!this.description.moves) this.advanceTo(performance.now());
  }

  private advanceTo(now: number): void {
    if (this.lastTick === undefined || now <= this.lastTick) return;
    this.engine.bridge.advance(this.id, (now - this.lastTick) / 1000);
    this.lastTick = now;
  }
}
