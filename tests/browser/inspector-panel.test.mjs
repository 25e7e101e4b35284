import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { scene, shaders } from "./support/mistakes.mjs";
import { openPanel } from "./support/panel.mjs";
import { assertNear, screenshot, snapshot } from "./support/pixels.mjs";

const browser = useBrowser();

const strictPolicy =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'none'";

test("the inspector panel", async (t) => {
  const { page, settled, load, open, press, click, text, accessible } = await openPanel(
    browser,
    t,
    'lesson="triangle" panels="inspector"',
  );
  await settled();
  const untouched = await snapshot(page);

  await t.test("Pixel follows a click, and the arrow keys", async () => {
    await click(10, 10);
    assert.equal(await text(".what"), "Background");
    await click(179, 150);
    assert.equal(await text(".what"), "Triangle, triangle 0");
    assert.match(await text(".corner-1"), /^Vertex 1 0\.\d+ position 1\.000 0\.000 0\.000$/);
    await page.locator(".loupe").press("Shift+ArrowDown");
    assert.equal(await page.getByRole("spinbutton", { name: "y" }).inputValue(), "160");
    await accessible("Pixel");
  });

  await t.test("Vertex has every stage", async () => {
    await press("Vertex 0");
    assert.match(
      await text(".journey"),
      /World 0\.000 1\.000 0\.000 1\.000 .* Eye 0\.000 0\.949 −2\.846 1\.000 .* Clip 0\.000 0\.949 2\.652 2\.846 .* Window 179\.00 119\.33 0\.97$/,
    );
    await accessible("Vertex");
  });

  await t.test("Frame has the calls, and builds the picture up", async () => {
    await page.getByRole("tab", { name: "Vertex" }).press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    assert.match(
      await text(".opened"),
      /useProgram.* vertexAttribPointer\(position, 3, FLOAT, false, 0, 0\) .*uniformMatrix4fv\(mvpMatrix, false, \[16 numbers\]\) .*drawArrays\(TRIANGLES, 0, 3\) .*Culling off/,
    );
    await accessible("Frame");
    assertNear((await screenshot(page)).at(179, 160), [255, 255, 255]);
    await press("Stage: back one");
    assert.match(await text(".opened"), /clear\(COLOR_BUFFER_BIT \| DEPTH_BUFFER_BIT\)$/);
    assertNear((await screenshot(page)).at(179, 160), [0, 0, 0]);
    assert.equal((await snapshot(page)).differences(untouched), 0);
  });

  await t.test("Pixel points out an alpha that has no effect", async () => {
    const faint = {
      name: "It",
      mesh: "square",
      ...shaders({ fragment: "gl_FragColor = vec4(0.5);" }),
    };
    await load(scene(faint));
    await open("Pixel");
    await click(179, 170);
    assert.match(await text(".finding"), /alpha is 0\.5, but blending is off/);
    await load(scene({ ...faint, blend: "alpha" }));
    await click(179, 170);
    assert.equal(await page.locator(".finding").count(), 0);
  });

  await t.test("Pixel does not call a shadow on white black", async () => {
    const shadow = { name: "It", mesh: "square", shading: "unlit", color: "#00000033" };
    await load(scene(shadow, { background: "#ffffff" }));
    await click(179, 170);
    assert.equal(await page.locator(".finding").count(), 0);
  });

  await t.test("Pixel shows both colours where the GPU's is another, and says why", async () => {
    // Its right edge is a quarter of the way across a pixel.
    await load(scene({ name: "It", mesh: "square", scale: 100.5 / (179 / 3), shading: "unlit" }));
    await click(229, 170);
    assert.match(
      await text(".finding"),
      /^The GPU drew #(\w\w)\1\1, .* give #000000\. The pixel is on an edge/,
    );
    const fragment =
      "gl_FragColor = vec4(fract(sin(p * 91.7 + p.yzx * 57.3 + 3.0) * 43758.5453), 1);";
    await load(scene({ name: "It", mesh: "square", ...shaders({ fragment }) }));
    await click(170, 170);
    assert.match(await text(".finding"), /amplifies rounding/);
  });

  await t.test("Frame lists the calls that an earlier draw has made already", async () => {
    await load(scene(["A", "B"].map((name) => ({ name, mesh: "cube", cull: "back" }))));
    await open("Frame");
    for (const call of [
      "useProgram(",
      "enable(DEPTH_TEST)",
      "enable(CULL_FACE)",
      "bindTexture(",
      "enableVertexAttribArray(",
      "bindBuffer(ELEMENT_ARRAY_BUFFER",
    ])
      assert.ok((await text(".opened")).includes(call), call);
  });

  await t.test("Vertex leaves out the stages that a shader's own sums hide", async () => {
    await load(
      scene({ name: "It", mesh: "square", ...shaders({ clip: "vec4(position * 0.5, 1)" }) }),
    );
    await open("Vertex");
    assert.deepEqual(await page.locator(".place b").allInnerTexts(), [
      "Model",
      "Clip",
      "Normalised",
      "Window",
    ]);
  });

  await t.test("Tree is linked to the picture both ways, among 100,000 bodies", async () => {
    const belt = { name: "Rock", count: 100000, distance: [0.9, 0.95], radius: 0.001 };
    const satellites = [{ name: "Earth", distance: 0.5, phase: 90, radius: 0.1 }];
    await load({
      version: 1,
      camera: { extent: 1 },
      bodies: [{ name: "Sun", radius: 0.2, belt, satellites }],
    });
    await open("Tree");
    await click(179, 90);
    assert.equal(await text(".stack"), "Stack: rootCS sunOrbitCS earthOrbitCS earthCS");
    assert.match(
      await text(".matrices"),
      /0\.10 0\.00 0\.50 0\.00 0\.10 0\.00 .* 0\.00 −0\.10 0\.00 0\.10 0\.00 0\.50 /,
    );
    assert.ok((await page.locator(".tree li").count()) < 30);
    await accessible("Tree");

    for (let move = 0; move < 4; move++) await press("Walk: forward one");
    assert.match(await text(".legend"), /^Draw Sun .* rootCS sunOrbitCS sunCS$/);
    await press("Walk: back one");
    assert.match(await text(".legend"), /^Push/);
    await press(/^sunCS/);
    assert.equal(await text("[part=label]"), "Sun");
  });

  await t.test(
    "a scene with something missing is offered the reason, until it is mended",
    async () => {
      await load(scene({ name: "Box", mesh: "cube", position: [0, 0, 6] }));
      await open("Why?");
      assert.match(await text(".finding"), /^Box behind-camera All 12 triangles/);
      await page.getByText("Why can't I see Box?").waitFor();
      await accessible("Why?");
      await load(scene({ name: "Box", mesh: "cube" }));
      await page.locator(".offer").waitFor({ state: "hidden" });
      assert.match(await text(), /Nothing is missing/);
    },
  );
});

