// Fetches the files that a scene names. A failure's message finishes the sentence
// `Cannot load "x": `.
import type { FileKind } from "../engine/messages";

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
