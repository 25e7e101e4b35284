// Stops a program that does not return to the browser. Every loop and function of it calls in here.
import { now } from "../capture/timers";
import { news, noteException } from "./news";
import { inNextTask } from "./tasks";

const seconds = 2;
/** For the last of its time, its loops are watched to see which one does not end. */
const watchedFrom = 0.8;
const stepsBetweenLooks = 64;

export const guard = { isStopped: false };

let began: number | undefined;
let steps = 0;
/** By their lines: the loops that have gone round, and those that have been started anew. */
let watched: { turned: Set<number>; entered: Set<number> } | undefined;

function stop(line: number): void {
  const { turned = [], entered } = watched ?? {};
  const loop = [...turned].find((each) => !entered?.has(each));
  guard.isStopped = true;
  news.exception = null;
  noteException({
    message:
      loop === undefined
        ? `The program was stopped here, after running for ${seconds} seconds without a break.`
        : `This loop was still running after ${seconds} seconds, so the program was stopped. Check that its condition becomes false. To animate, use requestAnimationFrame.`,
    line: loop ?? line,
  });
}

/** It throws once the program is stopped, and at every step after, so `catch` is no way out. */
export function step(line: number): void {
  if (began === undefined) {
    began = now();
    inNextTask(() => {
      began = watched = undefined;
    });
  }
  if (++steps % stepsBetweenLooks === 0 && !guard.isStopped) {
    const used = (now() - began) / (1000 * seconds);
    if (used > 1 && watched) stop(line);
    else if (used > watchedFrom) watched ??= { turned: new Set(), entered: new Set() };
  }
  if (guard.isStopped) throw new Error("The program has been stopped.");
}

export function enterLoop(line: number): void {
  watched?.entered.add(line);
}

export function turnLoop(line: number): void {
  watched?.turned.add(line);
  step(line);
}
