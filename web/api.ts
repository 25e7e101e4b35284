// The public interface of <glassbox-view>, and of glassbox-debug.js. This file becomes dist/glassbox.d.ts.

/** Something wrong in a scene file or a shader. Lines and columns count from 1; 0 is unknown. */
export interface Diagnostic {
  severity: "error" | "warning";
  message: string;
  file: string;
  line: number;
  column: number;
}

/** What a failed call rejects with. The view goes on showing its last good scene. */
export interface GlassboxError extends Error {
  diagnostics: Diagnostic[];
}

/** What the last frame cost, not counting overlays. */
export interface Stats {
  drawCalls: number;
  triangles: number;
  bodies: number;
}

export interface ProbedVertex {
  /** Its row of each buffer, by the attribute's GLSL name. */
  attributes: Record<string, number[]>;
  /** gl_Position. */
  clip: number[];
  ndc: number[];
  /** x and y as `probe` takes them, then depth from 0 to 1. */
  window: number[];
}

/** Where a pixel came from. The bodies of a 2D scene have no triangles, vertices or varyings. */
export interface Probe {
  object: string;
  /** Counts the mesh's triangles, lines or points from 0. */
  triangle: number | null;
  /** The perspective-correct weight of each vertex. */
  barycentric: number[];
  vertices: ProbedVertex[];
  varyings: Record<string, number[]>;
  /** Red, green, blue and alpha, from 0 to 1. */
  color: number[];
  /** The other fragments at the pixel. */
  hidden: {
    object: string;
    triangle: number | null;
    reason: "depth" | "stencil" | "culled" | "discarded" | "overdrawn" | "blended";
  }[];
}

/** Something that works on one GPU and fails on the next. */
export interface Hazard {
  line: number;
  kind: "not-finite" | "undefined-result" | "uninitialised" | "out-of-range";
  message: string;
}

/** One run of a shader. Lines are those of the shader as you wrote it, from 1. */
export interface Trace {
  object: string;
  /**
   * One for each statement, as it ends: so those of a function come before the one that called it.
   * `writes` has the whole value of each variable that it changed.
   */
  steps: { line: number; writes: Record<string, number[]> }[];
  /** What the fragment shader wrote at the pixel, held between 0 and 1, and not blended. */
  color: number[];
  hazards: Hazard[];
  /** Only if `steps` ends before the shader does, as it must in an endless loop: why. */
  stopped?: string;
}

export type Cause =
  | "behind-camera"
  | "outside-view"
  | "clipped-near"
  | "clipped-far"
  | "culled"
  | "degenerate"
  | "not-finite"
  | "too-small"
  | "hidden"
  | "discarded"
  | "no-output"
  | "same-as-background";

/** Why an object leaves no mark on the picture. */
export interface Explanation {
  object: string;
  cause: Cause;
  /** With the evidence and the usual fix. */
  message: string;
}

/** What can be wrong with a page's own calls. "unknown" names something that cannot be followed. */
export type Slip =
  | "shader-error"
  | "no-program"
  | "no-draw"
  | "attribute-disabled"
  | "attribute-without-buffer"
  | "buffer-too-small"
  | "layout"
  | "data-type"
  | "uniform-unset"
  | "not-finite"
  | "too-small"
  | "texture-incomplete"
  | "texture-blocked"
  | "empty-viewport"
  | "depth-test"
  | "masked"
  | "off-screen"
  | "cleared-after"
  | "gl-error"
  | "unknown";

export type PageCause = Cause | Slip;

/** With an error, the picture is surely not what was meant. */
export type Severity = "error" | "note";

export interface PageExplanation {
  /** Such as "Draw 3", or "" if it is about no one draw. */
  object: string;
  cause: PageCause;
  message: string;
  severity: Severity;
  /** Of the call that is at fault or, for one that is missing, of the draw. "" and 0 if unknown. */
  file: string;
  line: number;
}

/** What `glassboxDebug(canvas)` gives. It reads the latest frame that the page has drawn. */
export interface PageDebugger extends Pick<GlassboxView, "probe" | "trace"> {
  /** The errors come first, and the first of them is the root cause. */
  explain(): Promise<PageExplanation[]>;
  /** Shows the inspector. */
  open(): void;
}

/** The verdict on an answer to an exercise. */
export interface Check {
  passed: boolean;
  /**
   * `mistake` is a name that the exercise's author gave; or "order", "sign", "not-normalised",
   * "not-clamped", "degrees", "transposed" or "point-for-direction"; or else "other". `message` is
   * Markdown.
   */
  findings: { mistake: string; message: string }[];
}

