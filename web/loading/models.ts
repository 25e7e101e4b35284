// What glassbox-models.js offers, and what it needs from the page in return.
import type { Work } from "./work";

/** Fetches a model's MTL files and pictures, under the same rules as the files of its scene. */
export interface MaterialSource {
  /** The name by which the scene asked for the model. */
  model: string;
  work: Work;
  fetch(name: string, kind: "text" | "picture"): Promise<Blob>;
  /** Shows how much of the model has been read. It throws if the model is no longer wanted. */
  report(fraction: number): void;
  /** Decodes a picture, and gives it to the engine under this name. */
  supplyPicture(name: string, blob: Blob): Promise<void>;
}

export interface ModelReader {
  /**
   * The packed mesh; with no `source`, it has no materials. An error's message finishes the
   * sentence `Cannot load "cow.obj": `.
   */
  read(obj: Blob, source?: MaterialSource): Promise<Uint8Array>;
  /** A model that has been read, as one OBJ file that has the files of its materials inside it. */
  embed(model: string, work: Work, toDataUrl: (blob: Blob) => Promise<string>): Promise<Blob>;
}

declare module "../lazy" {
  interface Scripts {
    models: ModelReader;
  }
}
