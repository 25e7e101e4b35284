import type { Diagnostic, GlassboxView } from "../api";
import type { Picked } from "../engine/messages";
import { Stage } from "../engine/stage";
import { reasonOf, ViewError } from "../errors";
import { need } from "../lazy";
import { Editing } from "./editing";
import { anythingSaved, type Keeper } from "./keeper";
import { isEmpty } from "./layers";
import { allowedOrigins, Loader } from "./loader";
import { Picture } from "./picture";
import { Player } from "./player";
import type { Request } from "./request";

// For a view that was loaded but never put on a page, and so is never removed from one. What is
// held here must not lead back to the view, or the view would never be collected.
const abandoned = new FinalizationRegistry<[Stage, number]>(([stage, id]) =>
  stage.bridge.sender(id)("close"),
);

/** A view's life in the engine: loading, pausing, and giving its memory back when it is removed. */
export class Controller {
  /** The step that each view was first asked for, which tells look-alike views apart. */
  static readonly firstSteps = new WeakMap<Element, string>();

  readonly picture = new Picture((visible) => {
    this.onScreen = visible ?? this.onScreen;
    this.player?.setOnScreen(this.onScreen);
  });
  readonly loader = new Loader(() => this.onChange());
  readonly editing = new Editing(this);
  player: Player | undefined;
  keeper: Keeper | undefined;
  /** The request whose scene is showing. */
  showing: Request | undefined;
  /** The newest request, if it failed. More files, or leave to fetch them, may put it right. */
  refused: Request | undefined;
  /** Of the newest request. */
  loaded: Promise<void> = Promise.resolve();
  /** Which of the panels beside the picture is open. */
  tab = "";
  /** Why the script that saves edits could not be loaded. */
  keeperFault = "";

  private pending: Request | undefined;
  private failure: Diagnostic[] = [];
  /** As the page or the reader's system would have it, and then as the reader has set it. */
  private pagePaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private wantsPause = this.pagePaused;
  private seekWhenLoaded: number | undefined;
  private attached = false;
  private onScreen = false;
  /** What to load again if the view is put back after it was removed. */
  private shelved: Request | undefined;

  constructor(
    readonly host: GlassboxView,
    readonly onChange: () => void,
    readonly announcePick: (picked: Picked) => void,
  ) {}

  get loading(): boolean {
    return this.pending !== undefined;
  }

  get failed(): boolean {
    return this.failure.length > 0;
  }

  get diagnostics(): Diagnostic[] {
    return this.failed ? this.failure : (this.player?.description.diagnostics ?? []);
  }

  get step(): string {
    const description = this.player?.description;
    return description?.lesson.steps[description.step]?.id ?? "";
  }

  /** Whether the reader has changed this step. */
  get edited(): boolean {
    return !isEmpty(this.editing.layers.reader);
  }

  get showsDroppedScene(): boolean {
    return this.showing?.source?.kind === "file";
  }

  get paused(): boolean {
    return this.wantsPause;
  }

  /** The reader's pause, which ends with the step. */
  set paused(paused: boolean) {
    this.wantsPause = paused;
    this.player?.tell(paused ? "pause" : "play");
  }

  /** The page's pause, which lasts. */
  pauseForPage(paused: boolean): void {
    this.pagePaused = paused;
    this.paused = paused;
  }

  /** Ends the reader's pause, so that what comes next does not open looking dead. */
  unfreeze(): void {
    if (this.wantsPause && !this.pagePaused) this.paused = false;
  }

  get time(): number {
    return this.seekWhenLoaded ?? this.player?.time ?? 0;
  }

  seek(seconds: number, forPage = false): void {
    this.pagePaused ||= forPage;
    this.wantsPause = true;
    this.seekWhenLoaded = this.loading ? seconds : undefined;
    this.player?.tell("seek", { seconds });
    this.player?.draw();
  }

  setControl(name: string, value?: number | boolean | string): void {
    this.player?.tell("set", { name, value });
    this.editing.amend("control", `control ${name}`);
  }

  /** Sets the step up as its question assumes, and lets it run. */
  showPrediction(): void {
    this.player?.tell("showPrediction");
    this.editing.amend("control", "");
    this.paused = false;
  }

  /** One of the page's steps, where the reader may have dropped a scene of their own. */
  goToStep(id: string): void {
    const { pending, showing } = this;
    // A load that is under way is turned to this step, so that its edits stay in memory.
    const loading = pending && (pending.work.steps === showing?.work.steps ? pending : showing);
    const request =
      this.keeper?.requestForStep(id) ?? (loading && { ...loading, step: id, state: null });
    if (request) {
      this.unfreeze();
      this.load(request);
    } else {
      this.startStep(id);
    }
  }

  /** A step of the scene that is showing. */
  startStep(id: string): void {
    const { player } = this;
    if (!player || this.loading) return;
    const before = this.step;
    this.run(async (signal) => {
      this.forgetFailure();
      player.ask("step", { id });
      player.restartClock();
      if (id && this.step !== id) {
        player.refresh();
        throw new ViewError(player.description.diagnostics);
      }
      if (this.step !== before) this.wantsPause &&= this.pagePaused;
      await this.enter(player, signal);
      ViewError.throwIfAny(this.pageFaults());
    });
  }

