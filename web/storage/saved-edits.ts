// Saves the reader's layers, and puts them back after a reload.

import { amended, isEmpty, type Layer, type Layers, stackOf } from "../engine/layers";
import type { Request } from "../loading/request";
import { pageParsed } from "../loading/tags";
import { layersOf, type Work } from "../loading/work";
import type { Change } from "../view/change";
import type { Controller } from "../view/controller";
import { findVersions, type Opened, openVersion, type Version } from "./edit-records";
import { idsOf, storeFiles } from "./file-store";
import { Identity, sourceName } from "./identity";
import { namedIn } from "./layer-files";
import { compare, isSure } from "./match";
import { type PageFingerprints, pageFingerprintsOf } from "./page-fingerprints";
import { furthest, writeProgress } from "./progress-records";
import {
  amendRecord,
  byPreference,
  discardRecord,
  findRecords,
  fingerprint,
  keyOf,
  newId,
  type Stamp,
  writeRecord,
} from "./records";
import type { Saver } from "./saver";

const mostVersions = 20;
const noEdits = { reader: {}, goodReader: undefined, mayHang: false };

/** The saving state of one scene in the view. It lasts as long as the scene's layers. */
export interface SceneNotes {
  source: string;
  /** The name of the file, if it was dropped. */
  title: string;
  fingerprints: PageFingerprints;
  identity?: Identity;
  restored?: Promise<void>;
  /** It was dropped, or loaded a second time, so saved edits are not applied to it. */
  startsClean?: boolean;
  /** Saved files that the browser no longer has. */
  lost: string[];
  steps: Map<string, StepNotes>;
}

export interface StepNotes {
  /** Each save replaces the last one that had the same writer. */
  writer: string;
  /** This tab's record from before the reload, which the first save takes the place of. */
  inherited?: Version | undefined;
  /** The record that was last read or written, and the layer that it holds. */
  last?: { key: string; stamp: Stamp; reader: Layer };
  /** Restored edits that were made over shaders which the page has yet to set. */
  awaited?: { over: unknown; opened: Opened } | undefined;
  /** For a restored scene text, until the step is entered: the fingerprint of what it replaced. */
  original?: unknown;
  /** The reader has seen the edits that were saved up to this time, and need not be offered them. */
  seenUntil: number;
  /** Something newer has just taken the place of the reader's text, which is offered back. */
  displaced?: boolean;
}

function fingerprintOfPage({ page }: Layers): string {
  return fingerprint(JSON.stringify(page));
}

function findings({ reader, goodReader, mayHang = false }: Layers) {
  return { good: goodReader === reader ? undefined : goodReader, risky: mayHang };
}

export class SavedEdits {
  private readonly scenes = new WeakMap<Work["steps"], SceneNotes>();
  private readonly shown = new Set<string>();

  constructor(
    private readonly controller: Controller,
    private readonly saver: Saver,
  ) {
    const { showing } = controller;
    if (!showing) return;
    // The reader may have typed before this script arrived.
    const notes = this.notesOn(showing);
    notes.restored = Promise.resolve();
    this.shown.add(notes.source);
    for (const [step, { reader }] of showing.work.steps) {
      if (!isEmpty(reader)) this.write(showing.work, notes, step);
    }
  }

  /**
   * Whether `load()` has been given this same text before. It is then shown without saved edits.
   */
  isRepeat(request: Request): boolean {
    const source = sourceName(request);
    return source.startsWith("text") && this.shown.has(source);
  }

  startClean(request: Request): void {
    this.notesOn(request).startsClean = true;
  }

  restore(request: Request): Promise<void> {
    const notes = this.notesOn(request);
    notes.restored ??= this.restoreSteps(request.work, notes);
    return notes.restored;
  }

