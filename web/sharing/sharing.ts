// Packs what a view shows into the contents of a link, and unpacks it again.

import { flattened, isEmpty, type Layers } from "../engine/layers";
import { changedSteps, type Request, type Source } from "../loading/request";
import { localFileName, materialFilesOf, type Work } from "../loading/work";
import { fromMemory } from "../storage/file-store";
import { namedIn } from "../storage/layer-files";
import type { Controller } from "../view/controller";
import { fromDataUrl, readLink, type Shared, type SharedStep, toDataUrl } from "./link";

/** Mail and chat programs give up long before this, but browsers do not. */
const mostBytesInLink = 500_000;

export interface Packed {
  shared: Shared;
  /** Files that it would need, but has no room for. */
  leftOut: string[];
}

export interface Packing {
  /** Include every file, so that no server is needed. Otherwise only dropped files are included. */
  whole?: boolean;
  /** For a view in which no other step can be reached. */
  thisStepOnly?: boolean;
}

/** Merges the reader's edits with those of the link that they opened, to make the new link's. */
function sharedStep({ page, link, reader, goodLink, goodReader }: Layers): SharedStep {
  // A layer that works is its own last good version.
  const readerFails = goodReader !== undefined && goodReader !== reader;
  const good = readerFails ? flattened(link, goodReader) : goodReader ? undefined : goodLink;
  return {
    given: page,
    edits: flattened(link, reader),
    good: good && !isEmpty(good) ? good : undefined,
  };
}

export function holdsLastGood(request: Request): boolean {
  return changedSteps(request).some(([, layers]) => sharedStep(layers).good !== undefined);
}

/** The files that these steps need, by name. It reads any local file that has not been read yet. */
async function filesFor(work: Work, steps: SharedStep[]): Promise<Map<string, Blob>> {
  const isNamed = namedIn(steps.flatMap(({ edits, good }) => [edits, good]));
  const forEdits = materialFilesOf(work, isNamed);
  const files = new Map(
    [...work.used].filter(
      ([name]) =>
        !name.startsWith("data:") &&
        (work.named.includes(name) || isNamed(name) || forEdits.includes(name)),
    ),
  );
  const read = new Set([...files.keys()].map((name) => localFileName(work, name)));
  for (const [name, file] of work.localFiles) {
    const blob = !read.has(name) && isNamed(name) && (await file.read());
    if (blob) files.set(name, blob);
  }
  return files;
}

export async function pack(controller: Controller, how: Packing = {}): Promise<Packed> {
  const request = controller.current();
  if (!request) throw new Error("There is no scene to share yet.");
  const { step, seed, state, work } = request;
  const { paused, tab, editing, engineView } = controller;
  const ids = engineView?.description.lesson.steps.map(({ id }) => id) ?? [];
  const changed = changedSteps(request, how.thisStepOnly).filter(([id]) => ids.includes(id));
  const steps = changed.map(([id, layers]) => [id, sharedStep(layers)] as const);
  // Building a step is what fetches the files that its edits name.
  for (const [id, layers] of changed) if (how.whole && id !== step) await editing.check(layers, id);

  const shared: Shared = {
    source: portable(request.source, !!how.whole),
    step,
    seed,
    paused,
    tab: tab || undefined,
    state: JSON.parse(state ?? "{}"),
    steps: Object.fromEntries(steps),
    files: Object.create(null),
  };
  const files = await filesFor(work, Object.values(shared.steps));
  const leftOut: string[] = [];
  let room = how.whole ? Number.POSITIVE_INFINITY : mostBytesInLink;
  for (const [name, blob] of [...files].sort(([, a], [, b]) => a.size - b.size)) {
    if (!how.whole && localFileName(work, name) === undefined) continue;
    room -= blob.size;
    if (room < 0) leftOut.push(name);
    else shared.files[name] = await toDataUrl(blob);
  }
  const mayNameFiles = steps.some(([, { edits }]) => edits.scene !== undefined) || files.size > 0;
  if (!how.whole && mayNameFiles && (shared.source?.kind ?? "lesson") === "lesson")
    shared.base = folderOf(work.base);
  return { shared, leftOut };
}

/** The folder of an address. The rest is not needed, and may be private. */
function folderOf(address: string | undefined): string | undefined {
  return address?.startsWith("http") ? new URL(".", address).href : undefined;
}

function portable(source: Source | undefined, whole: boolean): Source | undefined {
  switch (source?.kind) {
    case "url":
      if (whole && !source.address.startsWith("data:"))
        return { kind: "file", name: source.address };
      return { kind: "url", address: new URL(source.address, document.baseURI).href };
    case "text":
      return {
        kind: "text",
        text: source.text,
        base: (!whole && folderOf(source.base)) || "file:///",
      };
    case "file":
      return { kind: "file", name: source.name, text: source.text };
    default:
      return source;
  }
}

/** Fills in a request from its link. */
export async function unpack(
  controller: Controller,
  request: Request,
  signal: AbortSignal,
): Promise<void> {
  const { source, base, step, seed, paused, tab, state, steps, files } = await readLink(
    request.link ?? "",
  );
  signal.throwIfAborted();
  const { work } = request;
  Object.assign(request, { source, base, step, seed, state: JSON.stringify(state) });
  request.tagShaders = undefined;
  for (const [id, { given, edits, good }] of Object.entries(steps))
    work.steps.set(id, { page: given, link: edits, goodLink: good, reader: {} });
  for (const [name, url] of Object.entries(files))
    work.localFiles.set(name, { ...fromMemory(fromDataUrl(url)), inLink: true });
  if (paused) controller.paused = true;
  if (tab && !controller.host.hasAttribute("tab")) controller.tab = tab;
}
