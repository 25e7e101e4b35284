// What dropping files on a view does. docs/editing.md has it as a table.

import { asSource, flattened, type Patch, patched, type Shaders } from "../engine/layers";
import type { EditedObject } from "../engine/messages";
import { hasErrors, ViewError, wasAborted } from "../errors";
import { loadScript } from "../lazy";
import { readText } from "../loading/files";
import { readPicture } from "../loading/pictures";
import type { Request } from "../loading/request";
import { baseName, type LocalFile, localFileName, materialFilesOf } from "../loading/work";
import { fromMemory } from "../storage/file-store";
import { namedIn, unusedName, withPicturesRenamed } from "../storage/layer-files";
import { fingerprint, newId } from "../storage/records";
import type { DroppedScene, SavedDrops } from "../storage/saved-drops";
import type { SavedEdits } from "../storage/saved-edits";
import type { Controller } from "../view/controller";
import { gatherMaterials } from "./materials";
import { sceneForModels, sceneForPicture } from "./scenes-for";
import { about, asCubeFaces, kindByName, type Sorted, sortFiles, stageOf } from "./sort-files";

export interface DropTarget {
  controller: Controller;
  edits: SavedEdits;
  drops: SavedDrops;
  /** Whether the page has asked for something else while the files were being read. */
  overtaken(): boolean;
}

export function isPageFile(name: string): boolean {
  return /\.(x?html?|m?js)$/i.test(name);
}

export function aboutOwnPage(name: string): string {
  return `A view cannot run ${name}. To find what is wrong with a WebGL page of your own, add glassbox-debug.js to it: see “Debug your own page”.`;
}

function among(names: Iterable<string>): (file: { name: string }) => boolean {
  const wanted = new Set([...names].map(baseName));
  return (file) => wanted.has(baseName(file.name));
}

/** It is an edit, which waits for Run. */
async function replaceProgram({ controller, overtaken }: DropTarget, file: File): Promise<void> {
  const { editing, showing, step } = controller;
  const text = await about(file, () => readText(file));
  (await loadScript("program")).refuseSyntaxError(text, file.name);
  const reader = { ...editing.layers.reader, program: asSource(text), dropped: newId() };
  ViewError.throwIfAny(await editing.check({ ...editing.layers, reader }));
  if (overtaken()) return;
  if (controller.showing !== showing || controller.step !== step)
    throw ViewError.saying(`The step changed before ${file.name} had loaded. Drop it again.`);
  await editing.edit(reader, { setAside: true });
  await controller.programSettled();
}

/** Gives the names of the files that it had no use for. If it fails, the view is as it was. */
export async function drop(target: DropTarget, files: File[]): Promise<string[]> {
  const { showing, refused } = target.controller;
  const script = files.find(({ name }) => /\.m?js$/i.test(name));
  const isAlone = !files.some((file) => kindByName(file) === "scenes") && !refused;
  if (script && isAlone && target.controller.engineView?.description.program) {
    await replaceProgram(target, script);
    return files.filter((file) => file !== script).map(({ name }) => name);
  }
  const isExpected = among(
    [showing, refused].flatMap((each) => (each ? [...each.work.named, ...each.work.missing] : [])),
  );
  const sorted = await sortFiles(
    files,
    (scene) => (scene === undefined ? (name) => isExpected({ name }) : namedIn([{ scene }])),
    target.controller.shaderStage,
  );
  await gatherMaterials(target.controller, sorted, showing?.work);
  await new Drop(target, sorted).carryOut();
  return sorted.passedOver;
}

class Drop {
  private readonly controller: Controller;
  private readonly files: File[];
  private readonly shaderNames: Shaders = {};
  private readonly shaderTexts: Shaders = {};

  constructor(
    private readonly target: DropTarget,
    private readonly sorted: Sorted,
  ) {
    const { scenes, models, materials, shaders, pictures, named } = sorted;
    this.controller = target.controller;
    this.files = [...models, ...materials, ...shaders, ...pictures, ...named, ...scenes];
  }

