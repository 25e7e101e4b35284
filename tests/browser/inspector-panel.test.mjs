import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { useBrowser } from "./support/browser.mjs";
import { scene, shaders } from "./support/mistakes.mjs";
import { assertNear, screenshot, snapshot } from "./support/pixels.mjs";

const { openHtml } = useBrowser();

const strictPolicy =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'none'";

/** As wide as a phone: the picture is 358 pixels square, with the panel under it. */
async function openPanel(t, attributes, options) {
  const page = await openHtml(t, `<glassbox-view id="view" paused ${attributes}></glassbox-view>`, {
    viewport: { width: 390, height: 1400 },
    ...options,
  });
  await page.evaluate(() => {
    view.style.setProperty("--glassbox-aspect-ratio", "1");
    return view.ready;
  });
  const settled = () => page.locator('.inspector[aria-busy="false"]').waitFor();
  const then =
    (act) =>
    async (...args) => {
      await act(...args);
      await settled();
    };
  return {
    page,
    settled,
    load: then((loaded) => page.evaluate((each) => view.load(each), loaded)),
    open: then((name) => page.getByRole("tab", { name }).click()),
    press: then((name) => page.getByRole("button", { name }).click()),
    click: then((x, y) => page.locator(".picture").click({ position: { x, y } })),
    text: async (selector = ".findings") =>
      (await page.locator(selector).innerText()).replace(/\s+/g, " "),
  };
}

test("the inspector panel", async (t) => {
  const { page, settled, load, open, press, click, text } = await openPanel(
    t,
    'lesson="triangle" panels="inspector"',
  );
  await settled();
  const untouched = await snapshot(page);
  const accessible = async (tab) => {
    await assertAccessible(page, tab);
    assert.ok(
      await page.locator(".inspector").evaluate((panel) => panel.scrollWidth <= panel.clientWidth),
      `${tab} is too wide`,
    );
  };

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
      /vertexAttribPointer\(position, 3, FLOAT, false, 0, 0\) uniformMatrix4fv\(mvpMatrix, false, \[16 numbers\]\) drawArrays\(TRIANGLES, 0, 3\) .*Culling off/,
    );
    await accessible("Frame");
    assertNear((await screenshot(page)).at(179, 160), [255, 255, 255]);
    await press("Stage: back one");
    assert.match(await text(".opened"), /clear\(COLOR_BUFFER_BIT \| DEPTH_BUFFER_BIT\)$/);
    assertNear((await screenshot(page)).at(179, 160), [0, 0, 0]);
    assert.equal((await snapshot(page)).differences(untouched), 0);
  });

  await t.test("Watch gives a variable's last value, and paints NaN and infinity", async () => {
    const fragment = `float shade = 0.25; vec3 n = vec3(shade);
      if (p.y > 0.0) { float upper = 1.0; } else { shade *= 3.0; gl_FragColor = vec4(1); }
      float odd = p.x < -0.25 ? zero / zero : p.x > 0.25 ? 1.0 / zero : p.x;
      if (p.y < 0.0) return; gl_FragColor = vec4(n, 1);`;
    await load(
      scene({
        name: "<b>It</b>",
        mesh: "square",
        scale: 120 / (179 / 3),
        ...shaders({ fragment }),
      }),
    );
    await open("Watch");
    await click(179, 200);
    assert.match(
      await text(),
      /<b>It<\/b>.* shade 0\.750 n 0\.250 0\.250 0\.250 upper not reached odd 0\.004/,
    );
    await press(/^odd/);
    // The outer quarters of a square 120 pixels wide.
    assert.match(await text(".legend"), /NaN at 3,600 pixels Infinite at 3,600 pixels/);
    assert.ok(
      (await screenshot(page)).count(
        ([red, green, blue]) => red === 255 && green === 0 && blue === 200,
      ) > 1500,
    );
    await accessible("Watch");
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
  for (const tab of ["Pixel", "Vertex", "Watch", "Tree", "Why?", "Frame"]) {
    await open(tab);
    assert.equal(await page.locator(".inspector [style]").count(), 0);
  }
  assert.match(await text(".draws"), /Clear .* Torus .* Cube .* Tetrahedron/);
});

test("on WebGL 1, the inspector says what is unavailable and shows the rest", async (t) => {
  const { settled, open, text } = await openPanel(t, 'lesson="triangle" panels="inspector"', {
    webgl: 1,
  });
  await settled();
  assert.match(await text(), /^Triangle #ffffff .*needs WebGL 2/);
  for (const tab of ["Vertex", "Watch", "Why?"]) {
    await open(tab);
    assert.match(await text(), /needs WebGL 2/);
  }
  await open("Frame");
  assert.match(
    await text(),
    /uniformMatrix4fv\(mvpMatrix, false, \[16 numbers\]\) drawArrays\(TRIANGLES, 0, 3\)/,
  );
  await open("Tree");
  assert.match(await text(".tree"), /world Triangle/);
});
