// Watches the page's animation frames, to tell when its canvas has been shown, and can hold them.
import { replaceMethod } from "./patching";

/** When a burst of calls began: in which of the browser's rendering steps, or after which. */
export interface Instant {
  step: number;
  inCallback: boolean;
}

const request = requestAnimationFrame.bind(window);
const frameLength = 1000 / 60;

/** Whether the page has ever asked for an animation frame. */
export const animation = { isUsed: false };

let step = 0;
let stepTime = -1;
let inCallback = false;
let isStepComing = false;

/** While the page is frozen: the callbacks that are due, and the time that the page last saw. */
const held = new Map<number, FrameRequestCallback>();
let frozenAt: number | undefined;
let freezers = 0;
/** The one in which a frozen page may draw. */
let allowedStep = -1;

function noteStep(time: number): void {
  if (time === stepTime) return;
  stepTime = time;
  isStepComing = false;
  step++;
}

function run(callback: FrameRequestCallback, time: number): void {
  inCallback = true;
  try {
    callback(time);
  } finally {
    inCallback = false;
  }
}

export function watchAnimation(): void {
  replaceMethod(
    window,
    "requestAnimationFrame",
    (native) =>
      function (...args) {
        const [callback] = args;
        if (typeof callback !== "function") return native.apply(this, args);
        const id: number = native.call(this, (time: number) => {
          noteStep(time);
          if (frozenAt === undefined) run(callback, time);
          else if (step === allowedStep) run(callback, frozenAt);
          else held.set(id, callback);
        });
        isStepComing = animation.isUsed = true;
        return id;
      },
  );
  replaceMethod(
    window,
    "cancelAnimationFrame",
    (native) =>
      function (...args) {
        held.delete(args[0]);
        isStepComing = false;
        return native.apply(this, args);
      },
  );
}

export function instantNow(): Instant {
  return { step, inCallback };
}

/** For a page that draws from timers and events, and so has no callback of its own to count by. */
export function countNextStep(): void {
  if (!isStepComing) request(noteStep);
  isStepComing = true;
}

/** The browser shows a canvas at the end of each rendering step. */
export function wasShownBetween(earlier: Instant, later: Instant): boolean {
  if (!later.inCallback) return earlier.inCallback || later.step > earlier.step;
  return later.step > earlier.step + (earlier.inCallback ? 0 : 1);
}

/** Runs the held callbacks in the next rendering step. One may throw, so each has its own. */
function release(timeOf: (real: number) => number): void {
  for (const [id, callback] of held) {
    request((time) => {
      noteStep(time);
      if (held.delete(id)) run(callback, timeOf(time));
    });
  }
}

/** The whole page is frozen for as long as any of its canvases is. */
export function setFrozen(frozen: boolean): void {
  freezers += frozen ? 1 : -1;
  frozenAt = freezers > 0 ? (frozenAt ?? stepTime) : undefined;
  if (freezers === 0) release((real) => real);
}

/** Lets a frozen page draw once more, with its clock a sixtieth of a second on. */
export function allowOneFrame(): void {
  if (frozenAt === undefined || allowedStep > step) return;
  allowedStep = step + 1;
  frozenAt += frameLength;
  const time = frozenAt;
  release(() => time);
}
