// Saves a view's edits and dropped files, and puts them back after a reload.
import type { Controller, Request } from "../view/controller";
import type { EarlierEdits } from "../view/keeper";
import { baseName, isEmpty, type Layer, newWork, type WayBack, type Work } from "../view/work";
import { bringBack, type FileIds, idsOf, storeFiles } from "./file-store";
import { sourceName, viewName } from "./identity";
import { fingerprint, newId, Shelf, type Stamped } from "./records";

interface EditsRecord {
  edits: Layer;
  files: FileIds;
  /** The fingerprint of the page's own shaders when the edits were made. */
  over: string;
  /** Its shaders were started and never seen to finish. */
  risky: boolean;
}

/** With no files, it records that the user went back to the original. */
interface DropRecord {
  files: FileIds;
  scene?: DroppedScene | undefined;
}

export interface DroppedScene {
  file: string;
  /** What the user would call it. */
  title: string;
  fingerprint: string;
}

/** What is known of one `Work`, and of the copies that dropping more files makes of it. */
interface Notes {
  source: string;
  /** What the page asked for, before any drop. */
  original: Request;
  scene?: DroppedScene | undefined;
  /** Whoever loads or drops the same thing a second time expects to see just that. */
  startsClean?: boolean;
  steps: Map<string, StepNotes>;
}

interface StepNotes {
  writer: string;
  /** This tab's record from before the reload, which the first save takes the place of. */
  inherited?: Stamped | undefined;
  /** The last record that was read or written. */
  record?: EditsRecord | undefined;
  /** Its edits have been seen over the shaders that they were made to. */
  delivered?: boolean;
}

const notKept =
  "Your edits are not being kept: this browser's storage is full or turned off here. " +
  "Use Share or Export before you leave.";

export class Saving {
  private readonly notes = new WeakMap<Work["own"], Notes>();
  private readonly seen = new Set<string>();
  private readonly writer = newId();
  private name: string | undefined;

  constructor(private readonly controller: Controller) {}

  /** Turns a new request into the one that files dropped before a reload had made of it. */
  recall(request: Request): void {
    this.name = viewName(this.controller.host);
    const first = this.isFirst(sourceName(request));
    const notes = this.notesOn(request);
    notes.startsClean = !first && notes.source.startsWith("text");
    const record = first ? this.dropShelf(notes).current() : undefined;
    if (!record || Object.keys(record.files ?? {}).length === 0) return;
    const dropped = this.withFiles({ ...request }, [], record.scene);
    bringBack(dropped.work, record.files);
    this.offerWayBack(dropped, Object.keys(record.files));
    Object.assign(request, dropped);
  }

  /** The request with more files; or, given a scene, one for that in its place. */
  withFiles(request: Request, files: File[], scene?: DroppedScene): Request {
    const notes = this.notesOn(request);
    if (!request.work.standIn) notes.original = request;
    const { given, own, brought } = request.work;
    const work = scene ? newWork() : { ...newWork(), given, own, brought: new Map(brought) };
    for (const file of files) work.brought.set(file.name, Promise.resolve(file));
    const made: Request = { ...request, work, complete: undefined };
    if (scene) {
      const source = `file ${scene.fingerprint}`;
      const startsClean = files.length > 0 && !this.isFirst(`dropped ${source}`);
      this.notes.set(work.own, { ...notes, source, scene, startsClean, steps: new Map() });
      made.source = { kind: "file", name: scene.file };
      Object.assign(made, { step: "", state: null, link: null, shaders: undefined });
    }
    const names = files.map((file) => file.name);
    this.offerWayBack(made, names);
    return made;
  }

  /** For a request from `withFiles`, once it is showing. */
  async saveDrop(request: Request): Promise<void> {
    const notes = this.notesOn(request);
    const { work } = request;
    const there = notes.original.work.brought;
    const files = idsOf(work, (name) => there.get(name) !== work.brought.get(name));
    await this.attempt(async () => {
      const shelf = this.dropShelf(notes);
      shelf.write(this.writer, { files, scene: notes.scene });
      await storeFiles(work, files);
    });
  }

  restore(): boolean {
    const place = this.place();
    if (!place) return false;
    const { work, notes, step, shelf } = place;
    if (step.record && !this.hasEditsOfGiven()) return step.record.risky;
    const record = step.record ?? (notes.startsClean ? undefined : shelf.current());
    if (!record?.edits) return false;
    bringBack(work, record.files);
    this.controller.editing.own = record.edits;
    const delivered = record.over === this.over();
    Object.assign(step, { record, delivered, inherited: shelf.ofThisTab() });
    return record.risky;
  }

