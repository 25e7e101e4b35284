// Between CSS pixels and a picture's own.
import type { Point, Size } from "../engine/messages";

export function ratioOf({ width, height, pixelWidth, pixelHeight }: Size): Point {
  return { x: pixelWidth / width, y: pixelHeight / height };
}

/** The picture's own pixel that holds a point in CSS pixels. Both count from the top left. */
export function pixelAt(size: Size, { x, y }: Point): Point {
  return { x: Math.floor(x * ratioOf(size).x), y: Math.floor(y * ratioOf(size).y) };
}

export function centerOf(size: Size, { x, y }: Point): Point {
  return { x: (x + 0.5) / ratioOf(size).x, y: (y + 0.5) / ratioOf(size).y };
}

/** The page counts rows from the top, and GL from the bottom. This goes either way. */
export function flipped({ pixelHeight }: Size, { x, y }: Point): Point {
  return { x, y: pixelHeight - 1 - y };
}

/** From the arguments of gl.viewport to left, top, width and height in CSS pixels. */
export function inCss(size: Size, [x, y, width, height]: Box): Box {
  const ratio = ratioOf(size);
  return [
    x / ratio.x,
    (size.pixelHeight - y - height) / ratio.y,
    width / ratio.x,
    height / ratio.y,
  ];
}

type Box = [number, number, number, number];
