// How far the reader has got with an exercise. It has a record of its own, which all tabs add to,
// so that taking a hint in one tab does not make its edits the newest.
import type { ExerciseProgress } from "../engine/layers";
import type { PageFingerprints } from "./page-fingerprints";
import { type Contents, findRecords, keyOf, type Stamp, type Stored, writeRecord } from "./records";

export function furthest(
  ...all: (ExerciseProgress | Contents | undefined)[]
): Required<ExerciseProgress> {
  return {
    solved: all.some((each) => each?.solved === true),
    hints: Math.max(...all.map((each) => Number(each?.hints) || 0)),
  };
}

function storedAt(key: string): Contents[] {
  return findRecords("progress").flatMap((each) => (each.key === key ? each.record : []));
}

/** That of the same page, view, scene and step as a record of edits. */
export function progressBeside({ page, names }: Stored): ExerciseProgress | undefined {
  const stored = storedAt(keyOf(page, "progress", ...names.slice(1)));
  return stored.length > 0 ? furthest(...stored) : undefined;
}

export function writeProgress(
  key: string,
  progress: ExerciseProgress,
  place: Stamp["place"],
  basis: PageFingerprints,
): Promise<boolean> {
  const stamp = { saved: Date.now(), writer: "all", place, files: {} };
  return writeRecord(key, { ...stamp, edits: {}, basis, ...furthest(progress, ...storedAt(key)) });
}
