// Calls, written down as numbers. src/glassbox/capture/recording.h reads them.
import { numberOfName } from "./names";

/** By its place here, from 1. */
export const callNames: string[] = [];

export function numberOfCall(name: string): number {
  return callNames.indexOf(name) + 1 || callNames.push(name);
}

/** An array or a text, as a call's last argument. `kind` is such as "Float32Array". */
export interface Data {
  kind: string;
  bytes?: Uint8Array;
}

export function textData(text: string): Data {
  return { kind: "Text", bytes: new TextEncoder().encode(text) };
}

/** One step of the FNV hash. */
export function mixed(hash: number, value: number): number {
  return Math.imul(hash ^ value, 16777619);
}

export class CallLog {
  words = new Float64Array(256);
  length = 0;
  /**
   * A hash of what the calls set, leaving out the values that they set it to. Where one log follows
   * another with the same key, nothing is left of the first.
   */
  key = 0;
  hasClear = false;
  followsShowing = false;

  /** Makes room for so many more words. */
  grow(count: number): Float64Array {
    const larger = new Float64Array(Math.max(this.length + count, 2 * this.words.length));
    larger.set(this.words.subarray(0, this.length));
    this.words = larger;
    return larger;
  }

  write(call: number, values: ArrayLike<number>, data?: Data): void {
    const size = data?.bytes?.length ?? 0;
    const count = values.length + (data ? 2 + Math.ceil(size / 8) : 0);
    const words = this.length + 2 + count > this.words.length ? this.grow(2 + count) : this.words;
    let at = this.length;
    words[at++] = call;
    words[at++] = count;
    let key = mixed(mixed(this.key, call), size);
    for (let i = 0; i < values.length; i++) {
      words[at] = values[i] as number;
      key = mixed(key, words[at++] as number);
    }
    if (data) {
      words[at++] = numberOfName(data.kind);
      words[at++] = size;
      if (data.bytes) new Uint8Array(words.buffer, 8 * at, size).set(data.bytes);
    }
    this.key = key;
    this.length += 2 + count;
  }

  hasCall(isWanted: (name: string) => boolean): boolean {
    const { words } = this;
    for (let at = 0; at < this.length; at += 2 + (words[at + 1] as number)) {
      if (isWanted(callNames[(words[at] as number) - 1] ?? "")) return true;
    }
    return false;
  }

  /** A note on the next call, which is no part of the key. */
  mark(site: number, error: number): void {
    const { key } = this;
    this.write(0, [site, error]);
    this.key = key;
  }

  /** One large upload must not keep its memory for ever. */
  clear(): this {
    if (this.words.length > 2 ** 16 && this.words.length > 4 * this.length)
      this.words = new Float64Array(256);
    this.length = this.key = 0;
    this.hasClear = false;
    return this;
  }
}
