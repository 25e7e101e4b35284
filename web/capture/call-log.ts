// Calls, written down as numbers. src/glassbox/capture/burst.h reads them.
import { numberOfName } from "./names";

/** By its place here, from 1. Call 0 is a mark on the next. */
export const callNames: string[] = [];

export function numberOfCall(name: string): number {
  return callNames.indexOf(name) + 1 || callNames.push(name);
}

/** A call's first word is its number, plus this for each of its arguments. */
export const perArgument = 256;

/** An array or a text, as a call's last argument. `kind` is such as "Float32Array". */
export interface Data {
  kind: string;
  bytes?: Uint8Array;
}

export function textData(text: string): Data {
  return { kind: "Text", bytes: new TextEncoder().encode(text) };
}

/** One burst's calls, in pieces. */
export type CallLog = Float64Array[];

/**
 * Every call is first written here. It is one array for all contexts, and is never replaced, so that
 * the compiler can write to it with no more ado than C would.
 */
export const words = new Float64Array(2 ** 17);
/** Up to here, there is room for a call of up to `shortCall` words. */
export const shortCall = 256;
export const roomyUntil = words.length - shortCall;

export const writing = {
  /** While a context's calls need only be written down, this is that context. */
  context: undefined as object | undefined,
  /** The end of what is in `words`, and the log that it belongs to. */
  at: 0,
  log: undefined as CallLog | undefined,
  /** Of the last call, if it was watched. */
  site: 0,
};

/** Makes room, and sends what follows to `log`; or nowhere. */
export function writeTo(log: CallLog | undefined, room = shortCall): void {
  if (log === writing.log && writing.at + room < words.length) return;
  if (writing.at > 0) writing.log?.push(words.slice(0, writing.at));
  if (log !== writing.log) writing.context = undefined;
  writing.at = 0;
  writing.log = log;
}

/** Its last piece may be a view of `words`, which is good only until the next call is written. */
export function finish(log: CallLog): CallLog {
  if (log !== writing.log) return log;
  log.push(words.subarray(0, writing.at));
  writing.at = 0;
  writing.log = writing.context = undefined;
  return log;
}

export function write(call: number, values: ArrayLike<number>, data?: Data): void {
  const size = data?.bytes?.length ?? 0;
  const count = values.length + (data ? 2 + Math.ceil(size / 8) : 0);
  writeTo(writing.log, 1 + count + shortCall);
  const fits = writing.at + 1 + count + shortCall <= words.length;
  const into = fits ? words : new Float64Array(1 + count);
  let at = fits ? writing.at : 0;
  into[at++] = call + perArgument * count;
  for (let i = 0; i < values.length; i++) into[at++] = values[i] as number;
  if (data) {
    into[at++] = numberOfName(data.kind);
    into[at++] = size;
    if (data.bytes) (fits ? wordBytes : new Uint8Array(into.buffer)).set(data.bytes, 8 * at);
  }
  if (fits) writing.at += 1 + count;
  else writing.log?.push(into);
}

const wordBytes = new Uint8Array(words.buffer);

export function lengthOf(log: CallLog): number {
  return log.reduce((sum, { length }) => sum + length, 0);
}

const painting = /^(draw(Arrays|Elements|Range)|multiDraw|clear(Buffer|$)|resize)/;

/** Whether it has a call that may change a picture. */
export function paints(log: CallLog): boolean {
  return log.some((piece) => {
    for (let at = 0; at < piece.length; at += 1 + Math.floor((piece[at] as number) / perArgument)) {
      if (painting.test(callNames[((piece[at] as number) % perArgument) - 1] ?? "")) return true;
    }
    return false;
  });
}
