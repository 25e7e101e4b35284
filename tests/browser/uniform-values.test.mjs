// The values that Glassbox gives a shader reach the GPU. The native tests check the values themselves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { nextFrames, useBrowser } from "./support/browser.mjs";
import { assertNear, screenshot, snapshot } from "./support/pixels.mjs";

const browser = useBrowser();

const toy = (color) => `void mainImage(out vec4 o, in vec2 p) { o = vec4(${color}, 1); }`;
const plain = (declarations, color) =>
  `${declarations}\nvoid main() { gl_FragColor = vec4(${color}, 1); }`;

async function show(page, fragment, keys = {}) {
  const object = { mesh: "square", fillsPicture: true, shaders: { fragment }, ...keys };
  const diagnostics = await page.evaluate(
    (scene) => view.load(scene).then(() => view.diagnostics),
    { objects: [object] },
  );
  return diagnostics.map(({ message }) => message);
}

const middle = async (page) => (await snapshot(page)).at(100, 100);

function picture(width, height) {
  const png = new PNG({ width, height });
  png.data.fill(255);
  return browser.server.add(`/${width}x${height}.png`, PNG.sync.write(png));
}

for (const webgl of [1, 2]) {
  test(`picture sizes and array elements, on WebGL ${webgl}`, async (t) => {
    const page = await browser.openView(t, 'panels="" paused', { width: 200, webgl });
    const sized = plain(
      "uniform sampler2D u_tex0; uniform vec2 u_tex0Resolution;",
      "u_tex0Resolution / 255.0, 0",
    );
    await show(page, sized, { texture: picture(64, 32) });
    assertNear(await middle(page), [64, 32, 0], 1);
    // WebGL 1 gets a resampled copy, and the shader is still told the file's size.
    await show(page, sized, { textures: { u_tex0: picture(100, 30) } });
    assertNear(await middle(page), [100, 30, 0], 1);

    const summed = plain(
      "struct L { vec3 tint; float k; }; uniform L lamps[2]; uniform vec3 pal[2];",
      "lamps[0].tint * lamps[0].k + lamps[1].tint * lamps[1].k + pal[0] + pal[1]",
    );
    const uniforms = {
      "lamps[0].k": 0,
      "lamps[1].k": 0,
      "pal[0]": [0, 0, 0.2],
      "pal[1]": [0, 0, 0.4],
    };
    assert.deepEqual(await show(page, summed, { uniforms }), []);
    assertNear(await middle(page), [0, 0, 153], 1);
    const [warning, ...others] = await show(page, summed, { uniforms: { "lamps[0].tnit": "red" } });
    assert.match(warning, /"lamps\[0\].tnit" is given a value.*Did you mean "lamps\[0\].tint"/);
    assert.deepEqual(others, []);
  });
}

test("Shadertoy's inputs, and a matrix that is not square", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 200, timezoneId: "Asia/Tokyo" });
  // In Tokyo it is 6 in the morning on 2 March.
  await page.clock.setFixedTime(new Date("2031-03-01T21:00:00Z"));
  await show(
    page,
    toy("vec3(iDate.x - 2000.0, iDate.y * 10.0 + iDate.z, iDate.w / 360.0) / 255.0"),
  );
  assertNear(await middle(page), [31, 22, 60], 1);

  await show(page, toy("float(iFrame) / 255.0, iChannelResolution[1].xy / 255.0"), {
    textures: { iChannel1: picture(64, 32) },
  });
  await page.evaluate(() => view.seek(2));
  assertNear(await middle(page), [120, 64, 32], 1);

  const skew = `#version 300 es
    uniform mat2x3 m; out vec4 o; void main() { o = vec4(m * vec2(0, 1), 1); }`;
  await show(page, skew, { uniforms: { m: [1, 1, 1, 0.2, 0.4, 0.6] } });
  assertNear(await middle(page), [51, 102, 153], 1);
});

test("iMouse follows a drag of the real mouse", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 200 });
  await show(page, toy("iMouse.xy / 255.0, (sign(iMouse.z) + 1.0) / 2.0"));
  const { x, y } = await page.locator("[part=picture]").boundingBox();
  const after = async (action) => {
    await action;
    await nextFrames(page);
    return middle(page);
  };
  assertNear(await after(page.mouse.move(x + 20, y + 30)), [0, 0, 128], 1);
  assertNear(await after(page.mouse.down()), [20, 170, 255], 1);
  assertNear(await after(page.mouse.move(x + 90, y + 150)), [90, 50, 255], 1);
  await page.mouse.up();
  assertNear(await after(page.mouse.move(x + 5, y + 5)), [90, 50, 0], 1);

  // A tap that ends before the next frame still lasts for one frame only.
  await show(page, toy("sign(iMouse.zw) / 2.0 + 0.5, 0"));
  await page.locator(".canvases").evaluate(
    (picture, at) => {
      for (const type of ["pointerdown", "pointerup"])
        picture.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true }));
    },
    { clientX: x + 50, clientY: y + 50 },
  );
  await nextFrames(page);
  await nextFrames(page);
  assertNear((await screenshot(page)).at(100, 100), [0, 0, 0], 1);
});
