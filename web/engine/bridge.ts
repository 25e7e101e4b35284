// The only file that touches the engine's memory. The other side is src/glassbox/wasm/engine/exports.cpp.
import createEngine from "#engine";
import wasmGzip from "#engine-wasm";
import { type Bytes, bytesIn, type CommandModule, enter, runCommand } from "./commands";
import { instantiate } from "./instantiate";
import type { Send } from "./messages";

export interface EngineModule extends CommandModule {
  specialHTMLTargets: Record<string, EventTarget>;
  _startRendering(): number;
  _stopRendering(): void;
  _advanceView(view: number, elapsedSeconds: number): void;
  _seekView(view: number, seconds: number): void;
  _stampOfView(view: number): number;
  _drawView(view: number): number;
  _readPixels(width: number, height: number): number;
}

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
    return (name, args, payload) => runCommand(this.module, view, { do: name, ...args }, payload);
  }

  advance(view: number, elapsedSeconds: number): void {
    this.module._advanceView(view, elapsedSeconds);
  }

  /** It pauses too. */
  seek(view: number, seconds: number): void {
    this.module._seekView(view, seconds);
  }

  /** It is the same for as long as the view's description is. */
  stampOf(view: number): number {
    return enter(this.module, () => this.module._stampOfView(view));
  }

  /** Returns how many annotations the frame has. */
  draw(view: number): number {
    return enter(this.module, () => this.module._drawView(view));
  }

  /** What an answer points to. It is good until the next call. */
  bytes(place: Bytes): Uint8Array {
    return bytesIn(this.module, place);
  }

  /** The pixels of the frame just drawn. They are transparent while the context is lost. */
  readPixels(width: number, height: number): ImageData {
    const image = new ImageData(width, height);
    const address = enter(this.module, () => this.module._readPixels(width, height));
    const size = 4 * width;
    // GL gives the bottom row first.
    for (let row = 0; address !== 0 && row < height; row++)
      image.data.set(
        this.bytes({ address: address + row * size, size }),
        (height - 1 - row) * size,
      );
    return image;
  }
}
