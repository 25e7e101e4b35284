// Dropped files that stand in for what the page named: saves them, and puts them back.

import { isEmpty } from "../engine/layers";
import type { Request } from "../loading/request";
import { pageParsed } from "../loading/tags";
import { type LocalFile, newWork, type Work } from "../loading/work";
import type { Controller } from "../view/controller";
import type { Notice } from "../view/persistence";
import { lostFilesNotice } from "./earlier-versions";
import { fromStorage, idsOf, storedIds, storeFiles } from "./file-store";
import { Identity, sourceName } from "./identity";
import { isSure } from "./match";
import {
  byPreference,
  discardRecord,
  findRecords,
  keyOf,
  newId,
  type Stored,
  writeRecord,
} from "./records";
import type { Saver } from "./saver";
import { allText, isObject } from "./type-guards";

export interface DroppedScene {
  file: string;
  /** What the user would call it. */
  title: string;
  fingerprint: string;
  /** The text of a scene that Glassbox made to show the dropped files. */
  text?: string | undefined;
}

/** Everything that was dropped on one of the page's requests. */
interface Drops {
  original: Request;
  identity?: Identity;
  /**
   * Dropped scenes, by the page's step. The key `undefined` holds new copies of the page's own
   * files.
   */
  standIns: Map<string | undefined, StandIn>;
  /** Saved drops that may belong to another view, so they are offered and not shown. */
  offered: Map<string | undefined, StandIn>;
  lost: string[];
}

interface StandIn {
  drops: Drops;
  request: Request;
  files: Map<string, LocalFile>;
  scene?: DroppedScene | undefined;
  pageStep?: string | undefined;
  /** Whether `pageStep` is the step where a view with no `step` attribute opens. */
  last?: boolean;
  /** The dropped scene's own step, as last saved. Undefined until it is saved. */
  savedAt?: string | undefined;
  /** Its record names no step. It is saved again under the step that it opens at. */
  unpinned?: boolean;
}

/** How many records to keep. Older ones are of use only to a tab that is still open. */
const mostVersions = 3;

function isScene(scene: unknown): scene is DroppedScene {
  return isObject(scene) && allText(scene.file, scene.title, scene.fingerprint, scene.text ?? "");
}

function titleOf({ scene, files }: StandIn): string {
  return scene?.title ?? [...files.keys()].join(", ");
}

function forStep(standIns: Drops["standIns"], step: string): StandIn | undefined {
  return standIns.get(step) ?? [...standIns.values()].find(({ last }) => last && step === "");
}

export class SavedDrops {
  private readonly drops = new WeakMap<Work["steps"], Drops>();
  private readonly standIns = new WeakMap<Work, StandIn>();
  private readonly writer = newId();

  constructor(
    private readonly controller: Controller,
    private readonly saver: Saver,
  ) {}

  /** Applies saved drops to a new request. With `clean`, forgets them instead. */
  async recall(request: Request, clean: boolean, signal: AbortSignal): Promise<void> {
    if (findRecords("drop").length === 0) return;
    // The views below this one have to be there before any can be told from another.
    await pageParsed();
    const there = await storedIds();
    signal.throwIfAborted();
    const drops = this.dropsOn({ ...request, complete: undefined });
    const seen = new Set<string | undefined>();
    const records = this.recordsOf(drops);
    for (const stored of [...byPreference(records.sure), ...records.unsure]) {
      const step = stored.names[3];
      if (seen.has(step)) continue;
      seen.add(step);
      const standIn = this.fromRecord(drops, stored);
      if (!standIn) continue;
      const lost = [...standIn.files].filter(([, { id }]) => !there.has(id)).map(([name]) => name);
      if (!records.sure.includes(stored)) {
        if (lost.length === 0) drops.offered.set(standIn.pageStep, standIn);
      } else if (clean) {
        this.write(drops, step);
      } else if (lost.length > 0) {
        // Version 1 kept a scene that it had made for the files as one more file.
        const { file, title } = standIn.scene ?? {};
        drops.lost.push(...lost.filter((name) => name !== file || file === title));
      } else {
        drops.standIns.set(standIn.pageStep, standIn);
        this.identityIn(drops).pin(stored);
        this.saver.finish(stored);
      }
    }
    const standIn = forStep(drops.standIns, request.step) ?? drops.standIns.get(undefined);
    if (standIn) Object.assign(request, standIn.request);
  }

