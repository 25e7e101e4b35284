// Puts the findings about an invisible object into words: what happened, the evidence, and the usual
// fix. Code is between backticks.
import type { Cause } from "../api";
import { brief, briefTuple, counted, hex, primitiveNoun, range } from "./numbers";
import type { Lost, Pair, Unseen, Vec4 } from "./questions";
import type { Camera, InvisibleBody, PositionFormula, SceneObject } from "./scene";
import { divided, inverse, transform, type Vec3 } from "./spaces";

/** What a view knows of the object; or for a page, the little that its vertex shader has shown. */
export type Setting = { mesh: SceneObject; camera: Camera } | { projectsTooEarly: boolean };
type LostCase = Lost & { scene?: { mesh: SceneObject; camera: Camera }; formula: PositionFormula };

const usualLine = "gl_Position = projection × view × model × (x, y, z, 1)";

const noOutput =
  "Its fragment shader writes no colour. Assign one to `gl_FragColor` or, in GLSL ES 3.00, to an `out vec4`.";

/** "All 12 triangles are", "Its triangle is" */
function subject(
  { corners, primitives, affected }: LostCase,
  singular = "is",
  plural = "are",
): string {
  const noun = primitiveNoun(corners);
  if (primitives === 1) return `Its ${noun} ${singular}`;
  if (affected < primitives)
    return `Of its ${counted(primitives, noun)}, the ${affected.toLocaleString("en")} that get furthest ${plural}`;
  return `${primitives === 2 ? `Both ${noun}s` : `All ${counted(primitives, noun)}`} ${plural}`;
}

/** Advice on the vertex shader, where its results show that it does not go by the camera. */
function shaderAdvice({ formula }: LostCase): string | undefined {
  return {
    usual: undefined,
    projected: undefined,
    reversed: `The matrices are multiplied in the wrong order. The projection goes on the left: ${usualLine}.`,
    "row-vector": `The position is on the wrong side of the matrices. It goes on the right: ${usualLine}.`,
    direction:
      "The position has w = 0, which makes it a direction. Did you mean `vec4(position, 1.0)`?",
    untransformed: `The vertex shader uses no matrix, so only x, y and z from −1 to 1 can show. The usual line is ${usualLine}.`,
    other: `Its gl_Position is not a point that has been through the camera's projection. If it is meant to be, the usual line is ${usualLine}.`,
  }[formula];
}

function originOf(matrix: number[]): Vec3 {
  return divided(transform(matrix, [0, 0, 0, 1]));
}

function depthEvidence(found: LostCase, ndcZ: -1 | 1): string {
  const projection = found.scene?.camera.projection;
  if (projection?.[15] !== 0 || shaderAdvice(found))
    return `z / w is ${range(found.ndcLow[2], found.ndcHigh[2])}, and must be from −1 to 1`;
  const plane = -divided(transform(inverse(projection), [0, 0, ndcZ, 1]))[2];
  return `${range(Math.max(found.clipLow[3], 0), found.clipHigh[3])} from the eye, and the plane is at ${brief(plane)}`;
}

function signAdvice({ scene }: LostCase): string {
  if (!scene)
    return "The eye looks along −z. Check the sign of the translation, that the view matrix is the inverse of the camera's, and that no matrix is transposed.";
  const { mesh, camera } = scene;
  const place = originOf(mesh.model);
  const isInFront = (point: Vec3): boolean => transform(camera.view, [...point, 1])[2] < 0;
  if (isInFront(place)) {
    return mesh.formula === "projected"
      ? "Its own position is in front of the eye, so look at how the vertex shader moves its vertices."
      : "Its own position is in front of the eye, so look at the positions of its vertices.";
  }
  for (const axis of [2, 0, 1] as const) {
    const mirrored: Vec3 = [...place];
    mirrored[axis] *= -1;
    if (isInFront(mirrored)) return `Did you mean ${"xyz"[axis]} = ${brief(mirrored[axis])}?`;
  }
  return `It is at ${briefTuple(place)} and the eye is at ${briefTuple(originOf(inverse(camera.view)))}, looking the other way. Check the camera's target.`;
}

