// What the inspector asks the engine: the little about a scene that its draw list does not say.
// The other side is src/glassbox/wasm/engine/inspection.cpp.
import type { Bytes } from "../engine/commands";
import type { None, Point } from "../engine/messages";
import type { EngineView } from "../view/engine-view";
import type { Matrix, ShadedVertex, Vec4 } from "./questions";

export type MoveKind = "push" | "draw" | "pop";
/** How a vertex shader turns out to have applied the matrices to its positions. */
export type PositionFormula =
  "usual" | "reversed" | "row-vector" | "direction" | "untransformed" | "projected" | "other";

export interface SceneObject {
  vertices: number;
  model: Matrix;
  /** Of the first vertex that was asked about. */
  position: Vec4;
  formula: PositionFormula;
}

export interface Camera {
  name: string;
  /** The scene has no 3D objects. */
  flat: boolean;
  /** Left, top, width and height, in CSS pixels. */
  viewport: Vec4;
  view: Matrix;
  projection: Matrix;
}

/** A body of a 2D scene that makes no difference to the picture. */
export interface InvisibleBody {
  object: string;
  cause: "degenerate" | "outside-view" | "too-small" | "hidden" | "same-as-background";
  ndcLow: Vec4;
  ndcHigh: Vec4;
  color: Vec4;
  hiddenBy: string;
}

export interface TreeNode {
  name: string;
  /** Empty if it draws nothing. */
  object: string;
  /** How many children it has. */
  size: number;
}

export type StackEntry = TreeNode & { local: Matrix; world: Matrix };

/** Seconds from now, and as if the user had not moved the camera or pressed a button. */
export interface Later {
  later?: number | undefined;
}

/** Each question's arguments, then its answer. */
interface SceneQuestions {
  /** The packed draw list, which stays in memory until "release". Null while the context is lost. */
  frame: [Later, { words: Bytes; buffers: Bytes } | null];
  release: [None, null];
  /** By its name, by a pass's number, or by a point of the picture. Otherwise it is the first. */
  camera: [Partial<Point & { pass: number; camera: string }>, Camera];
  objects: [
    {
      objects: { name: string; camera: string; instance: number; vertices: ShadedVertex[] }[];
      time: number;
    },
    (SceneObject | null)[],
  ];
  /** In drawing order. */
  bodies: [Point, string[]];
  invisibleBodies: [Later, InvisibleBody[]];
  node: [
    { path: number[]; from?: number; count?: number },
    { stack: StackEntry[]; children: TreeNode[] } | null,
  ];
  walk: [{ move: number }, { moves: number; kind: MoveKind; path: number[] }];
  select: [{ object?: string }, number[] | null];
}

export function askScene<About extends keyof SceneQuestions>(
  engineView: EngineView,
  about: About,
  args: SceneQuestions[About][0],
): SceneQuestions[About][1] {
  return engineView.send("inspect", { about, ...args }) as SceneQuestions[About][1];
}
