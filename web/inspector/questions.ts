// What the inspector asks the engine. The other side is src/glassbox/wasm/engine/inspection.cpp.
import type { Cause } from "../api";
import type { Point } from "../engine/messages";
import type { EngineView } from "../view/engine-view";

export type Vec4 = [number, number, number, number];
/** 16 numbers, column by column. */
export type Matrix = number[];

export type Fate = "shown" | "culled" | "discarded" | "depth" | "overdrawn" | "blended";
export type MoveKind = "push" | "draw" | "pop";
/** How a vertex shader turns out to have applied the matrices to its positions. */
export type PositionFormula =
  "usual" | "reversed" | "row-vector" | "direction" | "untransformed" | "other";

export interface SceneObject {
  name: string;
  vertices: number;
  /** Of each primitive: 1, 2 or 3. */
  corners: number;
  cullsFront: boolean;
  model: Matrix;
}

export interface Scene {
  /** It has no 3D objects. */
  flat: boolean;
  objects: SceneObject[];
  /** Left, top, width and height, in CSS pixels. */
  viewport: Vec4;
  view: Matrix;
  projection: Matrix;
}

/** A shader's variable, or one column or element of it. Null where the shader never came to it. */
export interface Tap {
  name: string;
  type: string;
  /** 0 for a varying or a built-in. */
  line: number;
  value: number[] | null;
}

export interface Fragment {
  object: string;
  fate: Fate;
  color: Vec4;
  primitive: number;
  corners: number[];
  weights: number[];
  /** The part of the primitive that is in view, in clip coordinates. */
  outline: Vec4[];
  depth: number;
  /** Only for the fragment that shows. */
  taps: Tap[];
}

export interface Vertex {
  position: Vec4;
  attributes: { name: string; value: number[] }[];
  /** gl_Position, gl_PointSize, then the varyings. */
  taps: Tap[];
}

/** An object that makes no difference to the picture, and the evidence of why. */
export interface Invisible {
  object: string;
  cause: Cause;
  primitives: number;
  affected: number;
  clipLow: Vec4;
  clipHigh: Vec4;
  ndcLow: Vec4;
  ndcHigh: Vec4;
  formula: PositionFormula;
  pixels: number;
  color: Vec4;
  hiddenBy: string;
}

export interface InvisibleSearch {
  /** The most 3D objects to check closely. Each may take a drawing of the whole scene. */
  limit?: number;
  /** The only 3D objects to check. */
  names?: string[];
  /** Seconds from now, and as if the user had not moved the camera or pressed a button. */
  later?: number;
}

export interface TreeNode {
  name: string;
  /** Empty if it draws nothing. */
  object: string;
  /** How many children it has. */
  size: number;
}

export type StackEntry = TreeNode & { local: Matrix; world: Matrix };

/** A point chooses the camera, where a picture has two. Without one, it is the scene's own. */
type Camera = Partial<Point>;

/** Each question's arguments, then its answer. Those that need WebGL 2 give null without it. */
interface Questions {
  scene: [Camera, Scene];
  /** What each of the frame's draw calls is for, in order. */
  draws: [Record<string, never>, { label: string }[]];
  pixel: [
    Point & { snap: boolean },
    { pixel: [number, number]; fragments: Fragment[]; color: Vec4 } | { bodies: string[] } | null,
  ];
  vertex: [Camera & { object: string; index: number }, Vertex | null];
  edges: [{ object: string }, { count: number; formula: PositionFormula } | null];
  watch: [Camera & { object: string; tap: number }, number | null];
  invisible: [InvisibleSearch, { found: Invisible[]; unchecked: number } | null];
  node: [
    { path: number[]; from?: number; count?: number },
    { stack: StackEntry[]; children: TreeNode[] } | null,
  ];
  walk: [{ move: number }, { moves: number; kind: MoveKind; path: number[] }];
  select: [{ object?: string }, number[] | null];
  /** Frees the memory that the GPU has drawn into for these questions. */
  release: [Record<string, never>, null];
}

const runsShaders = /pixel|vertex|edges|watch|invisible/;

export function ask<About extends keyof Questions>(
  engineView: EngineView,
  about: About,
  args: Questions[About][0],
): Questions[About][1] {
  // Its shaders may be what made the browser reset its graphics.
  if (engineView.suspended && runsShaders.test(about)) return null as Questions[About][1];
  return withOddNumbers(engineView.send("inspect", { about, ...args })) as Questions[About][1];
}

/** Why a question about shaders got no answer. */
export function whyUnanswered(engineView: EngineView): string {
  return engineView.suspended || engineView.engine.contextLost
    ? "The browser has reset its graphics, so the shaders cannot be run just now."
    : "Reading a shader's values needs WebGL 2 with float targets, which this browser does not give.";
}

/** NaN and the infinities come as text, in lists of numbers. */
function withOddNumbers(value: unknown): unknown {
  if (Array.isArray(value)) {
    return value.map((item) => (typeof item === "string" ? Number(item) : withOddNumbers(item)));
  }
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      key === "bodies" ? item : withOddNumbers(item),
    ]),
  );
}
