// A browser may give a canvas a smaller drawing buffer than its width and height ask for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { nextFrames, useBrowser } from "./support/browser.mjs";
import { blue, green, ready, red, sceneTag } from "./support/editing.mjs";

const browser = useBrowser();

/** Runs in the page. The GL canvas reports the size that it was given, but has at most 200 a side. */
function limitDrawingBuffer() {
  const { prototype } = HTMLCanvasElement;
  for (const side of ["width", "height"]) {
    const { get, set } = Object.getOwnPropertyDescriptor(prototype, side);
    const asked = new WeakMap();
    Object.defineProperty(prototype, side, {
      get() {
        return asked.get(this) ?? get.call(this);
      },
      set(value) {
        asked.set(this, value);
        const isGl = [...glContexts].some((gl) => gl.canvas === this);
        set.call(this, isGl ? Math.min(value, 200) : value);
      },
    });
  }
}

// The shorter side of the picture spans -1 to 1.
const squares = [
  { name: "Red", color: red, at: [-0.75, 0.75] },
  { name: "Green", color: green, at: [0.75, -0.75] },
];
const scene = {
  background: "#0000ff",
  camera: { extent: 1 },
  objects: squares.map(({ name, at }) => ({
    name,
    mesh: "square",
    shading: "unlit",
    color: name === "Red" ? "#ff0000" : "#00ff00",
    position: [...at, 0],
    scale: 0.2,
  })),
};

function colorAt({ width, data }, x, y) {
  const start = 4 * (Math.floor(y) * width + Math.floor(x));
  return [...data.slice(start, start + 3)];
}

// Each view is its size in CSS pixels, then the largest size of that shape within the limit.
const [wide, tall, small] = [
  [400, 160, 200, 80],
  [150, 300, 100, 200],
  [120, 120, 120, 120],
];

for (const [title, views] of Object.entries({
  "a view that shows the GL canvas itself": [wide],
  "views that show copies of it": [small, wide, tall],
})) {
  test(`a small drawing buffer holds the whole picture, for ${title}`, async (t) => {
    const markup = views.map(
      ([width, height]) =>
        `<glassbox-view panels="" style="width: ${width}px; --glassbox-aspect-ratio: ${width} / ${height}">${sceneTag(scene)}</glassbox-view>`,
    );
    const page = await browser.openHtml(t, markup.join(""), { beforeLoad: limitDrawingBuffer });
    await ready(page);
    await nextFrames(page);
    const screen = PNG.sync.read(await page.screenshot());

    for (const [index, [width, height, ...pixels]] of views.entries()) {
      const view = page.locator("glassbox-view").nth(index);
      const box = await view.boundingBox();
      const unit = Math.min(width, height) / 2;
      const scale = pixels[0] / width;
      for (const { name, color, at } of [...squares, { name: null, color: blue, at: [0, 0] }]) {
        const [x, y] = [width / 2 + at[0] * unit, height / 2 - at[1] * unit];
        const found = await view.evaluate(
          async (view, [x, y, scale]) => {
            const probed = await view.probe(x, y);
            const { width, height, data } = view.snapshot();
            const start = 4 * (Math.floor(y * scale) * width + Math.floor(x * scale));
            return {
              pixels: [width, height],
              color: [...data.slice(start, start + 3)],
              picked: view.pick(x, y),
              probed: probed?.object ?? null,
            };
          },
          [x, y, scale],
        );
        assert.deepEqual(found, { pixels, color, picked: name, probed: name });
        assert.deepEqual(colorAt(screen, box.x + x, box.y + y), color);
      }
    }
  });
}
