// The face of glassbox-keep.js, which saves edits, takes dropped files, shares and exports.
import type { Controller, Request } from "./controller";
import type { Layer, WayBack } from "./work";

export interface EarlierEdits {
  saved: number;
  /** Makes its files available, and returns its edits. */
  take(): Layer;
}

export interface Keeper {
  /** Fills in a new request from its link, and from files that were dropped before a reload. */
  prepare(request: Request): Promise<void>;
  /** Puts back the step's saved edits. True if they may be what stopped the tab last time. */
  restore(): boolean;
  /** Whether edits are waiting that were made to just the shaders that the page has now given. */
  hasEditsOfGiven(): boolean;
  save(): void;
  flag(risky: boolean): void;
  /** Keeps the saved edits as an earlier version, which the next `save` will leave alone. */
  setAside(): void;
  earlier(): EarlierEdits[];
  /** From the user's edits, for a view that has no editor to reset them in. */
  wayBack(): WayBack | undefined;

  loadFiles(files: File[], overtaken: () => boolean): Promise<void>;
  /** The value of a `link` attribute that shows the view as it is. */
  link(): Promise<{ link: string; leftOut: string[] }>;
  share(): Promise<void>;
  export(): void;
}

export interface KeeperMaker {
  open(controller: Controller): Keeper;
}

/** What the key of every record that this page saves begins with. */
export function pagePrefix(): string {
  return `glassbox ${location.pathname}${location.search} `;
}

/** So that a reader who has saved nothing never downloads the code that would restore it. */
export function anythingSaved(): boolean {
  try {
    const keys = [localStorage, sessionStorage].flatMap(Object.keys);
    return keys.some((key) => key.startsWith(pagePrefix()));
  } catch {
    return false;
  }
}
