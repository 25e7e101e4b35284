import { type Layers, noLayers } from "../engine/layers";

/** A file that was dropped, came in a link, or is in the browser's storage. */
export interface LocalFile {
  /** Its key in storage, once it has one. */
  id?: string;
  /** It comes back with the link, so it needs no saving. */
  inLink?: boolean;
  /** Gives nothing if the browser has cleared it away. */
  read(): Promise<Blob | undefined>;
}

/** What has been added to a scene. It lasts through changes of step and of the view's parent. */
export interface Work {
  /** By step. Dropping a new copy of a scene's file makes a new `Work`, which shares this. */
  steps: Map<string, Layers>;
  /** By name. They are looked at before any server. */
  localFiles: Map<string, LocalFile>;
  /** Every file that has been read, by the name that asked for it. */
  used: Map<string, Blob>;
  /** Those of them that the scene itself names, as against its edits. */
  named: string[];
  /** What the last attempt could not find, and the origins that it would not contact unasked. */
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
    missing: new Set(),
    foreign: new Set(),
  };
}

export function layersOf(work: Work | undefined, step: string): Layers {
  return work?.steps.get(step) ?? noLayers;
}

export function baseName(path: string): string {
  return path
    .replace(/.*[/\\]/s, "")
    .normalize()
    .toLowerCase();
}

/** The name under which a file was brought. Its folder and its case do not count. */
export function localFileName({ localFiles }: Work, name: string): string | undefined {
  if (localFiles.has(name)) return name;
  return [...localFiles.keys()].find((each) => baseName(each) === baseName(name));
}