  /** A copy of a request with more files. Given a scene, a request for that scene instead. */
  withFiles(from: Request, added: Map<string, LocalFile>, scene?: DroppedScene): Request {
    const before = this.standIns.get(from.work);
    const drops = this.dropsOn(from);
    if (!before) drops.original = from;
    const { lesson, opensOn = 0 } = this.controller.engineView?.description ?? {};
    const where = before?.scene
      ? { pageStep: before.pageStep, last: before.last ?? false }
      : scene && {
          pageStep: from.step,
          last: from.step === "" || from.step === lesson?.steps[opensOn]?.id,
        };
    const files = new Map([...(scene ? [] : (before?.files ?? [])), ...added]);
    // The same file on another step has edits of its own.
    const own = scene && { ...scene, fingerprint: `${scene.fingerprint} ${where?.pageStep}` };
    const standIn = { drops, files, scene: own ?? before?.scene, ...where };
    return this.remember(standIn, from, scene !== undefined).request;
  }

  isStandIn(request: Request): boolean {
    return this.standIns.has(request.work);
  }

  /** The reader's work on the page's other steps that is no part of the scene on screen. */
  onOtherSteps(): string[] {
    const { showing } = this.controller;
    const drops = showing && this.drops.get(showing.work.steps);
    if (!drops) return [];
    const others = [...drops.standIns.values()]
      .filter(({ scene, request }) => scene && request.work.steps !== showing.work.steps)
      .map(titleOf);
    const { steps } = drops.original.work;
    const edited =
      steps !== showing.work.steps && [...steps.values()].some(({ reader }) => !isEmpty(reader));
    return edited ? [...others, "your edits to the original"] : others;
  }

  /** A drop is saved once it is showing, and again when the reader goes to another of its steps. */
  entered(): void {
    const { showing, step } = this.controller;
    const standIn = showing && this.standIns.get(showing.work);
    if (!standIn) return;
    const { drops, scene, pageStep, savedAt } = standIn;
    drops.standIns.set(pageStep, standIn);
    drops.offered.delete(pageStep);
    drops.lost.length = 0;
    if (savedAt !== undefined && (savedAt === step || !scene)) return;
    standIn.savedAt = step;
    if (scene) standIn.request = { ...standIn.request, step, state: null };
    this.write(drops, pageStep, standIn);
    if (standIn.unpinned) this.write(drops, undefined);
    standIn.unpinned = false;
  }

  requestForStep(step: string): Request | undefined {
    const { showing } = this.controller;
    const drops = showing && this.drops.get(showing.work.steps);
    if (!drops) return undefined;
    const dropped = forStep(drops.standIns, step)?.request;
    return dropped ?? (this.standIns.get(showing.work)?.scene ? this.back(drops, step) : undefined);
  }

  notices(): Notice[] {
    const { controller } = this;
    const request = controller.showing ?? controller.refused;
    const drops = request && this.drops.get(request.work.steps);
    if (!drops) return [];
    const standIn = this.standIns.get(request.work);
    const offered = drops.offered.get(controller.step) ?? drops.offered.get(undefined);
    const notices = lostFilesNotice(controller, drops.lost);
    const { source, tagShaders, work } = drops.original;
    const wasBlank =
      !source && !tagShaders && [...work.steps.values()].every(({ page }) => isEmpty(page));
    if (standIn && !wasBlank) {
      const text = `${standIn.scene ? "Showing" : "Using your"} ${titleOf(standIn)}.`;
      notices.push([text, ["Back to the original", () => this.remove(standIn)]]);
    } else if (offered && !standIn) {
      const dismiss = (): void => {
        drops.offered.delete(offered.pageStep);
        this.write(drops, offered.pageStep);
        controller.onChange();
      };
      const show = () => {
        offered.savedAt = undefined;
        return controller.load(offered.request);
      };
      const text = `You dropped ${titleOf(offered)} on a view like this.`;
      notices.push([text, ["Show it", show], ["Dismiss", dismiss]]);
    }
    return notices;
  }

