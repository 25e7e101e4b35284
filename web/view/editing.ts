import type { Diagnostic } from "../api";
import {
  amended,
  asSource,
  isEmpty,
  type Layer,
  type Layers,
  noLayers,
  patched,
  type Shaders,
  shaderTexts,
  stackOf,
} from "../engine/layers";
import { hasErrors, ViewError } from "../errors";
import type { Loader } from "../loading/loader";
import type { Request } from "../loading/request";
import { layersOf } from "../loading/work";
import type { Change } from "./change";
import type { EngineView } from "./engine-view";
import type { Persistence } from "./persistence";

/** What editing needs of the view's `Controller`. */
export interface EditedView {
  readonly engineView: EngineView | undefined;
  readonly persistence: Persistence | undefined;
  readonly loader: Loader;
  readonly loaded: Promise<void>;
  readonly showing: Request | undefined;
  readonly step: string;
  fail(cause: unknown): void;
  forgetFailure(): void;
}

/** The layers of the step that is showing: changes them, and has the engine build from them. */
export class Editing {
  /** The reader's layer as the engine last built it. */
  built: Layer | undefined;
  /** The objects that it has edits for, and the scene lacks. */
  unplaced: string[] = [];
  lastChange: Change = {};

  private rebuilding: AbortSignal | undefined;
  private postponed = false;
  private typedScene = false;
  private timer: number | undefined;
  private readonly waitingForContext: (() => void)[] = [];

  constructor(private readonly controller: EditedView) {}

  get layers(): Layers {
    return layersOf(this.controller.showing?.work, this.controller.step);
  }

  /** The one way in which the reader changes a step. */
  async edit(reader: Layer, change: Change = {}): Promise<void> {
    // What a reset has removed must not live on as the last good version, in the picture or a link.
    const goodReader = isEmpty(reader) ? undefined : (change.good ?? this.layers.goodReader);
    this.update({ reader, goodReader, mayHang: false });
    this.lastChange = change;
    this.typedScene = change.typedScene || (this.typedScene && !!change.delay);
    // Saved before it is run, since running it may be the end of the tab.
    this.controller.persistence?.save(change);
    clearTimeout(this.timer);
    if (change.delay) this.timer = setTimeout(() => this.rebuild(), change.delay);
    else await this.rebuild();
  }

  /** Makes the reader's edits give way to a control, or to typing, that has changed their values. */
  amend(after: "control" | "typing", gesture: string): void {
    const amendments = this.controller.engineView?.send("amendments", { after }) ?? [];
    if (amendments.length === 0) return;
    const { reader } = this.layers;
    const next = amended(reader, amendments);
    const kept = shaderTexts(next);
    const setAside = shaderTexts(reader).some((text) => !kept.includes(text));
    this.edit(next, { gesture, setAside, overruled: true });
  }

  /** For a step that has just started with no layers. */
  async enter(signal: AbortSignal): Promise<void> {
    const { page, link, reader } = this.layers;
    clearTimeout(this.timer);
    this.postponed = this.typedScene = false;
    this.unplaced = [];
    this.built = isEmpty(reader) ? reader : undefined;
    if (!isEmpty(page, link, reader)) await this.build(signal);
  }

  /** It waits its turn behind a load, and never fails: the view shows what is wrong. */
  async rebuild(): Promise<void> {
    const { controller } = this;
    const { loader } = controller;
    clearTimeout(this.timer);
    this.postponed = loader.signal !== undefined && loader.signal !== this.rebuilding;
    if (this.postponed) return;
    const signal = loader.start();
    this.rebuilding = signal;
    try {
      await this.build(signal);
    } catch (cause) {
      if (!signal.aborted) controller.fail(cause);
      else if (this.rebuilding === signal) this.postponed = true;
    }
    loader.finish(signal);
    this.catchUp();
  }

  /** Called when a load ends, and whenever the view changes, as it does when a context is restored. */
  catchUp(): void {
    const { loader, engineView } = this.controller;
    if (engineView?.engine.contextLost) return;
    for (const resume of this.waitingForContext.splice(0)) resume();
    if (this.postponed && !loader.signal && engineView) this.rebuild();
  }

  /** Resolves when shaders can be compiled, which they cannot while the context is lost. */
  async compilerReady(): Promise<void> {
    const { engineView } = this.controller;
    engineView?.engine.noticeLoss();
    if (engineView?.engine.contextLost)
      await new Promise<void>((go) => this.waitingForContext.push(go));
  }

