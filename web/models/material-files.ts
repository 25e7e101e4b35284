// Finds the MTL files and pictures that a model names: beside it, or inside it.
import { readText } from "../loading/files";
import type { MaterialSource, ModelReader } from "../loading/models";

export interface Found {
  /** From the model's folder. */
  path: string;
  /** As a scene would name it. */
  name: string;
  blob: Blob;
}

/** Up to the last slash of its path. A model that is a data URL has none. */
function folderOf(model: string): string {
  if (/^(data|blob):/.test(model)) return "";
  const address = model.replace(/[?#].*/s, "").replaceAll("\\", "/");
  // The slashes before a host are no part of the path.
  return /^[^/]*\/\/+[^/]*$/.test(address) ? `${address}/` : address.replace(/[^/]*$/, "");
}

// An exported scene names no other file, so its models start with a comment for each of theirs.
const marker = "# glassbox-file ";

export const embed: ModelReader["embed"] = async (model, { used, materialFiles }, toDataUrl) => {
  const obj = used.get(model) as Blob;
  const lines: string[] = [];
  for (const name of materialFiles.get(model) ?? []) {
    const blob = used.get(name);
    if (blob)
      lines.push(`${marker}${await toDataUrl(blob)} ${name.slice(folderOf(model).length)}\n`);
  }
  return lines.length > 0 ? new Blob([...lines, await readText(obj)]) : obj;
};

/** Data URLs, by path. */
function embeddedIn(text: string): Map<string, string> {
  const files = new Map<string, string>();
  for (let start = 0; text.startsWith(`${marker}data:`, start); ) {
    const space = text.indexOf(" ", start + marker.length);
    const end = text.indexOf("\n", space);
    if (space < 0 || end < 0) break;
    files.set(text.slice(space + 1, end).trimEnd(), text.slice(start + marker.length, space));
    start = end + 1;
  }
  return files;
}

/** Makes a function that gives the first of some paths that can be had, or the first one's error. */
export function fileFinder(objText: string, source: MaterialSource) {
  const { model, work } = source;
  const embedded = embeddedIn(objText);
  const folder = folderOf(model);
  const asked = new Set<string>();
  work.materialFiles.set(model, asked);

  return async (paths: string[], kind: "text" | "picture"): Promise<Found> => {
    const errors: unknown[] = [];
    const inside = paths.filter((path) => embedded.has(path));
    for (const path of inside.length > 0 ? inside : paths) {
      const name = embedded.get(path) ?? folder + path;
      if (inside.length === 0) asked.add(name);
      try {
        const blob = await source.fetch(name, kind);
        // Some servers answer with a page of their own for a file that they do not have.
        if (blob.type.startsWith("text/html")) throw new Error("the server sent a web page.");
        for (const each of paths) work.missing.delete(folder + each);
        return { path, name, blob };
      } catch (cause) {
        errors.push(cause);
      }
    }
    throw errors[0];
  };
}
