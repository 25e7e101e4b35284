import type { EditedObject } from "../engine/messages";
import type { Controller } from "../view/controller";
import { asSource, type Layer, type Patch, patched, type Work } from "../view/work";
import { History, type Place } from "./history";

// In milliseconds. Long enough not to complain about a word that is half typed.
const typingPause = 200;

/** The user's edits to the step that is showing: changes them, saves them and has them applied. */
export class Draft {
  private readonly histories = new WeakMap<Work["own"], Map<string, History>>();
  private timer: number | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly onChange: () => void,
  ) {}

  get edits(): Layer {
    return this.controller.editing.own;
  }

  /** Whether the engine has yet to hear of the last change, so that what it says is out of date. */
  get ahead(): boolean {
    return this.controller.editing.applied !== this.edits;
  }

  /** Changes made elsewhere, such as a dropped picture, join it as soon as it is looked at. */
  get history(): History {
    const { showing, step } = this.controller;
    const steps = (showing && this.histories.get(showing.work.own)) ?? new Map<string, History>();
    if (showing) this.histories.set(showing.work.own, steps);
    const history = steps.get(step) ?? new History(this.edits);
    steps.set(step, history);
    history.note(this.edits);
    return history;
  }

  type(place: Place, text: string, object: EditedObject | undefined): void {
    let edits: Layer = { ...this.edits, scene: text };
    if (place.file !== "scene" && object) {
      // The standard shaders come only as a pair: naming one would lose the other.
      const pair =
        object.vertex.file === "standard.vert"
          ? { vertex: object.vertex.text, fragment: object.fragment.text }
          : {};
      const typed = this.edits.objects?.[object.name]?.shaders;
      const shaders = { ...pair, ...typed, [place.file]: asSource(text) };
      edits = patched(this.edits, object.name, { shaders });
    }
    this.history.note(edits, place, `${place.object} ${place.file}`);
    this.adopt(edits, typingPause);
  }

  patch(object: string, change: Patch, gesture = ""): void {
    const edits = patched(this.edits, object, change);
    this.history.note(edits, undefined, gesture);
    this.adopt(edits);
  }

  /** What is replaced stays in storage, as an earlier version. */
  replace(edits: Layer): void {
    this.controller.keeper?.setAside();
    this.history.note(edits);
    this.adopt(edits);
  }

  move(by: -1 | 1): Place | undefined {
    const entry = this.history.move(by);
    if (entry) this.adopt(entry.edits);
    return entry?.place;
  }

  private adopt(edits: Layer, delay?: number): void {
    const { controller } = this;
    controller.editing.own = edits;
    // Saved before it is run, since running it may be the end of the tab.
    controller.keeper?.save();
    clearTimeout(this.timer);
    const apply = (): void => {
      if (this.ahead) controller.editing.apply();
    };
    if (delay) this.timer = setTimeout(apply, delay);
    else apply();
    this.onChange();
  }
}
