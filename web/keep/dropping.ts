// What dropping files on a view does. docs/editing.md has it as a table.
import type { EditedObject } from "../engine/messages";
import { hasErrors, reasonOf, ViewError } from "../errors";
import type { Controller, Request } from "../view/controller";
import { decode, readText, refuseIfLarge } from "../view/files";
import { asSource, baseName, type Patch, patched, type Shaders } from "../view/work";
import { fingerprint } from "./records";
import type { Saving } from "./saving";
import { sceneForModels, sceneForPicture } from "./scenes-for";
import { asCubeFaces, type Sorted, sortFiles, stageOf } from "./sort-files";

async function about<Result>(file: File, task: () => Result): Promise<Awaited<Result>> {
  try {
    return await task();
  } catch (cause) {
    throw ViewError.saying(`Cannot load "${file.name}": ${reasonOf(cause)}`, file.name);
  }
}

function among(names: Iterable<string>): (file: File) => boolean {
  const wanted = new Set([...names].map(baseName));
  return (file) => wanted.has(baseName(file.name));
}

/** One drop. Whatever goes wrong, the view is left as it was. */
export class Drop {
  private readonly sorted: Sorted;
  private readonly shaderNames: Shaders = {};
  private readonly shaderTexts: Shaders = {};

  constructor(
    private readonly controller: Controller,
    private readonly saving: Saving,
    private readonly files: File[],
    /** Whether the page has asked for something else while the files were being read. */
    private readonly overtaken: () => boolean,
  ) {
    this.sorted = sortFiles(files);
  }

  async carryOut(): Promise<void> {
    const { controller, files } = this;
    const { scenes, models, shaders, pictures } = this.sorted;
    const { refused } = controller;
    const current = controller.current();
    for (const file of [...scenes, ...shaders])
      await about(file, () => refuseIfLarge(file.size, "text"));

    if (scenes[0]) return this.showScene(scenes[0], scenes[0].name);
    if (refused && files.some(among(refused.work.missing)))
      return this.show(this.saving.withFiles(refused, files));
    if (current && files.some(among(current.work.missing))) return this.giveToEdits(current);
    if (current && files.length > 0 && files.every(among(current.work.named)))
      return this.show(this.saving.withFiles(current, files));

    for (const file of shaders) {
      const stage = await stageOf(file);
      this.shaderNames[stage] = file.name;
      this.shaderTexts[stage] = asSource(await readText(file));
    }
    if (this.overtaken()) return;
    if (models.length > 0) return this.showModels();
    if (shaders.length + pictures.length === 0) {
      throw ViewError.saying("Drop a scene (.json), shaders, pictures or a model (.obj).");
    }
    const object = this.target();
    const takesPictures = object?.uniforms.some(({ role }) => role === "texture");
    if (!current || !object || (shaders.length === 0 && !takesPictures)) return this.showAlone();
    try {
      await this.putOn(object, current);
    } catch (error) {
      // A lone shader may only be at odds with the object's other one.
      if (shaders.length !== 1) throw error;
      await this.showAlone().catch((alone: unknown) => {
        controller.refused = undefined;
        throw alone;
      });
    }
  }

  private target(): EditedObject | undefined {
    return this.controller.player?.ask("editing", { object: "" }).object;
  }

  private async show(request: Request): Promise<void> {
    if (this.overtaken()) return;
    await this.controller.load(request);
    if (this.controller.showing === request) await this.saving.saveDrop(request);
  }

  private async showScene(scene: File, title: string): Promise<void> {
    const from = this.controller.current() ?? this.controller.refused;
    if (!from) return;
    const text = await about(scene, () => readText(scene));
    const dropped = { file: scene.name, title, fingerprint: fingerprint(title + text) };
    await this.show(this.saving.withFiles(from, [...this.files, scene], dropped));
  }

  private showMade(json: object, title: string): Promise<void> {
    const text = this.controller.player?.ask("readable", { json }) ?? JSON.stringify(json);
    return this.showScene(new File([`${text}\n`], "scene.json"), title);
  }

  private showModels(): Promise<void> {
    const { editing, showing } = this.controller;
    const { models, shaders, pictures } = this.sorted;
    const look: Patch = {};
    if (shaders.length > 0) {
      look.shaders = this.shaderNames;
    } else if (!showing?.source && editing.given.objects) {
      // The page is about its shaders, so they are what the model is for.
      look.shaders = {
        ...editing.given.objects.Shape?.shaders,
        ...editing.own.objects?.Shape?.shaders,
      };
    }
    if (pictures[0]) look.texture = pictures[0].name;
    const names = models.map((file) => file.name);
    return this.showMade(sceneForModels(names, look), names.join(", "));
  }

  private async showAlone(): Promise<void> {
    const { shaders, pictures } = this.sorted;
    const [picture] = pictures;
    if (picture && shaders.length === 0) {
      const { width = 1, height = 1 } = await about(picture, () => {
        refuseIfLarge(picture.size, "picture");
        return decode(picture, "picture");
      });
      return this.showMade(sceneForPicture(picture.name, width / height), picture.name);
    }
    const starter = this.controller.player?.ask("starter", this.shaderTexts);
    const scene = JSON.parse(starter?.scene ?? '{"objects": [{}]}');
    Object.assign(scene.objects[0], starter?.objects?.Shape, { shaders: this.shaderNames });
    if (picture) scene.objects[0].texture = picture.name;
    return this.showMade(scene, shaders.map((file) => file.name).join(" and "));
  }

  private async giveToEdits({ work }: Request): Promise<void> {
    for (const file of this.files) work.brought.set(file.name, Promise.resolve(file));
    await this.saving.save();
    ViewError.throwIfAny(await this.controller.editing.apply());
  }

  private async putOn(object: EditedObject, { work }: Request): Promise<void> {
    const { editing } = this.controller;
    const before = editing.own;
    const oldFaults = JSON.stringify(this.controller.player?.description.diagnostics);
    const names = this.sorted.pictures.map((file) => {
      // The engine has the earlier file of this name, and Undo may want it again.
      let name = file.name;
      for (let copy = 2; work.used.has(name) || work.brought.has(name); copy++)
        name = file.name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
      work.brought.set(name, Promise.resolve(file));
      return name;
    });
    const patch = async (change: Patch): Promise<void> => {
      editing.own = patched(editing.own, object.name, change);
      const faults = await editing.apply();
      // A picture is not to blame for a shader that was broken already.
      const old = change.shaders === undefined && JSON.stringify(faults) === oldFaults;
      if (!hasErrors(faults) || old) return;
      editing.own = before;
      for (const name of names) work.brought.delete(name);
      await editing.apply();
      const fileOf = (file: string): string =>
        this.shaderNames[file.replace(" shader", "") as keyof Shaders] ?? file;
      throw new ViewError(faults.map((each) => ({ ...each, file: fileOf(each.file) })));
    };
    if (this.sorted.shaders.length > 0) await patch({ shaders: this.shaderTexts });
    // Only now is it known what samplers there are.
    if (names.length > 0) await patch(texturesFor(this.target() ?? object, names));
    await this.saving.save();
    this.controller.onChange();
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
