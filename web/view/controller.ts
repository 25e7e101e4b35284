import type { Diagnostic } from "../api";
import type { Picked } from "../engine/messages";
import { Stage } from "../engine/stage";
import { ViewError } from "../errors";
import { Picture } from "./picture";
import { Player } from "./player";
import { loadSource, type Source, type Start } from "./sources";

export interface Request extends Start {
  source: Source | undefined;
  /** What the user had done, to be put back. */
  state: string | null;
}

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

  private pending: Request | undefined;
  private failure: Diagnostic[] = [];
  private wantsPause = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private seekWhenLoaded: number | undefined;
  private attached = false;
  private onScreen = false;
  /** What to load again if the view is put back after it was removed. */
  private shelved: Request | undefined;

  constructor(
    private readonly onChange: () => void,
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

  startStep(id: string): void {
    this.failure = [];
    this.player?.tell("step", { id });
    this.player?.restartClock();
    this.expect((async () => ViewError.throwIfAny(this.diagnostics))());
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
    this.onChange();
    return error;
  }

  /** A request for exactly what is on screen. */
  current(): Request | undefined {
    if (!this.player || !this.showing) return undefined;
    const { lesson, step } = this.player.description;
    return {
      ...this.showing,
      step: lesson.steps[step]?.id ?? "",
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
    const stillWanted = (): boolean => this.pending === request;
    try {
      const stage = await Stage.shared();
      if (!stillWanted()) return;
      const player = this.player ?? this.createPlayer(stage);
      const source = request.source ?? { kind: "text", text: "{}", base: "" };
      await loadSource(player.ask, source, request, stillWanted);
      if (stillWanted()) this.begin(player, request);
    } catch (cause) {
      if (!stillWanted()) return;
      this.pending = this.seekWhenLoaded = undefined;
      throw this.fail(cause);
    }
  }

  private begin(player: Player, request: Request): void {
    this.showing = request;
    this.failure = [];
    player.measure();
    const faults = request.state ? player.ask("restoreState", {}, request.state) : [];
    if (this.seekWhenLoaded !== undefined) player.ask("seek", { seconds: this.seekWhenLoaded });
    player.ask(this.wantsPause ? "pause" : "play");
    player.restartClock();
    if (!player.stage.hasWebGl) {
      throw ViewError.saying(
        "This picture needs WebGL, which this browser lacks or has turned off. Try turning on " +
          "graphics acceleration in its settings, or another browser.",
      );
    }
    ViewError.throwIfAny(faults);
    this.pending = this.seekWhenLoaded = undefined;
  }

  private createPlayer(stage: Stage): Player {
    const player = new Player(stage, this.picture, this.onChange);
    this.player = player;
    abandoned.register(this, player.ask.bind(null, "close"), this);
    if (this.attached) stage.join(player);
    player.setOnScreen(this.onScreen);
    return player;
  }
}
