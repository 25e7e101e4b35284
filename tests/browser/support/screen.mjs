import { PNG } from "pngjs";

/** Gives a function from x and y to the red, green and blue that an element shows there. */
export async function snapshotOf(locator) {
  const { data, width } = PNG.sync.read(await locator.screenshot());
  return (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}
