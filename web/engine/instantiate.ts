export type Factory<Module> = (options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): object;
}) => Promise<Module>;

interface StreamsHeader {
  /** For each opcode, the stream that holds each of the numbers that follow it. */
  operands: number[][];
  /** Where each stream starts. The first holds the opcodes. */
  starts: [number, ...number[]];
  /** Where the last one ends. */
  end: number;
}

/** Undoes tools/split_streams.py, which sorts the code's bytes by kind so that they gzip better. */
export function joinStreams(split: Uint8Array): Uint8Array<ArrayBuffer> {
  const lineEnd = split.indexOf("\n".charCodeAt(0));
  const header = new TextDecoder().decode(split.subarray(0, lineEnd));
  const { operands, starts: cursors, end }: StreamsHeader = JSON.parse(header);
  const body = split.subarray(lineEnd + 1);
  const wasm = body.slice();
  for (let at = cursors[0]; at < end; ) {
    const opcode = body[cursors[0]++] as number;
    wasm[at++] = opcode;
    const streams = operands[opcode] as number[];
    for (let operand = 0; operand < streams.length && at < end; ) {
      const byte = body[(cursors[streams[operand] as number] as number)++] as number;
      wasm[at++] = byte;
      // The last byte of a number has its top bit clear.
      if (byte < 0x80) operand++;
    }
  }
  return wasm;
}

/** Starts an Emscripten module whose code is inside the script, where even `file://` can reach it. */
export async function instantiate<Module>(
  create: Factory<Module>,
  gzipped: Uint8Array<ArrayBuffer>,
): Promise<Module> {
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const split = new Uint8Array(await new Response(stream).arrayBuffer());
  const compiled = await WebAssembly.compile(joinStreams(split));
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
