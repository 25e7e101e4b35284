// trace() and the Step tab. Expected values come from working each shader through by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nextFrames, useBrowser } from "./support/browser.mjs";
import { scene } from "./support/mistakes.mjs";
import { openPanel } from "./support/panel.mjs";
import { assertNear, screenshot, snapshot } from "./support/pixels.mjs";

const browser = useBrowser();

const vertex = [
  "attribute vec3 position;",
  "varying vec2 p;",
  "void main() {",
  "  p = position.xy * 2.0;",
  "  gl_Position = vec4(p, 0.0, 1.0);",
  "}",
];

/** A square over the whole picture, with `p` from −1 to 1. The first of `lines` is line 2. */
const filled = (lines, rest) =>
  scene({
    name: "<b>It</b>",
    mesh: "square",
    shaders: { vertex, fragment: ["varying vec2 p; uniform sampler2D map;", ...lines] },
    ...rest,
  });

const summing = [
  "float square(float x) {",
  "  return x * x;",
  "}",
  "void main() {",
  "  float sum = 0.0;",
  "  for (int i = 1; i <= 3; i++) {",
  "    sum += square(float(i));",
  "  }",
  "  vec3 color = vec3(sum / 28.0, p);",
  "  gl_FragColor = vec4(color, 1.0);",
  "}",
];

const endless = [
  "void main() {",
  "  float x = 0.0;",
  "  for (int i = 0; i < 99999999; i++) {",
  "    x += 1.0;",
  "    if (p.x > 9.0) break;",
  "  }",
  "  gl_FragColor = vec4(x);",
  "}",
];

for (const webgl of [2, 1]) {
  test(`trace(), on WebGL ${webgl}`, async (t) => {
    const page = await browser.openView(t, 'panels="" paused', { width: 100, webgl });
    const traceOf = (loaded, ...args) =>
      page.evaluate(
        ([each, rest]) => view.load(each).then(() => view.trace(...rest)),
        [loaded, args],
      );

    await t.test("gives each statement in order, with what it wrote", async () => {
      const { object, steps, color, hazards } = await traceOf(filled(summing), 74, 24);
      assert.deepEqual([object, hazards], ["<b>It</b>", []]);
      const sums = steps
        .filter(({ writes }) => writes.sum)
        .map(({ line, writes }) => [line, ...writes.sum]);
      assert.deepEqual(sums, [
        [6, 0],
        [8, 1],
        [8, 5],
        [8, 14],
      ]);
      assert.equal(steps.filter(({ line }) => line === 3).length, 3);
      assertNear(color, [0.5, 0.49, 0.51, 1], 1e-6);
      assertNear(steps.at(-1).writes.gl_FragColor, color, 1e-6);
      assertNear((await snapshot(page)).at(74, 24), [128, 125, 130], 1);
    });

    await t.test("gives the vertex shader's run for a corner", async () => {
      const { steps } = await traceOf(filled(summing), 74, 24, { corner: 1 });
      const { vertices } = await page.evaluate(() => view.probe(74, 24));
      assert.deepEqual(steps, [
        { line: 4, writes: { p: vertices[1].clip.slice(0, 2) } },
        { line: 5, writes: { gl_Position: vertices[1].clip } },
      ]);
    });

    await t.test("marks each kind of hazard on its line", async () => {
      const lines = [
        "void main() {",
        "  float unset;",
        "  float a = 1.0 / (p.x - p.x);",
        "  float b = pow(-p.x, 2.0);",
        "  float c = unset;",
        "  gl_FragColor = vec4(1.0);",
        "}",
      ];
      const { hazards } = await traceOf(filled(lines), 74, 24);
      assert.deepEqual(
        hazards.map(({ line, kind }) => `${line} ${kind}`),
        ["4 not-finite", "5 undefined-result", "6 uninitialised"],
      );
    });

    await t.test(
      "gives their values to inputs that the GPU drops, since they have no effect",
      async () => {
        const shaders = {
          vertex: [
            "attribute vec3 position, normal;",
            "void main() {",
            "vec3 n = normal;",
            "gl_Position = vec4(position, 1);",
            "}",
          ],
          fragment: [
            "struct Light { vec2 a; float b[2]; }; const int n = 2;",
            "uniform Light lights[n]; uniform vec2 resolution; uniform sampler2D map;",
            "void main() {",
            "vec4 x = vec4(resolution, lights[1].b[1], texture2D(map, vec2(0)).r);",
            "gl_FragColor = vec4(1);",
            "}",
          ],
        };
        const loaded = scene({
          name: "It",
          mesh: "square",
          shaders,
          uniforms: { "lights[1].b": [3, 4] },
        });
        const { steps, hazards } = await traceOf(loaded, 50, 50);
        assert.deepEqual([steps.at(-2).writes, hazards], [{ x: [100, 100, 4, 1] }, []]);
        assert.deepEqual((await traceOf(loaded, 50, 50, { corner: 0 })).steps[0].writes, {
          n: [0, 0, 1],
        });
      },
    );

    await t.test("is null where nothing is drawn", async () => {
      assert.equal(await traceOf(scene({ name: "It", mesh: "cube" }), 2, 2), null);
      assert.equal(await page.evaluate(() => view.trace(-4, 50)), null);
    });
  });
}

