// probe() and trace().
import type { Probe, Trace } from "../api";
import type { Point } from "../engine/messages";
import type { EngineView } from "../view/engine-view";
import { centerOf, flipped, pixelAt, readyFor, withFrame } from "./capture";
import type { Fragment, Named, PixelHistory, Vec4 } from "./questions";
import { askScene } from "./scene";
import { divided, windowFromClip } from "./spaces";

export function colorIn({ data, width }: ImageData, { x, y }: Point): Vec4 {
  const start = 4 * (y * width + x);
  return [...data.subarray(start, start + 4)].map((byte) => byte / 255) as Vec4;
}

/**
 * The place among a pixel's fragments of the one that is seen, or -1. A disc of a 2D scene is cut
 * from a square, whose corners are drawn but clear.
 */
export function seenAmong(fragments: Fragment[], flat: boolean): number {
  const lastOver = (alpha: number): number =>
    fragments.map(({ color }) => color[3] > alpha).lastIndexOf(true);
  if (flat) return lastOver(0.5) >= 0 ? lastOver(0.5) : lastOver(0);
  return fragments.findIndex(({ outcome }) => outcome === "shown");
}

/** The place among its corners of the one that has the most say in a fragment. */
export function heaviestCorner({ weights }: Fragment): number {
  return weights.indexOf(Math.max(...weights));
}

export function withoutBackticks(message: string): string {
  return message.replaceAll("`", "");
}

function byName(list: Named[]): Record<string, number[]> {
  return Object.fromEntries(list.map(({ name, value }) => [name, value]));
}

function refuseIfStopped({ stopped }: PixelHistory): void {
  if (stopped) throw new Error(`${stopped.object}: ${stopped.message}`);
}

function probeBodies(engineView: EngineView, pixel: Point): Probe | null {
  const [object, ...under] = askScene(engineView, "bodies", centerOf(engineView, pixel)).reverse();
  if (object === undefined) return null;
  return {
    object,
    triangle: null,
    barycentric: [],
    vertices: [],
    varyings: {},
    color: colorIn(engineView.snapshot(), pixel),
    hidden: under.map((name) => ({ object: name, triangle: null, reason: "overdrawn" })),
  };
}

export async function probe(engineView: EngineView, point: Point): Promise<Probe | null> {
  const module = await readyFor(engineView);
  const pixel = pixelAt(engineView, point);
  const camera = askScene(engineView, "camera", point);
  if (camera.flat) return probeBodies(engineView, pixel);
  const history = await withFrame(module, engineView, {}, (frame) =>
    frame.answer("pixel", { ...flipped(engineView, pixel), reach: 0, closely: false }),
  );
  refuseIfStopped(history);
  const { fragments, primitive, color } = history;
  const shown = fragments[seenAmong(fragments, false)];
  if (!shown || !primitive) return null;
  return {
    object: shown.object,
    triangle: shown.primitive,
    barycentric: shown.weights,
    vertices: primitive.vertices.map(({ attributes, clip }) => ({
      attributes: byName(attributes),
      clip,
      ndc: divided(clip),
      window: windowFromClip(clip, camera),
    })),
    varyings: byName(primitive.varyings),
    color,
    hidden: fragments.flatMap(({ object, primitive: triangle, outcome }) =>
      outcome === "shown" ? [] : { object, triangle, reason: outcome },
    ),
  };
}

export async function trace(
  engineView: EngineView,
  point: Point,
  corner: number | undefined,
): Promise<Trace | null> {
  const module = await readyFor(engineView);
  const pixel = pixelAt(engineView, point);
  const { flat } = askScene(engineView, "camera", point);
  const body = flat ? askScene(engineView, "bodies", centerOf(engineView, pixel)).at(-1) : "";
  if (body === undefined) return null;
  return withFrame(module, engineView, {}, async (frame) => {
    const at = flipped(engineView, pixel);
    const history = await frame.answer("pixel", { ...at, reach: 0, closely: false });
    const fragment = seenAmong(history.fragments, flat);
    const shown = history.fragments[fragment];
    if (shown?.object !== history.stopped?.object) refuseIfStopped(history);
    if (!shown) return null;
    if (corner !== undefined && corner >= shown.corners.length)
      throw new RangeError(`What shows there has no corner ${corner}.`);
    const run = frame.ask("traceFragment", { fragment, corner });
    return (
      run && {
        object: body || run.object,
        steps: frame.ask("steps", {}),
        color: shown.color.map((value) => Math.min(Math.max(value, 0), 1)),
        hazards: run.hazards.map(({ line, kind, message }) => ({
          line,
          kind,
          message: withoutBackticks(message),
        })),
        ...(run.stopped ? { stopped: run.stopped } : {}),
      }
    );
  });
}
