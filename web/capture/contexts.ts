// Finds the page's WebGL canvases.
import { recorders, unseen, wrapMethodsOf } from "./calls";
import { afterSetting, replaceMethod } from "./patching";
import { type Purpose, Recorder } from "./recorder";
import { currentSite } from "./sites";

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** What is known of a canvas: its recorder, or why it has none. */
export type Following = Recorder | "worker" | "late";

/** By the element, for one that has handed its drawing to an OffscreenCanvas. */
const following = new WeakMap<Canvas, Following>();
const placeholders = new WeakMap<Canvas, HTMLCanvasElement>();
const notWebGl = new WeakSet<Canvas>();

export function elementOf(canvas: Canvas): Canvas {
  return placeholders.get(canvas) ?? canvas;
}

export function followingOf(canvas: Canvas): Following | undefined {
  return following.get(elementOf(canvas));
}

export function hasOtherContext(canvas: Canvas): boolean {
  return notWebGl.has(canvas);
}

export function watchContexts(purpose: Purpose, onChange: (canvas: Canvas) => void): void {
  const set = (drawn: Canvas, how: Following): void => {
    const canvas = elementOf(drawn);
    following.set(canvas, how);
    onChange(canvas);
  };
  const classes = [WebGLRenderingContext, WebGL2RenderingContext];
  const isWebGl = (context: unknown): context is WebGLRenderingContext =>
    classes.some((each) => context instanceof each);
  for (const { prototype } of classes) wrapMethodsOf(prototype);
  unseen.onCall = (context) => {
    if (isWebGl(context) && followingOf(context.canvas) !== "late") set(context.canvas, "late");
  };

  // A canvas that was here before us may have a context already, which getContext would give again.
  const isUsed = (gl: WebGLRenderingContext): boolean =>
    gl.getParameter(gl.CURRENT_PROGRAM) !== null ||
    gl.getParameter(gl.ARRAY_BUFFER_BINDING) !== null;

  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    replaceMethod(
      prototype,
      "getContext",
      (native) =>
        function (this: Canvas, ...args) {
          const context: unknown = native.apply(this, args);
          if (context && !isWebGl(context)) notWebGl.add(this);
          if (!isWebGl(context) || recorders.has(context) || followingOf(this) === "late")
            return context;
          if (isUsed(context)) {
            set(this, "late");
            return context;
          }
          const recorder = new Recorder(context, purpose);
          recorders.set(context, recorder);
          // Capturing listeners come first, so this is before the page starts again.
          this.addEventListener("webglcontextrestored", () => recorder.restart(), true);
          this.addEventListener("webglcontextlost", () => recorder.release(), true);
          set(this, recorder);
          return context;
        },
    );
    for (const side of ["width", "height"]) {
      afterSetting<Canvas>(prototype, side, (canvas) => {
        const recorder = followingOf(canvas);
        if (recorder instanceof Recorder && recorder.hasNewSize) recorder.noteSize(currentSite(2));
      });
    }
  }

  for (const name of ["toDataURL", "toBlob"]) {
    replaceMethod(
      HTMLCanvasElement.prototype,
      name,
      (native) =>
        function (...args) {
          const recorder = followingOf(this);
          if (recorder instanceof Recorder) recorder.noteRead();
          return native.apply(this, args);
        },
    );
  }

  replaceMethod(
    HTMLCanvasElement.prototype,
    "transferControlToOffscreen",
    (native) =>
      function (this: HTMLCanvasElement) {
        const offscreen: OffscreenCanvas = native.call(this);
        placeholders.set(offscreen, this);
        // Unless the page itself goes on to ask it for a context.
        set(this, "worker");
        return offscreen;
      },
  );
}
