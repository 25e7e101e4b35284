// A view's probe() and trace().
import type { Probe, Trace } from "../api";
import type { Point } from "../engine/messages";
import type { EngineView } from "../view/engine-view";
import { readyFor, withFrame } from "./capture";
import { centerOf, pixelAt } from "./pixels";
import { colorIn, probeFrame, traceFrame } from "./probe";
import { askScene } from "./scene";

/** In drawing order. */
function bodiesAt(engineView: EngineView, point: Point): string[] {
  const { size } = engineView.picture;
  return askScene(engineView, "bodies", centerOf(size, pixelAt(size, point)));
}

function probeBodies(engineView: EngineView, point: Point): Probe | null {
  const [object, ...under] = bodiesAt(engineView, point).reverse();
  if (object === undefined) return null;
  return {
    object,
    triangle: null,
    barycentric: [],
    vertices: [],
    varyings: {},
    color: colorIn(engineView.snapshot(), pixelAt(engineView.picture.size, point)),
    hidden: under.map((name) => ({ object: name, triangle: null, reason: "overdrawn" })),
  };
}

export async function probe(engineView: EngineView, point: Point): Promise<Probe | null> {
  const module = await readyFor(engineView);
  if (askScene(engineView, "camera", point).flat) return probeBodies(engineView, point);
  return withFrame(module, engineView, {}, (frame) =>
    probeFrame(frame, engineView.picture.size, point),
  );
}

export async function trace(
  engineView: EngineView,
  point: Point,
  corner: number | undefined,
): Promise<Trace | null> {
  const module = await readyFor(engineView);
  const { flat } = askScene(engineView, "camera", point);
  const body = flat ? bodiesAt(engineView, point).at(-1) : "";
  if (body === undefined) return null;
  const found = await withFrame(module, engineView, {}, (frame) =>
    traceFrame(frame, engineView.picture.size, point, corner, flat),
  );
  return found && body ? { ...found, object: body } : found;
}
