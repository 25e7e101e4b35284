// What probe() and trace() give, for any frame.
import type { Probe, Trace } from "../api";
import type { Point, Size } from "../engine/messages";
import type { Frame } from "./frame";
import { flipped, inCss, pixelAt } from "./pixels";
import type { Fragment, Named, PixelHistory, Vec4 } from "./questions";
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

function historyAt(frame: Frame, size: Size, point: Point): Promise<PixelHistory> {
  return frame.answer("pixel", {
    ...flipped(size, pixelAt(size, point)),
    reach: 0,
    closely: false,
  });
}

export async function probeFrame(frame: Frame, size: Size, point: Point): Promise<Probe | null> {
  const history = await historyAt(frame, size, point);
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
      window: windowFromClip(clip, inCss(size, primitive.viewport)),
    })),
    varyings: byName(primitive.varyings),
    color,
    hidden: fragments.flatMap(({ object, primitive: triangle, outcome }) =>
      outcome === "shown" ? [] : { object, triangle, reason: outcome },
    ),
  };
}

export async function traceFrame(
  frame: Frame,
  size: Size,
  point: Point,
  corner: number | undefined,
  flat = false,
): Promise<Trace | null> {
  const history = await historyAt(frame, size, point);
  const fragment = seenAmong(history.fragments, flat);
  const shown = history.fragments[fragment];
  if (shown?.object !== history.stopped?.object || history.stopped?.isUnknown)
    refuseIfStopped(history);
  if (!shown) return null;
  if (corner !== undefined && corner >= shown.corners.length)
    throw new RangeError(`What shows there has no corner ${corner}.`);
  const run = frame.ask("traceFragment", { fragment, corner });
  return (
    run && {
      object: run.object,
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
}
