// What the inspector's own module is asked about a frame, and what it answers. The other side is
// src/glassbox/wasm/inspector/messages.cpp. Pixels count from the bottom left, as GL's do.
import type { Cause, Hazard, Slip, Trace } from "../api";
import type { Bytes } from "../engine/commands";
import type { None, Point } from "../engine/messages";

export type Vec4 = [number, number, number, number];
export type Pair = [number, number];
/** 16 numbers, column by column. */
export type Matrix = number[];

export type Outcome =
  "shown" | "culled" | "discarded" | "stencil" | "depth" | "overdrawn" | "blended";
/** Why the GPU may have given a pixel another colour. */
export type Disagreement = "overlay" | "edge" | "hazard" | "rounding" | "mipmap" | "unknown";
export type Move = "over" | "back" | "into" | "out" | "run" | "run-back";

export interface Named {
  name: string;
  value: number[];
}

export interface Fragment {
  object: string;
  /** The name of the camera or the pass that drew it, in a view. */
  camera: string;
  outcome: Outcome;
  /** As the shader wrote it. */
  color: Vec4;
  blends: boolean;
  /** Null unless the draw has several. */
  instance: number | null;
  primitive: number;
  corners: number[];
  weights: number[];
  depth: number;
}

export interface Vertex {
  clip: Vec4;
  attributes: Named[];
  varyings: Named[];
}

export interface PixelHistory {
  pixel: Pair;
  /** In drawing order. */
  fragments: Fragment[];
  /** What they leave in the colour buffer, with the opacity of the one that shows. */
  color: Vec4;
  /** Of the fragment that shows. `outline` is the part in view, in clip coordinates. */
  primitive: { vertices: Vertex[]; varyings: Named[]; outline: Vec4[]; viewport: Vec4 } | null;
  /** An object that had to be given up, as for an endless loop, or that cannot be followed at all. */
  stopped: { object: string; message: string; isUnknown: boolean } | null;
}

/** A texture lookup that reads what an earlier pass drew, and the pixel of that pass. */
export interface TargetRead {
  code: string;
  pass: number;
  pixel: Pair;
}

/** gl_Position is the attribute times these matrices, the first of them first. */
export interface MatrixChain {
  attribute: string;
  position: Vec4;
  links: { name: string; matrix: Matrix }[];
}

/** Where several cameras draw the object, `camera` says which is wanted. */
export interface NamedObject {
  object: string;
  camera?: string | undefined;
}
export type NamedVertex = NamedObject & { index: number; instance?: number };

/** One run of a shader. Code in its messages is between backticks. */
export interface Run {
  object: string;
  camera: string;
  isVertex: boolean;
  source: string;
  /** How many places there are to stop at. */
  moments: number;
  stopped: string;
  targetsRead: TargetRead[];
  hazards: (Hazard & { moment: number })[];
  /** Where a NaN was made, or the colour went to 0. With a corner, that is in the vertex shader. */
  blame: { message: string; line: number; moment: number; corner: number | null };
}

/** A value in a run. A number is null if it has been given none. */
export interface Shown {
  name: string;
  type: string;
  value: (number | null)[];
  isColor: boolean;
}

export interface LineValues {
  line: number;
  /** They are from a run of the line that is still to come. */
  isAhead: boolean;
  /** On a loop's own line, the turn that it is tested for; else 0. */
  turn: number;
  endsLoop: boolean;
  /** What the line tested or returned has no name, or only a member's, such as ".t". */
  values: Shown[];
}

export interface Variable {
  name: string;
  storage: "local" | "global" | "constant" | "uniform" | "input" | "output" | "result";
  /** Its scalars and vectors. */
  parts: Shown[];
}

export interface TextureRead {
  code: string;
  /** 0 by 0 if the sampler has no complete texture. */
  size: Pair;
  /** Of a cube map. */
  face: number | null;
  place: Pair;
  /** log2 of how many texels one pixel spans. */
  detail: number;
  source: TargetRead | null;
  texels: { level: number; place: Pair; color: Vec4; weight: number }[];
}

export interface Moment {
  line: number;
  /** Of the innermost loop around it; else 0. */
  turn: number;
  /** It is a loop's test, which has failed. */
  endsLoop: boolean;
  /** The function that is about to be called, or "". */
  calling: string;
  stack: string[];
  /** Which time this is that the statement is run, and how many there are. */
  time: number;
  times: number;
  lines: LineValues[];
  variables: Variable[];
  expressions: Shown[];
  reads: TextureRead[];
}

