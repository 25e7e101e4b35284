// The entry point of glassbox-debug.js.
import type { PageDebugger } from "../api";
import { watchAnimation } from "../capture/animation";
import {
  type Canvas,
  elementOf,
  followingOf,
  hasOtherContext,
  watchContexts,
} from "../capture/contexts";
import { watchPageEvents } from "../capture/page-events";
import { later } from "../capture/timers";
import { CanvasDebugger } from "./canvas-debugger";
import { isShown } from "./canvas-place";
import { toInspector } from "./to-inspector";

const debuggers = new WeakMap<Canvas, CanvasDebugger>();
/** In the order that they got their contexts. A canvas that the page lets go of is let go here too. */
let canvases: WeakRef<Canvas>[] = [];
let earlier: HTMLCanvasElement[] = [];

function debuggerOf(canvas: Canvas): CanvasDebugger {
  let found = debuggers.get(canvas);
  if (!found) {
    found = new CanvasDebugger(canvas, earlier.includes(canvas as HTMLCanvasElement));
    debuggers.set(canvas, found);
    canvases.push(new WeakRef(canvas));
  }
  return found;
}

/** One of our own views has its own inspector. */
function isViews(canvas: Canvas): boolean {
  const root = canvas instanceof HTMLCanvasElement ? canvas.getRootNode() : undefined;
  return root instanceof ShadowRoot && root.host.localName === "glassbox-view";
}

function known(): CanvasDebugger[] {
  canvases = canvases.filter((each) => each.deref());
  return canvases.flatMap((each) => {
    const canvas = each.deref();
    return canvas && !isViews(canvas) ? debuggerOf(canvas) : [];
  });
}

/** Libraries try out WebGL on canvases that they never show. */
function firstCanvas(): Canvas | undefined {
  const followed = known().flatMap(({ canvas }) => (followingOf(canvas) ? canvas : []));
  const inPage = [...document.querySelectorAll("canvas")];
  return (
    inPage.find((canvas) => followed.includes(canvas)) ??
    followed.find(isShown) ??
    followed.find((canvas) => debuggerOf(canvas).frames?.count) ??
    inPage.find((canvas) => !hasOtherContext(canvas)) ??
    followed[0]
  );
}

function glassboxDebug(canvas?: Canvas): PageDebugger {
  if (canvas instanceof HTMLCanvasElement || canvas instanceof OffscreenCanvas)
    return debuggerOf(elementOf(canvas)).api;
  if (canvas !== undefined) throw new TypeError("glassboxDebug() takes a canvas, or nothing.");
  // The page may not have made its canvas yet, so each call looks afresh.
  const first = (): PageDebugger =>
    debuggerOf(firstCanvas() ?? document.createElement("canvas")).api;
  return {
    probe: (x, y) => first().probe(x, y),
    trace: (x, y, options) => first().trace(x, y, options),
    explain: () => first().explain(),
    open: () => first().open(),
  };
}

function followCanvases(): void {
  for (const each of known()) each.followCanvas();
}

/** With no context at all, a page's first canvas is the one that was meant to have it. */
function noteChange(): void {
  const canvas = known().length === 0 ? firstCanvas() : undefined;
  if (canvas) debuggerOf(canvas);
  for (const each of known()) each.lookout.noteChange();
}

function start(): void {
  const script = document.currentScript;
  const hasRun = (other: HTMLScriptElement): boolean =>
    other !== script && /^(|module|.*(java|ecma)script)$/i.test(other.type);
  if ([...document.scripts].some(hasRun)) earlier = [...document.querySelectorAll("canvas")];

  globalThis.glassboxDebug = glassboxDebug;
  watchAnimation();
  watchPageEvents(noteChange);
  watchContexts(toInspector, (canvas) => {
    debuggerOf(canvas).noteContext();
    later(followCanvases);
  });
  for (const type of ["scroll", "resize"])
    addEventListener(type, followCanvases, { capture: true, passive: true });
  // Nothing tells of a canvas that is moved by its page's layout.
  const tick = (): void => {
    followCanvases();
    later(tick, 500);
  };
  tick();
  later(noteChange, 1500);
}

// A second copy would record the first one's calls.
if (!("glassboxDebug" in globalThis)) start();
