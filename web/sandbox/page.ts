// The page that a program finds itself in: a canvas that fills it, with `canvas` and `gl` given.

import { afterSetting } from "../capture/patching";
import { now, pause } from "../capture/timers";
import { pageStyles } from "./page-styles";
import type { Start } from "./protocol";

/** The program may declare the same name, or assign to it. */
function offer(name: string, get: () => unknown): void {
  const set = (value: unknown): void =>
    void Object.defineProperty(window, name, { value, writable: true });
  Object.defineProperty(window, name, { get, set, configurable: true });
}

export function setUpPage(start: Start): HTMLCanvasElement {
  const { size, pixelRatio, background, canvasId, hasOwnGl } = start;
  // A style element could be forbidden by the policy of the view's page.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(pageStyles(background, `${size.width}px`, `${size.height}px`));
  document.adoptedStyleSheets = [sheet];
  // A frame in a process of its own is told its size some time after it has started.
  Object.assign(window, {
    innerWidth: size.width,
    innerHeight: size.height,
    devicePixelRatio: pixelRatio,
  });

  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: size.pixelWidth, height: size.pixelHeight, tabIndex: -1 });
  if (canvasId) canvas.id = canvasId;
  document.body.append(canvas);
  offer("canvas", () => canvas);
  // It is made when it is first used, so a program that asks for WebGL 1 gets that.
  let gl: RenderingContext | null = null;
  if (!hasOwnGl)
    offer("gl", () => (gl ??= canvas.getContext("webgl2") ?? canvas.getContext("webgl")));
  return canvas;
}

const loading = new Set<Promise<unknown>>();

export function watchPictures(): void {
  afterSetting(HTMLImageElement.prototype, "src", (image) => {
    if (image.loading === "lazy") return;
    loading.add(
      new Promise((settle) => {
        for (const type of ["load", "error"]) image.addEventListener(type, settle);
      }),
    );
  });
}

/** Waits for those that have been asked for since it was last called. */
export async function picturesLoaded(): Promise<void> {
  const all = [...loading];
  loading.clear();
  await Promise.all(all);
}

/** Until a new frame has been laid out, all in it measures 0. In a hidden view it never is. */
export async function laidOut(): Promise<void> {
  const deadline = now() + 2000;
  while (document.documentElement.getClientRects().length === 0 && now() < deadline) await pause(4);
}
