// glassbox-models.js: the OBJ and MTL readers, which are loaded when a page first meets a model.
// The other side is src/glassbox/wasm/obj/exports.cpp.

import createReader, { type Reader } from "#obj";
import wasmGzip from "#obj-wasm";
import { instantiate } from "../engine/instantiate";
import { reasonOf } from "../errors";
import { registerScript } from "../lazy";
import { readText } from "../loading/files";
import type { MaterialSource } from "../loading/models";
import { Pacer } from "../slices";
import { embed, fileFinder } from "./material-files";

// A view is good only until the next call into wasm, which may grow the memory.
function bufferOf(reader: Reader): Uint8Array {
  const start = reader._bufferStart();
  return reader.HEAPU8.subarray(start, start + reader._bufferSize());
}

function textOf(reader: Reader): string {
  return new TextDecoder().decode(bufferOf(reader));
}

function withMemory<Result>(act: () => Result): Result {
  try {
    return act();
  } catch (cause) {
    // With no exceptions, C++ aborts when it is refused memory.
    throw new Error("there is not enough memory for a model of this size.", { cause });
  }
}

/** Straight into the buffer. A letter that is not ASCII takes more than a byte, and another round. */
function putText(reader: Reader, text: string): void {
  let size = 0;
  for (let rest = text, spare = 0; rest; spare = 2 * rest.length) {
    reader._resizeBuffer(size + rest.length + spare);
    const { read, written } = new TextEncoder().encodeInto(rest, bufferOf(reader).subarray(size));
    rest = rest.slice(read);
    size += written;
  }
  reader._resizeBuffer(size);
}

/** Calls one of the module's functions with `text` in its buffer. */
function call<Result>(reader: Reader, exported: () => Result, text = ""): Result {
  return withMemory(() => {
    putText(reader, text);
    return exported();
  });
}

async function readGeometry(reader: Reader, text: string, source?: MaterialSource): Promise<void> {
  const pacer = new Pacer();
  let share = call(reader, reader._readModel, text);
  for (; share >= 0 && share < 1; share = withMemory(reader._readModel)) {
    if (!pacer.isDue) continue;
    source?.report(share);
    await pacer.pause();
  }
  if (share < 0) throw new Error(textOf(reader));
}

/** Gets all the files that `list` names at once, and hands the results to `add` in order. */
async function answer(
  reader: Reader,
  list: () => void,
  add: () => void,
  get: (paths: string[]) => Promise<string>,
): Promise<void> {
  call(reader, list);
  const lines = textOf(reader).split("\n").slice(0, -1);
  const results = await Promise.allSettled(lines.map((line) => get(line.split("\t").slice(0, -1))));
  for (const result of results) {
    if (result.status === "fulfilled") call(reader, add, result.value);
    else call(reader, reader._skipFile, reasonOf(result.reason));
  }
}

async function addMaterials(reader: Reader, text: string, source: MaterialSource): Promise<void> {
  const find = fileFinder(text, source);
  await answer(reader, reader._listLibraries, reader._addLibrary, async (paths) => {
    const { path, name, blob } = await find(paths, "text");
    const library = await readText(blob);
    // A model can name any file on its host. Only a real MTL file may go into a link or an export.
    if (/^\s*newmtl\s/im.test(library)) source.work.used.set(name, blob);
    return `${path}\n${library}`;
  });
  await answer(reader, reader._listPictures, reader._addPicture, async (paths) => {
    const { name, blob } = await find(paths, "picture");
    await source.supplyPicture(name, blob);
    return name;
  });
}

async function read(obj: Blob, source?: MaterialSource): Promise<Uint8Array> {
  // Wasm memory never shrinks, so each model gets an instance that can be thrown away.
  const [reader, text] = await Promise.all([instantiate(createReader, wasmGzip), readText(obj)]);
  // C++ would refuse this too, but only after a slow copy. No character takes less than a byte.
  const limit = reader._largestText();
  if (text.length > limit) throw new Error(`it is larger than the limit of ${limit >> 20} MB.`);
  await readGeometry(reader, text, source);
  if (source) await addMaterials(reader, text, source);
  call(reader, reader._packModel);
  return bufferOf(reader).slice(); // A view would keep the whole instance alive.
}

registerScript("models", { read, embed });
