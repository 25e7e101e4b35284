// What a view and a program's frame say to each other. The view gives an order, and the frame
// answers with a report. Unasked, it sends only a signal.
import type { Size } from "../engine/messages";
import type { Following } from "../inspector/questions";

/** The global that the instrumented program calls. web/sandbox/hooks.ts has its methods. */
export const hooksName = "$glassbox";

/**
 * The program comes after this many empty lines. The frame's own script is far shorter, so a line
 * number in an exception tells which of the two it is in.
 */
export const linesBefore = 100;

export interface Start {
  /** The instrumented program. */
  code: string;
  /** Whether it declares `gl` for itself. */
  hasOwnGl: boolean;
  canvasId: string;
  size: Size;
  /** What `devicePixelRatio` gives. A verdict must not depend on the screen. */
  pixelRatio: number;
  /** Red, green and blue, from 0 to 1. */
  background: number[];
  seed: string;
  /** What `Date.now()` gives at time 0. */
  date: number;
  wantsPictures: boolean;
}

export interface Key {
  type: "keydown" | "keyup";
  key: string;
  code?: string;
  keyCode?: number;
  shiftKey?: boolean;
  repeat?: boolean;
}

export type Order =
  | { start: Start }
  /** Runs the timers that are due at this many seconds, and then one frame. */
  | { time: number }
  | { keys: Key[] }
  /** Shares of the canvas, from its top left. */
  | { click: [x: number, y: number] }
  | { press: string }
  /** A place among the expressions that were compiled in. */
  | { call: number }
  | { report: true };

/** There is something to report; or files are being dragged over the frame. */
export type Signal = "news" | "dragging";

export interface Burst {
  words: Float64Array;
  followsShowing: boolean;
}

/** `line` is the program's own, or 0 if it is not known. */
export interface Exception {
  message: string;
  line: number;
}

export interface ConsoleLine {
  level: "log" | "warn" | "error";
  text: string;
  line: number;
}

/** JSON, in which what JSON lacks is such as {notFinite: "NaN"} or {undefined: true}. */
export type Plain = null | boolean | number | string | Plain[] | { [key: string]: Plain };

/** What has happened since the last report. */
export interface Report {
  /** If the program has got its context. */
  follow: Following | null;
  names: string[];
  bursts: Burst[];
  picture: { width: number; data: Uint8ClampedArray<ArrayBuffer> } | null;
  console: ConsoleLine[];
  exception: Exception | null;
  /** Of a call, as the text of a `Plain`. */
  value: string | undefined;
  /** It ran for too long, and will never run again. */
  isStopped: boolean;
  awaitsFrame: boolean;
  awaitsTimer: boolean;
  hasHadInput: boolean;
  listensForKeys: boolean;
  listensForClicks: boolean;
}

export const mostConsoleLines = 200;
export const longestText = 2000;
/** Of calls in one report: 400 MB. */
export const mostWords = 50_000_000;
