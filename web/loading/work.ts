import { type Layers, noLayers } from "../engine/layers";

/** A file that was dropped, came in a link, or is in the browser's storage. */
export interface LocalFile {
  /** Its key in storage, once it has one. */
  id?: string;
  /** It is part of the shared link, so it need not be saved. */
  inLink?: boolean;
  /** Gives nothing if the browser has cleared it away. */
  read(): Promise<Blob | undefined>;
}

/**
 * The edits and files that go with a scene. They outlast a change of step, or moving the element.
 */
export interface Work {
  /**
   * Layers by step id. Dropping a new copy of a scene's file makes a new `Work` with this same map.
   */
  steps: Map<string, Layers>;
  /** Files by name, which are tried before any server. */
  localFiles: Map<string, LocalFile>;
  /** Every file that has been read, by the name that asked for it. */
  used: Map<string, Blob>;
  /** The names in `used` that come from the scene itself, and not from an edit. */
  named: string[];
  /** For each model, the MTL files and pictures that it has asked for, whether found or not. */
  materialFiles: Map<string, Set<string>>;
  /**
   * The files that the last load could not find, and the origins that it needs permission to
   * contact.
   */
  missing: Set<string>;
  foreign: Set<string>;
  /** The text of the scene, once it has been read. */
  text?: string;
  /** What names resolve against. A dropped scene has nothing. */
  base?: string | undefined;
}

export function newWork(): Work {
  return {
    steps: new Map(),
    localFiles: new Map(),
    used: new Map(),
    named: [],
    materialFiles: new Map(),
    missing: new Set(),
    foreign: new Set(),
  };
}

export function layersOf(work: Work | undefined, step: string): Layers {
  return work?.steps.get(step) ?? noLayers;
}

/** Those of the models that pass a test of their names, or of all models. */
export function materialFilesOf(work: Work, test = (_model: string) => true): string[] {
  return [...work.materialFiles].flatMap(([model, names]) => (test(model) ? [...names] : []));
}

export function baseName(path: string): string {
  return path
    .replace(/.*[/\\]/s, "")
    .normalize()
    .toLowerCase();
}

/** The key in `localFiles` that matches a name, ignoring folders and case. */
export function localFileName({ localFiles }: Work, name: string): string | undefined {
  if (localFiles.has(name)) return name;
  return [...localFiles.keys()].find((each) => baseName(each) === baseName(name));
}
