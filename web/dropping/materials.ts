// A model, its MTL files and their pictures may be dropped together, or one by one in any order.
import { readText } from "../loading/files";
import { baseName, materialFilesOf, type Work } from "../loading/work";
import { kindByName, type Sorted } from "./sort-files";

/** Those dropped on a view, in case the model that they belong to comes later. By base name. */
const recentFiles = new WeakMap<object, Map<string, File>>();
const mostRecentFiles = 100;

function isLibrary(file: File): boolean {
  return kindByName(file) === "materials";
}

/** A test of whether a file is named on a line that starts with `keyword`, in any of the texts. */
function namedAfter(keyword: string, texts: string[]): (name: string) => boolean {
  const pattern = new RegExp(`^[ \\t]*${keyword}.*`, "gim");
  const lines = texts.flatMap((text) => text.match(pattern) ?? []);
  const words = `${lines.join(" ")} `
    .normalize()
    .toLowerCase()
    .replace(/[\s"/\\]/g, " ");
  return (name) => words.includes(` ${baseName(name)} `);
}

/** The files that came before this drop, with the latest of each name. */
async function earlierFiles(recent: Map<string, File>, work?: Work): Promise<File[]> {
  const files = new Map<string, File>();
  for (const [name, file] of work?.localFiles ?? []) {
    const blob = await file.read();
    if (blob) files.set(baseName(name), new File([blob], name, { type: blob.type }));
  }
  return [...new Map([...files, ...recent]).values()];
}

/**
 * Leaves in `sorted.materials` just the MTL files that a model wants, and the pictures that they
 * name, whether those were dropped now or earlier. Such a picture is no longer among `pictures`.
 */
export async function gatherMaterials(view: object, sorted: Sorted, work?: Work): Promise<void> {
  const { scenes, models, materials, pictures } = sorted;
  const dropped = [...materials, ...pictures];
  const recent = recentFiles.get(view) ?? new Map<string, File>();
  const latest = [...recent, ...dropped.map((file) => [baseName(file.name), file] as const)];
  recentFiles.set(view, new Map(latest.slice(-mostRecentFiles)));
  if (models.length + materials.length === 0) return;

  const names = new Set(dropped.map(({ name }) => baseName(name)));
  const earlier = (await earlierFiles(recent, work)).filter(
    ({ name }) => !names.has(baseName(name)),
  );
  if (![...materials, ...earlier].some(isLibrary)) return;

  const texts = await Promise.all(models.map(readText));
  const inModels = namedAfter(
    "mtllib",
    texts.filter((text) => text.includes("usemtl")),
  );
  const asked = new Set(work && models.length === 0 ? materialFilesOf(work).map(baseName) : []);
  // A scene's models may be on a server, where they cannot be looked into yet.
  const isWanted = ({ name }: File): boolean =>
    scenes.length > 0 || inModels(name) || asked.has(baseName(name));
  const libraries = [
    ...materials.filter(isWanted),
    ...earlier.filter((file) => isLibrary(file) && inModels(file.name)),
  ];
  sorted.passedOver.push(...materials.filter((file) => !isWanted(file)).map(({ name }) => name));

  const inLibraries = namedAfter(
    "(map_|bump|norm|disp|refl)",
    await Promise.all(libraries.map(readText)),
  );
  const theirs = [...pictures, ...earlier].filter(({ name }) => inLibraries(name));
  sorted.materials = [...libraries, ...theirs];
  sorted.pictures = pictures.filter((file) => !theirs.includes(file));
}