  hasEditsOfGiven(): boolean {
    const step = this.place()?.step;
    return !!step?.record && !step.delivered && step.record.over === this.over();
  }

  save(): Promise<void> {
    const place = this.place();
    if (!place) return Promise.resolve();
    const { work, step, shelf } = place;
    const edits = this.controller.editing.own;
    // Files are matched whatever their case, or the way that their accents are encoded.
    const text = JSON.stringify(edits).normalize().toLowerCase();
    const files = idsOf(
      work,
      (name) => !work.named.includes(name) && text.includes(baseName(name)),
    );
    const record = { edits, files, over: this.over(), risky: false };
    Object.assign(step, { record, delivered: true });
    return this.attempt(async () => {
      shelf.write(step.writer, record);
      if (step.inherited) shelf.discard(step.inherited);
      step.inherited = undefined;
      await storeFiles(work, files);
    });
  }

  flag(risky: boolean): void {
    const { step, shelf } = this.place() ?? {};
    if (!step?.record || !shelf) return;
    step.record = { ...step.record, risky };
    try {
      shelf.amend(step.record);
    } catch {
      // Edits that are not kept cannot do harm after a reload.
    }
  }

  setAside(): void {
    const step = this.place()?.step;
    if (step) Object.assign(step, { writer: newId(), inherited: undefined });
  }

  earlier(): EarlierEdits[] {
    const place = this.place();
    if (!place) return [];
    const listed = new Set([JSON.stringify(this.controller.editing.own)]);
    return place.shelf.versions().flatMap(({ edits, files, saved }) => {
      const text = JSON.stringify(edits);
      if (!edits || isEmpty(edits) || listed.has(text)) return [];
      listed.add(text);
      const take = (): Layer => {
        bringBack(place.work, files);
        return edits;
      };
      return { saved, take };
    });
  }

  wayBack(): WayBack | undefined {
    const { editing } = this.controller;
    const record = this.place()?.step.record;
    if (!record || isEmpty(editing.own)) return undefined;
    const back = (): void => {
      editing.own = {};
      this.save();
      editing.apply();
    };
    return { text: "Showing your changes.", back };
  }

  private offerWayBack(request: Request, names: string[]): void {
    const notes = this.notesOn(request);
    const back = (): void => {
      this.attempt(async () => this.dropShelf(notes).write(this.writer, { files: {} }));
      this.controller.load({ ...notes.original, complete: undefined });
    };
    const text = notes.scene ? `Showing ${notes.scene.title}.` : `Using your ${names.join(", ")}.`;
    const { source, shaders, work } = notes.original;
    const wasBlank = !source && !shaders && work.given.size === 0;
    request.work.standIn = { text: wasBlank ? "" : text, back };
  }

  private async attempt(write: () => Promise<void>): Promise<void> {
    const { controller } = this;
    const before = controller.unkept;
    controller.unkept = await write().then(
      () => "",
      () => notKept,
    );
    if (controller.unkept !== before) controller.onChange();
  }

  private isFirst(source: string): boolean {
    const first = !this.seen.has(source);
    this.seen.add(source);
    return first;
  }

  private over(): string {
    return fingerprint(JSON.stringify(this.controller.editing.given));
  }

  private view(): string {
    this.name ??= viewName(this.controller.host);
    return this.name;
  }

  private notesOn(request: Request): Notes {
    const notes = this.notes.get(request.work.own) ?? {
      source: sourceName(request),
      original: { ...request },
      steps: new Map(),
    };
    this.notes.set(request.work.own, notes);
    this.seen.add(notes.source);
    return notes;
  }

  private dropShelf({ original }: Notes): Shelf<DropRecord> {
    return new Shelf("drop", this.view(), sourceName(original));
  }

  private place() {
    const { showing, step: id } = this.controller;
    if (!showing) return undefined;
    const notes = this.notesOn(showing);
    const step = notes.steps.get(id) ?? { writer: newId() };
    notes.steps.set(id, step);
    const shelf = new Shelf<EditsRecord>("edits", this.view(), notes.source, id);
    return { work: showing.work, notes, step, shelf };
  }
}
