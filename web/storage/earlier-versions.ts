// Saved edits that are not showing: offered where they may belong here, and listed in the editor.

import { flattened, isEmpty, shaderTexts } from "../engine/layers";
import type { Controller } from "../view/controller";
import type { EarlierEdits, Notice } from "../view/persistence";
import { openVersion, type Version } from "./edit-records";
import { isSure, weakest } from "./match";
import { furthest, progressBeside } from "./progress-records";
import type { SavedEdits } from "./saved-edits";
import { isLayer } from "./type-guards";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

let writesByOtherTabs = 0;
addEventListener("storage", () => writesByOtherTabs++);

/** What kinds of change a version holds, so that one can be told from another. */
function summaryOf(edits: unknown): string {
  if (!isLayer(edits)) return "long text";
  const patches = Object.values(edits.objects ?? {});
  const kinds = [
    edits.scene !== undefined && "scene",
    edits.program !== undefined && "program",
    shaderTexts(edits).length > 0 && "shader",
    patches.some(({ uniforms }) => uniforms) && "uniforms",
    patches.some(({ texture, textures }) => texture ?? textures) && "picture",
  ];
  return kinds.filter(Boolean).join(", ") || "settings";
}

export class EarlierVersions {
  /** What storage held when it was last read, which is too slow to do at every frame. */
  private found: { of: unknown[]; versions: Version[] } = { of: [], versions: [] };
  private target: { of?: unknown; name?: string | undefined } = {};
  private readonly dismissed = new Set<string>();

  constructor(
    private readonly controller: Controller,
    private readonly edits: SavedEdits,
  ) {}

  /** Empties the cache, so that storage is read again. */
  forget(): void {
    this.found.of = [];
  }

  earlier(): EarlierEdits[] {
    const { reader } = this.controller.editing.layers;
    const own = this.edits.here()?.step;
    const listed = new Set([JSON.stringify(reader)]);
    return this.versions().flatMap((version) => {
      const { edits, body, saved, writer } = version.record;
      const text = JSON.stringify(edits ?? body);
      const replaced = writer === own?.writer || saved === own?.inherited?.record.saved;
      const current = replaced || (saved === own?.last?.stamp.saved && !own.displaced);
      if (version.empty || current || listed.has(text)) return [];
      listed.add(text);
      const from = isSure(version.match) ? "" : ", from another page, view or scene";
      const label = `${summaryOf(edits)} of ${dates.format(saved)}${from}`;
      return { label, restore: () => this.restore(version) };
    });
  }

  notices(): Notice[] {
    return [...this.savedElsewhere(), ...this.unplaced(), ...this.lostFiles()];
  }

  /**
   * The saved versions for the step that is showing, and for steps that the scene no longer has.
   */
  private versions(): Version[] {
    const { engineView, step } = this.controller;
    const here = this.edits.here();
    if (!engineView || !here) return [];
    const of = [here.step, here.step.writer, writesByOtherTabs];
    if (of.every((each, index) => each === this.found.of[index])) return this.found.versions;

    const steps = engineView.description.lesson.steps.map(({ id }) => id);
    const versions = this.edits.versions(here.notes).flatMap((version) => {
      if (version.step !== step && steps.includes(version.step)) return [];
      const { title = here.notes.title } = version.record;
      const renamed =
        version.ofOtherScene || (title !== here.notes.title && version.match === "unsure");
      const known = renamed && this.namesAnObject(version) ? "unsure" : "elsewhere";
      const inStep = version.step === step ? "same" : "unsure";
      return { ...version, match: weakest(renamed ? known : version.match, inStep) };
    });
    this.found = { of, versions };
    return versions;
  }

  /** Edits to a scene of another name may be for this one if they name one of its objects. */
  private namesAnObject({ record: { edits } }: Version): boolean {
    if (!isLayer(edits)) return false;
    const objects = this.controller.engineView?.send("editing", { object: "" }).objects ?? [];
    return objects.some(
      (name) =>
        Object.hasOwn(edits.objects ?? {}, name) || edits.scene?.includes(JSON.stringify(name)),
    );
  }

  private savedElsewhere(): Notice[] {
    const { editing } = this.controller;
    const step = this.edits.here()?.step;
    if (!step || !(step.displaced || isEmpty(editing.layers.reader))) return [];
    const newest = this.versions().find(
      ({ match, record }) => match !== "elsewhere" && !record.unasked,
    );
    if (!newest || newest.empty) return [];
    if (!step.displaced && newest.record.saved <= step.seenUntil) return [];
    const dismiss = (): void => {
      this.edits.save();
      this.controller.onChange();
    };
    const what = isSure(newest.match) ? "this" : "a scene like this";
    const edited = `You edited ${what} on ${dates.format(newest.record.saved)}.`;
    return [
      [
        step.displaced ? `${edited} A newer change has taken its place.` : edited,
        ["Restore my edits", () => this.restore(newest)],
        ["Dismiss", dismiss],
      ],
    ];
  }

  private unplaced(): Notice[] {
    const { editing, engineView } = this.controller;
    const { reader } = editing.layers;
    const name = editing.unplaced.find((each) => !this.dismissed.has(each));
    const patch = name === undefined ? undefined : reader.objects?.[name];
    if (name === undefined || !patch || !engineView) return [];
    if (this.target.of !== engineView.description) {
      // The object that is selected, or else the first that has no edits of its own.
      const { objects, object } = engineView.send("editing", { object: "" });
      const free = objects.find((each) => !Object.hasOwn(reader.objects ?? {}, each));
      const chosen = engineView.description.label ? object?.name : (free ?? object?.name);
      this.target = { of: engineView.description, name: chosen };
    }
    const target = this.target.name;
    const move = (to: string) => (): void => {
      const objects = { [name]: undefined, [to]: patch } as Record<string, typeof patch>;
      editing.edit(flattened(editing.layers.reader, { objects }), { setAside: true });
    };
    const dismiss = (): void => {
      this.dismissed.add(name);
      this.controller.onChange();
    };
    const notice: Notice = [`You have edits to “${name}”, which is no longer in the scene.`];
    if (target) notice.push([`Put them on “${target}”`, move(target)]);
    notice.push(["Dismiss", dismiss]);
    return [notice];
  }

  private lostFiles(): Notice[] {
    const notes = this.edits.here()?.notes;
    return notes ? lostFilesNotice(this.controller, notes.lost) : [];
  }

  private async restore(version: Version): Promise<void> {
    const { controller } = this;
    const here = this.edits.here();
    const opened = here && (await openVersion(version, here.work));
    if (!here || here.step !== this.edits.here()?.step) return;
    here.notes.lost.push(...(opened?.lost ?? ["those edits"]));
    if (opened)
      controller.editing.edit(opened.reader, { setAside: true, good: opened.goodReader ?? {} });
    const progress = progressBeside(version);
    if (progress)
      controller.editing.noteProgress(furthest(controller.editing.layers.progress, progress));
    controller.onChange();
  }
}

/** The notice for files that the browser has cleared away. Dismissing it empties `names`. */
export function lostFilesNotice(controller: Controller, names: string[]): Notice[] {
  if (names.length === 0) return [];
  const dismiss = (): void => {
    names.length = 0;
    controller.onChange();
  };
  return [[`This browser has not kept ${[...new Set(names)].join(", ")}.`, ["Dismiss", dismiss]]];
}
