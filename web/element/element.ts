import type {
  Check,
  Course,
  Diagnostic,
  Explanation,
  GlassboxView,
  LessonOutline,
  PageExplanation,
  Probe,
  Stats,
  Trace,
} from "../api";
import { Engine } from "../engine/engine";
import type { Shaders } from "../engine/layers";
import type { Picked } from "../engine/messages";
import { refuseOddCorner, ViewError, wasAborted } from "../errors";
import { loadScript, shipped } from "../lazy";
import { loadCourse } from "../loading/course";
import { loadLaterLessons } from "../loading/later-lessons";
import type { Request, Source } from "../loading/request";
import { sceneInTag, shadersInTags, tagsParsed } from "../loading/tags";
import { newWork } from "../loading/work";
import { Layout } from "../panels/layout";
import type { Inspector } from "../panels/tools";
import { Controller } from "../view/controller";
import { acceptDrops } from "../view/drop";
import type { EngineView } from "../view/engine-view";
import { forwardPointers } from "../view/input";

/** <glassbox-view>: turns attributes and calls into requests. web/api.ts documents it. */
export class ViewElement extends HTMLElement implements GlassboxView {
  static readonly observedAttributes = [
    "lesson",
    "src",
    "step",
    "seed",
    "state",
    "vertex",
    "fragment",
    "link",
    "panels",
    "tab",
    "paused",
  ];

  static async lessons(): Promise<(LessonOutline & { id: string })[]> {
    // Without their script, the first lessons are still there to be listed.
    await loadLaterLessons().catch(() => {});
    return (await Engine.shared()).bridge.sender(0)("catalogue");
  }

  static course(address?: string): Promise<Course> {
    return loadCourse(address);
  }

  static get folder(): string {
    return shipped.folder;
  }

  static set folder(address: string) {
    shipped.folder = address.endsWith("/") ? address : `${address}/`;
  }