  /** The faults that a step would have under these layers. Nothing changes, and nothing is saved. */
  async check(layers: Layers, step = this.controller.step): Promise<Diagnostic[]> {
    const { loader, loaded } = this.controller;
    if (loader.signal && loader.signal !== this.rebuilding) await loaded.catch(() => {});
    const { engineView, showing: request } = this.controller;
    if (!engineView || !request) return [];
    const signal = loader.start();
    // What the step on screen is missing is not this trial's to change.
    const work = { ...request.work, missing: new Set<string>(), foreign: new Set<string>() };
    try {
      return await loader.complete(
        { send: engineView.send, request: { ...request, work }, signal, forEdits: true },
        engineView.send("check", { step, layers: stackOf(layers) }),
        (faults) => faults,
      );
    } finally {
      loader.finish(signal);
      this.catchUp();
    }
  }

  /** Puts the shaders in a page's tags on the first object. Their faults are for the editor to mend. */
  giveShaders(shaders: Shaders): void {
    this.update({ page: this.pageWith(shaders).page });
  }

  async setShaders(shaders: Shaders): Promise<void> {
    const { controller } = this;
    const { page, object } = this.pageWith(shaders);
    // Any other version of these shaders would hide them.
    const stages = Object.entries(shaders).filter(([, text]) => text !== undefined);
    const cleared = { shaders: Object.fromEntries(stages.map(([stage]) => [stage, undefined])) };
    const under = (layers: Layers): Layers => ({
      page,
      link: patched(layers.link, object, cleared),
      reader: patched(layers.reader, object, cleared),
    });

    const before = JSON.stringify(controller.engineView?.description.diagnostics);
    const faults = await this.check(under(this.layers));
    // An error that was there already, in the reader's own edits, is not this call's.
    if (hasErrors(faults)) {
      const old = JSON.stringify(faults) === before;
      if (!old || hasErrors(await this.check({ ...noLayers, page }))) throw new ViewError(faults);
    }
    const { reader } = this.layers;
    this.update(under(this.layers));
    controller.persistence?.pageChanged(reader);
    await this.rebuild();
  }

  private update(changes: Partial<Layers>): void {
    const { showing, step } = this.controller;
    showing?.work.steps.set(step, { ...this.layers, ...changes });
  }

  /** The shaders go on the selected object, or on one made for them if there is no scene. */
  private pageWith(shaders: Shaders): { page: Layer; object: string } {
    const { engineView, showing } = this.controller;
    let { page } = this.layers;
    const sources: Shaders = {};
    for (const stage of ["vertex", "fragment"] as const) {
      const text = shaders[stage];
      if (text !== undefined) sources[stage] = asSource(text);
    }
    let object = engineView?.send("editing", { object: "" }).object?.name;
    if (engineView && showing && !showing.source) {
      object = "Shape";
      Object.assign(sources, { ...page.objects?.Shape?.shaders, ...sources });
      page = engineView.send("starter", sources);
    }
    if (!object) throw ViewError.saying("This scene has no 3D object to put shaders on.");
    return { page: patched(page, object, { shaders: sources }), object };
  }

  private async build(signal: AbortSignal): Promise<void> {
    const { controller, layers } = this;
    const { engineView, showing: request, loader } = controller;
    if (!engineView || !request) return;
    const stack = stackOf(layers);
    const job = { send: engineView.send, request, signal, forEdits: true };
    await loader.complete(job, engineView.send("setLayers", { layers: stack }), () => {
      const { drawn, workingPatches, sceneTextFailed, unplaced } = engineView.send("outcome");
      const { reader, goodReader } = layers;
      this.built = reader;
      this.unplaced = sceneTextFailed ? [] : unplaced;
      const good = sceneTextFailed ? { ...reader, scene: goodReader?.scene } : reader;
      // With no context nothing is compiled, and a broken shader passes for a good one.
      this.postponed = engineView.engine.contextLost;
      const working = drawn ? good : workingPatches && { ...good, objects: workingPatches };
      if (working && !this.postponed) this.note({ goodReader: working });
      engineView.mayHang = engineView.suspended = layers.mayHang ?? false;
      controller.forgetFailure();
      engineView.refresh();
      const mayLoop =
        engineView.description.hasShaderLoop &&
        stack.some((layer) => layer.scene !== undefined || shaderTexts(layer).length > 0);
      if (!engineView.mayHang && !this.postponed && mayLoop) {
        // If the tab has to be killed, the saved edits must say why.
        this.note({ mayHang: true });
        engineView.drawTestFrame();
        this.note({ mayHang: engineView.mayHang });
      }
      if (!this.typedScene || reader !== this.layers.reader) return;
      this.typedScene = false;
      this.amend("typing", this.lastChange.gesture ?? "");
    });
  }

  /** For what a build has found out about the layers. */
  private note(found: Pick<Layers, "goodReader" | "mayHang">): void {
    this.update(found);
    this.controller.persistence?.saveFindings();
  }
}
