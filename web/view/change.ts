import type { Layer } from "../engine/layers";

/** How an edit was made, which decides how it is built, saved and undone. */
export interface Change {
  /** Changes in a row with the same gesture are undone together. */
  gesture?: string;
  /** Milliseconds to wait for more changes before the picture follows. */
  delay?: number | undefined;
  /** Keep the layer that it replaces in storage, as an earlier version. */
  setAside?: boolean;
  /**
   * Glassbox made it, to let a control or the scene's text take effect. The reader is offered the
   * old version.
   */
  overruled?: boolean;
  /** The reader typed in the scene's text, which then overrides older edits to its objects. */
  typedScene?: boolean;
  /** When an earlier version is restored: that version as it last worked. */
  good?: Layer;
}
