import type { AnyNode } from "acorn";

/** Text to put before and after a stretch of the program. */
export type Wrap = [start: number, before: string, end: number, after: string];

/** "use strict" counts only if it comes first. */
export function afterDirectives(body: AnyNode[], start: number): number {
  return body.filter((each) => "directive" in each).at(-1)?.end ?? start;
}
