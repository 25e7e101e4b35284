// Dropped files, in IndexedDB. Records name them by id, and a file that none names is deleted.
import type { Work } from "../view/work";
import { allRecords, newId } from "./records";

type Brought = Promise<Blob | undefined>;

/** File name to id. */
export type FileIds = Record<string, string>;

const ids = new WeakMap<Brought, string>();
const stored = new Set<string>();
let database: Promise<IDBDatabase> | undefined;

function answerTo<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open("glassbox", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    database = answerTo(request);
  }
  return (await database).transaction("files", mode).objectStore("files");
}

export function idsOf(work: Work, wanted: (name: string) => boolean): FileIds {
  const files = [...work.brought].filter(([name]) => wanted(name));
  for (const [, file] of files) if (!ids.has(file)) ids.set(file, `file-${newId()}`);
  return Object.fromEntries(files.map(([name, file]) => [name, ids.get(file) as string]));
}

export function bringBack(work: Work, files: FileIds = {}): void {
  for (const [name, id] of Object.entries(files)) {
    // One that the browser has cleared away is reported as missing.
    const file: Brought = openStore("readonly")
      .then((store) => answerTo(store.get(id)))
      .catch(() => undefined);
    ids.set(file, id);
    stored.add(id);
    work.brought.set(name, file);
  }
}

/** Call it once the record that names them is written. Rejects if storage is refused or full. */
export async function storeFiles(work: Work, files: FileIds): Promise<void> {
  const fresh = Object.entries(files).filter(([, id]) => !stored.has(id));
  if (fresh.length === 0) return;
  // Copies, since a dropped File only points at the disk, and cannot be read once that has changed.
  const blobs = await Promise.all(
    fresh.map(async ([name]) => {
      const file = await work.brought.get(name);
      return file && new Blob([await file.arrayBuffer()], { type: file.type });
    }),
  );
  const store = await openStore("readwrite");
  const finished = new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
  });
  for (const [index, [, id]] of fresh.entries()) store.put(blobs[index], id);
  const keys = store.getAllKeys();
  keys.onsuccess = () => {
    const named = new Set(allRecords().flatMap((text) => text.match(/file-\w+/g) ?? []));
    for (const id of keys.result as string[]) {
      if (named.has(id)) continue;
      store.delete(id);
      stored.delete(id);
    }
  };
  await finished;
  for (const [, id] of fresh) stored.add(id);
}
