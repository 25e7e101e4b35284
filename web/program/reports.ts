// Checks a frame's report. The program shares that frame, so it could have written any of it.
import type { Following } from "../inspector/questions";
import {
  type Burst,
  type ConsoleLine,
  type Exception,
  longestText,
  mostConsoleLines,
  mostWords,
  type Plain,
  type Report,
} from "../sandbox/protocol";

const longestSide = 16_384;
const mostInList = 100_000;

function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value);
}

function listOf(value: unknown, most: number): unknown[] {
  if (!Array.isArray(value) || value.length > most) throw new RangeError();
  return [...value];
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value.slice(0, longestText) : "";
}

function wholeOf(value: unknown, most: number): number {
  return Number.isInteger(value) ? Math.min(Math.max(value as number, 0), most) : 0;
}

function followingOf(value: unknown): Following {
  const { calls, isWebGl2, attributes, width, height } = fieldsOf(value);
  const flags = ["alpha", "depth", "stencil", "premultipliedAlpha", "preserveDrawingBuffer"];
  return {
    calls: listOf(calls, 255).map(textOf),
    isWebGl2: isWebGl2 === true,
    attributes: Object.fromEntries(
      flags.map((name) => [name, fieldsOf(attributes)[name] === true]),
    ),
    width: wholeOf(width, longestSide),
    height: wholeOf(height, longestSide),
  };
}

function burstsOf(value: unknown): Burst[] {
  let room = mostWords;
  return listOf(value, mostInList).map((each) => {
    const { words, followsShowing } = fieldsOf(each);
    if (!(words instanceof Float64Array) || words.length > room) throw new RangeError();
    room -= words.length;
    return { words, followsShowing: followsShowing === true };
  });
}

function pictureOf(value: unknown): ImageData {
  const { data, width } = fieldsOf(value);
  if (!(data instanceof Uint8ClampedArray)) throw new RangeError();
  return new ImageData(data as Uint8ClampedArray<ArrayBuffer>, wholeOf(width, longestSide));
}

function exceptionOf(value: unknown): Exception {
  const { message, line } = fieldsOf(value);
  return { message: textOf(message), line: wholeOf(line, 2 ** 20) };
}

function consoleLineOf(value: unknown): ConsoleLine {
  const { level, text, line } = fieldsOf(value);
  const known = level === "warn" || level === "error" ? level : "log";
  return { level: known, text: textOf(text), line: wholeOf(line, 2 ** 20) };
}

export type CheckedReport = Omit<Report, "picture" | "value"> & {
  picture: ImageData | null;
  value: Plain | undefined;
};

/** It throws for one that is malformed or too large. */
export function checked(message: unknown): CheckedReport {
  const given = fieldsOf(message);
  const { value } = given;
  return {
    follow: given.follow ? followingOf(given.follow) : null,
    names: listOf(given.names, mostInList).map(textOf),
    bursts: burstsOf(given.bursts),
    picture: given.picture ? pictureOf(given.picture) : null,
    console: listOf(given.console, mostConsoleLines).map(consoleLineOf),
    exception: given.exception ? exceptionOf(given.exception) : null,
    value: typeof value === "string" && value.length < 2 ** 24 ? JSON.parse(value) : undefined,
    isStopped: given.isStopped === true,
    awaitsFrame: given.awaitsFrame === true,
    awaitsTimer: given.awaitsTimer === true,
    hasHadInput: given.hasHadInput === true,
    listensForKeys: given.listensForKeys === true,
    listensForClicks: given.listensForClicks === true,
  };
}
