// Looking at the picture of a canvas that somebody else's JavaScript has drawn.
import type { Point } from "../engine/messages";
import { centerOf, pixelAt } from "./pixels";
import { colorIn } from "./probe";
import type { Reading } from "./reading";
import type { Still } from "./still";

const identity = [...new DOMMatrix().toFloat64Array()];

/** Its matrices are the page's own business, so they are left as the identity. */
export function cameraOver({ width, height }: { width: number; height: number }): Still["camera"] {
  return {
    name: "",
    flat: false,
    viewport: [0, 0, width, height],
    view: identity,
    projection: identity,
  };
}

/** Up to 200 of a picture's different colours, as one row of pixels. */
export function someColorsOf(picture: ImageData): ImageData {
  const pixels = new Uint32Array(picture.data.buffer);
  const found = new Set<number>();
  for (let at = 0; at < pixels.length && found.size < 200; at++) {
    if (pixels[at] !== pixels[at - 1]) found.add(pixels[at] as number);
  }
  return new ImageData(new Uint8ClampedArray(Uint32Array.from(found).buffer), found.size);
}

/** Where the picture is not the colour of its corner. */
export function somethingDrawn(
  { onGpu, pass, seen, size }: Reading,
  points: Point[],
): Point | undefined {
  const picture = pass === undefined ? onGpu : seen;
  if (!picture) return undefined;
  const corner = colorIn(picture, { x: 0, y: 0 }).join();
  const standsOut = (pixel: Point): boolean => colorIn(picture, pixel).join() !== corner;
  const near = points.find((point) => standsOut(pixelAt(size, point)));
  if (near) return near;
  const pixels = new Uint32Array(picture.data.buffer);
  const all = [...pixels.keys()].filter((at) => pixels[at] !== pixels[0]);
  const middle = all[all.length >> 1];
  return middle === undefined
    ? undefined
    : centerOf(size, { x: middle % picture.width, y: Math.floor(middle / picture.width) });
}
