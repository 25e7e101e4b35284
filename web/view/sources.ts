import type { Send } from "../engine/messages";
import { reasonOf, ViewError } from "../errors";
import { decode, fetchFile, readText } from "./files";

/** Where a scene comes from. */
export type Source =
  | { kind: "lesson"; id: string }
  | { kind: "url"; address: string }
  | { kind: "text"; text: string; base: string };

export interface Start {
  step: string;
  seed: string;
}

/**
 * Loads a scene and the files that it names into a view, or throws a `ViewError`. As soon as
 * `stillWanted` says no, it gives up without touching the view.
 */
export async function loadSource(
  send: Send,
  source: Source,
  start: Start,
  stillWanted: () => boolean,
): Promise<void> {
  if (source.kind === "lesson") {
    ViewError.throwIfAny(send("open", { lesson: source.id, ...start }).diagnostics);
    return;
  }
  const { text, base, file } =
    source.kind === "url" ? await fetchScene(source.address) : { ...source, file: "scene" };
  if (!stillWanted()) return;

  let progress = send("open", { file, ...start }, text);
  while (progress.wanted.length > 0) {
    await Promise.all(
      progress.wanted.map(async ({ name, kind }) => {
        try {
          const { bytes, ...size } = await decode(await fetchFile(new URL(name, base)), kind);
          if (stillWanted()) send("supply", { name, kind, ...size }, bytes);
        } catch (cause) {
          if (stillWanted()) send("supply", { name, kind: "failure" }, reasonOf(cause));
        }
      }),
    );
    if (!stillWanted()) return;
    progress = send("resume");
  }
  ViewError.throwIfAny(progress.diagnostics);
}

async function fetchScene(address: string): Promise<{ text: string; base: string; file: string }> {
  const file = /^(data|blob):/.test(address) ? "scene" : address;
  try {
    const url = new URL(address, document.baseURI);
    const text = await readText(await fetchFile(url));
    return { text, base: file === address ? url.href : document.baseURI, file };
  } catch (cause) {
    throw ViewError.saying(`Cannot load "${file}": ${reasonOf(cause)}`, file);
  }
}
