// Records in web storage. Each has a copy in sessionStorage, which is this tab's alone, and one in
// localStorage for each time that somebody worked on it, so no tab overwrites another's.
import { pathStem } from "../view/persistence";
import { readFile, storeFile } from "./file-store";
import { allText, hasProgram, isObject, isTextMap } from "./type-guards";

/** The second is only for edits that have a program. */
const recordVersions = [1, 2];

/** In characters. localStorage has room for five million, for all the pages of a site together. */
const large = 16_000;

/**
 * The position of a frame or an element among its siblings of that kind, with a name for each
 * sibling.
 */
export interface Level {
  index: number;
  peers: string[];
}

export interface Stamp {
  /** In milliseconds since 1970. */
  saved: number;
  writer: string;
  place?: Level[] | undefined;
  /** File name to its key in IndexedDB. */
  files: Record<string, string>;
}

/** What else a record holds depends on its kind, and has not been checked. */
export type Contents = Stamp & Record<string, unknown>;

export interface Stored {
  /** The key in sessionStorage. The one in localStorage has the writer after it. */
  key: string;
  page: string;
  /** Its kind, view, source and step. */
  names: string[];
  ofThisTab: boolean;
  record: Contents;
}

export function newId(): string {
  return Math.random().toString(36).slice(2, 12);
}

/** Short, and different for different texts in all likelihood. This is FNV-1a. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x1000193);
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}

export function keyOf(page: string, ...names: string[]): string {
  return `glassbox ${page} ${JSON.stringify(names)}`;
}

function isPlace(place: unknown): place is Level[] {
  const isLevel = (level: unknown): boolean =>
    isObject(level) &&
    Number.isInteger(level.index) &&
    Array.isArray(level.peers) &&
    allText(...level.peers);
  return Array.isArray(place) && place.every(isLevel);
}

/** Reads a record. One from a later release is ignored, and damaged fields get defaults. */
function read(storage: Storage, fullKey: string): Stored | undefined {
  try {
    const [, key = "", page = "", list = "", writer] =
      /^(glassbox (\S*) (\[.*\]))(?: (\w*))?$/s.exec(fullKey) ?? [];
    const names: unknown[] = JSON.parse(list);
    const found = JSON.parse(storage.getItem(fullKey) ?? "");
    if (!recordVersions.includes(found.version) || !allText(...names)) return undefined;
    const record = {
      ...found,
      saved: Number.isInteger(found.saved) && Math.abs(found.saved) < 1e15 ? found.saved : 0,
      writer: writer ?? `${found.writer}`,
      place: isPlace(found.place) ? found.place : undefined,
      files: isTextMap(found.files) ? found.files : {},
    };
    return { key, page, names: names as string[], ofThisTab: writer === undefined, record };
  } catch {
    return undefined;
  }
}

/** The records of this page and of addresses like it, newest first. Empty if storage is refused. */
export function findRecords(kind: "edits" | "progress" | "drop"): Stored[] {
  const stem = pathStem(location.pathname);
  const wanted = (key: string): boolean => {
    const [, path, found] = /^glassbox ([^ ?]*)\S* \["(\w+)"/.exec(key) ?? [];
    return found === kind && pathStem(path ?? "") === stem;
  };
  try {
    return [sessionStorage, localStorage]
      .flatMap((storage) =>
        Object.keys(storage)
          .filter(wanted)
          .flatMap((key) => read(storage, key) ?? []),
      )
      .sort((a, b) => b.record.saved - a.record.saved);
  } catch {
    return [];
  }
}

/** Sorts this tab's own records first. A new tab has none, and so starts from the newest. */
export function byPreference<Found extends Stored>(records: Found[]): Found[] {
  return [...records].sort((a, b) => Number(b.ofThisTab) - Number(a.ofThisTab));
}

/**
 * The record with its edits read back from IndexedDB, if they were moved there. Undefined if they
 * are gone.
 */
export async function wholeRecord({ record }: Stored): Promise<Contents | undefined> {
  if (typeof record.body !== "string") return record;
  try {
    return { ...JSON.parse((await (await readFile(record.body))?.text()) ?? ""), ...record };
  } catch {
    return undefined;
  }
}

/** Moves a record's edits to IndexedDB, and gives the short record that points to them. */
async function shortened(text: string): Promise<string> {
  const { edits, good, ...rest } = JSON.parse(text);
  const body = await storeFile(new Blob([JSON.stringify({ edits, good })]));
  return JSON.stringify({ ...rest, body });
}

/** Moves every large record, except the one in use, from localStorage to IndexedDB. */
async function makeRoom(inUse: string): Promise<void> {
  for (const key of Object.keys(localStorage)) {
    const text = (key.startsWith("glassbox ") && localStorage.getItem(key)) || "";
    if (key === inUse || text.length < large || !read(localStorage, key)?.record.edits) continue;
    const short = await shortened(text);
    // Another tab may have gone on typing.
    if (localStorage.getItem(key) === text) localStorage.setItem(key, short);
  }
}

/** Throws if localStorage is full or refused. */
function put(key: string, writer: string, text: string): void {
  try {
    sessionStorage.setItem(key, text);
  } catch {
    // An older copy would be preferred to the one in localStorage.
    sessionStorage.removeItem(key);
  }
  localStorage.setItem(`${key} ${writer}`, text);
}

/** The last text that was given for each key, while it waits for room. */
const waiting = new Map<string, string>();

/**
 * It is written before this returns, if there is room. False if a newer one overtook it while it
 * waited for room. Rejects if it cannot be kept at all.
 */
export async function writeRecord(key: string, record: Contents): Promise<boolean> {
  const { writer } = record;
  const localKey = `${key} ${writer}`;
  const text = JSON.stringify({ ...record, version: hasProgram(record.edits) ? 2 : 1 });
  const isNew = localStorage.getItem(localKey) === null;
  waiting.delete(localKey);
  try {
    put(key, writer, text);
  } catch {
    waiting.set(localKey, text);
    await makeRoom(localKey);
    const short = text.length < large ? text : await shortened(text);
    if (waiting.get(localKey) !== text) return false;
    waiting.delete(localKey);
    put(key, writer, short);
    return true;
  }
  // The record is saved, so a failure to tidy the others does not matter.
  if (isNew) await makeRoom(localKey).catch(() => {});
  return true;
}

/** Whether a record is in sessionStorage but not in localStorage, as when that was full. */
export function isHalfSaved({ key, ofThisTab, record: { writer, saved } }: Stored): boolean {
  return ofThisTab && (read(localStorage, `${key} ${writer}`)?.record.saved ?? -1) < saved;
}

/** Changes a record without making it any newer. It is no loss if that cannot be done. */
export function amendRecord(key: string, { writer, saved }: Stamp, changes: object): void {
  try {
    for (const [storage, fullKey] of [
      [sessionStorage, key],
      [localStorage, `${key} ${writer}`],
    ] as const) {
      const text = storage.getItem(fullKey);
      const record = JSON.parse(text ?? "{}");
      if (record.saved !== saved) continue;
      const changed = JSON.stringify({ ...record, ...changes });
      if (changed !== text) storage.setItem(fullKey, changed);
    }
  } catch {}
}

export function discardRecord({ key, record: { writer, saved } }: Stored): void {
  const localKey = `${key} ${writer}`;
  // A duplicated tab starts with a copy of another's record, which may have moved on since.
  if (read(localStorage, localKey)?.record.saved === saved) localStorage.removeItem(localKey);
}
