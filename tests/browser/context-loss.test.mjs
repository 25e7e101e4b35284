import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { dataUrl, disc, orbit } from "./support/figures.mjs";
import { assertNear, looksSame, screenshot, snapshot } from "./support/pixels.mjs";
import { allReady, rest, spy } from "./support/spies.mjs";
import { until } from "./support/until.mjs";

const browser = useBrowser({ paintsPageOnGpu: true });
const options = {
  head: "<style>main { display: flex } glassbox-view { width: 300px }</style>",
  beforeLoad: spy,
  allow: /CONTEXT_LOST_WEBGL/,
};

/** `meanwhile` runs in the page once the context is gone, but before the page has been told. */
function lose(page, meanwhile = "") {
  return page.evaluate(`(async () => {
    const [gl] = glContexts;
    globalThis.loser = gl.getExtension("WEBGL_lose_context");
    const told = new Promise((done) => gl.canvas.addEventListener("webglcontextlost", done));
    loser.loseContext();
    ${meanwhile};
    await told;
  })()`);
}

function restore(page) {
  return page.evaluate(() => {
    const [gl] = glContexts;
    loser.restoreContext();
    return new Promise((done) => gl.canvas.addEventListener("webglcontextrestored", () => done()));
  });
}

/** 150 by 150 separate triangles: more vertices than 16-bit indices can reach. */
function largeModel() {
  return Array.from({ length: 150 * 150 }, (_, i) => {
    const [x, y] = [2 * (i % 150), 2 * Math.floor(i / 150)];
    return `v ${x} ${y} 0\nv ${x + 1.9} ${y} 0\nv ${x} ${y + 1.9} 0\nf -3 -2 -1`;
  }).join("\n");
}

function sceneWith(object) {
  return {
    version: 1,
    background: "#000000",
    camera: { eye: [0, 0, 2], target: [0, 0, 0], fov: 90 },
    objects: [{ name: "Thing", shading: "unlit", color: "#00ff00", ...object }],
  };
}

for (const [webgl, times] of [
  [2, 20],
  [1, 2],
]) {
  test(`views come back as they were from ${times} lost WebGL ${webgl} contexts`, async (t) => {
    browser.server.add("/large.obj", largeModel());
    const page = await browser.openHtml(
      t,
      `<main>
        <glassbox-view id="mobile" lesson="planet-mobile" panels=""></glassbox-view>
        <glassbox-view id="textured" lesson="torus" step="cube" panels=""></glassbox-view>
        <glassbox-view id="edited" lesson="shader-sphere" step="uniform"></glassbox-view>
        <glassbox-view id="large" panels="" src="${dataUrl(sceneWith({ mesh: "large.obj" }))}"></glassbox-view>
      </main>`,
      { ...options, webgl },
    );
    await allReady(page);
    await page.evaluate(() => [mobile.seek(7), textured.seek(2)]);
    await page.getByRole("slider", { name: "Amplitude" }).fill("0.5");
    await page.evaluate(() => mobile.focus());
    for (const key of ["n", "n", "+", "ArrowLeft"]) await page.keyboard.press(key);
    await rest(page);
    const before = await screenshot(page, "main");
    assert.ok((await snapshot(page, "#large")).count(([, green]) => green > 100) > 1000);

    for (let i = 0; i < times; i++) {
      await lose(page);
      await restore(page);
      await page.evaluate(() => spied.wait(1));
    }
    await rest(page);
    assert.ok(looksSame(await screenshot(page, "main"), before));
    assert.deepEqual(await page.evaluate(() => [mobile.time, glContexts.size]), [7, 1]);
  });
}

test("a playing view says why it has stopped, asks for no frames, and then plays on", async (t) => {
  const page = await browser.openView(t, `panels="" src="${dataUrl(orbit)}"`, {
    ...options,
    width: 300,
  });
  await page.waitForFunction(() => view.time > 0);
  await lose(page);
  await rest(page);
  assert.match(await page.getByRole("alert").textContent(), /reset its graphics/);
  const stoppedAt = await page.evaluate(() => view.time);
  await restore(page);
  await page.waitForFunction((time) => view.time > time, stoppedAt);
  assert.equal((await page.getByRole("alert").textContent()).trim(), "");
  assertNear((await screenshot(page)).at(150, 150), [255, 255, 255]);
});

test("a scene may be loaded and drawn before or after the page hears of the loss", async (t) => {
  const page = await browser.openView(t, `panels="" src="${dataUrl(disc("#ff0000"))}"`, {
    ...options,
    width: 300,
  });
  const load = (color) =>
    `view.load(${JSON.stringify(sceneWith({ mesh: "cube", color }))}).then(() => view.snapshot().width)`;
  await lose(page, `await ${load("#00ff00")}`);
  await restore(page);
  assertNear((await snapshot(page)).at(150, 150), [0, 255, 0]);

  await lose(page);
  await page.evaluate(load("#0000ff"));
  await restore(page);
  assertNear((await snapshot(page)).at(150, 150), [0, 0, 255]);
});

test("a shader with a loop, which may have caused the loss, waits to be asked", async (t) => {
  browser.server.add(
    "/plain.vert",
    "attribute vec4 position; void main() { gl_Position = position; }",
  );
  browser.server.add(
    "/loop.frag",
    "void main() { float g = 0.0; for (int i = 0; i < 4; i++) g += 0.25; gl_FragColor = vec4(0, g, 0, 1); }",
  );
  const scene = sceneWith({
    mesh: "square",
    shaders: { vertex: "plain.vert", fragment: "loop.frag" },
  });
  const page = await browser.openView(t, `panels="" src="${dataUrl(scene)}"`, options);
  await rest(page);
  await lose(page);
  const drawn = await page.evaluate(() => spied.clears);
  await restore(page);
  await rest(page);
  assert.equal(await page.evaluate(() => spied.clears), drawn);
  assert.match(await page.getByRole("alert").textContent(), /loop/);

  await page.locator("[part=picture]").click();
  await rest(page);
  assertNear((await screenshot(page)).at(300, 300), [0, 255, 0]);
});

// Last, since the browser that these tests share may limit WebGL afterwards.
test("views come back when the browser's GPU process is restarted", async (t) => {
  const view = (id) => `<glassbox-view lesson="${id}" panels="" paused></glassbox-view>`;
  const page = await browser.openHtml(
    t,
    `<main>${view("torus")}${view("primitives")}</main>`,
    options,
  );
  await allReady(page);
  await rest(page);
  const before = await screenshot(page, "main");
  await page.evaluate(() => {
    const [{ canvas }] = glContexts;
    canvas.addEventListener("webglcontextrestored", () => {
      globalThis.restored = true;
    });
  });
  const devTools = await page.context().browser().newBrowserCDPSession();
  await devTools.send("Browser.crashGpuProcess");
  await until(() => page.evaluate("globalThis.restored"));
  await until(async () => looksSame(await screenshot(page, "main"), before));
});
