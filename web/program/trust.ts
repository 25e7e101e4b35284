// Decides which programs wait for Run: those that neither the page's author nor the reader wrote.
import type { Layer } from "../engine/layers";
import { localFileName, type Work } from "../loading/work";
import type { Controller } from "../view/controller";

const approved = new WeakMap<Work, Set<string>>();

/** Until an edit has been built, the engine still has the text of the layer before. */
function lastDrop({ editing }: Controller): string | undefined {
  return editing.layers.reader.dropped ?? editing.built?.dropped;
}

/** Run holds for one step, until another program is dropped on it. */
function keyOf(controller: Controller): string {
  return JSON.stringify([controller.step, lastDrop(controller)]);
}

function mayHoldProgram(layer: Layer | undefined): boolean {
  return (layer?.program ?? layer?.scene) !== undefined;
}

/** Where a program that has to wait came from. */
export function unapprovedSource(controller: Controller): "link" | "file" | undefined {
  const { showing, editing, engineView, host } = controller;
  if (!showing || approved.get(showing.work)?.has(keyOf(controller))) return undefined;
  const { link, source, work } = showing;
  const { page, link: linked, goodLink } = editing.layers;
  // An exercise's solution and mistakes are programs too, and may be in its own file.
  const files = [engineView?.description.program?.file ?? "", ...work.used.keys()]
    .filter((name, index) => index === 0 || /\.(m?js|json)$/i.test(name))
    .flatMap((name) => work.localFiles.get(localFileName(work, name) ?? "") ?? []);
  if (lastDrop(controller) || files.some(({ inLink }) => !inLink)) return "file";
  // A dropped scene has a file of its own, where a link's has one of the link's.
  const hasDroppedFiles = [...work.localFiles.values()].some(({ inLink }) => !inLink);
  if (source?.kind === "file" && (!link || hasDroppedFiles)) return "file";
  if (source?.kind === "url" && localFileName(work, source.address)) return "file";
  // An exported page is itself a script that the reader has chosen to open.
  if (!link || host.hasAttribute("data-exported")) return undefined;
  // The saved state of a link can patch any key of the scene.
  const isPatched = JSON.parse(showing.state ?? "{}").edits !== undefined;
  const isPlainLesson = source?.kind === "lesson" && files.length === 0 && !isPatched;
  return isPlainLesson && ![page, linked, goodLink].some(mayHoldProgram) ? undefined : "link";
}

export function approve(controller: Controller): void {
  const work = controller.showing?.work;
  if (work) approved.set(work, (approved.get(work) ?? new Set<string>()).add(keyOf(controller)));
}