  private remove({ drops, pageStep, last, unpinned }: StandIn): void {
    drops.standIns.delete(pageStep);
    this.write(drops, unpinned ? undefined : pageStep);
    const { showing, step } = this.controller;
    const opening = drops.original.step;
    const here = pageStep ?? (showing ? step : opening);
    this.controller.load(this.back(drops, last && opening === "" ? opening : here));
  }

  /** The page's own scene at a step, with any new copies of its files. */
  private back({ original, standIns }: Drops, step: string): Request {
    const request = standIns.get(undefined)?.request ?? original;
    // Its state, and the shaders in the page's tags, are for the step that it opened at.
    if (step === request.step) return request;
    return { ...request, step, state: null, tagsGiven: true };
  }

  private remember(parts: Omit<StandIn, "request">, from: Request, replaces: boolean): StandIn {
    const { drops, files, scene } = parts;
    const { steps, localFiles } = from.work;
    const work = replaces ? newWork() : { ...newWork(), steps, localFiles: new Map(localFiles) };
    for (const [name, file] of files) work.localFiles.set(name, file);
    const request: Request = { ...from, work, complete: undefined };
    if (replaces && scene) {
      const { file: name, text, fingerprint } = scene;
      request.source = { kind: "file", name, text, fingerprint };
      Object.assign(request, { step: "", state: null, link: null, tagShaders: undefined });
    }
    const standIn = { ...parts, request };
    this.drops.set(work.steps, drops);
    this.standIns.set(work, standIn);
    return standIn;
  }

  /** Reads a record. Undefined if it says that the reader went back to the original. */
  private fromRecord(drops: Drops, { names, record }: Stored): StandIn | undefined {
    const scene = isScene(record.scene) ? record.scene : undefined;
    const ids = Object.entries(record.files);
    if (ids.length === 0 || (!scene && record.scene !== undefined)) return undefined;
    const files = new Map(ids.map(([name, id]) => [name, fromStorage(id)]));
    const unpinned = scene !== undefined && names[3] === undefined;
    const pageStep = unpinned ? drops.original.step : names[3];
    const step = typeof record.step === "string" ? record.step : "";
    const savedAt = unpinned ? undefined : step;
    const parts = { drops, files, scene, pageStep, last: record.last === true, savedAt, unpinned };
    const standIn = this.remember(parts, drops.original, scene !== undefined);
    if (scene) standIn.request.step = step;
    return standIn;
  }

  /** Saves a drop. With no `standIn`, saves the fact that the step has none. */
  private write(drops: Drops, pageStep: string | undefined, standIn?: StandIn): void {
    const { page, name, place } = this.identityIn(drops);
    const step = pageStep === undefined ? [] : [pageStep];
    const key = keyOf(page, "drop", name, sourceName(drops.original), ...step);
    const { files = new Map<string, LocalFile>(), scene, last, savedAt } = standIn ?? {};
    const stamp = { saved: Date.now(), writer: this.writer, place, files: idsOf([...files]) };
    this.saver.save(key, async () => {
      await writeRecord(key, { ...stamp, scene, last, step: savedAt });
      const { sure } = this.recordsOf(drops);
      const versions = sure.filter((each) => each.names[3] === pageStep && !each.ofThisTab);
      for (const old of versions.slice(mostVersions)) discardRecord(old);
      await storeFiles([...files.values()]);
    });
  }

  private recordsOf(drops: Drops): { sure: Stored[]; unsure: Stored[] } {
    const identity = this.identityIn(drops);
    const source = sourceName(drops.original);
    const records = findRecords("drop").filter(({ names }) => names[2] === source);
    return {
      sure: records.filter((each) => isSure(identity.match(each))),
      unsure: records.filter((each) => identity.match(each) === "unsure"),
    };
  }

  private identityIn(drops: Drops): Identity {
    drops.identity ??= new Identity(this.controller);
    return drops.identity;
  }

  private dropsOn(request: Request): Drops {
    const { steps } = request.work;
    const drops = this.drops.get(steps) ?? {
      original: request,
      standIns: new Map(),
      offered: new Map(),
      lost: [],
    };
    this.drops.set(steps, drops);
    return drops;
  }
}
