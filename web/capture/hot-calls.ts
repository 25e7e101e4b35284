// Wrappers for the calls that a page makes thousands of times a frame. The browser takes only some
// 40 ns over one. So each shape of call has a function of its own, which is kept short enough for
// the compiler to fit it into the page's own code.
// biome-ignore-all lint/complexity/noArguments: to pass `arguments` on costs nothing, and keeps their count.
import { perArgument, roomyUntil, shortCall, words, writing } from "./call-log";
import type { Method } from "./patching";
import { Numbered } from "./stamps";

/** `count` is how many arguments it must have. `slow` is the wrapper that can do everything. */
export type Shape = (
  native: Method,
  call: number,
  count: number,
  slow: Method,
  shared: typeof constants,
) => Method;

const longestArray = shortCall - 3;

/** The bundler makes a `var` of whatever is at the top of a file, but a parameter counts as constant. */
export const constants = { words, writing, roomyUntil, numberOf: Numbered.of };

/** Up to three numbers. What is written past the last is overwritten by the next call. */
export const fewNumbers: Shape = (native, call, count, slow, { words, writing, roomyUntil }) => {
  const first = call + perArgument * count;
  return function (a, b, c) {
    if (this !== writing.context || writing.at > roomyUntil)
      return slow.apply(this, arguments as never);
    native.apply(this, arguments as never);
    const { at } = writing;
    words[at] = first;
    words[at + 1] = a;
    words[at + 2] = b;
    words[at + 3] = c;
    writing.at = at + 1 + count;
  };
};

/** Four to six. */
export const manyNumbers: Shape = (native, call, count, slow, { words, writing, roomyUntil }) => {
  const first = call + perArgument * count;
  return function (a, b, c, d, e, f) {
    if (this !== writing.context || writing.at > roomyUntil)
      return slow.apply(this, arguments as never);
    native.apply(this, arguments as never);
    const { at } = writing;
    words[at] = first;
    words[at + 1] = a;
    words[at + 2] = b;
    words[at + 3] = c;
    words[at + 4] = d;
    words[at + 5] = e;
    words[at + 6] = f;
    writing.at = at + 1 + count;
  };
};

/** A target, and an object. */
export const binding: Shape = (
  native,
  call,
  count,
  slow,
  { words, writing, roomyUntil, numberOf },
) => {
  const first = call + perArgument * count;
  return function (target, object) {
    if (this !== writing.context || writing.at > roomyUntil)
      return slow.apply(this, arguments as never);
    native.apply(this, arguments as never);
    const { at } = writing;
    words[at] = first;
    words[at + 1] = target;
    words[at + 2] = numberOf(object);
    writing.at = at + 3;
  };
};

/** An object, such as a uniform's location, and up to four numbers. */
export const objectAndNumbers: Shape = (
  native,
  call,
  count,
  slow,
  { words, writing, roomyUntil, numberOf },
) => {
  const first = call + perArgument * count;
  return function (object, x, y, z, w) {
    if (this !== writing.context || writing.at > roomyUntil)
      return slow.apply(this, arguments as never);
    native.apply(this, arguments as never);
    const { at } = writing;
    words[at] = first;
    words[at + 1] = numberOf(object);
    words[at + 2] = x;
    words[at + 3] = y;
    words[at + 4] = z;
    words[at + 5] = w;
    writing.at = at + 1 + count;
  };
};

/** A location, and an array. */
export const vector: Shape = (native, call, _, slow, { words, writing, roomyUntil, numberOf }) =>
  function (location, values, start) {
    const count = values?.length;
    const isPlain = start === undefined && count < longestArray;
    if (this !== writing.context || writing.at > roomyUntil || !isPlain)
      return slow.apply(this, arguments as never);
    native.apply(this, arguments as never);
    const { at } = writing;
    words[at] = call + perArgument * (1 + count);
    words[at + 1] = numberOf(location);
    for (let i = 0; i < count; i++) words[at + 2 + i] = values[i];
    writing.at = at + 2 + count;
  };

/** A location, `transpose`, and an array. */
export const matrix: Shape = (native, call, _, slow, { words, writing, roomyUntil, numberOf }) =>
  function (location, transpose, values, start) {
    const count = values?.length;
    const isPlain = start === undefined && count < longestArray;
    if (this !== writing.context || writing.at > roomyUntil || !isPlain)
      return slow.apply(this, arguments as never);
    native.apply(this, arguments as never);
    const { at } = writing;
    words[at] = call + perArgument * (2 + count);
    words[at + 1] = numberOf(location);
    words[at + 2] = transpose;
    for (let i = 0; i < count; i++) words[at + 3 + i] = values[i];
    writing.at = at + 3 + count;
  };
