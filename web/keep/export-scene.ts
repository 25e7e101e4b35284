import type { Controller } from "../view/controller";
import { readText } from "../view/files";
import { toDataUrl } from "./link";
import { filesInUse } from "./sharing";

const prose = new Set(["name", "label", "title", "description"]);

/**
 * The step as it stands, as one scene file. It names no other: shaders and text are written out,
 * and pictures and models become data URLs.
 */
export async function exportScene(controller: Controller): Promise<string> {
  const { player } = controller;
  const request = controller.current();
  if (!player || !request) throw new Error("There is no scene to export yet.");

  const contents = new Map<string, string | string[]>();
  for (const [name, blob] of filesInUse(controller, request)) {
    const isText = player.ask("fileText", { name }) !== null;
    contents.set(name, isText ? linesOf(await readText(blob)) : await toDataUrl(blob));
  }
  const written = (key: string, value: unknown): unknown => {
    if (typeof value !== "string" || prose.has(key)) return value;
    if (contents.has(value)) return contents.get(value);
    if (/^(vertex|fragment)$/.test(key) && value.includes("\n")) return linesOf(value);
    if (request.source?.kind !== "lesson") return value;
    if (value.startsWith("../textures/")) return value.replace("../textures/", "glassbox:");
    const text = /\.(vert|frag|md)$/.test(value) && player.ask("fileText", { name: value });
    return text ? linesOf(text) : value;
  };

  const { title, steps } = player.description.lesson;
  const scene = { version: 1, title: title || undefined, ...player.ask("document") };
  const json = JSON.parse(JSON.stringify(scene), written);
  const { given, own } = controller.editing;
  const asTyped =
    (own.scene !== undefined || steps[0]?.id === "") &&
    !given.objects &&
    !own.objects &&
    !JSON.parse(request.state ?? "{}").edits &&
    request.source?.kind !== "lesson" &&
    ![...contents.keys()].some((name) => JSON.stringify(scene).includes(JSON.stringify(name)));
  // The user's own text has comments and a layout worth keeping.
  return asTyped ? player.ask("sceneText") : `${player.ask("readable", { json })}\n`;
}

function linesOf(text: string): string[] {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}
