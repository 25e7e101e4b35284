import type { Diagnostic, GlassboxView, LessonOutline, Stats } from "../api";
import type { Picked } from "../engine/messages";
import { Stage } from "../engine/stage";
import { home } from "../lazy";
import { Layout } from "../panels/layout";
import { Controller } from "./controller";
import { forwardPointers } from "./input";
import type { Source } from "./sources";

/** <glassbox-view>: turns attributes and calls into requests. web/api.ts documents it. */
export class ViewElement extends HTMLElement implements GlassboxView {
  static readonly observedAttributes = [
    "lesson",
    "src",
    "step",
    "seed",
    "state",
    "panels",
    "paused",
  ];

  static async lessons(): Promise<(LessonOutline & { id: string })[]> {
    return (await Stage.shared()).bridge.sender(0)("catalogue");
  }

  static get folder(): string {
    return home.folder;
  }

  static set folder(address: string) {
    home.folder = address.endsWith("/") ? address : `${address}/`;
  }

  readonly #controller = new Controller(
    () => this.#update(),
    (picked: Picked) => this.#announce("pick", picked),
  );
  readonly #layout = new Layout(this.attachShadow({ mode: "open" }), this.#controller, (id) => {
    this.setAttribute("step", id);
    this.#announce("step", { id });
  });
  /** What `load()` was last given, until an attribute names something else. */
  #loadedByCall: Source | undefined;
  #attributesUnread = true;
  #announcedDiagnostics = "[]";
  readonly #ownSeed = Math.random().toString(36).slice(2, 8);

  constructor() {
    super();
    forwardPointers(this.#controller);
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
    } else if (name === "paused") {
      controller.paused = value !== null;
    } else if (name === "step" && this.#isShowingItsLesson()) {
      this.#goToStep(value ?? "", old === value);
    } else if (old !== value) {
      if (name === "lesson" || name === "src") this.#loadedByCall = undefined;
      this.#attributesUnread = true;
      if (this.isConnected) this.#readAttributes();
    }
  }

  get ready(): Promise<void> {
    this.#readAttributes();
    return this.#controller.loaded;
  }

  async load(scene: object | string): Promise<void> {
    let text: string;
    try {
      text = typeof scene === "string" ? scene : (JSON.stringify(scene, null, 1) ?? "");
    } catch (cause) {
      throw this.#controller.fail(cause);
    }
    const source: Source = { kind: "text", text, base: document.baseURI };
    this.#loadedByCall = source;
    this.#attributesUnread = false;
    try {
      await this.#controller.load({ source, step: "", seed: this.#seed(), state: null });
    } catch (cause) {
      // The step buttons must go on working for the scene that is still showing.
      if (this.#loadedByCall === source) this.#loadedByCall = this.#controller.showing?.source;
      throw cause;
    }
  }

  play(): void {
    this.#controller.paused = false;
  }

  pause(): void {
    this.#controller.paused = true;
  }

  get paused(): boolean {
    return this.#controller.paused;
  }

  set paused(paused: boolean) {
    this.#controller.paused = paused;
  }

  get time(): number {
    return this.#controller.time;
  }

  seek(seconds: number): void {
    if (!Number.isFinite(seconds)) throw new TypeError("seek() needs a finite number of seconds.");
    this.#controller.seek(seconds);
  }

  pick(x: number, y: number): string | null {
    const { player } = this.#controller;
    if (!player || !Number.isFinite(x) || !Number.isFinite(y)) return null;
    player.measure();
    return player.ask("pick", { x, y });
  }

  snapshot(): ImageData {
    const { player, picture } = this.#controller;
    return player?.snapshot() ?? new ImageData(picture.size.pixelWidth, picture.size.pixelHeight);
  }

  get stats(): Stats {
    const { player } = this.#controller;
    player?.drawIfStale();
    return player?.ask("stats") ?? { drawCalls: 0, triangles: 0, bodies: 0 };
  }

  get diagnostics(): Diagnostic[] {
    return structuredClone(this.#controller.diagnostics);
  }

  override focus(options?: FocusOptions): void {
    this.#layout.focusPicture(options);
  }

  #seed(): string {
    return this.getAttribute("seed") ?? this.#ownSeed;
  }

  #source(): Source | undefined {
    const address = this.getAttribute("src");
    const id = this.getAttribute("lesson");
    if (this.#loadedByCall) return this.#loadedByCall;
    if (address) return { kind: "url", address };
    return id ? { kind: "lesson", id } : undefined;
  }

  #readAttributes(): void {
    if (!this.#attributesUnread) return;
    this.#attributesUnread = false;
    this.#controller.load({
      source: this.#source(),
      step: this.getAttribute("step") ?? "",
      seed: this.#seed(),
      state: this.getAttribute("state"),
    });
  }

  #isShowingItsLesson(): boolean {
    const { player, loading, showing } = this.#controller;
    const same = JSON.stringify(showing?.source) === JSON.stringify(this.#source());
    return player !== undefined && !loading && !this.#attributesUnread && same;
  }

  #goToStep(id: string, repeated: boolean): void {
    const controller = this.#controller;
    if (repeated && controller.current()?.step === id) return;
    controller.startStep(id);
  }

  #update(): void {
    this.#layout.render(new Set((this.getAttribute("panels") ?? "controls").split(/[\s,]+/)));
    const diagnostics = JSON.stringify(this.#controller.diagnostics);
    if (diagnostics === this.#announcedDiagnostics) return;
    this.#announcedDiagnostics = diagnostics;
    this.#announce("diagnostics", { diagnostics: this.diagnostics });
  }

  #announce(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
