// Between a view and a link.

import { flattened, isEmpty, type Layers } from "../engine/layers";
import { changedSteps, type Request, type Source } from "../loading/request";
import { localFileName, type Work } from "../loading/work";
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
  /** With every file, so that it needs no server. Otherwise it has only the dropped ones. */
  whole?: boolean;
  /** For a view in which no other step can be reached. */
  thisStepOnly?: boolean;
}

/** The reader's edits and those of the link that they opened become one: the new link's. */
function sharedStep({ page, link, reader, goodLink, goodReader }: Layers): SharedStep {
  // A layer that works has no other version, or is its own.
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

/** By the names that ask for them. Those of a step that has not been visited have yet to be read. */
async function filesFor(work: Work, steps: SharedStep[]): Promise<Map<string, Blob>> {
  const isNamed = namedIn(steps.flatMap(({ edits, good }) => [edits, good]));
  const files = new Map(
    [...work.used].filter(
      ([name]) => !name.startsWith("data:") && (work.named.includes(name) || isNamed(name)),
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

/** Only the folder matters. The rest of the page's address is nobody else's business. */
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

/** Makes a request that has only a link into one for what the link holds. */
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