  async carryOut(): Promise<void> {
    const { controller, files } = this;
    const { scenes, models, materials, shaders, pictures, passedOver } = this.sorted;
    for (const file of shaders) {
      const stage = await stageOf(file, controller.shaderStage);
      this.shaderNames[stage] = file.name;
      this.shaderTexts[stage] = asSource(await readText(file));
    }
    if (scenes[0]) return this.showSceneFile(scenes[0]);
    if (this.target.overtaken()) return;

    const { refused } = controller;
    const current = controller.current();
    if (refused && files.some(among(refused.work.missing))) return this.addTo(refused);
    if (current && files.length > 0) {
      const { missing, used } = current.work;
      const isForModel = among(materialFilesOf(current.work));
      if (files.some(isForModel) && models.every(among(used.keys())))
        return this.addMaterials(current);
      // Edits are saved with the files that they name, and those do not include a model's materials.
      if (files.filter((file) => !isForModel(file)).some(among(missing)))
        return materials.length > 0 ? this.addTo(current) : this.giveToEdits(current);
      if (files.every(among(current.work.named))) return this.addTo(current);
      const { link, reader } = controller.editing.layers;
      const inSceneText = namedIn([{ scene: reader.scene ?? link.scene }]);
      if (files.every(({ name }) => inSceneText(name))) return this.renewForEdits(current);
    }
    if (models.length > 0) return this.showModels();
    if (shaders.length + pictures.length === 0) {
      const library = passedOver.find((name) => /\.mtl$/i.test(name));
      if (library)
        throw ViewError.saying(
          `${library} has a model's materials. Drop the model (.obj) that names it.`,
        );
      const page = passedOver.find(isPageFile);
      if (page) throw ViewError.saying(aboutOwnPage(page));
      const useless =
        passedOver.length > 0 ? `Nothing can be shown of ${passedOver.join(", ")}. ` : "";
      throw ViewError.saying(
        `${useless}Drop a scene (.json), shaders, pictures or a model (.obj).`,
      );
    }

    const object = this.selected();
    const takesPictures = object?.uniforms.some(({ role }) => role === "texture");
    if (!current || !object || (shaders.length === 0 && !takesPictures)) return this.showAlone();
    const faults = await this.putOn(object, current);
    if (!faults) return;
    // A lone shader may be sound and just not link with the object's other one.
    if (shaders.length !== 1) throw faults;
    await this.showAlone().catch((alone: unknown) => {
      controller.refused = undefined;
      throw alone;
    });
  }

  private selected(): EditedObject | undefined {
    return this.controller.engineView?.send("editing", { object: "" }).object;
  }

  /** Each takes the place of a file that was brought before, if their names match. */
  private localFiles(over?: Request): Map<string, LocalFile> {
    const nameOf = ({ name }: File): string => (over && localFileName(over.work, name)) ?? name;
    return new Map(this.files.map((file) => [nameOf(file), fromMemory(file)]));
  }

  /** For files that a scene names. */
  private async addTo(from: Request): Promise<void> {
    const request = this.target.drops.withFiles(from, this.localFiles(from));
    if (await this.show(request)) await this.overruleEdits(request);
  }

  /** A picture that came before its MTL file was put on the whole model. It is taken off again. */
  private async addMaterials(current: Request): Promise<void> {
    const { editing } = this.controller;
    const { source, work } = current;
    const isTheirs = among(this.sorted.materials.map(({ name }) => name));
    const made = source?.kind === "file" && source.text ? source : undefined;
    const scene: { objects?: Patch[] } = JSON.parse(made?.text ?? "{}");
    const covered = scene.objects?.filter(({ texture = "" }) => isTheirs({ name: texture })) ?? [];
    if (made && covered.length > 0) {
      for (const object of covered) object.texture = undefined;
      const isDropped = among(this.files.map(({ name }) => name));
      return this.showMade(
        scene,
        made.name,
        [...work.localFiles].filter(([name]) => !isDropped({ name })),
      );
    }
    const isEdit = namedIn([editing.layers.reader]);
    const misplaced = [...work.localFiles.keys()].filter(
      (name) => isTheirs({ name }) && isEdit(name),
    );
    await this.addTo(current);
    if (misplaced.length === 0 || this.target.overtaken()) return;
    const removals = new Map(misplaced.map((name) => [name, undefined]));
    await editing.edit(withPicturesRenamed(editing.layers.reader, removals), { setAside: true });
  }

