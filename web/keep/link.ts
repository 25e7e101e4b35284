// The text after "#share=": a version, a dot, and deflated JSON in URL-safe Base64.
import { ViewError } from "../errors";
import { gather } from "../view/files";
import type { Source } from "../view/sources";
import type { Layer } from "../view/work";

export const linkVersion = 1;

export interface Shared {
  source?: Source | undefined;
  step: string;
  seed: string;
  paused: boolean;
  /** As the `state` attribute has it. */
  state: object;
  given: Layer;
  edits: Layer;
  /** Name to data URL. */
  files: Record<string, string>;
}

export function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    // A type with parameters could hold a comma.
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
  return `${linkVersion}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function allText(...values: unknown[]): boolean {
  return values.every((value) => typeof value === "string");
}

function isSource(source: unknown): boolean {
  if (!isObject(source)) return source === undefined;
  if (source.kind === "text")
    return allText(source.text, source.base) && !!new URL(`${source.base}`);
  if (source.kind === "url") return allText(source.address);
  return source.kind === "file"
    ? allText(source.name)
    : source.kind === "lesson" && allText(source.id);
}

// What is inside a patch is checked by the engine, as any scene is.
function isLayer(layer: unknown): boolean {
  if (!isObject(layer)) return false;
  const { scene = "", objects = {} } = layer;
  return allText(scene) && isObject(objects) && Object.values(objects).every(isObject);
}

function isShared(value: unknown): value is Shared {
  return (
    isObject(value) &&
    isSource(value.source) &&
    isLayer(value.given) &&
    isLayer(value.edits) &&
    isObject(value.state) &&
    isObject(value.files) &&
    allText(value.step, value.seed, ...Object.values(value.files))
  );
}

export async function readLink(link: string): Promise<Shared> {
  // Whatever follows is punctuation from the message that the link was in.
  const [, version, data = ""] = /^(\d+)\.([\w-]*)/.exec(link) ?? [];
  if (Number(version) > linkVersion) {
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
    const shared: unknown = JSON.parse(await json.text());
    if (isShared(shared)) return shared;
  } catch {
    // Every way of failing has the same remedy.
  }
  throw ViewError.saying(
    "This link is cut off or damaged. Some mail and chat programs shorten long links: " +
      "copy the whole of it, or ask for it again.",
  );
}
