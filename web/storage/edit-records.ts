// The records of a scene's edits: which there are for a view, and what is in one.
import { isEmpty, type Layer } from "../engine/layers";
import type { Work } from "../loading/work";
import { fromStorage, storedIds } from "./file-store";
import { type Identity, matchSource } from "./identity";
import { unusedName, withPicturesRenamed } from "./layer-files";
import { type Match, weakest } from "./match";
import { matchFingerprints, type PageFingerprints } from "./page-fingerprints";
import { type Stored, wholeRecord } from "./records";
import { isLayer } from "./type-guards";

export interface Version extends Stored {
  step: string;
  match: Match;
  /** It was saved in this same view, but for a scene of another name. */
  ofOtherScene: boolean;
  /** It records that there were no edits, as after a reset. */
  empty: boolean;
}

export interface Opened {
  reader: Layer;
  goodReader: Layer | undefined;
  mayHang: boolean;
  /** The files that it names and the browser no longer has. Their pictures have been taken off. */
  lost: string[];
}

/**
 * The saved versions of every step, newest first, except those that surely belong to another view.
 */
export function findVersions(
  records: Stored[],
  identity: Identity,
  source: string,
  fingerprints: PageFingerprints,
): Version[] {
  return records.flatMap((stored) => {
    const [, , savedSource = "", step = ""] = stored.names;
    const { edits, body } = stored.record;
    const layer = isLayer(edits) ? edits : undefined;
    if (!layer && typeof body !== "string") return [];
    let place = identity.match(stored);
    // Views that are filled by `load()` look alike, so there the text counts for more than the place.
    const sameText = source.startsWith("text") && source === savedSource;
    if (place === "other" && sameText && !identity.isToldByIds(stored)) place = "unsure";
    const scene = matchSource(savedSource, source);
    const match = weakest(
      place,
      scene,
      matchFingerprints(stored.record.basis, fingerprints, place, layer),
    );
    const ofOtherScene = scene === "elsewhere" && place !== "elsewhere";
    const empty = !!layer && isEmpty(layer);
    return match === "other" ? [] : { ...stored, step, match, ofOtherScene, empty };
  });
}

/** Reads a version's edits, and adds its files to `work`. Undefined if it cannot be read. */
export async function openVersion(version: Version, work: Work): Promise<Opened | undefined> {
  const record = await wholeRecord(version);
  if (!isLayer(record?.edits)) return undefined;
  const files = Object.entries(record.files);
  const there = files.length > 0 ? await storedIds() : undefined;
  const names = new Map<string, string | undefined>();
  for (const [name, id] of files) {
    const known = [...work.localFiles].find(([, file]) => file.id === id)?.[0];
    const now = known ?? (there?.has(id) ? unusedName(work, name) : undefined);
    if (now !== name) names.set(name, now);
    if (now && !known) work.localFiles.set(now, fromStorage(id));
  }
  return {
    reader: withPicturesRenamed(record.edits, names),
    goodReader: isLayer(record.good) ? withPicturesRenamed(record.good, names) : undefined,
    mayHang: record.risky === true,
    lost: [...names].filter(([, now]) => !now).map(([name]) => name),
  };
}
