// The interface of glassbox-keep.js, which saves edits, takes dropped files, shares and exports.

import type { Layer } from "../engine/layers";
import type { Request } from "../loading/request";
import type { Change } from "./change";

export interface EarlierEdits {
  label: string;
  restore(): void;
}

/** What the reader should know or decide, with a button for each thing that they can do. */
export type Notice = [text: string, ...buttons: [label: string, act: () => unknown][]];

export interface Persistence {
  /** Fills in a new request from its link, and from files that were dropped before a reload. */
  complete(request: Request, signal: AbortSignal): Promise<void>;
  /** Gives a request the edits that were saved for its steps. */
  restore(request: Request): Promise<void>;
  /** A scene or a step has started. */
  entered(): void;
  /** What to load for one of the page's steps, if files were dropped on it or on this one. */
  requestForStep(step: string): Request | undefined;

  /** Saves the reader's layer, which has just changed. */
  save(change?: Change): void;
  /** Whether a save has failed, and has not succeeded since. */
  isFailing(): boolean;
  /** Saves what a build has found: whether the layer works, and whether its shaders finish. */
  saveFindings(): void;
  /** Saves how far this step's exercise has come. */
  saveProgress(step: string): void;
  /** The page has set shaders. Until then, the reader's layer was `before`. */
  pageChanged(before: Layer): void;
  earlier(): EarlierEdits[];
  notices(panels: { editor: boolean; editorOpen: boolean }): Notice[];

  loadFiles(files: File[], overtaken: () => boolean): Promise<void>;
  share(): Promise<void>;
  /** Whether dropped files stand in for any that the page named. */
  showsDrop(): boolean;
  /** The value of a `link` attribute that shows the view as it is. */
  link(thisStepOnly: boolean): Promise<{ link: string; leftOut: string[] }>;
  export(): void;
}

/**
 * A form of a path that is the same for `/`, `/index.html` and `/index.php`, and for `/a` and
 * `/a.html`.
 */
export function pathStem(path: string): string {
  return path.replace(/(?<=\/)index\.\w+$|\.html?$/, "");
}

/** Whether storage has any record for this page. If not, glassbox-keep.js need not be loaded. */
export function anythingSaved(): boolean {
  try {
    const keys = [localStorage, sessionStorage].flatMap(Object.keys);
    const stem = pathStem(location.pathname);
    return keys.some((key) => pathStem(/^glassbox ([^ ?]*)/.exec(key)?.[1] ?? "") === stem);
  } catch {
    return false;
  }
}
