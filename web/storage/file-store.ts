// Files in IndexedDB. Records name them by id, and a file that none names is deleted.
import type { LocalFile } from "../loading/work";

/** WebKit's private windows refuse to store a Blob, but take its bytes. */
interface Entry {
  bytes: ArrayBuffer;
  type: string;
}

/** In milliseconds. Another tab may have stored a file this recently, and not yet its record. */
const grace = 60_000;

const madeHere = new Set<string>();
const beingStored = new Set<string>();
let database: Promise<IDBDatabase> | undefined;

function answerTo<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  try {
    if (!database) {
      const request = indexedDB.open("glassbox", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      database = answerTo(request);
    }
    return (await database).transaction("files", mode).objectStore("files");
  } catch (cause) {
    // Forget the failure, so that the next call tries again.
    database = undefined;
    throw cause;
  }
}

function newFileId(): string {
  const id = `file-${Date.now()}_${Math.random().toString(36).slice(2, 12)}`;
  madeHere.add(id);
  return id;
}

/** The ids of all stored files. Empty if storage is refused. */
export async function storedIds(): Promise<Set<unknown>> {
  const keys = openStore("readonly").then((store) => answerTo(store.getAllKeys()));
  return new Set(await keys.catch(() => []));
}

export async function readFile(id: string): Promise<Blob | undefined> {
  const read = openStore("readonly").then((store) => answerTo<Entry | Blob>(store.get(id)));
  const entry = await read.catch(() => undefined);
  return !entry || entry instanceof Blob ? entry : new Blob([entry.bytes], { type: entry.type });
}

export function fromStorage(id: string): LocalFile {
  let blob: Promise<Blob | undefined> | undefined;
  return { id, read: () => (blob ??= readFile(id)) };
}

export function fromMemory(blob: Blob): LocalFile {
  return { read: async () => blob };
}

/** File name to id, for a record to name them by. */
export function idsOf(files: [string, LocalFile][]): Record<string, string> {
  for (const [, file] of files) file.id ??= newFileId();
  return Object.fromEntries(files.map(([name, { id }]) => [name, id as string]));
}

function deleteUnnamed(store: IDBObjectStore, ids: string[]): void {
  const named = new Set(
    [localStorage, sessionStorage].flatMap((storage) =>
      Object.keys(storage)
        .filter((key) => key.startsWith("glassbox "))
        .flatMap((key) => storage.getItem(key)?.match(/file-\w+/g) ?? []),
    ),
  );
  for (const id of ids) {
    const recent = !madeHere.has(id) && Date.now() - Number(/^file-(\d+)_/.exec(id)?.[1]) < grace;
    if (!named.has(id) && !recent && !beingStored.has(id)) store.delete(id);
  }
}

/** Stores a file and returns its id. Rejects if storage is refused or full. */
export async function storeFile(blob: Blob, id = newFileId()): Promise<string> {
  beingStored.add(id);
  try {
    const entry: Entry = { bytes: await blob.arrayBuffer(), type: blob.type };
    const store = await openStore("readwrite");
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
      const keys = store.getAllKeys();
      keys.onsuccess = () => {
        try {
          deleteUnnamed(store, keys.result as string[]);
          store.put(entry, id);
        } catch (cause) {
          reject(cause);
        }
      };
    });
    return id;
  } finally {
    beingStored.delete(id);
  }
}

/** Stores the files that are not stored yet. Call it after writing the record that names them. */
export async function storeFiles(files: LocalFile[]): Promise<void> {
  const there = files.length > 0 ? await storedIds() : undefined;
  for (const file of files) {
    const blob = there?.has(file.id) ? undefined : await file.read();
    if (blob) await storeFile(blob, file.id);
  }
}