test("an endless loop is stopped, with a message", async (t) => {
  // The GPU is told to draw nothing, since it has no such limit.
  const beforeLoad = () => {
    WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.drawArrays =
      () => {};
  };
  const page = await browser.openView(t, 'panels="" paused', { width: 16, beforeLoad });
  await page.evaluate((each) => view.load(each), filled(endless));
  const { stopped, steps } = await page.evaluate(() =>
    view.trace(8, 8).then((found) => ({ ...found, steps: found.steps.slice(0, 9) })),
  );
  assert.match(stopped, /loop.*line 4|line 4.*loop/);
  assert.deepEqual(steps[0], { line: 3, writes: { x: [0] } });
  await assert.rejects(
    page.evaluate(() => view.probe(8, 8)),
    /loop/,
  );
});

test("the Step tab", async (t) => {
  const { page, settled, load, open, press, click, text, accessible } = await openPanel(
    browser,
    t,
    'lesson="triangle" panels="inspector editor"',
  );
  const line = (number) => page.locator(`.code-line[data-line="${number}"]`);
  const beside = (number) =>
    text(`.code-line[data-line="${number}"] .values`).then((all) => all.trim());
  const where = () => text(".whereabouts");
  const keys = async (...all) => {
    for (const key of all) await page.locator(".stepped").press(key);
    await settled();
    return where();
  };
  await open("Inspect");
  await load(filled(summing));
  await open("Step");
  // p is (0.5, 0.5) at this pixel's centre, in a picture of 358.
  await click(268, 89);

  await t.test("steps over, into, out and back, by buttons and by keys", async () => {
    assert.match(await text(".findings > .runs"), /^<b>It<\/b> Pixel Vertex \d/);
    assert.equal(await where(), "main › line 6");
    for (let i = 0; i < 3; i++) await press("Step over");
    assert.equal(await where(), "main › line 8, turn 1");
    assert.equal(await beside(8), "sum 1");
    assert.equal(
      await keys("ArrowDown", "ArrowDown"),
      "main › line 8, turn 2, about to call square",
    );
    assert.match(await keys("ArrowRight"), /^main › square › line 3/);
    assert.equal(await beside(3), "4");
    assert.equal(await keys("ArrowLeft"), "main › line 8, turn 2");
    assert.equal(await beside(8), "sum 5");
    assert.equal(await keys("ArrowUp", "ArrowUp", "ArrowUp"), "main › line 8, turn 1");
    assert.equal(await beside(8), "sum 1");
    await accessible("Step");
  });

  await t.test("runs to a breakpoint both ways, and scrubs", async () => {
    await line(8).locator(".gutter").click();
    assert.match(await keys("Shift+ArrowDown", "Shift+ArrowDown"), /line 8, turn 3/);
    assert.equal(await keys("Shift+ArrowDown"), "main › line 11");
    assert.match(await keys("Shift+ArrowUp"), /line 8, turn 3/);
    await page.getByRole("slider", { name: "Timeline" }).press("End");
    assert.equal(await beside(10), "color (0.5, 0.5, 0.5)");
    assert.equal(await line(10).locator(".swatch").count(), 1);
  });

  await t.test("gives the value of whatever the pointer is over", async () => {
    await line(10).getByText("/", { exact: true }).hover();
    assert.equal(await text(".tip"), "float 0.5");
    assert.equal((await page.locator(".hovered").allTextContents()).join(""), "sum / 28.0");
  });

  await t.test("follows an edit, at the same pixel and on the same line", async () => {
    await line(10).locator("code").click();
    await press("Edit this line");
    await page.locator(".cm-focused").waitFor();
    // The cursor is at the end of line 10.
    for (let i = 0; i <= summing[8].length; i++) await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("\nsum += 7.0;", { delay: 30 });
    await line(11).getByText("0.75").waitFor();
    await settled();
    assert.equal(await where(), "main › line 11");
    assert.equal(await beside(11), "color (0.75, 0.5, 0.5)");
    assert.equal(await line(8).locator(".gutter").getAttribute("aria-pressed"), "true");
    await accessible("Step, editing");
    await press("Close the editor");
  });

  await t.test("leads from a varying to the line that wrote it", async () => {
    await press("from…");
    assert.equal(await where(), "main › line 4");
    assert.match(await beside(4), /^p \(−?1, −?1\)$/);
  });

  await t.test(
    "paints a function's variable over a playing scene, with NaN and infinity",
    async () => {
      const lines = [
        "float odd(float x) {",
        "  float y = x < -0.501 ? sqrt(x) : x > 0.501 ? 1.0 / (x - x) : x;",
        "  return y;",
        "}",
        "void main() {",
        "  gl_FragColor = vec4(p.y > 0.0 ? odd(p.x) : 0.0, 0.5, 0.5, 1.0);",
        "}",
      ];
      await load(filled(lines, { spin: [0, 0, 9] }));
      await click(200, 89);
      await page.evaluate(() => view.play());
      await settled();
      await line(3).locator("[data-variable=y]").click();
      await settled();
      assert.equal(await page.evaluate(() => view.paused), true);
      // 89 columns on either side, in the upper 179 rows of 358.
      assert.match(
        await text(".legend"),
        /NaN at 15,931 pixels Infinite at 15,931 pixels Not reached at 64,082 pixels/,
      );
      const stripes = (await screenshot(page)).count(
        ([red, green, blue]) => red === 255 && green === 0 && blue === 200,
      );
      assert.ok(stripes > 6000, `${stripes} pixels of NaN's stripes`);
      await accessible("Step, painting");
      await press("Stop painting");
    },
  );

  await t.test("takes the keys after a click, and shows a one-line loop turn by turn", async () => {
    await load(
      filled([
        "void main() {",
        "float s = 0.0;",
        "for (int i = 0; i < 2; i++) s += 0.49998;",
        "gl_FragColor = vec4(s);",
        "}",
      ]),
    );
    await click(100, 100);
    const after = async (presses) => {
      for (let i = 0; i < presses; i++) await page.keyboard.press("ArrowDown");
      return [await where(), await beside(4)];
    };
    assert.deepEqual(await after(4), ["main › line 4, turn 2", "i 1 s 0.99996 turn 2"]);
    assert.deepEqual(await after(1), ["main › line 4, the loop ends", "i 2 ends"]);
  });

  await t.test(
    "shows a texture read: its level, and texels whose weights add up to 1",
    async () => {
      const lines = ["void main() {", "  gl_FragColor = texture2D(map, p * 9.0);", "}"];
      await load(filled(lines, { texture: "glassbox:bricks.png" }));
      await click(200, 100);
      const weights = [...(await text(".read .levels")).matchAll(/([\d.]+)%/g)].map(([, each]) =>
        Number(each),
      );
      assert.equal(weights.length, 8);
      assertNear([weights.reduce((sum, each) => sum + each)], [100], 4);
      await accessible("Step, a texture");
    },
  );

  await t.test("is reached from Why?, at the line where a colour went to 0", async () => {
    const lines = [
      "void main() {",
      "  vec3 paint = vec3(1.0, 0.5, 0.2);",
      "  float light = max(p.x, 0.0);",
      "  gl_FragColor = vec4(paint * light, 1.0);",
      "}",
    ];
    await load(filled(lines));
    await open("Why?");
    await click(60, 100);
    assert.match(
      await text(".finding"),
      /^Why is this pixel black\?.*line 5, in paint \* light, because the varying p\.x is −0\.662, on line 4/,
    );
    await press("Step to line 4");
    assert.equal(await where(), "main › line 4");
  });
});

test("the picture keeps its pixels when it is moved by a fraction of one", async (t) => {
  const page = await browser.openView(t, 'lesson="triangle" panels="" paused', { width: 100.5 });
  const sizes = new Set();
  for (const margin of [0, 0.25, 0.5, 0.75]) {
    await page.evaluate((each) => view.style.setProperty("margin", `${each}px`), margin);
    await nextFrames(page);
    sizes.add(await page.evaluate(() => view.snapshot().data.length));
  }
  assert.equal(sizes.size, 1);
});