  /** For new copies of files that only the edited scene text names. */
  private async renewForEdits(current: Request): Promise<void> {
    const { models, pictures } = this.sorted;
    for (const file of models)
      await about(file, async () => (await loadScript("models")).read(file));
    for (const file of pictures) await about(file, () => readPicture(file));
    if (this.controller.showing?.work !== current.work || this.controller.step !== current.step)
      return this.abandon();
    for (const [name, file] of this.localFiles(current)) current.work.localFiles.set(name, file);
    this.controller.persistence?.save();
    // The engine keeps a scene's files for as long as the scene is open.
    if (await this.show(current)) await this.overruleEdits(current);
  }

  /** Being newer, the files win over any edits to their old copies. */
  private overruleEdits({ work }: Request): Promise<void> {
    const isDropped = among(this.files.map(({ name }) => name));
    return this.target.edits.giveWayTo([...work.used.keys()].filter((name) => isDropped({ name })));
  }

  /** False if something else was asked for first. */
  private async show(request: Request): Promise<boolean> {
    await this.controller.load(request);
    const shown = this.controller.showing?.work === request.work;
    if (!shown) this.abandon();
    return shown;
  }

  /** Gives up on the drop. That is an error if the reader changed step, but not if the page did. */
  private abandon(): undefined {
    if (this.target.overtaken() || !this.controller.engineView) return;
    const names = this.files.map(({ name }) => name).join(", ");
    throw ViewError.saying(`The step changed before ${names} had loaded. Drop the files again.`);
  }

