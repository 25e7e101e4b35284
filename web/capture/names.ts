// Calls refer to texts by number. The other side is `Names`, in src/glassbox/webgl/call.h.

const numbers = new Map([["", 0]]);
let unsent: string[] = [];

export function numberOfName(text: string): number {
  let number = numbers.get(text);
  if (number === undefined) {
    number = numbers.size;
    numbers.set(text, number);
    unsent.push(text);
  }
  return number;
}

export function takeUnsentNames(): string[] {
  const names = unsent;
  if (names.length > 0) unsent = [];
  return names;
}

export function nameNumbered(number: number): string {
  return [...numbers.keys()][number] ?? "";
}
