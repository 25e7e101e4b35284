// The program's time and chance. Both come from the view, so that it can pause, seek and repeat.
import { attempt } from "./console";
import { listener } from "./news";

interface Timer {
  due: number;
  /** Of setInterval. */
  period: number | undefined;
  run(): void;
}

/** After a long jump in time, an interval is not made to catch up on every turn. */
const mostTimersInFrame = 600;
/** Browsers hold a timer that sets another to this, in milliseconds. */
const shortestRepeat = 4;

let milliseconds = 0;
let lastId = 0;
let isInTimer = false;
const frames = new Map<number, FrameRequestCallback>();
const timers = new Map<number, Timer>();

export function awaited(): { awaitsFrame: boolean; awaitsTimer: boolean } {
  return { awaitsFrame: frames.size > 0, awaitsTimer: timers.size > 0 };
}

function earliestTimer(): [number, Timer] | undefined {
  let earliest: [number, Timer] | undefined;
  for (const entry of timers) if (!earliest || entry[1].due < earliest[1].due) earliest = entry;
  return earliest;
}

function runTimers(until: number): void {
  for (let left = mostTimersInFrame; left > 0; left--) {
    const [id = 0, timer] = earliestTimer() ?? [];
    if (!timer || timer.due > until) return;
    // The last turn that there is room for skips to the present.
    milliseconds = left > 1 ? Math.max(milliseconds, timer.due) : until;
    if (timer.period === undefined) timers.delete(id);
    else timer.due = milliseconds + timer.period;
    isInTimer = true;
    attempt(timer.run);
    isInTimer = false;
  }
}

export function advanceTo(seconds: number): void {
  const until = Math.max(milliseconds, 1000 * seconds);
  runTimers(until);
  milliseconds = until;
  for (const [id, callback] of [...frames])
    if (frames.delete(id)) attempt(() => callback(milliseconds));
}

function timerSetter(repeats: boolean) {
  return (callback: unknown, delay?: unknown, ...args: unknown[]): number => {
    const wait = Math.max(Number(delay) || 0, repeats || isInTimer ? shortestRepeat : 0);
    const run = (): void => {
      if (typeof callback === "function") callback(...args);
    };
    timers.set(++lastId, { due: milliseconds + wait, period: repeats ? wait : undefined, run });
    listener.onNews();
    return lastId;
  };
}

/** Mulberry32, started from the seed's FNV-1a hash. */
function randomFrom(seed: string): () => number {
  let state = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) state = Math.imul(state ^ seed.charCodeAt(i), 0x1000193);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function takeOverClock(date: number, seed: string): void {
  const clear = (id: number): void => void timers.delete(id);
  const dateNow = (): number => date + Math.floor(milliseconds);
  Date.now = dateNow;
  Object.assign(window, {
    requestAnimationFrame(callback: FrameRequestCallback): number {
      if (typeof callback !== "function")
        throw new TypeError("requestAnimationFrame takes a function: write `draw`, not `draw()`.");
      frames.set(++lastId, callback);
      listener.onNews();
      return lastId;
    },
    cancelAnimationFrame: (id: number): void => void frames.delete(id),
    setTimeout: timerSetter(false),
    setInterval: timerSetter(true),
    clearTimeout: clear,
    clearInterval: clear,
    Date: new Proxy(Date, {
      construct: (native, args, made) =>
        Reflect.construct(native, args.length > 0 ? args : [dateNow()], made),
    }),
  });
  performance.now = () => milliseconds;
  Math.random = randomFrom(seed);
}