  /** A new draft of the scene that is showing keeps its files, and its step. */
  private async showSceneFile(file: File): Promise<void> {
    const { controller } = this;
    const { name } = file;
    const text = await readText(file);
    const { showing, step } = controller;
    const again = showing?.source?.kind === "file" && showing.source.name === name;
    const isInText = namedIn([{ scene: text }]);
    // An exercise's own file may name others.
    const inExercise = among(/"exercise"\s*:\s*"/.test(text) ? (showing?.work.named ?? []) : []);
    const isNamed = (each: string): boolean => isInText(each) || inExercise({ name: each });
    const isDropped = among(this.files.map((each) => each.name));
    const isForModel = among(showing ? materialFilesOf(showing.work, isNamed) : []);
    const kept = [...(again ? showing.work.localFiles : [])].filter(
      ([each]) => (isNamed(each) || isForModel({ name: each })) && !isDropped({ name: each }),
    );
    await this.showScene({ file: name, title: name, fingerprint: fingerprint(name + text) }, kept);
    const steps = controller.engineView?.description.lesson.steps ?? [];
    if (!again || this.target.overtaken() || step === controller.step) return;
    if (steps.some(({ id }) => id === step)) controller.startStep(step);
  }

  private async showScene(scene: DroppedScene, kept: [string, LocalFile][] = []): Promise<void> {
    const from = this.controller.current() ?? this.controller.refused;
    if (!from || this.target.overtaken()) return;
    const request = this.target.drops.withFiles(
      from,
      new Map([...kept, ...this.localFiles()]),
      scene,
    );
    this.target.edits.startClean(request);
    await this.show(request);
  }

  private async showMade(json: object, title: string, kept?: [string, LocalFile][]): Promise<void> {
    const text = `${this.controller.engineView?.send("readable", { json }) ?? JSON.stringify(json)}\n`;
    try {
      await this.showScene(
        { file: title, title, fingerprint: fingerprint(title + text), text },
        kept,
      );
    } catch (cause) {
      // The scene was made for the files, so its line numbers would mean nothing to the reader.
      const { diagnostics } = ViewError.from(cause);
      const nowhere = { file: "", line: 0, column: 0 };
      throw new ViewError(
        diagnostics.map((each) => (each.file === "scene" ? { ...each, ...nowhere } : each)),
      );
    }
  }

  private showModels(): Promise<void> {
    const { editing, showing } = this.controller;
    const { page, link, reader } = editing.layers;
    const { models, shaders, pictures } = this.sorted;
    const look: Patch = {};
    if (shaders.length > 0) {
      look.shaders = this.shaderNames;
    } else if (!showing?.source && page.objects) {
      // The page gave shaders and no scene, so the model is shown with those shaders.
      look.shaders = [link, reader].reduce(flattened, page).objects?.Shape?.shaders;
    }
    if (pictures[0]) look.texture = pictures[0].name;
    const names = models.map((file) => file.name);
    return this.showMade(sceneForModels(names, look), names.join(", "));
  }

  private async showAlone(): Promise<void> {
    const { shaders, pictures } = this.sorted;
    const [picture] = pictures;
    if (picture && shaders.length === 0) {
      const pixels = await about(picture, () => readPicture(picture));
      return this.showMade(sceneForPicture(picture.name, pixels), picture.name);
    }
    const starter = this.controller.engineView?.send("starter", this.shaderTexts);
    const scene = JSON.parse(starter?.scene ?? '{"objects": [{}]}');
    Object.assign(scene.objects[0], starter?.objects?.Shape, { shaders: this.shaderNames });
    if (picture) scene.objects[0].texture = picture.name;
    return this.showMade(scene, shaders.map((file) => file.name).join(" and "));
  }

  private async giveToEdits(current: Request): Promise<void> {
    const { editing, persistence } = this.controller;
    for (const [name, file] of this.localFiles(current)) current.work.localFiles.set(name, file);
    persistence?.save();
    await editing.rebuild();
    ViewError.throwIfAny(this.controller.diagnostics);
  }

  /** Makes the files an edit to the object, or else gives what is wrong with them. */
  private async putOn(object: EditedObject, from: Request): Promise<ViewError | undefined> {
    const { controller } = this;
    const { editing } = controller;
    const { work } = from;
    const pictures = new Map<string, string>();
    for (const file of this.sorted.pictures) {
      const name = unusedName(work, file.name);
      work.localFiles.set(name, fromMemory(file));
      pictures.set(name, file.name);
    }
    const names = [...pictures.keys()];
    const shaders = this.sorted.shaders.length > 0 ? this.shaderTexts : undefined;
    const withPatch = (patch: Patch) => patched(editing.layers.reader, object.name, patch);

    // The new shaders' samplers are not known yet, so for this check the pictures go to "0", "1"…
    const patch = { ...(shaders && { shaders }), textures: { ...(names as object) } };
    const old = new Set(
      controller.engineView?.description.diagnostics.map(({ message }) => message),
    );
    const found = await editing
      .check({ ...editing.layers, reader: withPatch(patch) })
      .catch((cause: unknown) => (wasAborted(cause) ? undefined : Promise.reject(cause)));
    // Errors that the scene already had are not counted against the dropped files.
    const faults =
      found?.filter(({ message, file }) => !old.has(message) || this.fileOf(file)) ?? [];
    const movedOn = !found || controller.showing?.work !== work || controller.step !== from.step;
    if (hasErrors(faults) || movedOn) for (const name of names) work.localFiles.delete(name);
    if (hasErrors(faults)) {
      const ownNames = (message: string): string =>
        [...pictures].reduce((text, [name, own]) => text.replace(name, () => own), message);
      return new ViewError(
        faults.map((each) => ({
          ...each,
          message: ownNames(each.message),
          file: this.fileOf(each.file) ?? each.file,
        })),
      );
    }
    if (movedOn) return this.abandon();

    const gesture = `drop ${performance.now()}`;
    if (shaders) await editing.edit(withPatch({ shaders }), { gesture, setAside: true });
    if (names.length > 0)
      await editing.edit(withPatch(texturesFor(this.selected() ?? object, names)), { gesture });
    return undefined;
  }

  /** The dropped file behind "vertex shader" or "fragment shader". */
  private fileOf(stage: string): string | undefined {
    return this.shaderNames[stage.replace(" shader", "") as keyof Shaders];
  }
}

function texturesFor({ uniforms }: EditedObject, names: string[]): Patch {
  const cube = uniforms.find(({ type }) => type === "samplerCube");
  const flat = uniforms.filter(({ type }) => type === "sampler2D");
  const [first = ""] = names;
  if (cube && (names.length === 6 || flat.length === 0))
    return { textures: { [cube.name]: names.length === 6 ? asCubeFaces(names) : first } };
  const pairs = flat.slice(0, names.length).map(({ name }, index) => [name, names[index]]);
  return { texture: first, textures: Object.fromEntries(pairs) };
}
