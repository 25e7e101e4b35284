// Between a view and a link.
import type { Controller, Request } from "../view/controller";
import type { Source } from "../view/sources";
import { fromDataUrl, readLink, type Shared, toDataUrl } from "./link";

/** Mail and chat programs give up long before this, but browsers do not. */
const mostBytesInLink = 500_000;

export interface Packed {
  shared: Shared;
  /** Files that it would need, but has no room for. */
  leftOut: string[];
}

/** The files that the scene, or the step as it is edited, names. */
export function filesInUse(controller: Controller, { work }: Request): [string, Blob][] {
  const scene = JSON.stringify([controller.player?.ask("document"), controller.editing.own]);
  return [...work.used].filter(
    ([name]) =>
      !name.startsWith("data:") &&
      (work.named.includes(name) || scene.includes(JSON.stringify(name))),
  );
}

/** A `whole` one has every file, and so needs no server. Otherwise it has only the dropped ones. */
export async function pack(controller: Controller, whole: boolean): Promise<Packed> {
  const request = controller.current();
  if (!request) throw new Error("There is no scene to share yet.");
  const { step, seed, state, work } = request;
  const { paused, editing } = controller;
  const { given, own: edits } = editing;

  const dropped = await Promise.all(work.brought.values());
  const files = filesInUse(controller, request)
    .filter(([, blob]) => whole || dropped.includes(blob))
    .sort(([, a], [, b]) => a.size - b.size);
  const shared: Shared = {
    source: portable(request.source, whole),
    step,
    seed,
    paused,
    state: JSON.parse(state ?? "{}"),
    given,
    edits,
    files: Object.create(null),
  };
  const leftOut: string[] = [];
  let room = whole ? Number.POSITIVE_INFINITY : mostBytesInLink;
  for (const [name, blob] of files) {
    room -= blob.size;
    if (room < 0) leftOut.push(name);
    else shared.files[name] = await toDataUrl(blob);
  }
  return { shared, leftOut };
}

function portable(source: Source | undefined, whole: boolean): Source | undefined {
  if (source?.kind === "url") {
    if (whole && !source.address.startsWith("data:")) return { kind: "file", name: source.address };
    return { kind: "url", address: new URL(source.address, document.baseURI).href };
  }
  if (source?.kind !== "text") return source;
  // Only the folder matters. The rest of the page's address is nobody else's business.
  const served = !whole && source.base.startsWith("http");
  return {
    kind: "text",
    text: source.text,
    base: served ? new URL(".", source.base).href : "file:///",
  };
}

/** Makes a request that has only a link into one for what the link holds. */
export async function unpack(controller: Controller, request: Request): Promise<void> {
  const { source, step, seed, paused, state, given, edits, files } = await readLink(
    request.link ?? "",
  );
  Object.assign(request, { source, step, seed, state: JSON.stringify(state), shaders: undefined });
  const { work } = request;
  work.given.set(step, given);
  work.own.set(step, edits);
  for (const [name, url] of Object.entries(files))
    work.brought.set(name, Promise.resolve(fromDataUrl(url)));
  if (paused) controller.paused = true;
}
