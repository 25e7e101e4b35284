// The text after "#share=": a version, a dot, and deflated JSON in URL-safe Base64.

import type { Layer } from "../engine/layers";
import { ViewError } from "../errors";
import { gather } from "../loading/files";
import type { Source } from "../loading/request";
import { allText, hasProgram, isLayer, isObject, isTextMap } from "../storage/type-guards";

const newestVersion = 3;

export interface SharedStep {
  /** The page's layer, and over it the link's own. */
  given: Layer;
  edits: Layer;
  /** `edits` as they were when they last worked, if they do not now. */
  good?: Layer | undefined;
}

export interface Shared {
  source?: Source | undefined;
  /** What names in the edits resolve against, for a source with no address of its own. */
  base?: string | undefined;
  step: string;
  seed: string;
  paused: boolean;
  tab?: string | undefined;
  /** As the `state` attribute has it. */
  state: object;
  /** The steps that have layers, by id. */
  steps: Record<string, SharedStep>;
  /** Name to data URL. */
  files: Record<string, string>;
}

export function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    // Drop the type's parameters, since a comma in one would end the data URL's header.
    reader.readAsDataURL(blob.slice(0, blob.size, blob.type.split(";")[0]));
  });
}

/** Not by `fetch`, which a strict content security policy forbids even for a data URL. */
function fromBase64(text: string, type = ""): Blob {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return new Blob([bytes], { type });
}

export function fromDataUrl(url: string): Blob {
  return fromBase64(url.slice(url.indexOf(",") + 1), /^data:([^;,]*)/.exec(url)?.[1]);
}

export async function writeLink(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify(shared)]).stream();
  const deflated = await new Response(json.pipeThrough(new CompressionStream("deflate"))).blob();
  const [, base64 = ""] = (await toDataUrl(deflated)).split(",");
  const layers = Object.values(shared.steps).flatMap(Object.values);
  return `${layers.some(hasProgram) ? 3 : 2}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function isSource(source: unknown): boolean {
  if (!isObject(source)) return source === undefined;
  if (source.kind === "text")
    return allText(source.text, source.base) && !!new URL(`${source.base}`);
  if (source.kind === "url") return allText(source.address);
  return source.kind === "file"
    ? allText(source.name, source.text ?? "")
    : source.kind === "lesson" && allText(source.id);
}

function isStep(step: unknown): boolean {
  return isObject(step) && [step.given, step.edits, step.good ?? {}].every(isLayer);
}

function isShared(value: unknown): value is Shared {
  return (
    isObject(value) &&
    isSource(value.source) &&
    (value.base === undefined || /^https?:$/.test(new URL(`${value.base}`).protocol)) &&
    isObject(value.steps) &&
    Object.values(value.steps).every(isStep) &&
    isObject(value.state) &&
    isTextMap(value.files) &&
    allText(value.step, value.seed, value.base ?? "", value.tab ?? "")
  );
}

/** Version 1 held the layers of one step, the one that it opens at. */
function fromVersion1({ given, edits, ...rest }: Record<string, unknown>): unknown {
  return { ...rest, steps: { [`${rest.step}`]: { given, edits } } };
}

export async function readLink(link: string): Promise<Shared> {
  // Whatever follows is punctuation from the message that the link was in.
  const [, version, data = ""] = /^(\d+)\.([\w-]*)/.exec(link) ?? [];
  if (Number(version) > newestVersion) {
    throw ViewError.saying("This link was made by a newer Glassbox. Get a newer glassbox.js.");
  }
  try {
    const deflated = fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"));
    // A short link must not unpack into gigabytes.
    const limit = 2 ** 26 + 20 * deflated.size;
    // The stream ends with a checksum, so it fails if any of it is missing or altered.
    const stream = deflated.stream().pipeThrough(new DecompressionStream("deflate"));
    const json = await gather(stream, (bytes) => {
      if (bytes > limit) throw new RangeError();
    });
    const written = JSON.parse(await json.text());
    const shared: unknown = Number(version) === 1 ? fromVersion1(written) : written;
    if (isShared(shared)) return shared;
  } catch {
    // Whatever went wrong, the link is damaged, and the message below says so.
  }
  throw ViewError.saying(
    "This link is cut off or damaged. Some mail and chat programs shorten long links: " +
      "copy the whole of it, or ask for it again.",
  );
}
