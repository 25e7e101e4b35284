// Puts the engine's findings into words: what happened, the evidence, and the usual fix.
import type { Cause, Explanation } from "../api";
import type { EngineView } from "../view/engine-view";
import { brief, briefTuple, counted, hex, primitiveNoun, range } from "./numbers";
import {
  ask,
  type Invisible,
  type InvisibleSearch,
  type Scene,
  type SceneObject,
  whyUnanswered,
} from "./questions";
import { divided, inverse, transform, type Vec3 } from "./spaces";

interface Case extends Invisible {
  scene: Scene;
  /** Undefined for a body of a 2D scene. */
  mesh: SceneObject | undefined;
}

const usualLine = "gl_Position = projection × view × model × (x, y, z, 1)";

/** "All 12 triangles are", "Its triangle is" */
function subject({ mesh, primitives, affected }: Case, singular = "is", plural = "are"): string {
  if (!mesh) return `It ${singular}`;
  const noun = primitiveNoun(mesh.corners);
  if (primitives === 1) return `Its ${noun} ${singular}`;
  if (affected < primitives)
    return `Of its ${counted(primitives, noun)}, the ${affected.toLocaleString("en")} that get furthest ${plural}`;
  return `${primitives === 2 ? `Both ${noun}s` : `All ${counted(primitives, noun)}`} ${plural}`;
}

/** Advice on the vertex shader, where its results show that the matrices are not applied as usual. */
function shaderAdvice({ formula }: Case): string | undefined {
  return {
    usual: undefined,
    reversed: `The matrices are multiplied in the wrong order. The projection goes on the left: ${usualLine}.`,
    "row-vector": `The position is on the wrong side of the matrices. It goes on the right: ${usualLine}.`,
    direction:
      "The position has w = 0, which makes it a direction. Did you mean vec4(position, 1.0)?",
    untransformed: `The vertex shader uses no matrix, so only x, y and z from −1 to 1 can show. The usual line is ${usualLine}.`,
    other: `Check the vertex shader against the usual line: ${usualLine}.`,
  }[formula];
}

function originOf(matrix: number[]): Vec3 {
  return divided(transform(matrix, [0, 0, 0, 1]));
}

/** The distance from the eye to the plane where z / w is this. */
function planeDistance({ projection }: Scene, ndcZ: number): number {
  return -divided(transform(inverse(projection), [0, 0, ndcZ, 1]))[2];
}

function depthEvidence(found: Case, ndcZ: -1 | 1): string {
  const perspective = found.scene.projection[15] === 0;
  return perspective && found.formula === "usual"
    ? `${range(Math.max(found.clipLow[3], 0), found.clipHigh[3])} from the eye, and the plane is at ${brief(planeDistance(found.scene, ndcZ))}`
    : `z / w is ${range(found.ndcLow[2], found.ndcHigh[2])}, and must be from −1 to 1`;
}

function signAdvice({ mesh, scene }: Case): string {
  const place = originOf(mesh?.model ?? []);
  for (const axis of [2, 0, 1] as const) {
    const mirrored: Vec3 = [...place];
    mirrored[axis] *= -1;
    if (place[axis] !== 0 && transform(scene.view, [...mirrored, 1])[2] < 0)
      return `Did you mean ${"xyz"[axis]} = ${brief(mirrored[axis])}?`;
  }
  return `It is at ${briefTuple(place)} and the eye is at ${briefTuple(originOf(inverse(scene.view)))}, looking the other way. Check the camera's target.`;
}

function sideEvidence({ ndcLow, ndcHigh, mesh }: Case): string {
  const sides = [
    ["left of", "right of"],
    ["below", "above"],
  ] as const;
  for (const axis of [0, 1] as const) {
    const side =
      ndcHigh[axis] < -1 ? sides[axis][0] : ndcLow[axis] > 1 ? sides[axis][1] : undefined;
    if (!side) continue;
    const name = `${"xy"[axis]}${mesh ? " / w" : " on screen"}`;
    return `${side} the picture (${name} is ${range(ndcLow[axis], ndcHigh[axis])}, and must be from −1 to 1)`;
  }
  return "outside the picture, past its edges";
}

function flatAxes({ mesh }: Case): string[] {
  const length = (axis: number): number =>
    Math.hypot(...(mesh?.model.slice(4 * axis, 4 * axis + 3) ?? [1]));
  return ["x", "y", "z"].filter((_, axis) => length(axis) === 0);
}

