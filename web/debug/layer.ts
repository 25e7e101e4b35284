// All that the debugger shows is inside one shadow root, outside the page's <body>. So it takes none
// of the page's styles, gives it none, and moves nothing.
import styles from "#debug-styles.css";

let root: ShadowRoot | undefined;

const presses = "pointerdown mousedown touchstart dblclick contextmenu wheel input change";
const releases = "pointerup mouseup click touchmove touchend";

function keepEventsIn(host: HTMLElement): void {
  const stop = (event: Event): void => event.stopPropagation();
  for (const type of presses.split(" ")) host.addEventListener(type, stop, { passive: true });
  // A drag that began on the page must end there, wherever it is let go.
  let isOurs = true;
  const noteStart = ({ target }: Event): void => {
    isOurs = target === host;
  };
  addEventListener("pointerdown", noteStart, { capture: true, passive: true });
  for (const type of releases.split(" "))
    host.addEventListener(type, (event) => isOurs && stop(event), { passive: true });
  // The page keeps every key that we have no use for, wherever the focus is.
  const onKey = (event: KeyboardEvent): void => {
    const target = event.composedPath()[0] as Element;
    const isPress = target.matches("button, summary") && [" ", "Enter"].includes(event.key);
    if (event.defaultPrevented || isPress || target.matches("input, select"))
      event.stopPropagation();
  };
  host.addEventListener("keydown", onKey);
  host.addEventListener("keypress", onKey);
}

export function layerRoot(): ShadowRoot {
  if (!root) {
    const host = document.createElement("glassbox-debug");
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    keepEventsIn(host);
  }
  if (!root.host.isConnected) document.documentElement.append(root.host);
  return root;
}

/** A new element on the layer, with the theme's colours and font. */
export function addToLayer(className: string): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: `view ${className}` });
  layerRoot().append(element);
  return element;
}

export function place(
  element: HTMLElement,
  box: { left: number; top: number; width?: number; height?: number },
): void {
  for (const side of ["left", "top", "width", "height"] as const) {
    const length = box[side];
    if (length !== undefined) element.style[side] = `${length}px`;
  }
}

export function windowSize(): { width: number; height: number } {
  return {
    width: visualViewport?.width ?? innerWidth,
    height: visualViewport?.height ?? innerHeight,
  };
}
