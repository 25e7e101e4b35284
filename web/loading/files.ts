// Fetches and decodes the files that a scene names. A failure's message finishes the sentence
// `Cannot load "x": `.
import type { FileKind } from "../engine/messages";
import { loadScript } from "../lazy";

export interface ModelReader {
  /** The packed mesh. An error's message finishes the sentence `Cannot load "cow.obj": `. */
  readObj(text: string): Promise<Uint8Array>;
}

declare module "../lazy" {
  interface Scripts {
    models: ModelReader;
  }
}

export interface Decoded {
  bytes: string | Uint8Array | Uint8ClampedArray;
  width?: number;
  height?: number;
}

// No picture is drawn larger, and one of these is already 64 MB of pixels.
const longestSide = 4096;

// The engine and the OBJ reader have the same limits, but can apply them only after a slow copy.
const mostMegabytes: Record<FileKind, number> = { text: 64, picture: 256, model: 256 };

export function refuseIfLarge(bytes: number, kind: FileKind): void {
  const limit = mostMegabytes[kind];
  if (bytes > limit * 2 ** 20) throw new Error(`it is larger than the limit of ${limit} MB.`);
}

/** Reads a stream to its end, unless `count`, which hears how much has come, throws. */
export async function gather(
  stream: ReadableStream<Uint8Array<ArrayBuffer>> | null,
  count: (bytes: number) => void,
  type = "",
): Promise<Blob> {
  const chunks: BlobPart[] = [];
  let bytes = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>): void => {
    chunks.push(chunk);
    bytes += chunk.length;
    count(bytes);
  };
  await stream?.pipeTo(new WritableStream({ write }));
  return new Blob(chunks, { type });
}

export async function fetchFile(
  url: URL,
  kind: FileKind,
  options: RequestInit,
  report?: (fraction: number) => void,
): Promise<Blob> {
  if (url.protocol === "file:") {
    throw new Error(
      "a page opened from disk may not read other files. Serve the folder, for example with " +
        "python3 -m http.server.",
    );
  }
  const response = await fetch(url, options).catch(() => {
    throw new Error(
      url.origin === origin
        ? "the server did not answer."
        : `${url.host || url.protocol} did not answer, or does not let this page read it (CORS).`,
    );
  });
  const status = `${response.status} ${response.statusText}`.trim();
  if (!response.ok) throw new Error(`the server answered ${status}.`);
  const total = Number(response.headers.get("content-length"));
  const count = (bytes: number): void => {
    refuseIfLarge(Math.max(bytes, total), kind);
    if (total > 0) report?.(bytes / total);
  };
  return gather(response.body, count, response.headers.get("content-type") ?? "");
}

/** Unlike `Blob.text()`, this heeds a byte order mark, so it reads UTF-16 too. */
export function readText(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });
}

/** SVG is read only by way of an image element, which runs none of its scripts. */
async function readDrawing(blob: Blob): Promise<ImageBitmap> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return createImageBitmap(image, { resizeWidth: image.width, resizeHeight: image.height });
}

async function readPicture(blob: Blob): Promise<Decoded> {
  const bitmap = await createImageBitmap(blob)
    .catch(() => readDrawing(blob))
    .catch(() => {
      throw new Error("it is not a picture that this browser can read.");
    });
  const shrink = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  const width = Math.max(1, Math.round(bitmap.width * shrink));
  const height = Math.max(1, Math.round(bitmap.height * shrink));
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { bytes: context.getImageData(0, 0, width, height).data, width, height };
}

export async function decode(blob: Blob, kind: FileKind): Promise<Decoded> {
  if (kind === "picture") return readPicture(blob);
  const text = await readText(blob);
  return { bytes: kind === "model" ? await (await loadScript("models")).readObj(text) : text };
}
