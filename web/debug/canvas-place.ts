// Where a canvas is in its page, and what is behind it.
import type { Canvas } from "../capture/contexts";

/** Inside its border and padding, in the window's CSS pixels. Empty if it is not displayed. */
export function contentBox(canvas: Canvas): DOMRect {
  if (!(canvas instanceof HTMLCanvasElement) || canvas.offsetWidth === 0) return new DOMRect();
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const style = getComputedStyle(canvas);
  const [before = 0, above = 0, after = 0, below = 0] = ["left", "top", "right", "bottom"].map(
    (side) =>
      (Number.parseFloat(style.getPropertyValue(`border-${side}-width`)) +
        Number.parseFloat(style.getPropertyValue(`padding-${side}`))) *
      (width / canvas.offsetWidth),
  );
  return new DOMRect(left + before, top + above, width - before - after, height - above - below);
}

export function isShown(canvas: Canvas): boolean {
  const { width, height } = contentBox(canvas);
  return width > 0 && height > 0;
}

/** The colour that shows through it, from 0 to 1. */
export function backdropOf(canvas: Canvas): number[] {
  let element: Element | null = canvas instanceof HTMLCanvasElement ? canvas : null;
  for (; element; element = element.parentElement) {
    const color = getComputedStyle(element).backgroundColor;
    const [red = 0, green = 0, blue = 0, alpha = 1] = color.match(/[\d.]+/g)?.map(Number) ?? [];
    if (color.startsWith("rgb") && alpha > 0.5) return [red / 255, green / 255, blue / 255];
  }
  return [1, 1, 1];
}