  entered(): void {
    const here = this.here();
    if (!here) return;
    const { work, notes, step } = here;
    this.shown.add(notes.source);
    if (step.awaited?.over === fingerprintOfPage(this.controller.editing.layers))
      step.awaited = undefined;
    if (step.original !== undefined && step.original !== fingerprint(work.text ?? "")) {
      // The scene's file has changed, and the reader's text of it would hide the change.
      work.steps.set(this.controller.step, { ...this.controller.editing.layers, ...noEdits });
      Object.assign(step, { inherited: undefined, awaited: undefined, displaced: true });
    }
    step.original = undefined;
    if (!notes.startsClean) return;
    // Save empty records, or a reload would bring the old edits back.
    notes.startsClean = false;
    const edited = this.versions(notes).filter(({ match, empty }) => isSure(match) && !empty);
    for (const id of new Set(edited.map((version) => version.step)))
      this.write(work, notes, id, true);
  }

  save({ setAside, overruled }: Change = {}): void {
    const here = this.here();
    if (!here) return;
    const { work, notes, step } = here;
    if (setAside) Object.assign(step, { writer: newId(), inherited: undefined });
    const displaced = overruled && (setAside || step.displaced);
    Object.assign(step, { awaited: undefined, displaced, seenUntil: Date.now() });
    this.write(work, notes, this.controller.step, displaced || undefined);
  }

  saveFindings(): void {
    const last = this.here()?.step.last;
    const { layers } = this.controller.editing;
    if (last?.reader === layers.reader) amendRecord(last.key, last.stamp, findings(layers));
  }

  saveProgress(step: string): void {
    const here = this.here();
    const progress = here?.work.steps.get(step)?.progress;
    if (!here || !progress) return;
    const { source, fingerprints } = here.notes;
    const { page, name, place } = this.identityIn(here.notes);
    const key = keyOf(page, "progress", name, source, step);
    this.saver.save(key, () => writeProgress(key, progress, place, fingerprints));
  }

  /**
   * Called after `setShaders()`. If the page set the same shaders as before a reload, restores the
   * edits to them.
   */
  pageChanged(before: Layer): void {
    const here = this.here();
    if (!here) return;
    const { work, notes, step } = here;
    const { step: id, editing } = this.controller;
    if (step.awaited?.over === fingerprintOfPage(editing.layers)) {
      const { lost, ...restored } = step.awaited.opened;
      work.steps.set(id, { ...editing.layers, ...restored });
      Object.assign(step, { awaited: undefined, displaced: false });
    } else if (JSON.stringify(before) !== JSON.stringify(editing.layers.reader)) {
      Object.assign(step, { writer: newId(), inherited: undefined, displaced: true });
      if (!step.awaited) this.write(work, notes, id, true);
    }
  }

  /** Removes, from every step, the edits that would hide the new copies of these files. */
  async giveWayTo(files: string[]): Promise<void> {
    const { engineView, editing } = this.controller;
    const here = this.here();
    if (!engineView || !here) return;
    const { work, notes } = here;
    for (const { id } of engineView.description.lesson.steps) {
      const layers = work.steps.get(id);
      if (!layers) continue;
      const question = { after: "drop", step: id, layers: stackOf(layers), files } as const;
      const amendments = engineView.send("amendments", question);
      if (amendments.length === 0) continue;
      work.steps.set(id, { ...layers, reader: amended(layers.reader, amendments), mayHang: false });
      Object.assign(this.notesOnStep(notes, id), { writer: newId(), inherited: undefined });
      this.notesOnStep(notes, id).seenUntil = Date.now();
      this.write(work, notes, id);
      if (id === this.controller.step) await editing.rebuild();
    }
  }

  /** The scene and the step that are showing. */
  here(): { work: Work; notes: SceneNotes; step: StepNotes } | undefined {
    const { showing, step } = this.controller;
    if (!showing) return undefined;
    const notes = this.notesOn(showing);
    return { work: showing.work, notes, step: this.notesOnStep(notes, step) };
  }

  versions(notes: SceneNotes, records = findRecords("edits")): Version[] {
    // Working out the identity can wait, and is better done when the page is complete.
    if (!notes.identity && records.length === 0) return [];
    return findVersions(records, this.identityIn(notes), notes.source, notes.fingerprints);
  }

