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

/** What is inside a patch is checked by the engine, as any scene is. */
export function isLayer(layer: unknown): layer is Layer {
  if (!isObject(layer)) return false;
  const { scene = "", objects = {} } = layer;
  return allText(scene) && isObject(objects) && Object.values(objects).every(isObject);
}
