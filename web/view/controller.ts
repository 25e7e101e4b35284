import type { Diagnostic, GlassboxView } from "../api";
import type { Picked } from "../engine/messages";
import { Stage } from "../engine/stage";
import { ViewError } from "../errors";
import { need } from "../lazy";
import { Editing } from "./editing";
import { anythingSaved, type Keeper } from "./keeper";
import { Picture } from "./picture";
import { Player } from "./player";
import { type Errand, loadSource, type Source, type Start } from "./sources";
import { isEmpty, type Shaders, type Work } from "./work";

export interface Request extends Start {
  source: Source | undefined;
  /** What the user had done, to be put back. */
  state: string | null;
  work: Work;
  /** What Share made. It overrules all the rest, and nobody vouches for it. */
  link?: string | null;
  /** The page's own, for the step that it starts at. */
  shaders?: Shaders | undefined;
  /** Only on a request that is new: fills in what takes time to find out. */
  complete?: ((request: Request) => Promise<void>) | undefined;
}

/** The origins that the reader has let links and edits fetch from. */
const allowed = [location.origin];

// For a view that was loaded but never put on a page, and so is never removed from one.
const abandoned = new FinalizationRegistry<() => void>((close) => close());

/** A view's life in the engine: loading, pausing, and giving its memory back when it is removed. */
export class Controller {
  readonly picture = new Picture((visible) => {
    this.onScreen = visible ?? this.onScreen;
    this.player?.setOnScreen(this.onScreen);
  });
  player: Player | undefined;
  /** The request whose scene is showing. */
  showing: Request | undefined;
  /** Of the newest request. */
  loaded: Promise<void> = Promise.resolve();

  /** The newest request, if it failed. More files, or leave to fetch them, may put it right. */
  refused: Request | undefined;
  readonly editing = new Editing(this);
  keeper: Keeper | undefined;
  /** Which of the panels beside the picture is open. */
  tab = "";
  /** Why edits are not being saved, if they are not. */
  unkept = "";
  progress: { name: string; fraction: number | undefined } | undefined;

