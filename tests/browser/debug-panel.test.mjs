// The badge and the window of glassbox-debug.js, and the site's page about it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { fromDisk, useBrowser } from "./support/browser.mjs";
import {
  after,
  homework,
  lineOf,
  openBroken,
  replacing,
  serveHomework,
  without,
} from "./support/homework.mjs";
import { until } from "./support/until.mjs";

const browser = useBrowser();

function controlsOf(page) {
  const findings = page.locator(".findings");
  const shows = (pattern) =>
    until(
      async () => pattern.test((await findings.innerText()).replace(/\s+/g, " ")),
      String(pattern),
    );
  const press = (name, role = "button") =>
    page
      .getByRole(role, { name, exact: typeof name === "string" })
      .first()
      .click({ delay: 80 });
  return { shows, press, tab: (name) => press(name, "tab") };
}

test("a broken page is told why, unasked and once", async (t) => {
  const head =
    "<style>* { color: red !important; font-size: 40px !important; opacity: 0.9 } button, div { display: none !important }</style>";
  const script = `${without("enable")(homework)}var keys = []; addEventListener("keydown", ({ key }) => keys.push(key));`;
  const page = await openBroken(browser, t, serveHomework(browser.server, script, { head }));
  const { shows, press } = controlsOf(page);
  const sentence = `a_position is read by the vertex shader but was never enabled, so all 6 vertices are (0, 0, 0). Call gl.enableVertexAttribArray before the draw at main.js:${lineOf("draw")}.`;
  const card = page.getByText(sentence);
  await card.waitFor();
  assert.equal(await card.evaluate((element) => getComputedStyle(element).fontSize), "14px");
  assert.ok(
    (await page.locator(".badge").boundingBox()).x >= 100,
    "The badge is beside the canvas.",
  );

  await press(/Inspect this canvas/);
  await shows(/Error attribute-disabled/);
  await page.keyboard.press("Space");
  await press("See its state");
  await shows(/a_position Disabled, so every vertex has \(0, 0, 0\)/);
  await page.keyboard.press("w");
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await page.evaluate("keys"), [" ", "w"]);
  assert.deepEqual(page.said, [`Glassbox (main.js:${lineOf("draw")}): ${sentence}`]);
});