test("the inspector loads on first use, and under a strict policy", async (t) => {
  const { page, settled, open, text } = await openPanel(
    browser,
    t,
    'lesson="torus" panels="text inspector"',
    {
      headers: { "content-security-policy": strictPolicy },
      // The test page's own margin is one.
      allow: /inline style/,
    },
  );
  const loaded = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => name.includes("inspector")),
    );
  await page.locator(".picture").click();
  assert.equal(await loaded(), false);
  await page.getByRole("tab", { name: "Inspect" }).click();
  await settled();
  assert.equal(await loaded(), true);
  for (const tab of ["Pixel", "Vertex", "Step", "State", "Tree", "Why?", "Frame"]) {
    await open(tab);
    assert.equal(await page.locator(".inspector [style]").count(), 0);
  }
  assert.match(await text(".draws"), /Clear .* Torus .* Cube .* Tetrahedron/);
});

test("on WebGL 1, every tab works", async (t) => {
  const { settled, open, text } = await openPanel(
    browser,
    t,
    'lesson="triangle" panels="inspector"',
    { webgl: 1 },
  );
  await settled();
  for (const [tab, expected] of Object.entries({
    Pixel: /Triangle, triangle 0/,
    Vertex: /Row 1 .* Clip 1\.000 0\.000 2\.968 3\.162/,
    Step: /gl_FragColor \(1, 1, 1, 1\)/,
    "Why?": /Nothing is missing/,
    State:
      /Which buffer feeds which attribute.*Buffer 1, 36 bytes.*size 3 · FLOAT.*bound as model-view-projection/s,
    Frame: /drawArrays\(TRIANGLES, 0, 3\)/,
    Tree: /world Triangle/,
  })) {
    await open(tab);
    assert.match(await text(), expected);
  }
});

test("scrubbing stops a scene that is playing, and is forgotten at the next step", async (t) => {
  const { page, settled, open, text } = await openPanel(
    browser,
    t,
    'lesson="torus" step="lighting" panels="inspector"',
  );
  await page.evaluate(() => view.play());
  await settled();
  await open("Frame");
  await page.getByRole("slider", { name: "Stage" }).press("Home");
  await settled();
  assert.equal(await page.evaluate(() => view.paused), true);
  const cleared = await screenshot(page);
  assert.equal(
    cleared.count(([, green]) => green > 60),
    0,
  );
  await page.evaluate(() => view.setAttribute("step", "specular"));
  await page.evaluate(() => view.ready);
  await settled();
  assert.match(await text(".opened"), /drawElements|drawArrays/);
});

test("on a 2× screen, Pixel and Vertex say which pixels they count", async (t) => {
  const { page, settled, open, click, text } = await openPanel(
    browser,
    t,
    'lesson="triangle" panels="inspector"',
    { deviceScaleFactor: 2 },
  );
  await settled();
  await click(179, 150);
  assert.equal(await page.getByRole("spinbutton", { name: "y" }).inputValue(), "300");
  assert.match(await text(), /2 of the picture's pixels to each CSS pixel/);
  await open("Vertex");
  assert.match(
    await text(),
    /2 of the picture's pixels to each CSS pixel\. Window 358\.00 238\.67/,
  );
});
