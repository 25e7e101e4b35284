// The only file that touches the engine's memory. The other side is src/glassbox/wasm/engine/exports.cpp.
import createEngine from "#engine";
import wasmGzip from "#engine-wasm";
import { instantiate } from "./instantiate";
import type { Send } from "./messages";

export interface EngineModule {
  // Growing the memory replaces this array, so it is never kept.
  HEAPU8: Uint8Array;
  specialHTMLTargets: Record<string, EventTarget>;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _malloc(size: number): number;
  _free(address: number): void;
  _startRendering(): number;
  _stopRendering(): void;
  _runCommand(view: number, command: number, length: number, payload: number, size: number): number;
  _advanceView(view: number, elapsedSeconds: number): void;
  _drawView(view: number): number;
  _readPixels(width: number, height: number): number;
  _bulkValues(): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const outOfMemory =
  "The browser has run out of memory for this page. Close other tabs, or use a smaller scene, " +
  "and reload.";

export class Bridge {
  static async start(): Promise<Bridge> {
    return new Bridge(await instantiate(createEngine, wasmGzip));
  }

  private constructor(private readonly module: EngineModule) {}

  /** False if the browser gives no WebGL context. */
  startRendering(canvas: HTMLCanvasElement): boolean {
    this.module.specialHTMLTargets["!glassbox"] = canvas;
    return this.module._startRendering() > 0;
  }

  stopRendering(): void {
    this.module._stopRendering();
  }

  sender(view: number): Send {
    return (name, args, payload = "") => {
      const { module } = this;
      const command = encoder.encode(JSON.stringify({ do: name, ...args }));
      const bytes = typeof payload === "string" ? encoder.encode(payload) : payload;
      const address = this.call(() => module._malloc(command.length + bytes.length));
      const rest = address + command.length;
      try {
        module.HEAPU8.set(command, address);
        module.HEAPU8.set(bytes, rest);
        const start = this.call(() =>
          module._runCommand(view, address, command.length, rest, bytes.length),
        );
        const heap = module.HEAPU8;
        const reply = JSON.parse(decoder.decode(heap.subarray(start, heap.indexOf(0, start))));
        if (reply.failure) throw new Error(reply.failure);
        return reply.answer;
      } finally {
        module._free(address);
      }
    };
  }

  advance(view: number, elapsedSeconds: number): void {
    this.module._advanceView(view, elapsedSeconds);
  }

  /** Returns how many annotations the frame has. */
  draw(view: number): number {
    return this.call(() => this.module._drawView(view));
  }

  /** The vec4s that go with the inspector's last answer. */
  bulkValues(count: number): Float32Array {
    const address = this.module._bulkValues();
    return new Float32Array(this.module.HEAPU8.slice(address, address + 16 * count).buffer);
  }

  /** The pixels of the frame just drawn. They are transparent while the context is lost. */
  readPixels(width: number, height: number): ImageData {
    const image = new ImageData(width, height);
    const address = this.call(() => this.module._readPixels(width, height));
    if (address !== 0)
      image.data.set(this.module.HEAPU8.subarray(address, address + image.data.length));
    return image;
  }

  /** Calls into the engine. If it aborts for want of memory, restores its stack and throws. */
  private call<Answer>(enter: () => Answer): Answer {
    const stack = this.module.stackSave();
    try {
      return enter();
    } catch (cause) {
      this.module.stackRestore(stack);
      throw /\bOOM\b/.test(`${cause}`) ? new Error(outOfMemory, { cause }) : cause;
    }
  }
}
