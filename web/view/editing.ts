import type { Diagnostic } from "../api";
import {
  amended,
  asSource,
  type ExerciseProgress,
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
  loadPersistence(): Promise<Persistence>;
}

/** The layers of the step that is showing: changes them, and has the engine build from them. */
export class Editing {
  /** The reader's layer as the engine last built it. */
  built: Layer | undefined;
  /** Objects that the reader has edited, but that are not in the scene. */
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

  /** Replaces the reader's layer. Every edit goes through here. */
  async edit(reader: Layer, change: Change = {}): Promise<void> {
    // After a reset, the old edits must not come back as the last good version.
    const goodReader = isEmpty(reader) ? undefined : (change.good ?? this.layers.goodReader);
    this.update({ reader, goodReader, mayHang: false });
    this.lastChange = change;
    this.typedScene = change.typedScene || (this.typedScene && !!change.delay);
    // Save first: a shader that never ends could take the tab down with it.
    this.controller.persistence?.save(change);
    clearTimeout(this.timer);
    if (change.delay) this.timer = setTimeout(() => this.rebuild(), change.delay);
    else await this.rebuild();
  }

  /**
   * Removes or updates edits that would hide what a control, or typing in the scene, has just set.
   */
  amend(after: "control" | "typing", gesture: string): void {
    const amendments = this.controller.engineView?.send("amendments", { after }) ?? [];
    if (amendments.length === 0) return;
    const { reader } = this.layers;
    const next = amended(reader, amendments);
    const kept = shaderTexts(next);
    const setAside = shaderTexts(reader).some((text) => !kept.includes(text));
    this.edit(next, { gesture, setAside, overruled: true });
  }

  /** It is saved with the edits. */
  noteProgress(news: ExerciseProgress): void {
    const progress = { ...this.layers.progress, ...news };
    const { step } = this.controller;
    this.update({ progress });
    this.controller.loadPersistence().then(
      (persistence) => persistence.saveProgress(step),
      () => {},
    );
  }

  /** Builds the layers of a step that the engine has just started without them. */
  async enter(signal: AbortSignal): Promise<void> {
    const { page, link, reader } = this.layers;
    clearTimeout(this.timer);
    this.postponed = this.typedScene = false;
    this.unplaced = [];
    this.built = isEmpty(reader) ? reader : undefined;
    if (!isEmpty(page, link, reader)) await this.build(signal);
  }

  /**
   * Builds the layers again, after any load in progress. It never rejects: the view shows the
   * errors.
   */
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

  /** Does what was waiting for a load to end, or for a lost context to be restored. */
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
    // Fresh sets, so that a check does not change which files the view reports as missing.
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

  /** Puts the shaders from the page's script tags on the first object, even if they have errors. */
  giveShaders(shaders: Shaders): void {
    this.update({ page: this.pageWith(shaders).page });
  }

  async setShaders(shaders: Shaders): Promise<void> {
    const { controller } = this;
    const { page, object } = this.pageWith(shaders);
    // The link's or the reader's version of the same stages would hide the new shaders, so remove
    // those.
    const stages = Object.entries(shaders).filter(([, text]) => text !== undefined);
    const cleared = { shaders: Object.fromEntries(stages.map(([stage]) => [stage, undefined])) };
    const under = (layers: Layers): Layers => ({
      page,
      link: patched(layers.link, object, cleared),
      reader: patched(layers.reader, object, cleared),
    });

    const before = JSON.stringify(controller.engineView?.description.diagnostics);
    const faults = await this.check(under(this.layers));
    // An error that was already in the reader's edits must not make this call fail.
    if (hasErrors(faults)) {
      const old = JSON.stringify(faults) === before;
      if (!old || hasErrors(await this.check({ ...noLayers, page }))) throw new ViewError(faults);
    }
    await this.setPageLayers(under(this.layers));
  }

  /** For a call by the page, which may have taken parts out of the layers above its own. */
  async setPageLayers(layers: Layers): Promise<void> {
    const { reader } = this.layers;
    this.update(layers);
    this.controller.persistence?.pageChanged(reader);
    await this.rebuild();
  }

  /** Records what a build or a run has found out about the layers, and saves it. */
  note(found: Pick<Layers, "goodReader" | "mayHang">): void {
    this.update(found);
    this.controller.persistence?.saveFindings();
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
      page = engineView.send("starter", { vertex: sources.vertex, fragment: sources.fragment });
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
      let good = sceneTextFailed ? { ...reader, scene: goodReader?.scene } : reader;
      // A program is not known to be good until it has run.
      if (good.program && good.program !== goodReader?.program)
        good = { ...good, program: goodReader?.program };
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
        // Save the flag before drawing, so that after a killed tab the shader is not run again
        // unasked.
        this.note({ mayHang: true });
        engineView.drawTestFrame();
        this.note({ mayHang: engineView.mayHang });
      }
      if (!this.typedScene || reader !== this.layers.reader) return;
      this.typedScene = false;
      this.amend("typing", this.lastChange.gesture ?? "");
    });
  }
}