  readonly #controller = new Controller(
    this,
    () => this.#update(),
    (picked: Picked) => this.#announce("pick", picked),
  );
  readonly #layout = new Layout(this.attachShadow({ mode: "open" }), this.#controller, (id) => {
    if (this.#hasStepsOfItsOwn()) {
      this.#controller.startStep(id);
      return;
    }
    this.setAttribute("step", id);
    this.#announce("step", { id });
  });
  /** What `load()` was last given, until an attribute names something else. */
  #loadedByCall: Source | undefined;
  /** The `serial` of the last request that the page made, by attribute or by call. */
  #lastRequested = 0;
  #serials = 0;
  #lastCall: Promise<unknown> = Promise.resolve();
  #attributesUnread = true;
  #announcedDiagnostics = "[]";
  readonly #ownSeed = Math.random().toString(36).slice(2, 8);

  constructor() {
    super();
    forwardPointers(this.#controller);
    acceptDrops(this, (files) => this.loadFiles(files).catch(() => {}));
  }

  connectedCallback(): void {
    this.#controller.attach();
    this.#update();
    this.#readAttributes();
  }

  disconnectedCallback(): void {
    this.#controller.detach();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const controller = this.#controller;
    if (name === "panels") {
      this.#update();
    } else if (name === "tab") {
      controller.tab = value ?? "";
      this.#update();
    } else if (name === "paused") {
      controller.pauseForPage(value !== null);
    } else if (name === "step" && this.#isShowingItsLesson()) {
      this.#goToStep(value ?? "", old === value);
    } else if (old !== value) {
      if (name === "lesson" || name === "src" || name === "link") this.#loadedByCall = undefined;
      this.#attributesUnread = true;
      if (this.isConnected) this.#readAttributes();
    }
  }

  get ready(): Promise<void> {
    this.#readAttributes();
    // Formulas are set by a script of their own, and change the view's height.
    const ready = this.#controller.loaded
      .then(() => this.#layout.typesetter.settled)
      .then(() => this.#controller.programSettled());
    // The view shows the failure, so a page need not catch it.
    ready.catch(() => {});
    return ready;
  }

  async load(scene: object | string): Promise<void> {
    let text: string;
    try {
      text = typeof scene === "string" ? scene : (JSON.stringify(scene, null, 1) ?? "");
    } catch (cause) {
      throw this.#controller.fail(cause);
    }
    const source: Source = { kind: "text", text, base: document.baseURI };
    const [before, requestedBefore] = [this.#loadedByCall, this.#lastRequested];
    this.#loadedByCall = source;
    this.#attributesUnread = false;
    try {
      await this.#request({ source, step: "", state: null, complete: async () => {} });
    } catch (cause) {
      // The step buttons must go on working for the scene that is still showing.
      if (this.#loadedByCall === source) {
        this.#loadedByCall = before;
        this.#lastRequested = requestedBefore;
      }
      throw cause;
    }
  }

  loadFiles(files: Iterable<File>): Promise<void> {
    // A file input's list empties when the input is used again.
    const list = [...files];
    return this.#inTurn(async (overtaken) => {
      const persistence = await this.#controller.loadPersistence();
      if (!overtaken()) await persistence.loadFiles(list, overtaken);
    });
  }

  setShaders({ vertex, fragment }: Shaders = {}): Promise<void> {
    return this.#inTurn(async () => {
      const given = [vertex, fragment].filter((text) => text !== undefined);
      if (given.length === 0 || given.some((text) => typeof text !== "string")) {
        throw ViewError.saying("setShaders() needs the text of a vertex or a fragment shader.");
      }
      await this.#controller.editing.setShaders({ vertex, fragment });
    });
  }

  setProgram(text: string): Promise<void> {
    return this.#inTurn(async (overtaken) => {
      const script = await loadScript("program");
      if (!overtaken()) await script.setProgram(this.#controller, text);
    });
  }

  play(): void {
    this.#controller.pauseForPage(false);
  }

  pause(): void {
    this.#controller.pauseForPage(true);
  }

  get paused(): boolean {
    return this.#controller.paused;
  }

  set paused(paused: boolean) {
    this.#controller.pauseForPage(paused);
  }

  get time(): number {
    return this.#controller.time;
  }

  seek(seconds: number): void {
    if (!Number.isFinite(seconds)) throw new TypeError("seek() needs a finite number of seconds.");
    this.#controller.seek(seconds, true);
  }

  pick(x: number, y: number): string | null {
    const { engineView } = this.#controller;
    if (!engineView || !Number.isFinite(x) || !Number.isFinite(y)) return null;
    engineView.measure();
    return engineView.send("pick", { x, y });
  }

  snapshot(): ImageData {
    const { engineView, picture } = this.#controller;
    return (
      engineView?.snapshot() ?? new ImageData(picture.size.pixelWidth, picture.size.pixelHeight)
    );
  }

  async probe(x: number, y: number): Promise<Probe | null> {
    if (!Number.isFinite(x) || !Number.isFinite(y)) return null;
    return this.#inspect((inspector, engineView) =>
      inspector.probe(this.#controller, engineView, { x, y }),
    );
  }

  async trace(x: number, y: number, { corner }: { corner?: number } = {}): Promise<Trace | null> {
    refuseOddCorner(corner);
    if (!Number.isFinite(x) || !Number.isFinite(y)) return null;
    return this.#inspect((inspector, engineView) =>
      inspector.trace(this.#controller, engineView, { x, y }, corner),
    );
  }

  async explain(): Promise<(Explanation | PageExplanation)[]> {
    return (
      (await this.#inspect((inspector, engineView) =>
        inspector.explain(this.#controller, engineView),
      )) ?? []
    );
  }

  async check(): Promise<Check> {
    await Promise.allSettled([this.ready, this.#lastCall]);
    if (!this.#controller.engineView?.description.exercise)
      throw ViewError.saying("This step has no exercise.");
    return (await this.#layout.exercise.load()).check();
  }

  get solved(): string[] {
    return this.#hasStepsOfItsOwn() ? [] : this.#controller.solved;
  }

  get stats(): Stats {
    const { engineView, program } = this.#controller;
    if (engineView?.description.program && program) return program.stats;
    engineView?.drawIfStale();
    return engineView?.send("stats") ?? { drawCalls: 0, triangles: 0, bodies: 0 };
  }

  get diagnostics(): Diagnostic[] {
    return structuredClone(this.#controller.diagnostics);
  }

  override focus(options?: FocusOptions): void {
    this.#layout.focusPicture(options);
  }

  /** Runs a call after the load and the calls before it, unless another scene is asked for first. */
  #inTurn(call: (overtaken: () => boolean) => Promise<void>): Promise<void> {
    const earlier = Promise.allSettled([this.ready, this.#lastCall]).then(() =>
      this.#controller.editing.compilerReady(),
    );
    const asked = this.#lastRequested;
    const overtaken = (): boolean => asked !== this.#lastRequested;
    const done = earlier
      .then(() => (overtaken() ? undefined : call(overtaken)))
      .catch((cause: unknown) => {
        if (!wasAborted(cause)) throw this.#controller.fail(cause);
      });
    this.#lastCall = done;
    return done;
  }

  #request(what: Omit<Request, "serial" | "seed" | "work">): Promise<void> {
    const { firstSteps } = Controller;
    if (!firstSteps.has(this)) firstSteps.set(this, this.getAttribute("step") ?? "");
    const seed = this.getAttribute("seed") ?? this.#ownSeed;
    this.#lastRequested = ++this.#serials;
    this.#controller.endReaderPause();
    return this.#controller.load({ ...what, serial: this.#lastRequested, seed, work: newWork() });
  }

  async #inspect<Answer>(
    read: (inspector: Inspector, engineView: EngineView) => Promise<Answer>,
  ): Promise<Answer | null> {
    // After a load that failed, the last good scene is still there to be read.
    await Promise.allSettled([this.ready, this.#lastCall]);
    try {
      await this.#controller.program?.settled();
      const inspector = await loadScript("inspector");
      const { engineView } = this.#controller;
      return engineView ? await read(inspector, engineView) : null;
    } catch (cause) {
      throw this.#controller.fail(cause);
    }
  }

  #source(): Source | undefined {
    const address = this.getAttribute("src");
    const id = this.getAttribute("lesson");
    if (this.#loadedByCall) return this.#loadedByCall;
    if (address && address[0] !== "#") return { kind: "url", address };
    return id && !address ? { kind: "lesson", id } : sceneInTag(this, address);
  }

  #readAttributes(): void {
    if (!this.#attributesUnread) return;
    this.#attributesUnread = false;
    this.#request({
      source: undefined,
      step: this.getAttribute("step") ?? "",
      state: this.getAttribute("state"),
      link: this.#loadedByCall ? null : this.getAttribute("link"),
      complete: async (request, signal) => {
        await tagsParsed(this);
        request.source = this.#source();
        if (!this.#loadedByCall) request.tagShaders = await shadersInTags(this, signal);
      },
    });
  }

  #isShowingItsLesson(): boolean {
    const { engineView, loading, showing } = this.#controller;
    const live = (engineView !== undefined || loading) && !this.#attributesUnread;
    return live && showing?.serial === this.#lastRequested;
  }

  /** True for a dropped scene, whose steps must not be written to the `step` attribute. */
  #hasStepsOfItsOwn(): boolean {
    const { showing } = this.#controller;
    return showing?.source?.kind === "file" && !showing.link;
  }

  #goToStep(id: string, repeated: boolean): void {
    const controller = this.#controller;
    if (!repeated || (!controller.loading && controller.step !== id && !this.#hasStepsOfItsOwn()))
      controller.goToStep(id);
  }

  #update(): void {
    this.#layout.render(this.getAttribute("panels"));
    const diagnostics = JSON.stringify(this.#controller.diagnostics);
    if (diagnostics === this.#announcedDiagnostics) return;
    this.#announcedDiagnostics = diagnostics;
    this.#announce("diagnostics", { diagnostics: this.diagnostics });
  }

  #announce(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
