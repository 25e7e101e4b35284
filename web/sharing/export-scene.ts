import { loadScript } from "../lazy";
import type { Controller } from "../view/controller";
import type { EngineView } from "../view/engine-view";
import { toDataUrl } from "./link";
import { withFilesReplaced } from "./scene-text";

function linesOf(text: string): string[] {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}

/** The step with its edits and controls merged in. */
function mergedText(engineView: EngineView): string {
  const { title } = engineView.description.lesson;
  const scene = { version: 1, title: title || undefined, ...engineView.send("document") };
  const json = JSON.parse(JSON.stringify(scene), (key, value) => {
    if (key === "program" && typeof value === "string" && value.includes("\n"))
      return linesOf(value);
    if (key !== "shaders" || typeof value !== "object" || !value) return value;
    for (const stage of ["vertex", "fragment"]) {
      if (typeof value[stage] === "string" && value[stage].includes("\n"))
        value[stage] = linesOf(value[stage]);
    }
    return value;
  });
  return `${engineView.send("readable", { json })}\n`;
}

/** A piece of code, or the start of a picture and then its name, as they are written in JSON. */
const codeOrPicture = /```.*?```|`[^`\n]*`|(!\[[^[\]]*\]\()(<[^<>"\n]+>|[^\s<>()"]+(?=[ )]))/gs;

/** Writes the pictures of a scene's lesson text into that text. */
async function withTextPictures(json: string, files: Map<string, Blob>): Promise<string> {
  const urls = new Map<string, string>();
  for (const [, , written = ""] of json.matchAll(codeOrPicture)) {
    const name = written
      .replace(/^<|>$/g, "")
      .replace(/(?:\\u[\da-f]{4}|\\\/)+/gi, (escapes) => JSON.parse(`"${escapes}"`));
    // A picture with a scheme or a host is not shown, even if it is also a texture.
    const blob = /:|^\/\//.test(name) ? undefined : files.get(name);
    if (!blob) continue;
    // The text takes only a URL that says it is a picture. Which kind, the bytes decide.
    const type = blob.type.startsWith("image/") ? blob.type : "image/png";
    urls.set(written, await toDataUrl(blob.slice(0, blob.size, type)));
  }
  return json.replace(codeOrPicture, (whole, start, written) =>
    urls.has(written) ? start + urls.get(written) : whole,
  );
}

/**
 * The step as it stands, as one scene file. It names no other: shaders and text are written out,
 * and pictures and models become data URLs.
 */
export async function exportScene(controller: Controller): Promise<string> {
  const { engineView } = controller;
  const request = controller.current();
  if (!engineView || !request) throw new Error("There is no scene to export yet.");

  const { page, link, reader } = controller.editing.layers;
  const layers = [page, link, reader];
  const isOneText =
    layers.some(({ scene }) => scene !== undefined) ||
    engineView.description.lesson.steps[0]?.id === "";
  // Keep the user's own text, with its comments and layout, unless other edits have to be merged
  // in.
  const asTyped =
    isOneText &&
    // The editor's text leaves the exercise out.
    !engineView.description.exercise &&
    layers.every(
      ({ objects = {}, program }) => program === undefined && Object.keys(objects).length === 0,
    ) &&
    !JSON.parse(request.state ?? "{}").edits;

  const text = asTyped ? engineView.send("sceneText") : mergedText(engineView);
  const scene = await withFilesReplaced(engineView, text, async ({ name, text: contents }) => {
    if (contents !== null) return linesOf(contents);
    const blob = name.startsWith("data:") ? undefined : request.work.used.get(name);
    if (blob && request.work.materialFiles.has(name))
      return toDataUrl(await (await loadScript("models")).embed(name, request.work, toDataUrl));
    if (blob) return toDataUrl(blob);
    return request.source?.kind === "lesson" ? name.replace("../textures/", "glassbox:") : name;
  });
  return withTextPictures(scene, request.work.used);
}
