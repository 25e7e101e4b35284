import type { Diagnostic } from "../api";
import { hasErrors, ViewError } from "../errors";
import type { Controller } from "./controller";
import { hasLoop } from "./player";
import { supplyAll } from "./sources";
import { asSource, isEmpty, type Layer, patched, type Shaders } from "./work";

/** Keeps the engine's step in line with the layers that lie over it. */
export class Editing {
  /** The user's edits as the engine last heard them. */
  applied: Layer | undefined;
  /** While files are on their way, the engine's complaint that it lacks them is not news. */
  waiting = false;

  private turn = 0;
  private postponed = false;
  private readonly none: Layer = {};

  constructor(private readonly controller: Controller) {}

  get own(): Layer {
    return this.controller.showing?.work.own.get(this.controller.step) ?? this.none;
  }

  set own(layer: Layer) {
    this.controller.showing?.work.own.set(this.controller.step, layer);
  }

  get given(): Layer {
    return this.controller.showing?.work.given.get(this.controller.step) ?? this.none;
  }

  set given(layer: Layer) {
    this.controller.showing?.work.given.set(this.controller.step, layer);
  }

  /** For a step that has just started. Returns the page's faults, which the user's are not. */
  async enter(): Promise<Diagnostic[]> {
    this.turn++;
    this.waiting = this.postponed = false;
    const risky = this.controller.keeper?.restore();
    // One layer at a time, so that if the user's fails the page's is the last good picture.
    const faults = isEmpty(this.given) ? [] : await this.apply(this.none);
    if (isEmpty(this.own)) this.applied = this.own;
    else await this.apply(this.own, risky);
    return faults;
  }

  /** With `unseen`, nothing is drawn. */
  async apply(own = this.own, unseen = false): Promise<Diagnostic[]> {
    const { controller } = this;
    const { player, showing } = controller;
    const turn = ++this.turn;
    // With no context nothing can be compiled, and a broken shader would pass for a good one.
    this.postponed = player?.stage.contextLost ?? false;
    if (!player || !showing || this.postponed) return [];

    const stillWanted = (): boolean =>
      turn === this.turn && controller.player === player && controller.showing === showing;
    const layers = [this.given, own];
    this.waiting = true;
    const { diagnostics } = await supplyAll(
      controller.errand(player, showing, stillWanted, true),
      (resumed) => player.ask("revise", { layers, resumed }),
      true,
    );
    if (!stillWanted()) return [];
    this.waiting = false;
    this.applied = own;
    player.risky = player.suspended = unseen;
    controller.forgetFailure();
    player.refresh();
    if (hasLoop(JSON.stringify(layers))) {
      // If the tab has to be killed, the saved edits must say why.
      controller.keeper?.flag(true);
      if (!unseen) player.tryOut();
      controller.keeper?.flag(player.risky);
    }
    return diagnostics;
  }

  /** Called whenever the view changes, which it does when a lost context comes back. */
  catchUp(): void {
    if (this.postponed && !this.controller.player?.stage.contextLost) this.apply();
  }

  /** Puts the page's shaders on the selected object, or on one made for them if there is no scene. */
  give(shaders: Shaders): string {
    const { player, showing } = this.controller;
    const sources: Shaders = {};
    for (const stage of ["vertex", "fragment"] as const) {
      const text = shaders[stage];
      if (text !== undefined) sources[stage] = asSource(text);
    }
    let object = player?.ask("editing", { object: "" }).object?.name;
    if (player && showing && !showing.source) {
      object = "Shape";
      Object.assign(sources, { ...this.given.objects?.Shape?.shaders, ...sources });
      this.given = player.ask("starter", sources);
    }
    if (!object) throw ViewError.saying("This scene has no 3D object to put shaders on.");
    this.given = patched(this.given, object, { shaders: sources });
    return object;
  }

  async setShaders(shaders: Shaders): Promise<void> {
    const { given, own } = this;
    const before = JSON.stringify(this.controller.player?.description.diagnostics);
    const object = this.give(shaders);
    // The user's version of a shader would hide the new one.
    const replaced = Object.entries(shaders).filter(([, text]) => text !== undefined);
    this.own = patched(own, object, {
      shaders: Object.fromEntries(replaced.map(([stage]) => [stage, undefined])),
    });
    const alone = await this.apply(isEmpty(this.own) ? this.own : this.none);
    const faults = isEmpty(this.own) ? alone : await this.apply();
    // An error that was there already, in the user's own edits, is not this call's.
    if (hasErrors(faults) && (hasErrors(alone) || JSON.stringify(faults) !== before)) {
      Object.assign(this, { given, own });
      await this.apply();
      throw new ViewError(faults);
    }
    if (this.controller.keeper?.hasEditsOfGiven()) await this.enter();
  }
}
