import assert from "node:assert/strict";
import { PNG } from "pngjs";

export class Pixels {
  constructor({ width, height, data }) {
    Object.assign(this, { width, height, data });
  }

  /** [red, green, blue] of the pixel that holds the point. */
  at(x, y) {
    assert.ok(
      x >= 0 && y >= 0 && x < this.width && y < this.height,
      `(${x}, ${y}) is outside the picture`,
    );
    const start = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [...this.data.subarray(start, start + 3)];
  }

  count(matches) {
    let count = 0;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (matches(this.at(x, y), x, y)) count++;
    }
    return count;
  }

  /** How many pixels differ from the other picture's by more than `tolerance` in some channel. */
  differences(other, tolerance = 0) {
    assert.deepEqual([this.width, this.height], [other.width, other.height]);
    let count = 0;
    for (let i = 0; i < this.data.length; i += 4) {
      const gap = (channel) => Math.abs(this.data[i + channel] - other.data[i + channel]);
      if (Math.max(gap(0), gap(1), gap(2)) > tolerance) count++;
    }
    return count;
  }
}

/**
 * For screenshots. A browser may round the same antialiased edge another way when it paints it
 * again, so a level or two in 255 is let pass. What WebGL drew, as `snapshot` gives it, is exact.
 */
export function looksSame(one, other) {
  return one.differences(other, 2) === 0;
}

export function near(actual, expected, tolerance = 3) {
  return expected.every((value, i) => Math.abs(actual[i] - value) <= tolerance);
}

export function assertNear(actual, expected, tolerance = 3, what = "") {
  assert.ok(
    near(actual, expected, tolerance),
    `${what} [${actual}] is not within ${tolerance} of [${expected}]`,
  );
}

export function rgb(hex) {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

/** What `snapshot()` returns. `page` may be a frame. */
export async function snapshot(page, selector = "glassbox-view") {
  const { width, height, base64 } = await page.locator(selector).evaluate(async (view) => {
    const { width, height, data } = view.snapshot();
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([data]));
    await new Promise((done) => reader.addEventListener("load", done));
    return { width, height, base64: reader.result.split(",")[1] };
  });
  return new Pixels({ width, height, data: Buffer.from(base64, "base64") });
}

/** What the user really sees, lettering and all. */
export async function screenshot(page, selector = "[part=picture]") {
  return new Pixels(PNG.sync.read(await page.locator(selector).screenshot()));
}
