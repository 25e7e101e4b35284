// Checks on JSON that came from a link or from storage, and so may be anything.
import type { Layer } from "../engine/layers";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function allText(...values: unknown[]): boolean {
  return values.every((value) => typeof value === "string");
}

export function isTextMap(value: unknown): value is Record<string, string> {
  return isObject(value) && Object.values(value).every((each) => allText(each));
}

/** An older Glassbox would pass over a layer's program, so it must be made to refuse the whole. */
export function hasProgram(layer: unknown): boolean {
  return isObject(layer) && layer.program !== undefined;
}

/** What is inside a patch is checked by the engine, as any scene is. */
export function isLayer(layer: unknown): layer is Layer {
  if (!isObject(layer)) return false;
  const { scene = "", program = "", dropped = "", objects = {} } = layer;
  return (
    allText(scene, program, dropped) && isObject(objects) && Object.values(objects).every(isObject)
  );
}
