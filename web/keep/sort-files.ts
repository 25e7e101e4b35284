import { readText } from "../view/files";

export interface Sorted {
  scenes: File[];
  models: File[];
  shaders: File[];
  pictures: File[];
}

const shaderName = /\.(vert|vs|vsh|vertex|frag|fs|fsh|fragment|glsl[vf]?|essl|shader|txt)$/i;

/** Whatever has no telling name is tried as a picture, since the browser goes by its contents. */
export function sortFiles(files: File[]): Sorted {
  const sorted: Sorted = { scenes: [], models: [], shaders: [], pictures: [] };
  for (const file of files) {
    if (/\.json[c5]?$/i.test(file.name)) sorted.scenes.push(file);
    else if (/\.obj$/i.test(file.name)) sorted.models.push(file);
    else if (shaderName.test(file.name)) sorted.shaders.push(file);
    else if (!/^\.|\.(mtl|md)$/i.test(file.name)) sorted.pictures.push(file);
  }
  return sorted;
}

export async function stageOf(shader: File): Promise<"vertex" | "fragment"> {
  if (/\.(v\w+|glslv)$/i.test(shader.name)) return "vertex";
  if (/\.(f\w+|glslf)$/i.test(shader.name)) return "fragment";
  const code = (await readText(shader)).replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "");
  return /\bgl_Position\b/.test(code) ? "vertex" : "fragment";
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
