import type { Diagnostic, GlassboxView } from "../api";
import type { ControlValue } from "../engine/description";
import { Engine } from "../engine/engine";
import { isEmpty } from "../engine/layers";
import type { Picked, Point, ShaderStage } from "../engine/messages";
import { reasonOf, ViewError } from "../errors";
import { loadScript } from "../lazy";
import { allowedOrigins, Loader } from "../loading/loader";
import type { Request } from "../loading/request";
import { Editing } from "./editing";
import { EngineView } from "./engine-view";
import { anythingSaved, type Persistence } from "./persistence";
import { Picture } from "./picture";
import type { ProgramView } from "./program";

export interface ProgramScript {
  open(controller: Controller): ProgramView;
  setProgram(controller: Controller, text: unknown): Promise<void>;
  /** Throws a `ViewError` if the text does not parse. */
  refuseSyntaxError(text: string, file: string): void;
  /** An HTML page that runs the text with no Glassbox. */
  plainPage(text: string, title: string, background: number[]): string;
}

declare module "../lazy" {
  interface Scripts {
    keep: { open(controller: Controller): Persistence };
    program: ProgramScript;
  }
}

// For a view that was loaded but never put on a page, and so is never removed from one. What is
// held here must not lead back to the view, or the view would never be collected.
const abandoned = new FinalizationRegistry<[Engine, number]>(([engine, id]) =>
  engine.bridge.sender(id)("close"),
);

/**
 * Runs one view: loads its scenes, pauses it, and frees its share of the engine when it is removed.
 */
export class Controller {
  /** The step that each view started at. Saved edits use it to tell similar views apart. */
  static readonly firstSteps = new WeakMap<Element, string>();

  readonly picture = new Picture((visible) => {
    this.onScreen = visible ?? this.onScreen;
    this.engineView?.setOnScreen(this.onScreen);
  });
  readonly loader = new Loader(() => this.onChange());
  readonly editing: Editing = new Editing(this);
  engineView: EngineView | undefined;
  persistence: Persistence | undefined;
  /** Undefined until the view first shows a program. */
  program: ProgramView | undefined;
  /** The editor shows a program's state here, where it is beside the code. */
  readonly underPicture = document.createElement("div");
  /** The request whose scene is showing. */
  showing: Request | undefined;
  /**
   * The newest request, if it failed. It is tried again when files are dropped or a host is
   * allowed.
   */
  refused: Request | undefined;
  /** Settles when the newest request has loaded or failed. */
  loaded: Promise<void> = Promise.resolve();
  /** Which of the panels beside the picture is open. */
  tab = "";
  hasEditor = false;
  /** Where the editor was opened, if it is under the picture while the inspector is beside it. */
  editorBelow: { object: string; file: "vertex" | "fragment"; line: number } | undefined;
  /** Where the editor is to put its cursor, when it is next shown. */
  editAt: { object: string; file: string; line: number } | undefined;
  /** A line that the editor is to bring into sight without taking the focus, or 0. */
  scrollEditorTo = 0;
  /** Where the inspector is to open Step, when it is next shown. */
  stepAt: Point | undefined;
  onScreen = false;
  /** Why the script that saves edits could not be loaded. */
  persistenceError = "";

