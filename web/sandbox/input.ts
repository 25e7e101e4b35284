// Makes the keys and clicks that the view passes on, or that an exercise tries.
import { noteException } from "./news";
import type { Key } from "./protocol";

const named: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
};

/** On a US keyboard: the two characters of each key, its code, and its keyCode. */
const punctuation: [string, string, number][] = [
  ["  ", "Space", 32],
  ["=+", "Equal", 187],
  [",<", "Comma", 188],
  ["-_", "Minus", 189],
  [".>", "Period", 190],
  ["/?", "Slash", 191],
  ["[{", "BracketLeft", 219],
  ["]}", "BracketRight", 221],
];

function codesOf(key: string): Omit<Key, "type" | "key"> {
  const capital = key.toUpperCase();
  const keyCode = capital.charCodeAt(0);
  if (/^[a-z]$/i.test(key)) return { code: `Key${capital}`, keyCode, shiftKey: key === capital };
  if (/^\d$/.test(key)) return { code: `Digit${key}`, keyCode };
  const sign = punctuation.find(([characters]) => characters.includes(key));
  if (sign) return { code: sign[1], keyCode: sign[2], shiftKey: sign[0].indexOf(key) === 1 };
  return { code: key, keyCode: named[key] ?? 0 };
}

/** It goes to the canvas, and from there up to the document and the window. */
export function sendKey(canvas: HTMLCanvasElement, given: Key): void {
  const key = { ...codesOf(given.key), ...given };
  const target = canvas.isConnected ? canvas : document.body;
  const send = (type: string, keyCode = 0, charCode = 0): boolean =>
    target.dispatchEvent(
      new KeyboardEvent(type, {
        ...key,
        keyCode,
        charCode,
        which: keyCode,
        bubbles: true,
        cancelable: true,
      }),
    );
  const typed = key.key === "Enter" ? "\r" : key.key;
  if (send(key.type, key.keyCode) && key.type === "keydown" && typed.length === 1)
    send("keypress", typed.charCodeAt(0), typed.charCodeAt(0));
}

export function sendClick(target: Element, [x, y]: [number, number]): void {
  const { left, top, width, height } = target.getBoundingClientRect();
  const [offsetX, offsetY] = [x * width, y * height];
  const place = { clientX: left + offsetX, clientY: top + offsetY };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    const event = new (type.startsWith("mouse") ? MouseEvent : PointerEvent)(type, {
      ...place,
      buttons: type.endsWith("down") ? 1 : 0,
      pointerId: 1,
      pointerType: "mouse",
      isPrimary: true,
      bubbles: true,
      cancelable: true,
      view: window,
    });
    // Not every browser works these out for an event that a script has made.
    Object.defineProperties(event, { offsetX: { value: offsetX }, offsetY: { value: offsetY } });
    target.dispatchEvent(event);
  }
}

export function pressButton(label: string): void {
  const buttons = [...document.querySelectorAll<HTMLButtonElement>("button, input[type=button]")];
  const hasLabel = ({ textContent, value }: HTMLButtonElement): boolean =>
    (textContent || value).toLowerCase().includes(label.toLowerCase());
  const button = buttons.length === 1 ? buttons[0] : buttons.find(hasLabel);
  if (button) sendClick(button, [0.5, 0.5]);
  else noteException({ message: `There is no “${label}” button in the page.`, line: 0 });
}
