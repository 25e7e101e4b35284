import type { PageCause, Severity } from "../api";
import type { Pair } from "./questions";

/** Code in its message is between backticks. */
export interface Finding<Cause extends PageCause = PageCause> {
  object: string;
  cause: Cause;
  message: string;
  /** Where to step through its shaders: a pixel that it covers, or else a vertex. */
  pixel?: Pair;
  vertex?: number;
  /** The rest are for a page's. `site` is such as "main.js:88", and `pass` draws into a texture. */
  severity?: Severity;
  site?: string;
  pass?: number | undefined;
}

export interface Findings<Cause extends PageCause = PageCause> {
  found: Finding<Cause>[];
  /** How many were left out by the search's limit. */
  more: number;
  /** How many objects have shaders that did not end. */
  unknown: number;
}

export const mostListed = 20;
