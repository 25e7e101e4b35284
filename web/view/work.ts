// What the page and the user have added to a scene. docs/editing.md describes the layers.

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
}

/** It lasts as long as one scene is the view's, through changes of step and of parent. */
export interface Work {
  /** By step: the page's shaders, and over them the user's edits. */
  given: Map<string, Layer>;
  own: Map<string, Layer>;
  /** Files that were dropped, or came in a link. They are looked at before any server. */
  brought: Map<string, Promise<Blob | undefined>>;
  /** Every file that has been read, by the name that asked for it. */
  used: Map<string, Blob>;
  /** Those of them that the scene itself names, as against its edits. */
  named: string[];
  /** What the last attempt could not find, and the origins that it would not contact unasked. */
  missing: Set<string>;
  foreign: Set<string>;
  /** What names resolve against. A dropped scene has nothing. */
  base?: string | undefined;
  /** Set when dropped files stand in for what the page named. */
  standIn?: WayBack;
}

export interface WayBack {
  /** What is showing instead. Empty if there is nothing to go back to. */
  text: string;
  back(): void;
}

export function newWork(): Work {
  return {
    given: new Map(),
    own: new Map(),
    brought: new Map(),
    used: new Map(),
    named: [],
    missing: new Set(),
    foreign: new Set(),
  };
}

export function isEmpty(layer: Layer): boolean {
  return layer.scene === undefined && Object.keys(layer.objects ?? {}).length === 0;
}

/** Merges objects key by key. `undefined` takes a key out, and so does being left empty. */
function overlaid(base: unknown, change: unknown): unknown {
  if (typeof change !== "object" || !change || Array.isArray(change)) return change;
  const merged = new Map(Object.entries(base ?? {}));
  for (const [key, value] of Object.entries(change)) {
    merged.set(key, overlaid(merged.get(key), value));
  }
  const kept = [...merged].filter(([, value]) => value !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

export function patched(layer: Layer, object: string, patch: Patch): Layer {
  return overlaid(layer, { objects: { [object]: patch } }) ?? {};
}

/** In a scene file, a shader with neither a brace nor a line end is the name of a file. */
export function asSource(text: string): string {
  return /[{\n]/.test(text) ? text : `${text}\n`;
}

export function baseName(path: string): string {
  return path
    .replace(/.*[/\\]/s, "")
    .normalize()
    .toLowerCase();
}
