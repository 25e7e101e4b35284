import type { Layer } from "../engine/layers";

/** How an edit was made, which decides how it is built, saved and undone. */
export interface Change {
  /** Changes that have the same one may be undone together. */
  gesture?: string;
  /** Milliseconds to wait for more changes before the picture follows. */
  delay?: number | undefined;
  /** What it replaces stays in storage, as an earlier version. */
  setAside?: boolean;
  /** It makes way for a control or for the scene's text, so the reader may not expect it. */
  overruled?: boolean;
  /** The scene's text was typed in, so the text is newer than the objects' own edits. */
  typedScene?: boolean;
  /** For a whole other version of the layer: the same when it last worked. */
  good?: Layer;
}
