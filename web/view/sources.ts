import type { FileKind, Progress, Send } from "../engine/messages";
import { reasonOf, ViewError } from "../errors";
import { decode, fetchFile, readText, refuseIfLarge } from "./files";
import { baseName, type Work } from "./work";

/** Where a scene comes from. A "file" is among those that were brought. */
export type Source =
  | { kind: "lesson"; id: string }
  | { kind: "url"; address: string }
  | { kind: "file"; name: string }
  | { kind: "text"; text: string; base: string; inPage?: boolean };

export interface Start {
  step: string;
  seed: string;
}

/** One attempt to get files into a view. */
export interface Errand {
  send: Send;
  work: Work;
  /** The only origins to contact. Left out when it is the page's author who names the files. */
  origins: string[] | undefined;
  /** As soon as this says no, the attempt gives up without touching the view. */
  stillWanted(): boolean;
  report(name: string, fraction?: number): void;
}

async function obtain(name: string, kind: FileKind, errand: Errand): Promise<[Blob, URL?]> {
  const { work, origins } = errand;
  errand.report(name);
  const [, namesake] = [...work.brought].find(([each]) => baseName(each) === baseName(name)) ?? [];
  const brought = await (work.brought.get(name) ?? namesake);
  if (brought) {
    refuseIfLarge(brought.size, kind);
    return [brought];
  }
  work.missing.add(name);
  if (!work.base && !/^(https?|data):/.test(name)) {
    throw new Error("it is not among the files that came with the scene.");
  }
  const url = new URL(name, work.base);
  if (origins && url.protocol.startsWith("http") && !origins.includes(url.origin)) {
    work.foreign.add(url.origin);
    throw new Error(`it is on ${url.host}, which is not contacted unless you allow it.`);
  }
  // A redirect could lead anywhere.
  const redirect = origins && url.origin === location.origin ? "error" : "follow";
  const blob = await fetchFile(url, kind, redirect, (fraction) => errand.report(name, fraction));
  work.missing.delete(name);
  return [blob, url];
}

/** Gives the engine the files that it wants until it wants no more. */
export async function supplyAll(
  errand: Errand,
  attempt: (resumed: boolean) => Progress,
  forEdits: boolean,
): Promise<Progress> {
  const { send, work, stillWanted } = errand;
  let progress = attempt(false);
  while (progress.wanted.length > 0) {
    await Promise.all(
      progress.wanted.map(async ({ name, kind }) => {
        try {
          const [blob] = await obtain(name, kind, errand);
          const { bytes, ...size } = await decode(blob, kind);
          work.used.set(name, blob);
          if (stillWanted()) send("supply", { name, kind, forEdits, ...size }, bytes);
        } catch (cause) {
          if (stillWanted()) send("supply", { name, kind: "failure", forEdits }, reasonOf(cause));
        }
      }),
    );
    if (!stillWanted()) break;
    progress = attempt(true);
  }
  return progress;
}

/** Loads a scene and the files that it names into a view, or throws a `ViewError`. */
export async function loadSource(
  errand: Errand,
  source: Source,
  { step, seed }: Start,
): Promise<void> {
  const { send, work } = errand;
  work.base = source.kind === "file" ? undefined : document.baseURI;
  if (source.kind === "lesson") {
    ViewError.throwIfAny(send("open", { lesson: source.id, step, seed }).diagnostics);
    return;
  }
  if (source.kind === "text") work.base = source.base;
  const { text, file } =
    source.kind === "text"
      ? { ...source, file: "scene" }
      : await readScene(source.kind === "url" ? source.address : source.name, errand);
  if (!errand.stillWanted()) return;

  const attempt = (resumed: boolean): Progress =>
    resumed ? send("resume") : send("open", { file, step, seed }, text);
  ViewError.throwIfAny((await supplyAll(errand, attempt, false)).diagnostics);
  work.named = [...work.used.keys()];
}

async function readScene(name: string, errand: Errand): Promise<{ text: string; file: string }> {
  const file = /^(data|blob):/.test(name) ? "scene" : name;
  try {
    const [blob, url] = await obtain(name, "text", errand);
    if (url && file === name) errand.work.base = url.href;
    errand.work.used.set(name, blob);
    return { text: await readText(blob), file };
  } catch (cause) {
    throw ViewError.saying(`Cannot load "${file}": ${reasonOf(cause)}`, file);
  }
}
