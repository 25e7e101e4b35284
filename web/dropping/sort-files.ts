import type { ShaderStage } from "../engine/messages";
import { reasonOf, ViewError } from "../errors";
import { readText, refuseIfLarge } from "../loading/files";

export interface Sorted {
  scenes: File[];
  models: File[];
  /** MTL files. `gatherMaterials` adds the pictures that they name. */
  materials: File[];
  shaders: File[];
  pictures: File[];
  /** Files of any other kind that a scene names, such as a lesson's text. */
  named: File[];
  /** The names of the rest. */
  passedOver: string[];
}

type Kind = Exclude<keyof Sorted, "passedOver">;
type StageOfText = (text: string) => Promise<ShaderStage | null>;

const shaderName = /\.(vert|vs|vsh|vertex|frag|fs|fsh|fragment|glsl[vf]?|essl|shader)$/i;
const pictureName = /\.(a?png|jpe?g|gif|webp|avif|bmp|svg|ico|tiff?|hei[cf])$/i;

export async function about<Result>(file: File, task: () => Result): Promise<Awaited<Result>> {
  try {
    return await task();
  } catch (cause) {
    throw ViewError.saying(`Cannot load "${file.name}": ${reasonOf(cause)}`, file.name);
  }
}

export function kindByName({ name, type }: File): Kind | undefined {
  if (/\.json[c5]?$/i.test(name)) return "scenes";
  if (/\.obj$/i.test(name)) return "models";
  if (/\.mtl$/i.test(name)) return "materials";
  if (shaderName.test(name)) return "shaders";
  return pictureName.test(name) || type.startsWith("image/") ? "pictures" : undefined;
}

/** Text editors add ".txt" to a shader's name, and a picture may have no ending at all. */
async function kindByContents(file: File, stageOfText: StageOfText): Promise<Kind | undefined> {
  if (/^(read.?me|licen[cs]e)\b/i.test(file.name)) return undefined;
  if (/\.txt$/i.test(file.name)) {
    const start = await readText(file.slice(0, 2 ** 20));
    return (await stageOfText(start)) ? "shaders" : undefined;
  }
  refuseIfLarge(file.size, "picture");
  (await createImageBitmap(file)).close();
  return "pictures";
}

/** A dropped File only points at the disk, and cannot be read once the file there has changed. */
function copyOf(file: File, kind: Kind): Promise<File> {
  return about(file, async () => {
    refuseIfLarge(file.size, ["scenes", "shaders", "materials"].includes(kind) ? "text" : "model");
    return new File([await file.arrayBuffer()], file.name, { type: file.type });
  });
}

/** What a scene's `exercise` names is JSON too, but is no scene. */
function isExerciseFile(text: string): boolean {
  return /"solution"\s*:\s*\{/.test(text) && !/"exercise"\s*:/.test(text);
}

/** Given the text of any scene that was dropped, `namedBy` makes a test of whether a file is named. */
export async function sortFiles(
  files: File[],
  namedBy: (scene: string | undefined) => (name: string) => boolean,
  stageOfText: StageOfText,
): Promise<Sorted> {
  const sorted: Sorted = {
    scenes: [],
    models: [],
    materials: [],
    shaders: [],
    pictures: [],
    named: [],
    passedOver: [],
  };
  let first: File | undefined;
  const texts: string[] = [];
  for (const file of files.filter((each) => kindByName(each) === "scenes")) {
    const copy = await copyOf(file, "scenes");
    const text = await about(copy, () => readText(copy));
    if (isExerciseFile(text)) texts.push(text);
    else if (!first) {
      first = file;
      sorted.scenes.push(copy);
      texts.push(text);
    }
  }
  const isNamed = namedBy(first && texts.join("\n"));

  for (const file of files) {
    if (file === first) continue;
    const named = isNamed(file.name);
    if (file.name.startsWith(".") && !named) continue;
    let kind = kindByName(file) ?? (await kindByContents(file, stageOfText).catch(() => undefined));
    if (!kind || kind === "scenes") kind = named ? "named" : undefined;
    if (kind) sorted[kind].push(await copyOf(file, kind));
    else sorted.passedOver.push(file.name);
  }
  return sorted;
}

export async function stageOf(shader: File, stageOfText: StageOfText): Promise<ShaderStage> {
  if (/\.(v\w+|glslv)$/i.test(shader.name)) return "vertex";
  if (/\.(f\w+|glslf)$/i.test(shader.name)) return "fragment";
  return (await stageOfText(await readText(shader))) ?? "fragment";
}

const faces = [
  /pos.?x|px|right/i,
  /neg.?x|nx|left/i,
  /pos.?y|py|top|up/i,
  /neg.?y|ny|bottom|down/i,
  /pos.?z|pz|front/i,
  /neg.?z|nz|back/i,
];

/** In GL's order, if the names say which face is which; otherwise as they came. */
export function asCubeFaces(names: string[]): string[] {
  const ordered = faces.flatMap((face) => names.filter((name) => face.test(name)));
  return ordered.length === 6 && new Set(ordered).size === 6 ? ordered : names;
}
