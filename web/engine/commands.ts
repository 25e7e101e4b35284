// Messages to a WebAssembly module, as JSON. The other side is src/glassbox/base/message_table.h.

export interface CommandModule {
  // Growing the memory replaces this array, so it is never kept.
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _malloc(size: number): number;
  _free(address: number): void;
  _runCommand(id: number, command: number, length: number, payload: number, size: number): number;
}

/** A place in a module's memory. */
export interface Bytes {
  address: number;
  size: number;
}

export const outOfMemory =
  "The browser has run out of memory for this page. Close other tabs, or use a smaller scene, " +
  "and reload.";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function bytesIn({ HEAPU8 }: CommandModule, { address, size }: Bytes): Uint8Array {
  return HEAPU8.subarray(address, address + size);
}

/** Calls into a module. If it aborts for want of memory, restores its stack and throws. */
export function enter<Answer>(module: CommandModule, call: () => Answer): Answer {
  const stack = module.stackSave();
  try {
    return call();
  } catch (cause) {
    module.stackRestore(stack);
    throw /\bOOM\b/.test(`${cause}`) ? new Error(outOfMemory, { cause }) : cause;
  }
}

/** NaN and the infinities come as {"notFinite": "NaN"}. */
function reviveNumber(_key: string, value: { notFinite?: unknown } | null): unknown {
  return typeof value?.notFinite === "string" ? Number(value.notFinite) : value;
}

export function runCommand<Answer>(
  module: CommandModule,
  id: number,
  message: object,
  payload: string | Uint8Array | Uint8ClampedArray = "",
): Answer {
  const command = encoder.encode(JSON.stringify(message));
  const bytes = typeof payload === "string" ? encoder.encode(payload) : payload;
  const address = enter(module, () => module._malloc(command.length + bytes.length));
  const rest = address + command.length;
  try {
    module.HEAPU8.set(command, address);
    module.HEAPU8.set(bytes, rest);
    const start = enter(module, () =>
      module._runCommand(id, address, command.length, rest, bytes.length),
    );
    const heap = module.HEAPU8;
    const text = decoder.decode(heap.subarray(start, heap.indexOf(0, start)));
    // A reviver makes parsing several times slower, and few replies need it.
    const reply = JSON.parse(text, text.includes('{"notFinite"') ? reviveNumber : undefined);
    if (reply.failure) throw new Error(reply.failure);
    return reply.answer;
  } finally {
    module._free(address);
  }
}