  private pending: Request | undefined;
  /** A view that is removed and put back tries the same request a second time. */
  private attempt = 0;
  private failure: Diagnostic[] = [];
  private wantsPause = matchMedia("(prefers-reduced-motion: reduce)").matches;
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
    if (this.failed || this.editing.waiting) return this.failure;
    return this.player?.description.diagnostics ?? [];
  }

  get step(): string {
    const description = this.player?.description;
    return description?.lesson.steps[description.step]?.id ?? "";
  }

  /** Whether the reader has changed this step. */
  get edited(): boolean {
    return !isEmpty(this.editing.own);
  }

  get showsDroppedScene(): boolean {
    return this.showing?.source?.kind === "file";
  }

  get paused(): boolean {
    return this.wantsPause;
  }

  set paused(paused: boolean) {
    this.wantsPause = paused;
    this.player?.tell(paused ? "pause" : "play");
  }

  get time(): number {
    return this.seekWhenLoaded ?? this.player?.time ?? 0;
  }

  seek(seconds: number): void {
    this.wantsPause = true;
    this.seekWhenLoaded = this.loading ? seconds : undefined;
    this.player?.tell("seek", { seconds });
    this.player?.draw();
  }

  /** Sets the step up as its question assumes, and lets it run. */
  showPrediction(): void {
    this.player?.tell("showPrediction");
    this.paused = false;
  }

  startStep(id: string): void {
    this.forgetFailure();
    this.player?.tell("step", { id });
    this.player?.restartClock();
    const enter = async (): Promise<void> => {
      if (id && this.step !== id) ViewError.throwIfAny(this.diagnostics);
      await this.editing.enter();
      ViewError.throwIfAny(this.uneditedFaults());
    };
    this.expect(enter());
  }

  /** A request that is overtaken settles as the one that overtook it does. */
  load(request: Request): Promise<void> {
    this.pending = request;
    this.shelved = undefined;
    const loaded: Promise<void> = this.carryOut(request).then(() =>
      this.loaded === loaded ? undefined : this.loaded,
    );
    this.expect(loaded);
    return loaded;
  }

  fail(cause: unknown): ViewError {
    const error = ViewError.from(cause);
    this.failure = error.diagnostics;
    this.progress = undefined;
    this.onChange();
    return error;
  }

  forgetFailure(): void {
    this.failure = [];
    this.refused = this.progress = undefined;
  }

  async keep(): Promise<Keeper> {
    const maker = await need("keep");
    this.keeper ??= maker.open(this);
    return this.keeper;
  }

  allow(origins: string[]): void {
    allowed.push(...origins);
    if (this.refused) this.load(this.refused);
    else this.editing.apply();
  }

  errand(player: Player, request: Request, stillWanted: () => boolean, forEdits = false): Errand {
    const { work, link } = request;
    work.missing.clear();
    work.foreign.clear();
    const vouchedFor = link || !work.base ? [] : [new URL(work.base).origin];
    return {
      send: player.ask,
      work,
      origins:
        link || forEdits || request.source?.kind === "file"
          ? [...allowed, ...vouchedFor]
          : undefined,
      stillWanted,
      report: (name, fraction) => {
        if (!stillWanted()) return;
        this.progress = { name: name.slice(0, 60), fraction };
        this.onChange();
      },
    };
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

  /** A step may have a broken shader as an exercise. Once it is edited, that is the user's affair. */
  private uneditedFaults(): Diagnostic[] {
    const { own, given } = this.editing;
    return isEmpty(own) && isEmpty(given) ? (this.player?.description.diagnostics ?? []) : [];
  }

  private expect(loaded: Promise<void>): void {
    // The view shows the failure, so a page need not catch it.
    loaded.catch(() => {});
    this.loaded = loaded;
  }

  private shelve(): void {
    this.shelved = this.pending ?? this.current() ?? this.shelved;
    this.pending = undefined;
    this.player?.ask("close");
    this.player = undefined;
    abandoned.unregister(this);
  }

  private async carryOut(request: Request): Promise<void> {
    const attempt = ++this.attempt;
    const stillWanted = (): boolean => this.pending === request && this.attempt === attempt;
    try {
      const stage = await Stage.shared();
      if (!stillWanted()) return;
      if (request.complete) {
        await request.complete(request);
        if (typeof request.link === "string") await this.keep();
        // The scene is worth showing even if its saved edits cannot be had.
        else if (anythingSaved()) await this.keep().catch(() => {});
        if (stillWanted()) await this.keeper?.prepare(request);
        if (!stillWanted()) return;
        request.complete = undefined;
      }
      const player = this.player ?? this.createPlayer(stage);
      const source = request.source ?? { kind: "text", text: "{}", base: document.baseURI };
      await loadSource(this.errand(player, request, stillWanted), source, request);
      if (stillWanted()) await this.begin(player, request, stillWanted);
    } catch (cause) {
      if (!stillWanted()) return;
      this.pending = this.seekWhenLoaded = undefined;
      if (this.showing !== request) this.refused = request;
      throw this.fail(cause);
    }
  }

  private async begin(player: Player, request: Request, stillWanted: () => boolean): Promise<void> {
    this.showing = request;
    this.forgetFailure();
    player.measure();
    player.ask(this.wantsPause ? "pause" : "play");
    player.restartClock();
    if (request.shaders) this.editing.give(request.shaders);
    request.shaders = undefined;
    const shaderFaults = [...(await this.editing.enter()), ...this.uneditedFaults()];
    if (!stillWanted()) return;

    // Controls and the camera are put back last, since edits may have made what they refer to.
    const faults = request.state ? player.ask("restoreState", {}, request.state) : [];
    if (this.seekWhenLoaded !== undefined) player.ask("seek", { seconds: this.seekWhenLoaded });
    player.refresh();
    if (!player.stage.hasWebGl) {
      throw ViewError.saying(
        "This picture needs WebGL, which this browser lacks or has turned off. Try turning on " +
          "graphics acceleration in its settings, or another browser.",
      );
    }
    ViewError.throwIfAny([...shaderFaults, ...faults]);
    this.pending = this.seekWhenLoaded = undefined;
  }

  private createPlayer(stage: Stage): Player {
    const player = new Player(stage, this.picture, () => {
      this.editing.catchUp();
      this.onChange();
    });
    this.player = player;
    abandoned.register(this, player.ask.bind(null, "close"), this);
    if (this.attached) stage.join(player);
    player.setOnScreen(this.onScreen);
    return player;
  }
}