const wordings: Record<Cause, (found: Case) => string> = {
  "not-finite"(found) {
    if (found.pixels > 0)
      return `The fragment shader gives it the colour ${briefTuple(found.color)}. Look for normalize() of a zero vector, a division by zero, or pow(), sqrt() or log() of a negative number.`;
    if (found.clipLow[3] !== 0 || found.clipHigh[3] !== 0)
      return `${subject(found, "has", "have")} a corner whose gl_Position is NaN or infinite. Look for normalize() of a zero vector, or a division by zero, in the vertex shader.`;
    if ([...found.clipLow, ...found.clipHigh].every((value) => value === 0))
      return "gl_Position is (0, 0, 0, 0) at every vertex, and 0 / 0 is not a number. Is it assigned, and is every matrix set?";
    return "w is 0 at every vertex, and GL divides by w. Did you mean vec4(position, 1.0)?";
  },
  "behind-camera": (found) =>
    `${subject(found)} behind the camera (w is ${range(found.clipLow[3], found.clipHigh[3])}). ${shaderAdvice(found) ?? signAdvice(found)}`,
  "clipped-near": (found) =>
    `${subject(found)} nearer than the near plane (${depthEvidence(found, -1)}). ${shaderAdvice(found) ?? 'Move it away, or make "near" smaller.'}`,
  "clipped-far": (found) =>
    `${subject(found)} beyond the far plane (${depthEvidence(found, 1)}). ${shaderAdvice(found) ?? 'Bring it closer, or make "far" larger.'}`,
  "outside-view": (found) =>
    `${subject(found)} ${sideEvidence(found)}. ${shaderAdvice(found) ?? "Move it towards the middle, or widen the view."}`,
  degenerate(found) {
    if (!found.mesh) return "Its radius is 0, or it hangs from something whose scale is 0.";
    if (found.primitives === 0)
      return `Its ${counted(found.mesh.vertices, "vertex", "vertices")} make no whole ${primitiveNoun(found.mesh.corners)}. Add vertices, or check the mode and the indices.`;
    const flat = flatAxes(found);
    const advice =
      flat.length > 0
        ? `Its scale is 0 in ${flat.join(" and ")}. Did you mean 1?`
        : (shaderAdvice(found) ??
          "Either it is seen edge on, or its corners repeat or lie in a line. Turn it, or check its vertices and indices.");
    return `${subject(found, "has", "have")} no ${found.mesh.corners === 2 ? "length" : "area"} on screen. ${advice}`;
  },
  culled(found) {
    const side = found.mesh?.cullsFront ? "front" : "back";
    return `${subject(found, "shows its", "show their")} ${side} to the camera, and ${side} faces are culled. Reverse the order of the vertices, look for a negative scale, or set "cull" to "none".`;
  },
  "too-small"(found) {
    const [, , width, height] = found.scene.viewport;
    const across = ((found.ndcHigh[0] - found.ndcLow[0]) * width) / 2;
    const down = ((found.ndcHigh[1] - found.ndcLow[1]) * height) / 2;
    if (found.mesh?.corners === 1)
      return "Its points cover no pixel's centre. Set gl_PointSize in the vertex shader.";
    return `It spans ${brief(across)} × ${brief(down)} pixels, and covers no pixel's centre. Make it larger, or bring it closer.`;
  },
  discarded: ({ pixels }) =>
    `It covers ${counted(pixels, "pixel")}, but the fragment shader discards every one. Is the test before discard the wrong way round?`,
  hidden: ({ pixels, hiddenBy, mesh }) =>
    mesh
      ? `It covers ${counted(pixels, "pixel")}, but ${hiddenBy || "something else"} is in front of it or drawn over it. Move one of them, or check the depth test and the drawing order.`
      : `${hiddenBy} is drawn over all of it. Move one of them, or change their order.`,
  "same-as-background"({ color, pixels, mesh }) {
    if (color[3] < 0.01 && color.slice(0, 3).some((value) => value > 0))
      return "It is drawn, but its opacity is 0. Give its colour an alpha above 0.";
    const advice =
      mesh && hex(color) === "#000000"
        ? "A light that is behind it, or a uniform left at 0, gives black: watch the shader's variables to find the 0."
        : "Change one of the two.";
    return `It is drawn${mesh ? ` on ${counted(pixels, "pixel")}` : ""}, but in ${hex(color)}, the same as the background. ${advice}`;
  },
};

/** Null where the shaders cannot be read. `unchecked` counts what the search's limit left out. */
export function explanations(
  engineView: EngineView,
  search: InvisibleSearch,
): { found: Explanation[]; unchecked: number } | null {
  const answer = ask(engineView, "invisible", search);
  if (!answer) return null;
  const scene = ask(engineView, "scene", {});
  const found = answer.found.map((each) => {
    const { cause } = each;
    const mesh = scene.objects.find(({ name }) => name === each.object);
    return { object: each.object, cause, message: wordings[cause]({ ...each, scene, mesh }) };
  });
  return { found, unchecked: answer.unchecked };
}

export function explain(engineView: EngineView): Explanation[] {
  const answer = explanations(engineView, {});
  if (!answer) throw new Error(whyUnanswered(engineView));
  return answer.found;
}
