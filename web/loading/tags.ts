// Scenes and shaders that are written in the page, in <script> tags.

import type { Shaders } from "../engine/layers";
import { reasonOf, ViewError } from "../errors";
import { fetchFile, readText } from "./files";
import type { Source } from "./request";

export async function pageParsed(): Promise<void> {
  if (document.readyState !== "loading") return;
  await new Promise((done) => document.addEventListener("readystatechange", done, { once: true }));
}

/** An element is connected as soon as its start tag has been read, before its children exist. */
export async function tagsParsed(view: Element): Promise<void> {
  const namesIds = view.matches("[vertex], [fragment], [src^='#']");
  if (!view.nextSibling || namesIds) await pageParsed();
}

function tagFor(view: Element, id: string | null, type: string): Element | null {
  if (!id) return view.querySelector(`:scope > script[type="${type}" i]`);
  const name = id.replace(/^#/, "");
  const tag =
    (view.getRootNode() as Partial<Document>).getElementById?.(name) ??
    document.getElementById(name);
  if (!tag) throw ViewError.saying(`Nothing in this page has the id "${name}".`);
  return tag;
}

export function sceneInTag(view: Element, id: string | null): Source | undefined {
  const text = tagFor(view, id, "application/json")?.textContent;
  return text ? { kind: "text", text, base: document.baseURI, inPage: true } : undefined;
}

export async function shadersInTags(
  view: Element,
  signal: AbortSignal,
): Promise<Shaders | undefined> {
  let shaders: Shaders | undefined;
  for (const stage of ["vertex", "fragment"] as const) {
    const tag = tagFor(view, view.getAttribute(stage), `x-shader/x-${stage}`);
    if (!tag) continue;
    const src = tag.getAttribute("src");
    try {
      const blob = src && (await fetchFile(new URL(src, document.baseURI), "text", { signal }));
      shaders = { ...shaders, [stage]: blob ? await readText(blob) : tag.textContent };
    } catch (cause) {
      throw ViewError.saying(`Cannot load "${src}": ${reasonOf(cause)}`);
    }
  }
  return shaders;
}
