// Small records in web storage. Each has a copy in sessionStorage, which is this tab's alone, and
// one in localStorage for each time that somebody worked on it, so no tab overwrites another's.
import { pagePrefix } from "../view/keeper";

export const recordVersion = 1;

const mostVersions = 20;

export interface Stamped {
  version: number;
  /** In milliseconds since 1970. */
  saved: number;
  writer: string;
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

/** Every record of every page of this origin, as text. */
export function allRecords(): string[] {
  return [localStorage, sessionStorage].flatMap((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith("glassbox "))
      .map((key) => storage.getItem(key) ?? ""),
  );
}

export class Shelf<Contents extends object> {
  private readonly key: string;

  constructor(...names: string[]) {
    this.key = pagePrefix() + JSON.stringify(names);
  }

  ofThisTab(): (Contents & Stamped) | undefined {
    return this.read(() => sessionStorage.getItem(this.key));
  }

  current(): (Contents & Stamped) | undefined {
    return this.ofThisTab() ?? this.versions()[0];
  }

  /** Newest first. One from a later release is left alone, for that release to find. */
  versions(): (Contents & Stamped)[] {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.key))
        .flatMap((key) => this.read(() => localStorage.getItem(key)) ?? [])
        .sort((a, b) => b.saved - a.saved);
    } catch {
      return [];
    }
  }

  /** Throws if storage is refused or full. */
  write(writer: string, contents: Contents): void {
    const text = JSON.stringify({ ...contents, version: recordVersion, saved: Date.now(), writer });
    const isNew = localStorage.getItem(`${this.key} ${writer}`) === null;
    sessionStorage.setItem(this.key, text);
    localStorage.setItem(`${this.key} ${writer}`, text);
    if (isNew) for (const old of this.versions().slice(mostVersions)) this.discard(old);
  }

  /** Changes this tab's record without making it any newer. */
  amend(contents: Contents): void {
    const { saved = 0, writer = "" } = this.ofThisTab() ?? {};
    const record = { ...contents, version: recordVersion, saved, writer };
    sessionStorage.setItem(this.key, JSON.stringify(record));
    if (this.stillHas(record))
      localStorage.setItem(`${this.key} ${writer}`, JSON.stringify(record));
  }

  discard(record: Stamped): void {
    if (this.stillHas(record)) localStorage.removeItem(`${this.key} ${record.writer}`);
  }

  // A duplicated tab starts with a copy of another's record, which may have moved on since.
  private stillHas({ writer, saved }: Stamped): boolean {
    return this.read(() => localStorage.getItem(`${this.key} ${writer}`))?.saved === saved;
  }

  private read(get: () => string | null): (Contents & Stamped) | undefined {
    try {
      const record = JSON.parse(get() ?? "");
      return record.version === recordVersion ? record : undefined;
    } catch {
      return undefined;
    }
  }
}
