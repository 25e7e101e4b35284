// The steps between coordinate systems that the inspector shows.
import type { Matrix, Vec4 } from "./questions";
import type { Camera } from "./scene";

export type Vec3 = [number, number, number];

export function transform(matrix: Matrix, [x, y, z, w]: Vec4): Vec4 {
  const point = new DOMMatrix(matrix).transformPoint({ x, y, z, w });
  return [point.x, point.y, point.z, point.w];
}

export function inverse(matrix: Matrix): Matrix {
  return [...new DOMMatrix(matrix).inverse().toFloat64Array()];
}

export function clipFromWorld({ projection, view }: Camera): Matrix {
  return [...new DOMMatrix(projection).multiply(new DOMMatrix(view)).toFloat64Array()];
}

export function divided([x, y, z, w]: Vec4): Vec3 {
  return [x / w, y / w, z / w];
}

/** CSS pixels from the picture's top left, as the viewport has them too, and depth from 0 to 1. */
export function windowFromClip(clip: Vec4, [left, top, width, height]: Vec4): Vec3 {
  const [x, y, z] = divided(clip);
  return [left + ((1 + x) * width) / 2, top + ((1 - y) * height) / 2, (1 + z) / 2];
}