type Box = { ndcLow: Vec4; ndcHigh: Vec4 };

function sideEvidence({ ndcLow, ndcHigh }: Box, measure: string): string {
  const sides = [
    ["left of", "right of"],
    ["below", "above"],
  ] as const;
  for (const axis of [0, 1] as const) {
    const side =
      ndcHigh[axis] < -1 ? sides[axis][0] : ndcLow[axis] > 1 ? sides[axis][1] : undefined;
    if (side)
      return `${side} the picture (${"xy"[axis]} ${measure} is ${range(ndcLow[axis], ndcHigh[axis])}, and must be from −1 to 1)`;
  }
  return "outside the picture, past its edges";
}

const moveIntoView = "Move it towards the middle, or widen the view.";

function tooSmall({ ndcLow, ndcHigh }: Box, [width, height]: Pair): string {
  const isAtEdge = ([0, 1] as const).some((axis) => {
    const [low, high] = [ndcLow[axis], ndcHigh[axis]];
    const inside = Math.min(high, 1) - Math.max(low, -1);
    return 2 * inside < high - low && inside * (axis === 0 ? width : height) < 16;
  });
  if (isAtEdge)
    return `Only a sliver of it is inside the picture, and that covers no pixel's centre. ${moveIntoView}`;
  const across = ((ndcHigh[0] - ndcLow[0]) * width) / 2;
  const down = ((ndcHigh[1] - ndcLow[1]) * height) / 2;
  return Math.max(across, down) > 8
    ? "It is so thin that it falls between the centres of the pixels. Make it wider, or turn it."
    : `It spans ${brief(across)} × ${brief(down)} pixels, and covers no pixel's centre. Make it larger, or bring it closer.`;
}

function sizeOf({ viewport: [, , width, height] }: Camera): Pair {
  return [width, height];
}

const opacityIsZero = "It is drawn, but its opacity is 0. Give its colour an alpha above 0.";

function flatAxes({ model }: SceneObject): string[] {
  const length = (axis: number): number => Math.hypot(...model.slice(4 * axis, 4 * axis + 3));
  return ["x", "y", "z"].filter((_, axis) => length(axis) === 0);
}

const whyLost: Partial<Record<Cause, (found: LostCase) => string>> = {
  "not-finite"(found) {
    const { clipLow, clipHigh, blame } = found;
    if (blame || clipLow[3] !== 0 || clipHigh[3] !== 0)
      return `${subject(found, "has", "have")} a corner whose gl_Position is NaN or infinite. ${blame}`;
    if ([...clipLow, ...clipHigh].every((value) => value === 0))
      return "gl_Position is (0, 0, 0, 0) at every vertex, and 0 / 0 is not a number. Is it assigned, and is every matrix set?";
    return `w is 0 at every vertex, and GL divides by w. ${(found.formula === "reversed" && shaderAdvice(found)) || "Did you mean `vec4(position, 1.0)`?"}`;
  },
  "behind-camera": (found) =>
    `${subject(found)} behind the camera (w is ${range(found.clipLow[3], found.clipHigh[3])}). ${shaderAdvice(found) ?? signAdvice(found)}`,
  "clipped-near": (found) =>
    `${subject(found)} nearer than the near plane (${depthEvidence(found, -1)}). ${shaderAdvice(found) ?? `Move it away, or make ${found.scene ? '"near"' : "the projection's near distance"} smaller.`}`,
  "clipped-far": (found) =>
    `${subject(found)} beyond the far plane (${depthEvidence(found, 1)}). ${shaderAdvice(found) ?? `Bring it closer, or make ${found.scene ? '"far"' : "the projection's far distance"} larger.`}`,
  "outside-view": (found) =>
    `${subject(found)} ${sideEvidence(found, "/ w")}. ${shaderAdvice(found) ?? moveIntoView}`,
  degenerate(found) {
    const { scene, corners, count } = found;
    if (found.primitives === 0)
      return `Its ${counted(scene?.mesh.vertices ?? count, "vertex", "vertices")} cannot make a whole ${primitiveNoun(corners)}. ${scene ? "Add vertices, or check the mode and the indices." : "Check the draw's count, which is a number of vertices."}`;
    const flat = scene ? flatAxes(scene.mesh) : [];
    const advice =
      flat.length > 0
        ? `Its scale is 0 in ${flat.join(" and ")}. Did you mean 1?`
        : (found.formula !== "untransformed" && shaderAdvice(found)) ||
          "Either it is seen edge on, or its corners repeat or lie in a line. Turn it, or check its vertices and indices.";
    return `${subject(found, "has", "have")} no ${corners === 2 ? "length" : "area"} on screen. ${advice}`;
  },
  culled(found) {
    const side = found.cullsFront ? "front" : "back";
    return `${subject(found, "shows its", "show their")} ${side} to the camera, and ${side} faces are culled. Reverse the order of the vertices, look for a negative scale, or ${found.scene ? 'set "cull" to "none"' : "check `gl.cullFace` and `gl.frontFace`"}.`;
  },
  "too-small": (found) =>
    tooSmall(found, found.scene ? sizeOf(found.scene.camera) : found.viewport),
};

