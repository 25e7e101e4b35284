// Wrappers for the calls that a page makes thousands of times a frame. The browser takes some 40 ns
// over one, so each shape of call has a function of its own, with no loop or lookup that it can do
// without, and the compiler can fit it into the page's own code.
// biome-ignore-all lint/complexity/noArguments: passing `arguments` on costs nothing, and keeps the count.
import { mixed } from "./call-log";
import type { Method } from "./patching";
import { type Recorder, writing } from "./recorder";
import { Numbered } from "./stamps";

/** Gets a context ready for a call. Undefined if its calls are not being recorded. */
export type Prepare = (context: unknown) => Recorder | undefined;
/** `count` is how many arguments it must have. */
export type Shape = (native: Method, call: number, count: number, prepare: Prepare) => Method;

/** Starts a call with room for `room` arguments, of which it has `count`. Gives the first's place. */
function begin(call: number, count: number, room: number, key: number): number {
  const { log } = writing;
  const at = log.length;
  const words = at + 2 + room > log.words.length ? log.grow(2 + room) : log.words;
  words[at] = call;
  words[at + 1] = count;
  log.length = at + 2 + count;
  log.key = mixed(log.key, call + (key << 8));
  return at + 2;
}

/** Up to three numbers. The first two say what it sets, if anything does. */
export const fewNumbers: Shape = (native, call, count, prepare) => {
  return function (a, b, c) {
    const recorder = this === writing.context ? null : prepare(this);
    native.apply(this, arguments as never);
    if (recorder === undefined) return;
    recorder?.after();
    const at = begin(call, count, 3, count > 1 ? 31 * a + b : a);
    const { words } = writing.log;
    words[at] = a;
    if (count > 1) words[at + 1] = b;
    if (count > 2) words[at + 2] = c;
  };
};

/** Four to six. */
export const manyNumbers: Shape = (native, call, count, prepare) => {
  return function (a, b, c, d, e, f) {
    const recorder = this === writing.context ? null : prepare(this);
    native.apply(this, arguments as never);
    if (recorder === undefined) return;
    recorder?.after();
    const at = begin(call, count, 6, a);
    const { words } = writing.log;
    words[at] = a;
    words[at + 1] = b;
    words[at + 2] = c;
    words[at + 3] = d;
    if (count > 4) words[at + 4] = e;
    if (count > 5) words[at + 5] = f;
  };
};

/** An object, perhaps after a target. */
export const binding: Shape = (native, call, count, prepare) => {
  return function (a, b) {
    const recorder = this === writing.context ? null : prepare(this);
    native.apply(this, arguments as never);
    if (recorder === undefined) return;
    recorder?.after();
    const object = Numbered.of(count > 1 ? b : a);
    const at = begin(call, count, 2, count > 1 ? 31 * a + object : object);
    const { words } = writing.log;
    if (count > 1) words[at] = a;
    words[at + count - 1] = object;
  };
};

/** A location is above 2²², where a shift would lose its program. */
function keyOf(location: number): number {
  return location + location / 4099;
}

/** A location, and one to four numbers. */
export const uniformNumbers: Shape = (native, call, count, prepare) => {
  return function (location, x, y, z, w) {
    const recorder = this === writing.context ? null : prepare(this);
    native.apply(this, arguments as never);
    if (recorder === undefined) return;
    recorder?.after();
    const number = Numbered.of(location);
    const at = begin(call, count, 5, keyOf(number));
    const { words } = writing.log;
    words[at] = number;
    words[at + 1] = x;
    if (count > 2) words[at + 2] = y;
    if (count > 3) words[at + 3] = z;
    if (count > 4) words[at + 4] = w;
  };
};

/** WebGL 2 can take a part of an array, and any WebGL can take whatever can be iterated. */
function partOf(values: Iterable<number>, start = 0, length = 0): number[] {
  return [...values].slice(start, length ? start + length : undefined);
}

/** A location, `transpose` if it is for a matrix, and an array. */
export const uniformArray: Shape = (native, call, least, prepare) => {
  const first = least - 1;
  return function (location, a, b) {
    const recorder = this === writing.context ? null : prepare(this);
    native.apply(this, arguments as never);
    if (recorder === undefined) return;
    recorder?.after();
    let values = first > 1 ? b : a;
    if (arguments.length > first + 1 || values.length === undefined)
      values = partOf(values, arguments[first + 1], arguments[first + 2]);
    const number = Numbered.of(location);
    const count: number = values.length;
    const at = begin(call, first + count, first + count, keyOf(number) + count);
    const { words } = writing.log;
    words[at] = number;
    if (first > 1) words[at + 1] = a;
    for (let i = 0; i < count; i++) words[at + first + i] = values[i];
  };
};