export interface Hover {
  /** Line and column. `to` is just past its end. */
  from: Pair;
  to: Pair;
  shown: Shown;
}

export interface Painted {
  /** False while a finer picture is to come. */
  finished: boolean;
  /** Some pixels are missing, because the shader did not end at one. */
  stopped: boolean;
  image: Bytes;
  /** Of the finite values. */
  least: number;
  most: number;
  /** The two ends of the scale. */
  low: number;
  high: number;
  /** In pixels. */
  nan: number;
  infinite: number;
  unreached: number;
}

export interface ShadedVertex {
  index: number;
  clip: Vec4;
}

/** An object that makes no difference to the picture. */
interface Invisible {
  object: string;
  cause: Cause;
  blame: string;
}

/** One that covers no pixel. */
export interface Lost extends Invisible {
  camera: string;
  primitives: number;
  affected: number;
  /** Of each primitive: 1, 2 or 3. */
  corners: number;
  /** The draw's. */
  count: number;
  cullsFront: boolean;
  viewport: Pair;
  clipLow: Vec4;
  clipHigh: Vec4;
  ndcLow: Vec4;
  ndcHigh: Vec4;
  /** A few, of this instance. */
  vertices: ShadedVertex[];
  instance: number;
}

/** One that does. */
export interface Unseen extends Invisible {
  pixels: number;
  pixel: Pair;
  color: Vec4;
  blends: boolean;
  hiddenBy: string;
  /** The depth test that kept it out, such as "LESS"; or else "". */
  failedTest: string;
}

export interface InvisibleSearch {
  /** The most to give the evidence for. */
  limit?: number | undefined;
  /** The only objects to check. */
  names?: string[] | undefined;
}

export interface UniformValue extends Named {
  columns: number;
}

export interface Stage {
  /** Such as "main.js:88". Every site is "" where it is not known. */
  site: string;
  calls: string[];
  state: [string, string][];
  uniforms: UniformValue[];
  /** Null for a clear. */
  vertices: number | null;
}

export interface AttributeState {
  name: string;
  type: string;
  enabled: boolean;
  constant: number[];
  /** A place in `DrawState.buffers`. */
  buffer: number | null;
  size: number;
  numberType: string;
  normalized: boolean;
  stride: number;
  offset: number;
  /** How many bytes one vertex's numbers take. */
  length: number;
  divisor: number;
  site: string;
}

export interface TextureState {
  /** A place among the draw's "thumbnails". */
  picture: number;
  target: string;
  size: number[];
  filters: string[];
  wraps: string[];
  /** The one that drew it. */
  pass: number | null;
}

export interface DrawState {
  /** Among the frame's draws, from 1; and how many there are. */
  number: number;
  count: number;
  object: string;
  call: string;
  /** Which instance the object is, if the call draws a batch of objects. */
  batchInstance: number | null;
  site: string;
  isRefused: boolean;
  unknown: string;
  /** How many the draw reads, and how many indices its buffer has. */
  vertices: number;
  indices: number | null;
  attributes: AttributeState[];
  buffers: { size: number; site: string }[];
  uniforms: (UniformValue & {
    type: string;
    count: number;
    source: "scene" | "block" | "call" | "never";
    site: string;
  })[];
  samplers: { name: string; unit: number; texture: TextureState | null }[];
  target: { pass: number; size: Pair; colors: number; hasDepth: boolean } | null;
}

/** The other side is `PageFacts`, in src/glassbox/capture/capture.h. */
export interface PageFacts {
  exception: string;
  exceptionAt: number;
  isLoading: boolean;
  failedPicture: string;
  failedPictureAt: number;
  isFailedPictureBlocked: boolean;
  isShown: boolean;
  backdrop: number[];
  isFlat: boolean | undefined;
  hasShownPicture: boolean;
  hasHadInput: boolean;
  isAnimated: boolean;
  awaitsTimer: boolean;
  listensOnCanvas: boolean;
}

/** One that a recorded frame needs, and that only the GPU has. `face` is a cube map's. */
export interface WantedTexture {
  id: number;
  face: number | null;
  isFloat: boolean;
  size: Pair;
}

export interface PageFinding {
  /** A slip has its words. A draw that is simply lost has its evidence. */
  about: { cause: Slip; message: string } | Lost | Unseen;
  isError: boolean;
  site: string;
  /** The first draw that it is about, how many there are, and that one's pass if it is off screen. */
  object: string;
  draws: number;
  pass: number | null;
  projectsTooEarly: boolean;
  /** The page shows through the canvas. */
  seesThrough: boolean;
}