export function wordsForLost(found: Lost, setting: Setting): string {
  const known: LostCase =
    "mesh" in setting
      ? { ...found, scene: setting, formula: setting.mesh.formula }
      : { ...found, formula: setting.projectsTooEarly ? "reversed" : "projected" };
  return (whyLost[found.cause]?.(known) ?? noOutput).trim();
}

/** A page `seesThrough` a canvas that has alpha, whether or not the draw blends. */
export function wordsForUnseen(found: Unseen, seesThrough = false): string {
  const { cause, pixels, color, blends, hiddenBy, failedTest } = found;
  const blame = found.blame.replace(
    /^./,
    (first) => `At one of its pixels, ${first.toLowerCase()}`,
  );
  const area = counted(pixels, "pixel");
  if (cause === "no-output") return noOutput;
  if (cause === "not-finite")
    return `The fragment shader gives it the colour ${briefTuple(color)}. ${blame}`.trim();
  if (cause === "discarded")
    return `It covers ${area}, but the fragment shader discards every one. Is the test before \`discard\` the wrong way round?`;
  if (cause === "hidden" && !["", "LESS", "LEQUAL"].includes(failedTest))
    return `It covers ${area}, but the depth test keeps it out. Its depthFunc is ${failedTest}, and the usual one is LESS.`;
  if (cause === "hidden")
    return `It covers ${area}, but ${hiddenBy || "something else"} is in front of it or drawn over it. Move one of them, or check the depth test and the drawing order.`;
  if ((blends || seesThrough) && color[3] < 0.01) return opacityIsZero;
  return blends
    ? `It is drawn on ${area}, but blending ${hex(color)} leaves them as they were. ${blame || "Change its colour, or how it blends."}`
    : `It is drawn on ${area}, but in ${hex(color)}, the same as the background. ${blame || "Change one of the two."}`;
}

export function wordsForBody(body: InvisibleBody, camera: Camera): string {
  const { color } = body;
  return {
    degenerate: "Its radius is 0, or it hangs from something whose scale is 0.",
    "outside-view": `It is ${sideEvidence(body, "on screen")}. ${moveIntoView}`,
    "too-small": tooSmall(body, sizeOf(camera)),
    hidden: `${body.hiddenBy} is drawn over all of it. Move one of them, or change their order.`,
    "same-as-background":
      color[3] < 0.01
        ? opacityIsZero
        : `It is drawn, but in ${hex(color)}, the same as the background. Change one of the two.`,
  }[body.cause];
}