test("the inspector on a moving page", async (t) => {
  const sliding = replacing("1, 0, 0, 0, 0, 1]", "1, 0, (frames % 10) / 100, 0, 0, 1]")(homework);
  const page = await browser.open(t, serveHomework(browser.server, sliding), {
    allow: /no texture bound/,
  });
  const { shows, press, tab } = controlsOf(page);
  await page.waitForFunction("frames > 5 && image.complete");
  await page.evaluate(() => glassboxDebug().open());
  await page.getByRole("button", { name: "Freeze" }).waitFor();

  await t.test("a click freezes it, and Next frame draws just one more", async () => {
    await page.mouse.click(40, 35, { delay: 100 });
    await shows(/Draw 1, triangle 1 #cc0000/);
    await page.waitForTimeout(200);
    const frames = await page.evaluate("frames");
    await press("Next frame");
    await until(() => page.evaluate(`frames > ${frames}`));
    await page.waitForTimeout(200);
    assert.equal(await page.evaluate("frames"), frames + 1);
    await tab("State");
    await shows(
      new RegExp(
        `u_matrix set at main.js:${lineOf("matrix")} 0.50 0.00 0.00 0.0${(frames + 1) % 10} `,
      ),
    );
    await assertAccessible(page, "State");
  });

  await t.test("each tab reads the page's own calls", async () => {
    await shows(
      /Buffer 1, 80 bytes.*a_uv.*size 2 · FLOAT · stride 20 · offset 12.*6 indices, from 0: 0, 1, 2, 0, 2, 3.*u_wall reads unit 0 64 × 64/,
    );
    await tab("Vertex");
    await shows(/Its way to the window a_position.* u_matrix 0.50/);
    await tab("Step");
    await shows(/gl_FragColor = texture2D/);
    await tab("Frame");
    await shows(new RegExp(`Draw 1 main.js:${lineOf("draw")}.*drawElements\\(TRIANGLES, 6`));
    await tab("Why?");
    await shows(/finds nothing wrong/);
  });

  await t.test("its window moves and resizes, and closing it lets the page go on", async () => {
    const window = page.getByRole("dialog");
    const drag = async (from, [x, y]) => {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(from[0] + x, from[1] + y, { steps: 4 });
      await page.mouse.up();
    };
    const before = await window.boundingBox();
    await drag([before.x + before.width - 4, before.y + before.height - 4], [60, -200]);
    await drag([before.x + 40, before.y + 20], [300, 50]);
    assert.deepEqual(await window.boundingBox(), {
      x: before.x + 300,
      y: before.y + 50,
      width: before.width + 60,
      height: before.height - 200,
    });
    const frames = await page.evaluate("frames");
    await press("Close the inspector");
    await page.waitForFunction(`frames > ${frames + 3}`);
  });
});

test("a pixel that reads a render target leads into the pass that drew it", async (t) => {
  const target = `const [picture, target, framebuffer] = [gl.getParameter(gl.TEXTURE_BINDING_2D), gl.createTexture(), gl.createFramebuffer()];
    gl.bindTexture(gl.TEXTURE_2D, target); gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 128, 128, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST); gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
    gl.bindTexture(gl.TEXTURE_2D, picture); gl.viewport(0, 0, 128, 128); draw();
    gl.bindFramebuffer(gl.FRAMEBUFFER, null); gl.bindTexture(gl.TEXTURE_2D, target); gl.viewport(0, 0, 100, 100); draw();`;
  const script = after(
    "mipmaps",
    target,
  )(without("next")(homework)).replace(/requestAnimationFrame\(draw\);\n$/, "");
  const page = await browser.open(t, serveHomework(browser.server, script));
  const { shows, press } = controlsOf(page);
  await page.waitForFunction("frames === 2");
  await press(/Inspect this canvas/);
  await shows(/Draw/);
  await page.mouse.click(44, 44, { delay: 100 });
  // Four fifths of four fifths of red, at (19.5 / 50) × 128 across the target and as far down.
  await shows(/Draw 2, triangle 1 #a30000/);
  await press("Go into the pass that drew it");
  await shows(/render target of 128 × 128.*Draw 1, triangle 1 #cc0000/);
  assert.deepEqual(
    await page.getByRole("spinbutton").evaluateAll((fields) => fields.map(({ value }) => value)),
    ["49", "49"],
  );
  await press("Back to the canvas");
  await shows(/Draw 2, triangle 1 #a30000/);
});

test("the site has the file, the line and four broken pages, and a dropped page points there", async (t) => {
  const page = await openBroken(browser, t, `${browser.server.origin}/index.html`);
  await page.getByRole("link", { name: "Debug your own page →" }).click();
  await page.getByText('<script src="glassbox-debug.js"></script>').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /Download/ }).click(),
  ]);
  assert.equal(download.suggestedFilename(), "glassbox-debug.js");
  await assertAccessible(page, "the page about debugging");
  const causes = [];
  for (const address of await page
    .locator(".debug ul a")
    .evaluateAll((links) => links.map(({ href }) => href))) {
    await page.goto(address);
    causes.push(
      (await page.evaluate(() => glassboxDebug().explain())).map(({ cause }) => cause).join(),
    );
  }
  assert.deepEqual(causes, ["attribute-disabled", "layout", "texture-incomplete", "behind-camera"]);

  await page.goto(fromDisk("index.html#triangle/draw"));
  const message = await page
    .locator("glassbox-view")
    .evaluate((view) => view.loadFiles([new File([""], "main.js")]).catch(String));
  assert.match(message, /cannot run main.js.*glassbox-debug.js/);
  const [guide] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("button", { name: "Debug your own page" }).click(),
  ]);
  await guide.getByRole("heading", { name: "Debug your own page" }).waitFor();
});
