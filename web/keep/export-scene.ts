import type { Controller } from "../view/controller";
import type { Player } from "../view/player";
import { toDataUrl } from "./link";
import { withFilesReplaced } from "./scene-text";

function linesOf(text: string): string[] {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}

/** The step with its edits and controls merged in. */
function mergedText(player: Player): string {
  const { title } = player.description.lesson;
  const scene = { version: 1, title: title || undefined, ...player.ask("document") };
  const json = JSON.parse(JSON.stringify(scene), (key, value) => {
    if (key !== "shaders" || typeof value !== "object" || !value) return value;
    for (const stage of ["vertex", "fragment"]) {
      if (typeof value[stage] === "string" && value[stage].includes("\n"))
        value[stage] = linesOf(value[stage]);
    }
    return value;
  });
  return `${player.ask("readable", { json })}\n`;
}

/**
 * The step as it stands, as one scene file. It names no other: shaders and text are written out,
 * and pictures and models become data URLs.
 */
export async function exportScene(controller: Controller): Promise<string> {
  const { player } = controller;
  const request = controller.current();
  if (!player || !request) throw new Error("There is no scene to export yet.");

  const { page, link, reader } = controller.editing.layers;
  const layers = [page, link, reader];
  const isOneText =
    layers.some(({ scene }) => scene !== undefined) ||
    player.description.lesson.steps[0]?.id === "";
  // The user's own text has comments and a layout worth keeping, if it says everything.
  const asTyped =
    isOneText &&
    layers.every(({ objects = {} }) => Object.keys(objects).length === 0) &&
    !JSON.parse(request.state ?? "{}").edits;

  const text = asTyped ? player.ask("sceneText") : mergedText(player);
  return withFilesReplaced(player, text, ({ name, text: contents }) => {
    if (contents !== null) return linesOf(contents);
    const blob = name.startsWith("data:") ? undefined : request.work.used.get(name);
    if (blob) return toDataUrl(blob);
    return request.source?.kind === "lesson" ? name.replace("../textures/", "glassbox:") : name;
  });
}