  private async restoreSteps(work: Work, notes: SceneNotes): Promise<void> {
    if (notes.startsClean) return;
    const [edits, progress] = [findRecords("edits"), findRecords("progress")];
    if (edits.length + progress.length === 0) return;
    // The views below this one have to be there before any can be told from another.
    await pageParsed();
    for (const { step, match, record } of this.versions(notes, progress)) {
      const layers = layersOf(work, step);
      if (isSure(match))
        work.steps.set(step, { ...layers, progress: furthest(layers.progress, record) });
    }
    const versions = byPreference(this.versions(notes, edits));
    for (const version of versions.sort((a, b) => compare(a.match, b.match))) {
      const step = this.notesOnStep(notes, version.step);
      const opened = isSure(version.match) && !step.last && (await openVersion(version, work));
      if (!opened) continue;
      const { key, record, ofThisTab } = version;
      const { lost, ...restored } = opened;
      notes.lost.push(...lost);
      this.identityIn(notes).pin(version);
      this.saver.finish(version);
      work.steps.set(version.step, { ...layersOf(work, version.step), ...restored });
      step.last = { key, stamp: record, reader: opened.reader };
      step.inherited =
        ofThisTab && version.match === "same" && lost.length === 0 ? version : undefined;
      step.awaited = { over: record.over, opened };
      step.original = record.original;
      step.seenUntil = record.unasked ? 0 : record.saved;
    }
  }

  /**
   * Saves a step's layer. `unasked` marks a change that the reader did not make, so the old one is
   * offered back.
   */
  private write(work: Work, notes: SceneNotes, id: string, unasked?: true): void {
    const step = this.notesOnStep(notes, id);
    const { page, name, place } = this.identityIn(notes);
    const key = keyOf(page, "edits", name, notes.source, id);
    const { writer, inherited } = step;
    const layers = layersOf(work, id);
    // A dropped file may also be one that a link had no room for.
    const isNamed = namedIn([layers.link, layers.reader, layers.goodReader]);
    const files = [...work.localFiles].filter(
      ([each, file]) => !file.inLink && !work.named.includes(each) && isNamed(each),
    );
    // Always later than the previous record, even within the same millisecond.
    const saved = Math.max(Date.now(), (step.last?.stamp.saved ?? 0) + 1);
    const stamp = { saved, writer, place, files: idsOf(files) };
    const isFirst = step.last?.stamp.writer !== writer;
    const over = fingerprintOfPage(layers);
    const replacesFile = layers.reader.scene !== undefined && notes.source.startsWith("url");
    const original = replacesFile ? fingerprint(work.text ?? "") : undefined;
    const record = { ...stamp, edits: layers.reader, ...findings(layers), over, original, unasked };
    step.last = { key, stamp, reader: layers.reader };
    this.saver.save(key, async () => {
      const { title, fingerprints } = notes;
      const written = await writeRecord(key, {
        ...record,
        basis: fingerprints,
        title: title || undefined,
      });
      if (written && inherited) discardRecord(inherited);
      if (written && isFirst) this.prune(notes, id, saved);
      await storeFiles(files.map(([, file]) => file));
    });
  }

  private prune(notes: SceneNotes, step: string, before: number): void {
    const older = this.versions(notes).filter(
      (each) =>
        each.step === step &&
        each.match === "same" &&
        !each.ofThisTab &&
        each.record.saved < before,
    );
    const kept = older.filter(({ empty }) => !empty).slice(0, mostVersions);
    for (const version of older) if (!kept.includes(version)) discardRecord(version);
  }

  private identityIn(notes: SceneNotes): Identity {
    notes.identity ??= new Identity(this.controller);
    return notes.identity;
  }

  private notesOn(request: Request): SceneNotes {
    const { work, source } = request;
    const notes = this.scenes.get(work.steps) ?? {
      source: sourceName(request),
      title: source?.kind === "file" ? source.name : "",
      fingerprints: pageFingerprintsOf(request),
      lost: [],
      steps: new Map(),
    };
    this.scenes.set(work.steps, notes);
    return notes;
  }

  private notesOnStep(notes: SceneNotes, id: string): StepNotes {
    const step = notes.steps.get(id) ?? { writer: newId(), seenUntil: 0 };
    notes.steps.set(id, step);
    return step;
  }
}
