// A frame inside the inspector's module. The other side is
// src/glassbox/wasm/inspector/exports.cpp.
import createInspector from "#inspector";
import wasmGzip from "#inspector-wasm";
import { type Bytes, bytesIn, type CommandModule, enter, runCommand } from "../engine/commands";
import { instantiate } from "../engine/instantiate";
import { workInSlices } from "../slices";
import type { Pair, Questions, SlowQuestions } from "./questions";

export interface InspectorModule extends CommandModule {
  _placeForBuffer(id: number, size: number): number;
  _placeForCalls(words: number): number;
  _recordCalls(context: number, followsShowing: boolean): number;
}

/** A draw list, as src/glassbox/draw/packing.h lays it out. */
export interface PackedList {
  words: Uint8Array;
  buffers: Iterable<[id: number, bytes: Uint8Array]>;
}

export type SlowAnswer<About extends keyof SlowQuestions> = NonNullable<SlowQuestions[About][1]>;

let starting: Promise<InspectorModule> | undefined;
let lastId = 0;

export function startInspector(): Promise<InspectorModule> {
  starting ??= instantiate(createInspector, wasmGzip);
  return starting;
}

/** One frame, inside the inspector. It stays as it was, whatever its scene does next. */
export class Frame {
  private readonly id = ++lastId;

  /** It is empty until "open", "capture" or "openTarget" has been asked of it. */
  constructor(private readonly module: InspectorModule) {}

  static unpack(module: InspectorModule, { words, buffers }: PackedList): Frame {
    for (const [id, bytes] of buffers) {
      const address = enter(module, () => module._placeForBuffer(id, bytes.length));
      if (address !== 0) module.HEAPU8.set(bytes, address);
    }
    const frame = new Frame(module);
    runCommand(module, frame.id, { do: "open" }, words);
    return frame;
  }

  /** One that is asked about, and closed, apart from this. */
  copy(): Frame {
    const frame = new Frame(this.module);
    frame.ask("openTarget", { frame: this.id });
    return frame;
  }

  /** The same frame, with one of its render targets in place of the canvas; and that one's size. */
  inPass(pass: number): { frame: Frame; size: Pair } | null {
    const frame = new Frame(this.module);
    const size = frame.ask("openTarget", { frame: this.id, pass });
    return size && { frame, size };
  }

  ask<About extends keyof Questions>(about: About, args: Questions[About][0]): Questions[About][1] {
    return runCommand(this.module, this.id, { do: about, ...args });
  }

  /**
   * Gives each answer to `take` as soon as there is one: for a quick question, before it returns. A
   * frame works on one slow question at a time.
   */
  async askSlowly<About extends keyof SlowQuestions>(
    about: About,
    args: SlowQuestions[About][0],
    take: (answer: SlowAnswer<About>) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    await workInSlices(() => {
      const answer = runCommand<SlowAnswer<About> | null>(this.module, this.id, {
        do: about,
        ...args,
      });
      if (answer) take(answer);
      return answer && "finished" in answer && !answer.finished ? null : answer;
    }, signal);
  }

  async answer<About extends keyof SlowQuestions>(
    about: About,
    args: SlowQuestions[About][0],
    signal?: AbortSignal,
  ): Promise<SlowAnswer<About>> {
    const answers: SlowAnswer<About>[] = [];
    await this.askSlowly(about, args, (answer) => answers.push(answer), signal);
    return answers.at(-1) as SlowAnswer<About>;
  }

  /** A copy of what the last answer points to. */
  bytes(place: Bytes): ArrayBuffer {
    return bytesIn(this.module, place).slice().buffer;
  }

  image(place: Bytes, width: number): ImageData {
    return new ImageData(new Uint8ClampedArray(this.bytes(place)), width);
  }

  close(): void {
    this.ask("close", {});
  }
}
