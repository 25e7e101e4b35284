// Changes that lie over a step. docs/editing.md describes them, and src/glassbox/lesson/layers.h applies them.

export interface Shaders {
  vertex?: string | undefined;
  fragment?: string | undefined;
}

/** Keys of an object in a scene file. Null removes one. */
export interface Patch {
  shaders?: Shaders | undefined;
  uniforms?: Record<string, number[] | null | undefined>;
  bind?: Record<string, string | undefined>;
  texture?: string | undefined;
  textures?: Record<string, string | string[] | undefined>;
}

export interface Layer {
  scene?: string | undefined;
  objects?: Record<string, Patch>;
  program?: string | undefined;
  /** The program came from a dropped file. Each drop has a text of its own here. */
  dropped?: string | undefined;
}

/** How far the reader has got with a step's exercise. */
export interface ExerciseProgress {
  solved?: boolean;
  /** How many they have asked for. */
  hints?: number;
}

/**
 * The layers of one step, from the bottom up. A change makes new objects, so `===` finds changes.
 */
export interface Layers {
  page: Layer;
  link: Layer;
  reader: Layer;
  /**
   * The link's and the reader's layers as they last worked. The picture shows these after an error.
   */
  goodLink?: Layer | undefined;
  goodReader?: Layer | undefined;
  /** A frame with their shaders or their program was started, and was not seen to finish in good time. */
  mayHang?: boolean;
  progress?: ExerciseProgress | undefined;
}

/** A change to the reader's layer: an object's name and the keys below it. No value takes it out. */
export interface Amendment {
  path: string[];
  value?: unknown;
}

export const noLayers: Layers = { page: {}, link: {}, reader: {} };

export function isEmpty(...layers: Layer[]): boolean {
  return layers.every(
    ({ scene, program, objects = {} }) =>
      (scene ?? program) === undefined && Object.keys(objects).length === 0,
  );
}

/** The list of layers that the "setLayers" and "check" messages take. */
export function stackOf({ page, link, reader, goodLink, goodReader }: Layers): Layer[] {
  const over = (layer: Layer, good?: Layer) =>
    good && good !== layer ? { ...layer, lastGood: good } : layer;
  return [page, over(link, goodLink), over(reader, goodReader)];
}

/** Merges objects key by key. `undefined` takes a key out, and so does being left empty. */
function overlaid(base: unknown, change: unknown): unknown {
  if (typeof change !== "object" || !change || Array.isArray(change)) return change;
  const merged = new Map(Object.entries(typeof base === "object" ? (base ?? {}) : {}));
  for (const [key, value] of Object.entries(change)) {
    merged.set(key, overlaid(merged.get(key), value));
  }
  const kept = [...merged].filter(([, value]) => value !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** One layer that does what the two do. */
export function flattened(lower: Layer, upper: Layer): Layer {
  return overlaid(lower, upper) ?? {};
}

export function patched(layer: Layer, object: string, patch: Patch): Layer {
  return flattened(layer, { objects: { [object]: patch } });
}

export function amended(layer: Layer, amendments: Amendment[]): Layer {
  return amendments.reduce((result, { path, value }) => {
    const objects = path.reduceRight((inner, key) => ({ [key]: inner }), value);
    return flattened(result, { objects } as Layer);
  }, layer);
}

/** In a scene file, a shader with neither a brace nor a line end is the name of a file. */
export function asSource(text: string): string {
  return /[{\n]/.test(text) ? text : `${text}\n`;
}

/** The shaders whose source is in a layer, leaving out those that are only a file name. */
export function shaderTexts({ objects = {} }: Layer): string[] {
  return Object.values(objects)
    .flatMap(({ shaders }) => Object.values(shaders ?? {}))
    .filter((text) => text === asSource(text));
}