  private pending: Request | undefined;
  private failure: Diagnostic[] = [];
  /**
   * Whether the page, or a preference for reduced motion, has paused it. `wantsPause` adds the
   * reader's button.
   */
  private pagePaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private wantsPause = this.pagePaused;
  private seekWhenLoaded: number | undefined;
  private attached = false;
  /** What to load again if the view is put back after it was removed. */
  private toReload: Request | undefined;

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
    if (this.failed) return this.failure;
    const { diagnostics = [], program } = this.engineView?.description ?? {};
    return [...diagnostics, ...((program && this.program?.diagnostics) || [])];
  }

  get step(): string {
    const description = this.engineView?.description;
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

  /** Pauses or plays for the reader. Their pause ends when the step changes. */
  set paused(paused: boolean) {
    this.wantsPause = paused;
    this.engineView?.sendAndRefresh(paused ? "pause" : "play");
  }

  /** Pauses or plays for the page. Its pause carries over to other steps. */
  pauseForPage(paused: boolean): void {
    this.pagePaused = paused;
    this.paused = paused;
  }

  /** Ends the reader's pause, so that the next step or scene does not open frozen. */
  endReaderPause(): void {
    if (this.wantsPause && !this.pagePaused) this.paused = false;
  }

  get time(): number {
    return this.seekWhenLoaded ?? this.engineView?.time ?? 0;
  }

  seek(seconds: number, forPage = false): void {
    this.pagePaused ||= forPage;
    this.wantsPause = true;
    this.seekWhenLoaded = this.loading ? seconds : undefined;
    this.engineView?.seek(seconds);
  }

  setControl(name: string, value?: ControlValue): void {
    this.engineView?.sendAndRefresh("set", { name, value });
    this.editing.amend("control", `control ${name}`);
  }

  /** A pointer or a key may have moved a handle, which overrules an edit as any control does. */
  noteHandlesMoved(): void {
    if (this.engineView?.description.hasKnobs) this.editing.amend("control", "handle");
  }

  /** Sets the step up as its question assumes, and lets it run. */
  showPrediction(): void {
    this.engineView?.sendAndRefresh("showPrediction");
    this.editing.amend("control", "");
    this.paused = false;
  }

  /** Goes to a step of the page's scene, or to the scene that the reader dropped on that step. */
  goToStep(id: string): void {
    const { pending, showing } = this;
    // A load in progress is restarted at this step, with the same edits.
    const loading = pending && (pending.work.steps === showing?.work.steps ? pending : showing);
    const request =
      this.persistence?.requestForStep(id) ?? (loading && { ...loading, step: id, state: null });
    if (request) {
      this.endReaderPause();
      this.load(request);
    } else {
      this.startStep(id);
    }
  }

  /** Starts a step of the scene that is showing. */
  startStep(id: string): void {
    const { engineView, showing: request } = this;
    if (!engineView || !request || this.loading) return;
    const before = this.step;
    this.run(async (signal) => {
      this.forgetFailure();
      const { send } = engineView;
      await this.loader.complete({ send, request, signal }, send("step", { id }), () => {
        engineView.restartClock();
        if (id && this.step !== id) {
          engineView.refresh();
          throw new ViewError(engineView.description.diagnostics);
        }
        if (this.step !== before) this.wantsPause &&= this.pagePaused;
        return this.enter(engineView, signal);
      });
      ViewError.throwIfAny(this.pageFaults());
    });
  }

  load(request: Request): Promise<void> {
    this.pending = request;
    this.toReload = undefined;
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

  async loadPersistence(): Promise<Persistence> {
    try {
      const script = await loadScript("keep");
      this.persistenceError = "";
      this.persistence ??= script.open(this);
      return this.persistence;
    } catch (cause) {
      this.persistenceError = reasonOf(cause);
      throw cause;
    }
  }

  /** Resolves when the picture is that of the program's text and time, if there is a program. */
  async programSettled(): Promise<void> {
    if (!this.engineView?.description.program) return;
    const script = await loadScript("program").catch((cause: unknown) => {
      throw this.fail(cause);
    });
    this.program ??= script.open(this);
    await this.program.settled();
  }

  showInEditor(place?: Controller["editAt"]): void {
    this.editAt = place;
    this.tab = "editor";
    this.onChange();
  }

  /** The steps whose exercises have been solved, in the scene that is showing. */
  get solved(): string[] {
    return [...(this.showing?.work.steps ?? [])].flatMap(([id, { progress }]) =>
      progress?.solved ? id : [],
    );
  }

  /** Opens the inspector's Step on what shows at a point of the picture. */
  showStepAt(point: Point): void {
    this.stepAt = point;
    this.tab = "inspector";
    this.onChange();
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
    if (!this.engineView || !this.showing) return undefined;
    return {
      ...this.showing,
      step: this.step,
      state: JSON.stringify(this.engineView.send("saveState")),
    };
  }

  attach(): void {
    this.attached = true;
    this.picture.watch();
    this.engineView?.engine.join(this.engineView);
    if (this.toReload) this.load(this.toReload);
  }

  detach(): void {
    this.attached = false;
    this.onScreen = false;
    this.picture.unwatch();
    this.program?.detach();
    this.engineView?.setOnScreen(false);
    this.engineView?.engine.leave(this.engineView);
    // A view that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (!this.attached) this.unload();
    });
  }

  /**
   * The errors that make `ready` reject. Once the reader has edited a step, its errors are not the
   * page's.
   */
  private pageFaults(faults = this.engineView?.description.diagnostics): Diagnostic[] {
    const { link, reader } = this.editing.layers;
    return (isEmpty(link, reader) && faults) || [];
  }

  /**
   * Runs a job and sets `loaded`. If a newer job aborts it, its promise settles as the newer one's
   * does.
   */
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
      .then(() => (this.loaded === loaded ? this.programSettled() : undefined))
      // `ready` waits for the task to be there. The panel shows a failure to load its script.
      .then(() => this.engineView?.description.exercise && loadScript("exercise").catch(() => {}))
      .then(() => {
        if (this.loaded !== loaded) return this.loaded;
        return ViewError.throwIfAny(this.pageFaults(this.program?.faults ?? []));
      });
    // The view shows the failure, so a page need not catch it.
    loaded.catch(() => {});
    this.loaded = loaded;
    return loaded;
  }

  private unload(): void {
    this.toReload = this.pending ?? this.current() ?? this.toReload;
    this.pending = undefined;
    this.loader.abort();
    this.engineView?.send("close");
    this.engineView = undefined;
    this.program?.update();
    abandoned.unregister(this);
    // Rendering with no engine view makes the panels remove their listeners from the window.
    this.onChange();
  }

  /** Null if the text is not a shader. It needs no scene, so it is sent on behalf of no view. */
  readonly shaderStage = async (text: string): Promise<ShaderStage | null> =>
    (await Engine.shared()).bridge.sender(0)("shaderStage", {}, text);

  private async open(request: Request, signal: AbortSignal): Promise<void> {
    const engine = await Engine.shared();
    signal.throwIfAborted();
    if (request.complete) {
      await request.complete(request, signal);
      if (typeof request.link === "string") await this.loadPersistence();
      // Show the scene even if the script that restores edits cannot be loaded.
      else if (anythingSaved()) await this.loadPersistence().catch(() => {});
      await this.persistence?.complete(request, signal);
      signal.throwIfAborted();
      request.complete = undefined;
    }
    await this.persistence?.restore(request);
    signal.throwIfAborted();

    const engineView = this.engineView ?? this.createEngineView(engine);
    await this.loader.open({ send: engineView.send, request, signal }, () => {
      this.showing = request;
      this.forgetFailure();
      engineView.measure();
      engineView.restartClock();
      if (request.tagShaders && !request.tagsGiven) this.editing.giveShaders(request.tagShaders);
      request.tagsGiven = true;
      return this.enter(engineView, signal);
    });
    signal.throwIfAborted();

    // Controls and the camera are put back last, since edits may have made what they refer to.
    const faults = this.pageFaults();
    const misfits = request.state ? engineView.send("restoreState", {}, request.state) : [];
    if (this.seekWhenLoaded !== undefined) engine.bridge.seek(engineView.id, this.seekWhenLoaded);
    this.pending = this.seekWhenLoaded = undefined;
    engineView.refresh();
    if (!engine.hasWebGl) {
      throw ViewError.saying(
        "This picture needs WebGL, which this browser lacks or has turned off. Try turning on " +
          "graphics acceleration in its settings, or another browser.",
      );
    }
    ViewError.throwIfAny([...faults, ...misfits]);
  }

  /**
   * Applies the layers to a step that has just started. It is synchronous unless they need files.
   */
  private enter(engineView: EngineView, signal: AbortSignal): Promise<void> {
    engineView.send(this.wantsPause ? "pause" : "play");
    this.persistence?.entered();
    const entered = this.editing.enter(signal);
    engineView.refresh();
    return entered;
  }

  private createEngineView(engine: Engine): EngineView {
    const onChange = (): void => {
      this.editing.catchUp();
      this.onChange();
      if (this.program) this.program.update();
      // The view shows a failure to load its script.
      else if (!this.failed) this.programSettled().catch(() => {});
    };
    const engineView = new EngineView(
      engine,
      this.picture,
      onChange,
      (cause) => this.fail(cause),
      () => this.program,
    );
    this.engineView = engineView;
    abandoned.register(this, [engine, engineView.id], this);
    if (this.attached) engine.join(engineView);
    engineView.setOnScreen(this.onScreen);
    return engineView;
  }
}
