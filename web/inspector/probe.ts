import type { Probe, ProbedVertex } from "../api";
import type { Point } from "../engine/messages";
import type { EngineView } from "../view/engine-view";
import {
  ask,
  type Fragment,
  type Scene,
  type Tap,
  type Vec4,
  type Vertex,
  whyUnanswered,
} from "./questions";
import { divided, windowFromClip } from "./spaces";

/** All that is known of one pixel. */
export interface PixelReading {
  /** Its centre, in CSS pixels. */
  point: Point;
  /** In the screen's own pixels, from the top left. */
  pixel: Point;
  scene: Scene;
  /** In drawing order. Null where the shaders cannot be read. */
  fragments: Fragment[] | null;
  shown: Fragment | undefined;
  /** What the fragments leave in the colour buffer, with the opacity of the shown one. */
  color: Vec4;
  /** Those of the shown fragment. */
  vertices: Vertex[];
  /** For a 2D scene, in drawing order. */
  bodies: string[];
}

/** With `snap`, a line close by is read in place of the pixel itself. */
export function readPixel(
  engineView: EngineView,
  ratio: Point,
  at: Point,
  snap: boolean,
): PixelReading {
  const answer = ask(engineView, "pixel", { ...at, snap });
  const pixel = { x: Math.floor(at.x * ratio.x), y: Math.floor(at.y * ratio.y) };
  const drawn = answer && "fragments" in answer ? answer : undefined;
  if (drawn) [pixel.x, pixel.y] = drawn.pixel;
  const shown = drawn?.fragments.find((each) => each.fate === "shown");
  return {
    point: { x: (pixel.x + 0.5) / ratio.x, y: (pixel.y + 0.5) / ratio.y },
    pixel,
    scene: ask(engineView, "scene", at),
    fragments: answer && (drawn?.fragments ?? []),
    shown,
    color: drawn?.color ?? engineView.description.background,
    vertices:
      shown?.corners.flatMap(
        (index) => ask(engineView, "vertex", { ...at, object: shown.object, index }) ?? [],
      ) ?? [],
    bodies: answer && "bodies" in answer ? answer.bodies : [],
  };
}

export function clipOf(vertex: Vertex): Vec4 {
  return vertex.taps[0]?.value as Vec4;
}

/** The columns of a matrix, and the elements of an array, are joined into one list. */
function byName(taps: Tap[]): Map<string, number[]> {
  const joined = new Map<string, number[]>();
  for (const { name, value } of taps)
    joined.set(name, [...(joined.get(name) ?? []), ...(value ?? [])]);
  return joined;
}

export function varyingsOf(vertex: Vertex): Map<string, number[]> {
  return byName(vertex.taps.slice(2));
}

/** As the fragment shader received them. One that it does not declare is mixed by the weights. */
export function varyingsAt({ shown, vertices }: PixelReading): Map<string, number[]> {
  const received = byName(shown?.taps.filter((tap) => tap.line === 0) ?? []);
  const corners = vertices.map(varyingsOf);
  const mixed = (name: string, part: number): number =>
    corners.reduce(
      (sum, each, i) => sum + (shown?.weights[i] ?? 0) * (each.get(name)?.[part] ?? 0),
      0,
    );
  return new Map(
    [...(corners[0] ?? [])].map(([name, first]) => [
      name,
      received.get(name) ?? first.map((_, part) => mixed(name, part)),
    ]),
  );
}

export function colorIn({ data, width }: ImageData, { x, y }: Point): Vec4 {
  const start = 4 * (y * width + x);
  return [...data.subarray(start, start + 4)].map((byte) => byte / 255) as Vec4;
}

function describeVertex(vertex: Vertex, scene: Scene): ProbedVertex {
  const clip = clipOf(vertex);
  return {
    attributes: Object.fromEntries(vertex.attributes.map(({ name, value }) => [name, value])),
    clip,
    ndc: divided(clip),
    window: windowFromClip(clip, scene),
  };
}

export function probe(engineView: EngineView, ratio: Point, at: Point): Probe | null {
  const reading = readPixel(engineView, ratio, at, false);
  const { fragments, shown, scene, bodies } = reading;
  if (!fragments) throw new Error(whyUnanswered(engineView));

  const [body, ...under] = [...bodies].reverse();
  if (body !== undefined) {
    return {
      object: body,
      triangle: null,
      barycentric: [],
      vertices: [],
      varyings: {},
      color: colorIn(engineView.snapshot(), reading.pixel),
      hidden: under.map((object) => ({ object, triangle: null, reason: "overdrawn" })),
    };
  }
  if (!shown) return null;
  return {
    object: shown.object,
    triangle: shown.primitive,
    barycentric: shown.weights,
    vertices: reading.vertices.map((vertex) => describeVertex(vertex, scene)),
    varyings: Object.fromEntries(varyingsAt(reading)),
    color: reading.color,
    hidden: fragments.flatMap(({ object, primitive, fate }) =>
      fate === "shown" ? [] : { object, triangle: primitive, reason: fate },
    ),
  };
}
