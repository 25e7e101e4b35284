import type { Layer } from "../engine/layers";

/** Where a change was made, so that undoing it can show it. */
export interface Place {
  object: string;
  file: "vertex" | "fragment" | "scene" | "program";
}

interface Entry {
  edits: Layer;
  /** Of the change that led here. */
  place?: Place | undefined;
}

const mostEntries = 500;
// In milliseconds. Keystrokes, or moves of one slider, that come faster are undone together.
const pause = 700;

/** One undo for all of a step's edits: text, uniforms, bindings, dropped pictures and Reset. */
export class History {
  private entries: Entry[];
  private at = 0;
  private last = { gesture: "", time: 0 };

  constructor(edits: Layer) {
    this.entries = [{ edits }];
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.entries.length - 1;
  }

  /** Changes that have the same `gesture` may be taken together. */
  note(edits: Layer, place?: Place, gesture = ""): void {
    if (edits === this.entries[this.at]?.edits) return;
    const time = performance.now();
    const continues = gesture && gesture === this.last.gesture && time - this.last.time < pause;
    const kept = this.entries.slice(0, continues ? this.at : this.at + 1);
    const where = place ?? (continues ? this.entries[this.at]?.place : undefined);
    this.entries = [...kept.slice(-mostEntries), { edits, place: where }];
    this.at = this.entries.length - 1;
    this.last = { gesture, time };
  }

  move(by: -1 | 1): Entry | undefined {
    const entry = this.entries[this.at + by];
    if (!entry) return undefined;
    const { place } = this.entries[Math.max(this.at, this.at + by)] as Entry;
    this.at += by;
    this.last.gesture = "";
    return { edits: entry.edits, place };
  }
}