/** A context whose calls are about to come. */
export interface Following {
  calls: string[];
  isWebGl2: boolean;
  attributes: WebGLContextAttributes | null;
  width: number;
  height: number;
  /** Then it has names of its own, and its calls are kept from the first. */
  isProgram?: boolean;
}

/** src/glassbox/diagnose/state_boxes.h describes these two. */
export interface StateCell {
  text: string;
  attribute: number | null;
  isChanged: boolean;
  isRead: boolean;
}

export interface StateBox {
  kind: string;
  title: string;
  note: string;
  header: string[];
  rows: StateCell[][];
  isChanged: boolean;
}

export interface StateDiagram {
  /** Its place among the calls, from 0; or -1 before the first. */
  call: number;
  count: number;
  /** Later calls were not kept. */
  isCutOff: boolean;
  line: number;
  name: string;
  /** It follows the call's name. */
  summary: string;
  isRefused: boolean;
  boxes: StateBox[];
  /** Such as "Buffer 1", with the line that made it. */
  objects: { title: string; line: number }[];
}

/** `line` is one of `source`, or 0. `site` is where it was compiled. */
export interface ShaderError {
  site: string;
  source: string;
  line: number;
  message: string;
}

/** Each question's arguments, then its answer. */
export interface Questions {
  open: [None, null];
  /** Opens the latest frame of a context that is followed. */
  capture: [
    { context: number; page: PageFacts },
    { size: Pair; needsAnotherFrame: boolean; wanted: WantedTexture[] } | null,
  ];
  /** Opens another frame again, with that pass's target in place of the canvas if there is a pass. */
  openTarget: [{ frame: number; pass?: number }, Pair | null];
  close: [None, null];

  /** These five are about a context. The first answers with any call that it does not know. */
  follow: [Following, string | null];
  unfollow: [None, null];
  names: [{ names: string[] }, null];
  /** A program's state after a call: the one that a line stands for, or by its place. */
  call: [{ line: number } | { call: number }, StateDiagram | null];
  /** As of the last "capture". */
  shaderErrors: [None, ShaderError[]];

  /** Null if the GPU's colour for the last "pixel" agrees. That must have been read `closely`. */
  compare: [{ color: number[] }, Disagreement | null];
  vertex: [NamedVertex, Vertex | null];
  /** The ends of its edges in clip coordinates, as floats. */
  edges: [NamedObject, Bytes];
  object: [
    NamedVertex,
    {
      vertices: number;
      instances: number;
      camera: string;
      viewport: Vec4;
      chain: MatrixChain | null;
    } | null,
  ];

  /** `fragment` is a place in the last "pixel". */
  traceFragment: [{ fragment: number; corner?: number | undefined }, Run | null];
  traceVertex: [NamedVertex, Run | null];
  steps: [None, Trace["steps"]];
  moment: [{ at: number }, Moment | null];
  move: [{ at: number; how: Move; breakpoints: number[] }, number];
  seek: [{ line: number; time: number } | { variable: string }, number];
  hover: [{ at: number; line: number; column: number }, Hover | null];
  texture: [{ at: number; read: number }, { width: number; image: Bytes } | null];

  cost: [None, { drawCalls: number; triangles: number }];
  objects: [None, string[]];
  /** Stages count from 1. */
  stages: [{ from: number; count: number }, { count: number; titles: string[] }];
  stage: [{ number: number }, Stage | null];
  state: [{ number: number } | NamedObject, DrawState | null];
  /** A column for each attribute. It stops short where its buffer does. */
  rows: [
    { number: number; from: number; count: number },
    { columns: number[][][]; indices: number[] } | null,
  ];
}

/** These do a slice of their work each time that they are asked, and answer null until they can. */
export interface SlowQuestions {
  /** A line within `reach` is read in place of the pixel itself. */
  pixel: [Point & { reach: number; closely: boolean }, PixelHistory | null];
  /** `time` is which run of the statement, from 1; or 0 for the last. */
  paint: [{ at: number; variable: string; time: number }, Painted | null];
  /** `unknown` counts the objects whose shaders did not end. */
  invisible: [InvisibleSearch, { found: (Lost | Unseen)[]; more: number; unknown: number } | null];
  /** Without a stage, the whole frame. */
  picture: [{ stage?: number; vertices?: number }, Bytes | null];
  /** A draw's textures, and then its target's colours and depth. */
  thumbnails: [{ number: number }, { pictures: { width: number; image: Bytes }[] } | null];
  diagnose: [{ withNotes: boolean }, { findings: PageFinding[] } | null];
}