export interface LessonOutline {
  title: string;
  summary: string;
  steps: { id: string; title: string; isExercise?: true }[];
}

export interface CourseLesson extends LessonOutline {
  /** For a built-in lesson, what a view's `lesson` takes. */
  id: string;
  /** What a view's `src` takes, or "" for a built-in lesson. */
  src: string;
  /** The heading that stands before this lesson, or "". */
  heading: string;
  /** Why its file could not be read. If there are any, `steps` is empty. */
  diagnostics: Diagnostic[];
}

export interface Course {
  title: string;
  summary: string;
  lessons: CourseLesson[];
}

export interface GlassboxEventMap extends HTMLElementEventMap {
  /** The user chose an object, or the background. */
  pick: CustomEvent<{ name: string | null }>;
  /** `diagnostics` has changed. */
  diagnostics: CustomEvent<{ diagnostics: Diagnostic[] }>;
  /** An answer to an exercise has been checked, by the button or by `check()`. */
  check: CustomEvent<Check>;
  /** The user went to another step. */
  step: CustomEvent<{ id: string }>;
}

/** x and y are CSS pixels from the top left of the picture. */
export interface GlassboxView extends HTMLElement {
  /** Settles when what the attributes and child scripts name is loaded, on screen or off. */
  readonly ready: Promise<void>;
  /** Shows a scene, given as an object or as JSON text. */
  load(scene: object | string): Promise<void>;
  /** Does what dropping these on the view does: a scene with its files, shaders, pictures, models. */
  loadFiles(files: Iterable<File>): Promise<void>;
  /** Replaces either shader, or both, of the selected object, or else of the first. */
  setShaders(shaders: { vertex?: string; fragment?: string }): Promise<void>;

  /**
   * Replaces the JavaScript that draws the picture, and settles once its first frame is drawn. A
   * syntax error changes nothing. An exception or an endless loop rejects too, but the text stays.
   */
  setProgram(text: string): Promise<void>;

  play(): void;
  pause(): void;
  paused: boolean;
  /** In seconds. */
  readonly time: number;
  /** Stops the clock and, before it returns, draws the scene as it is that long after its start. A program's picture comes later: `ready` waits for it. */
  seek(seconds: number): void;

  /** The name of the object shown there. */
  pick(x: number, y: number): string | null;
  /** The picture in device pixels, without its lettering. */
  snapshot(): ImageData;
  /** Follows a pixel back to its vertices; null on the background. */
  probe(x: number, y: number): Promise<Probe | null>;
  /**
   * Runs the fragment shader of what shows at a pixel or, with `corner`, the vertex shader of that
   * corner of its primitive. Null on the background.
   */
  trace(x: number, y: number, options?: { corner?: number }): Promise<Trace | null>;
  /** One for each object that leaves no mark. For a program, they are as `glassboxDebug()` gives. */
  explain(): Promise<(Explanation | PageExplanation)[]>;
  /** Judges the answer to the step's exercise. It rejects if there is none, or if that is faulty. */
  check(): Promise<Check>;
  /** The ids of the steps whose exercises the reader has solved, in the scene that the page named. */
  readonly solved: string[];
  readonly stats: Stats;
  readonly diagnostics: Diagnostic[];

  addEventListener<Type extends keyof GlassboxEventMap>(
    type: Type,
    listener: (event: GlassboxEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/** What `customElements.get("glassbox-view")` gives. */
export interface GlassboxViewClass {
  new (): GlassboxView;
  /** The built-in lessons, in teaching order. Without glassbox-lessons.js, only the first five. */
  lessons(): Promise<(LessonOutline & { id: string })[]>;
  /**
   * Reads a course file of the page's own origin, and the outline of each lesson in it. With no
   * address, it gives the built-in course. It rejects only for faults of the course file itself.
   */
  course(address?: string): Promise<Course>;
  /** Where glassbox.js and its companions are served from. Set it if a bundler has moved the script. */
  folder: string;
}

declare global {
  /** From glassbox-debug.js. With no canvas, it is the page's first that has WebGL. */
  function glassboxDebug(canvas?: HTMLCanvasElement | OffscreenCanvas): PageDebugger;

  interface HTMLElementTagNameMap {
    "glassbox-view": GlassboxView;
  }
}