  load(request: Request): Promise<void> {
    this.pending = request;
    this.shelved = undefined;
    return this.run(async (signal) => {
      try {
        await this.open(request, signal);
      } catch (cause) {
        if (signal.aborted) throw cause;
        if (this.showing !== request) this.refused = request;
        this.pending = this.seekWhenLoaded = this.loader.progress = undefined;
        throw this.fail(cause);
      }
    });
  }

  fail(cause: unknown): ViewError {
    const error = ViewError.from(cause);
    this.failure = error.diagnostics;
    this.onChange();
    return error;
  }

  forgetFailure(): void {
    this.failure = [];
    this.refused = undefined;
  }

  async keep(): Promise<Keeper> {
    try {
      const maker = await need("keep");
      this.keeperFault = "";
      this.keeper ??= maker.open(this);
      return this.keeper;
    } catch (cause) {
      this.keeperFault = reasonOf(cause);
      throw cause;
    }
  }

  firstStepOf(view: Element): string {
    return Controller.firstSteps.get(view) ?? view.getAttribute("step") ?? "";
  }

  allow(origins: string[]): void {
    allowedOrigins.push(...origins);
    if (this.refused) this.load(this.refused);
    else this.editing.rebuild();
  }

  /** A request for exactly what is on screen. */
  current(): Request | undefined {
    if (!this.player || !this.showing) return undefined;
    return {
      ...this.showing,
      step: this.step,
      state: JSON.stringify(this.player.ask("saveState")),
    };
  }

  attach(): void {
    this.attached = true;
    this.picture.watch();
    this.player?.stage.join(this.player);
    if (this.shelved) this.load(this.shelved);
  }

  detach(): void {
    this.attached = false;
    this.onScreen = false;
    this.picture.unwatch();
    this.player?.setOnScreen(false);
    this.player?.stage.leave(this.player);
    // A view that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (!this.attached) this.shelve();
    });
  }

  /** A step may have a broken shader as an exercise. Once it is edited, that is the reader's affair. */
  private pageFaults(): Diagnostic[] {
    const { link, reader } = this.editing.layers;
    return isEmpty(link, reader) ? (this.player?.description.diagnostics ?? []) : [];
  }

  /** Runs the loader's next job, as `loaded`. One that is overtaken settles as its successor does. */
  private run(job: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const signal = this.loader.start();
    const done = job(signal).catch((cause: unknown) => {
      if (!signal.aborted) throw cause;
    });
    const loaded: Promise<void> = done
      .finally(() => {
        this.loader.finish(signal);
        this.editing.catchUp();
      })
      .then(() => (this.loaded === loaded ? undefined : this.loaded));
    // The view shows the failure, so a page need not catch it.
    loaded.catch(() => {});
    this.loaded = loaded;
    return loaded;
  }

  private shelve(): void {
    this.shelved = this.pending ?? this.current() ?? this.shelved;
    this.pending = undefined;
    this.loader.abort();
    this.player?.ask("close");
    this.player = undefined;
    abandoned.unregister(this);
    // Its panels let go of the window and the document.
    this.onChange();
  }

  private async open(request: Request, signal: AbortSignal): Promise<void> {
    const stage = await Stage.shared();
    signal.throwIfAborted();
    if (request.complete) {
      await request.complete(request, signal);
      if (typeof request.link === "string") await this.keep();
      // The scene is worth showing even if its saved edits cannot be had.
      else if (anythingSaved()) await this.keep().catch(() => {});
      await this.keeper?.complete(request, signal);
      signal.throwIfAborted();
      request.complete = undefined;
    }
    await this.keeper?.restore(request);
    signal.throwIfAborted();

    const player = this.player ?? this.createPlayer(stage);
    await this.loader.open({ send: player.ask, request, signal }, () => {
      this.showing = request;
      this.forgetFailure();
      player.measure();
      player.restartClock();
      if (request.tagShaders && !request.tagsGiven) this.editing.giveShaders(request.tagShaders);
      request.tagsGiven = true;
      return this.enter(player, signal);
    });
    signal.throwIfAborted();

    // Controls and the camera are put back last, since edits may have made what they refer to.
    const faults = this.pageFaults();
    const misfits = request.state ? player.ask("restoreState", {}, request.state) : [];
    if (this.seekWhenLoaded !== undefined) player.ask("seek", { seconds: this.seekWhenLoaded });
    this.pending = this.seekWhenLoaded = undefined;
    player.refresh();
    if (!stage.hasWebGl) {
      throw ViewError.saying(
        "This picture needs WebGL, which this browser lacks or has turned off. Try turning on " +
          "graphics acceleration in its settings, or another browser.",
      );
    }
    ViewError.throwIfAny([...faults, ...misfits]);
  }

  /** Lays its layers over a step that has just started. Unless they need files, it is done at once. */
  private enter(player: Player, signal: AbortSignal): Promise<void> {
    player.ask(this.wantsPause ? "pause" : "play");
    this.keeper?.entered();
    const entered = this.editing.enter(signal);
    player.refresh();
    return entered;
  }

  private createPlayer(stage: Stage): Player {
    const onChange = (): void => {
      this.editing.catchUp();
      this.onChange();
    };
    const player = new Player(stage, this.picture, onChange, (cause) => this.fail(cause));
    this.player = player;
    abandoned.register(this, [stage, player.id], this);
    if (this.attached) stage.join(player);
    player.setOnScreen(this.onScreen);
    return player;
  }
}
