// Turns the program's values into text for the console, and into plain data for an exercise.
import type { Plain } from "./protocol";

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function firstOf(list: ArrayLike<unknown>, count: number): unknown[] {
  return Array.from({ length: Math.min(list.length, count) }, (_, index) => list[index]);
}

/** Much as a browser's console shows it. */
export function asText(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const kind = value.constructor?.name ?? "Object";
  const lead = kind === "Object" || kind === "Array" ? "" : `${kind} `;
  const most = depth > 2 ? 0 : 32;
  const joined = (parts: string[], count: number): string =>
    [...parts, ...(count > most ? ["…"] : [])].join(", ");
  const list = value instanceof Set || value instanceof Map ? [...value] : value;
  if (isList(list)) {
    const items = firstOf(list, most).map((each) => asText(each, depth + 1));
    return `${lead}[${joined(items, list.length)}]`;
  }
  const entries = Object.entries(value);
  if (entries.length === 0 && lead) return kind;
  const members = entries.slice(0, most).map(([key, each]) => `${key}: ${asText(each, depth + 1)}`);
  return `${lead}{${joined(members, entries.length)}}`;
}

/** It throws for a value that is too large, or that holds itself. */
export function asPlain(whole: unknown): Plain {
  let room = 100_000;
  const convert = (value: unknown, depth: number): Plain => {
    if (room-- < 0 || depth > 20) throw new RangeError("The value is too large to be checked.");
    if (value === undefined) return { undefined: true };
    if (typeof value === "number")
      return Number.isFinite(value) ? value : { notFinite: `${value}` };
    if (value === null || typeof value === "boolean") return value;
    if (typeof value !== "object") return asText(value);
    if (isList(value)) return firstOf(value, room + 1).map((each) => convert(each, depth + 1));
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, convert(each, depth + 1)]),
    );
  };
  return convert(whole, 0);
}
