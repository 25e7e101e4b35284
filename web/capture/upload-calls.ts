// Writes down the calls that carry data. Each has several forms, which are made into one here.
import { reasonOf } from "../errors";
import { type Data, numberOfCall, textData, write } from "./call-log";
import { decodePicture, type Gl, isWebGl2 } from "./read-back";
import type { Recorder } from "./recorder";
import { fileNamed } from "./sites";

// biome-ignore lint/suspicious/noExplicitAny: they are whatever the page passed, which GL has taken.
export type Arguments = any[];
export type Writer = (call: number, args: Arguments, recorder: Recorder, result: unknown) => void;

const blocked = numberOfCall("uploadBlocked");
const notLoaded = numberOfCall("uploadNotLoaded");
const threw = numberOfCall("uploadThrew");

/** Such as "Float32Array". It holds for an array from another frame too. */
function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** `start` and `length` count its own elements. Undefined if it is not binary data. */
function dataOf(source: unknown, start = 0, length = 0): Data | undefined {
  const kind = kindOf(source);
  if (!kind.endsWith("ArrayBuffer") && !ArrayBuffer.isView(source)) return undefined;
  // One that has been sent to a worker can no longer be read.
  if ((source as ArrayBuffer).byteLength === 0) return { kind, bytes: new Uint8Array() };
  if (!ArrayBuffer.isView(source)) return { kind, bytes: new Uint8Array(source as ArrayBuffer) };
  const size = (source as Uint8Array).BYTES_PER_ELEMENT ?? 1;
  const all = new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return { kind, bytes: all.subarray(start * size, length ? (start + length) * size : undefined) };
}

/** GL takes anything else for a size, and a plain array comes to 0. */
export const bufferData: Writer = (call, [target, source, usage, start, length]) => {
  const data = dataOf(source, start, length);
  const size = data?.bytes?.length ?? (source == null ? -1 : Number(source));
  write(call, [target, usage, size], data ?? { kind: typeof source === "object" ? "Array" : "" });
};

export const bufferSubData: Writer = (call, [target, offset, source, start, length]) =>
  write(call, [target, offset], dataOf(source, start, length));

/** An upload may come from a small part of a huge array, such as a WebAssembly heap. */
function withoutExcess(gl: Gl, bytes: Uint8Array, size: number[]): Uint8Array {
  const mostBytes = ([width = 0, height = 0, depth = 0]: number[]): number =>
    16 * (width + 1) * height * depth;
  if (bytes.length <= mostBytes(size)) return bytes;
  const settings = isWebGl2(gl)
    ? [
        [gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_PIXELS],
        [gl.UNPACK_IMAGE_HEIGHT, gl.UNPACK_SKIP_ROWS],
        [gl.UNPACK_SKIP_IMAGES],
      ]
    : [];
  const padded = size.map((side, axis) =>
    (settings[axis] ?? []).reduce((sum, name) => sum + gl.getParameter(name), side),
  );
  return bytes.subarray(0, mostBytes(padded));
}

function sizeOf(picture: TexImageSource): [number, number] {
  if ("videoWidth" in picture) return [picture.videoWidth, picture.videoHeight];
  if ("displayWidth" in picture) return [picture.displayWidth, picture.displayHeight];
  const isBitmap = "naturalWidth" in picture && !/\.svg\b|svg\+xml/.test(picture.currentSrc);
  return isBitmap ? [picture.naturalWidth, picture.naturalHeight] : [picture.width, picture.height];
}

function addressOf(picture: unknown): string {
  const { currentSrc, src } = picture as Partial<HTMLImageElement>;
  return fileNamed(currentSrc || src || "the picture");
}

/** A small picture is decoded now, if the call is watched. Any other is read back when it is needed. */
function pictureData(
  recorder: Recorder,
  picture: TexImageSource,
  size: [number, number],
  type: number,
): Data {
  const { gl, attention, errors } = recorder;
  const isWorthIt = type === gl.UNSIGNED_BYTE && attention.spendOnPicture(size[0] * size[1]);
  const bytes = isWorthIt ? errors.apart(() => decodePicture(gl, picture, size)) : undefined;
  return bytes ? { kind: "Pixels", bytes } : { kind: "Picture" };
}

/** For texImage and texSubImage, in two dimensions or three. */
export function texImage(name: string): Writer {
  const [isPart, dimensions] = [name.includes("Sub"), name.endsWith("3D") ? 3 : 2];
  return (call, args, recorder) => {
    const [target, level, ...rest] = args;
    const format = isPart ? 0 : rest.shift();
    const [x = 0, y = 0, z = 0] = isPart ? rest.splice(0, dimensions) : [];
    // The short form takes its size from its picture.
    const hasSize = rest.length > 3;
    let [width, height, depth = 1] = hasSize ? rest.splice(0, dimensions) : [];
    if (hasSize && !isPart) rest.shift();
    const [layout, type, source, start] = rest;

    let data: Data | undefined = source == null ? { kind: "" } : dataOf(source, start);
    if (data?.bytes) data.bytes = withoutExcess(recorder.gl, data.bytes, [width, height, depth]);
    // WebGL 2 takes anything else for a place in a buffer.
    if (!data && !("width" in Object(source) || "displayWidth" in Object(source)))
      data = { kind: "Buffer" };
    if (!data) {
      const size = sizeOf(source);
      if (size[0] === 0) return write(notLoaded, [target], textData(addressOf(source)));
      if (!hasSize) [width, height] = size;
      data =
        depth === 1 ? pictureData(recorder, source, [width, height], type) : { kind: "Picture" };
    }
    write(call, [target, level, format, x, y, z, width, height, depth, layout, type], data);
  };
}

/** The browser refuses a picture from disk, or from another site, by throwing. */
export function writeThrownUpload(args: Arguments, cause: unknown): void {
  const isBlocked = cause instanceof DOMException && cause.name === "SecurityError";
  const detail = isBlocked ? addressOf(args.at(-1)) : reasonOf(cause);
  write(isBlocked ? blocked : threw, [args[0]], textData(detail));
}

/** Only its size is of use. */
export function compressedTexImage(name: string): Writer {
  const count = name.includes("Sub") ? 2 : name.endsWith("3D") ? 6 : 5;
  return (call, args) => write(call, args.slice(0, count));
}
