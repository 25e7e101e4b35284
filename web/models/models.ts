// glassbox-models.js: the OBJ reader, which is loaded when a page first meets a model.

import createReader, { type Reader } from "#obj";
import wasmGzip from "#obj-wasm";
import { instantiate } from "../engine/instantiate";
import { registerScript } from "../lazy";

// A view is good only until the next call into wasm, which may grow the memory.
function bufferOf(reader: Reader): Uint8Array {
  const start = reader._bufferStart();
  return reader.HEAPU8.subarray(start, start + reader._bufferSize());
}

function readWith(reader: Reader, text: string): boolean {
  // C++ would refuse this too, but only after a slow copy. No character takes less than a byte.
  const limit = reader._largestText();
  if (text.length > limit) throw new Error(`it is larger than the limit of ${limit >> 20} MB.`);
  const bytes = new TextEncoder().encode(text);
  try {
    reader._resizeBuffer(bytes.length);
    bufferOf(reader).set(bytes);
    return reader._readModel() === 1;
  } catch (cause) {
    // With no exceptions, C++ aborts when it is refused memory.
    throw new Error("there is not enough memory for a model of this size.", { cause });
  }
}

async function readObj(text: string): Promise<Uint8Array> {
  // Wasm memory never shrinks, so each model gets an instance that can be thrown away.
  const reader = await instantiate(createReader, wasmGzip);
  if (!readWith(reader, text)) throw new Error(new TextDecoder().decode(bufferOf(reader)));
  return bufferOf(reader).slice(); // A view would keep the whole instance alive.
}

registerScript("models", { readObj });
