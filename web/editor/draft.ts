import { asSource, type Layer, type Patch, patched } from "../engine/layers";
import type { EditedObject } from "../engine/messages";
import type { Work } from "../loading/work";
import type { Change } from "../view/change";
import type { Controller } from "../view/controller";
import { History, type Place } from "./history";

// In milliseconds. Long enough not to complain about a word that is half typed.
const typingPause = 200;
// A half-typed name is an exception, and a half-typed loop may never end.
const programPause = 500;

/** The editor's changes to the reader's layer, with their history. */
export class Draft {
  private readonly histories = new WeakMap<Work["steps"], Map<string, History>>();

  constructor(
    private readonly controller: Controller,
    private readonly onChange: () => void,
  ) {}

  get edits(): Layer {
    return this.controller.editing.layers.reader;
  }

  /** Whether the engine has yet to hear of the last change, so that what it says is out of date. */
  get ahead(): boolean {
    return this.controller.editing.built !== this.edits;
  }

  /** Changes made elsewhere, such as a dropped picture, join it as soon as it is looked at. */
  get history(): History {
    const { showing, step } = this.controller;
    const steps = (showing && this.histories.get(showing.work.steps)) ?? new Map<string, History>();
    if (showing) this.histories.set(showing.work.steps, steps);
    const history = steps.get(step) ?? new History(this.edits);
    steps.set(step, history);
    history.note(this.edits, undefined, this.controller.editing.lastChange.gesture);
    return history;
  }

  type(place: Place, text: string, object: EditedObject | undefined): void {
    let edits: Layer = { ...this.edits, scene: text };
    if (place.file === "program") {
      edits = { ...this.edits, program: asSource(text) };
    } else if (place.file !== "scene" && object) {
      // The standard shaders come only as a pair: naming one would lose the other.
      const pair =
        object.vertex.file === "standard.vert"
          ? { vertex: object.vertex.text, fragment: object.fragment.text }
          : {};
      const typed = this.edits.objects?.[object.name]?.shaders;
      const shaders = { ...pair, ...typed, [place.file]: asSource(text) };
      edits = patched(this.edits, object.name, { shaders });
    }
    const gesture = `${place.object} ${place.file}`;
    this.history.note(edits, place, gesture);
    const delay = place.file === "program" ? programPause : typingPause;
    this.adopt(edits, { gesture, delay, typedScene: place.file === "scene" });
  }

  patch(object: string, change: Patch, gesture = ""): void {
    const edits = patched(this.edits, object, change);
    this.history.note(edits, undefined, gesture);
    this.adopt(edits);
  }

  reset(): void {
    const edits = {};
    this.history.note(edits);
    this.adopt(edits, { setAside: true });
  }

  move(by: -1 | 1): Place | undefined {
    const entry = this.history.move(by);
    if (entry) this.adopt(entry.edits);
    return entry?.place;
  }

  private adopt(edits: Layer, change?: Change): void {
    this.controller.editing.edit(edits, change);
    this.onChange();
  }
}
