// Keeps the program from getting in the reader's way: the page still scrolls, Tab still moves on,
// the focus stays in the editor, and files can be dropped on the view.
import { replaceMethod } from "../capture/patching";

const keyEvents = ["keydown", "keyup", "keypress"];
const clickEvents = ["click", "mousedown", "mouseup", "pointerdown", "pointerup", "touchstart"];
const heard = new Set<string>();
let hasHadInput = false;

function listensFor(types: string[]): boolean {
  const targets = [window, document, document.body, ...document.querySelectorAll("canvas")];
  return types.some(
    (type) => heard.has(type) || targets.some((each) => each && Reflect.get(each, `on${type}`)),
  );
}

export function inputFacts() {
  return {
    hasHadInput,
    listensForKeys: listensFor(keyEvents),
    listensForClicks: listensFor(clickEvents),
  };
}

function forbidCancelling(event: Event): void {
  event.preventDefault = () => {};
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === "Tab") event.stopImmediatePropagation();
  // They would scroll the view's page, as well as steer the program.
  const scrolls = /^(Arrow| $)/.test(event.key) && event.isTrusted;
  const isForControl = (event.target as Element).matches?.(
    event.key === " " ? "button, input, select, textarea" : "input, select, textarea",
  );
  if (scrolls && !isForControl && listensFor(keyEvents)) event.preventDefault();
}

/** Call before the program has added any listener, so that these come first. */
export function mindManners(onDragging: () => void): void {
  addEventListener("keydown", onKeyDown, true);
  addEventListener("wheel", (event) => event.ctrlKey || forbidCancelling(event), true);
  for (const type of ["touchstart", "touchmove"]) addEventListener(type, forbidCancelling, true);
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (hasHadInput = true), true);
  for (const type of ["dragenter", "dragover", "drop"] as const) {
    const handOn = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      onDragging();
    };
    addEventListener(type, handOn, true);
  }

  replaceMethod(
    EventTarget.prototype,
    "addEventListener",
    (native) =>
      function (...args) {
        heard.add(args[0]);
        return native.apply(this ?? window, args);
      },
  );
  for (const [owner, name] of [
    [window, "focus"],
    [HTMLElement.prototype, "focus"],
    [HTMLInputElement.prototype, "select"],
    [Element.prototype, "scrollIntoView"],
  ] as const) {
    replaceMethod(
      owner,
      name,
      (native) =>
        function (...args) {
          if (document.hasFocus()) native.apply(this, args);
        },
    );
  }
}
