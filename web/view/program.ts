// The interface of glassbox-program.js, which runs a scene's JavaScript in a sandboxed frame.
import type { Diagnostic, Stats } from "../api";

export interface Printed {
  level: "log" | "warn" | "error";
  text: string;
  /** Of the program, or 0. */
  line: number;
  /** How many times in a row. */
  count: number;
}

/** One view's program. It does nothing while the view shows a scene of another kind. */
export interface ProgramView {
  /** It has asked for a frame or set a timer: just now, or ever. */
  readonly moves: boolean;
  readonly animated: boolean;
  /** For the reader to press Run. */
  readonly isWaiting: boolean;
  /** What keeps it from running: a syntax error, an exception, an endless loop. */
  readonly faults: Diagnostic[];
  /** Those, and what the debugger finds wrong with its calls. */
  readonly marks: Diagnostic[];
  /** Those of the marks that are to be told over the picture. */
  readonly diagnostics: Diagnostic[];
  /** The text does not parse, so the picture and the console are those of an earlier one. */
  readonly isBehind: boolean;
  readonly printed: Printed[];
  /** Goes up when any of those changes. */
  readonly version: number;
  readonly stats: Stats;

  /** The view, its size or its time may have changed. */
  update(): void;
  /** Resolves when the picture is that of the view's text and time, or never will be. */
  settled(): Promise<void>;
  snapshot(): ImageData;
  /** The view is being moved or removed, which its frames do not outlive. */
  detach(): void;
}
