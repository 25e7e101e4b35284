import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { nextFrames, useBrowser } from "./support/browser.mjs";
import {
  becomes,
  blue,
  codeIn,
  editorView,
  flat,
  green,
  press,
  red,
  reload,
  retype,
  sceneTag,
  shows,
  squareScene,
} from "./support/editing.mjs";

const browser = useBrowser();

const broken = "void main() { not yet";
const white = [255, 255, 255];

test("on the site", async (t) => {
  const page = await browser.open(t, "index.html#shader-sphere/flat", {
    viewport: { width: 900, height: 700 },
  });
  const openEditor = (tab = page) => tab.getByRole("tab", { name: "Edit" }).click();
  const goTo = async (step) => {
    await page.evaluate((id) => location.assign(`#shader-sphere/${id}`), step);
    await page.locator(`glassbox-view[step=${step}]`).waitFor();
  };

  await t.test("each step keeps its edits, even those that do not compile", async () => {
    await openEditor();
    await retype(page, flat(green));
    await goTo("varying");
    assert.ok(!(await shows(page, green)));
    await retype(page, broken);
    await goTo("flat");
    assert.ok(await shows(page, green));
  });

  await t.test("a reload applies them with the editor shut, and marks its tab", async () => {
    await reload(page);
    assert.ok(await shows(page, green));
    assert.equal(await page.locator(".cm-editor").count(), 0);
    assert.equal(await page.getByTitle("This step has your edits").count(), 1);
    await goTo("varying");
    await openEditor();
    await page.locator(".problem-message").first().waitFor();
    assert.equal(await codeIn(page), broken);
    await goTo("flat");
  });

  await t.test("a new tab starts from the newest, and neither overwrites the other", async () => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await becomes(other, green);
    await openEditor(other);
    await retype(other, flat(red));
    await becomes(other, red);
    await other.close();
    await reload(page);
    assert.ok(await shows(page, green));
    await openEditor();
    await page.getByText("Earlier versions").click();
    await page.getByRole("button", { name: /^Restore/ }).click();
    await becomes(page, red);
  });

  await t.test("Reset lasts, and what it cleared can still be had", async () => {
    await press(page, "Reset edits");
    await reload(page);
    assert.ok(await shows(page, [255, 102, 178]));
    await openEditor();
    await page.getByText("Earlier versions").click();
    assert.equal(await page.getByRole("button", { name: /^Restore/ }).count(), 2);
  });
});

test("in a page", async (t) => {
  const twin = editorView(sceneTag(squareScene()), "");
  const page = await browser.openHtml(t, twin + twin, { allow: /CONTEXT_LOST/ });
  const [first, second] = ["glassbox-view >> nth=0", "glassbox-view >> nth=1"];
  const resetGraphics = () =>
    page.evaluate(async () => {
      const [gl] = glContexts;
      const heard = (type) =>
        new Promise((done) =>
          gl.canvas.addEventListener(type, () => setTimeout(done), { once: true }),
        );
      window.switch ??= gl.getExtension("WEBGL_lose_context");
      window.switch.loseContext();
      await heard("webglcontextlost");
      window.switch.restoreContext();
      await heard("webglcontextrestored");
    });
  const looping = "void main() { for (int i = 0; i < 2; i++) gl_FragColor = vec4(0, 0, i, 1); }";

  await t.test("two views that look alike keep their own", async () => {
    await retype(page.locator(second), flat(green));
    await retype(page.locator(first), flat(red));
    await reload(page);
    assert.ok((await shows(page, red, first)) && (await shows(page, green, second)));
  });

  await t.test("a view that is taken out and put back has its edits", async () => {
    await page.locator(first).evaluate(async (view) => {
      view.remove();
      await new Promise(setTimeout);
      document.body.prepend(view);
      await view.ready;
    });
    assert.ok(await shows(page, red, first));
  });

  await t.test("a lost context brings back a shader that ran well", async () => {
    await page.evaluate(() => {
      // However busy the machine, no frame seems slow.
      performance.now = () => 0;
    });
    await retype(page.locator(first), looping);
    await becomes(page, blue, first);
    await resetGraphics();
    assert.ok(await shows(page, blue, first));
  });

  await t.test("a call that is made while it is lost is judged when it is back", async () => {
    const message = await page.locator(first).evaluate(async (view) => {
      const [gl] = glContexts;
      const lost = new Promise((done) => gl.canvas.addEventListener("webglcontextlost", done));
      window.switch.loseContext();
      await lost;
      const call = view.setShaders({ fragment: "void main() { oops; }" });
      setTimeout(() => window.switch.restoreContext(), 100);
      return call.catch((error) => error.message);
    });
    assert.match(message, /oops/);
    assert.ok(await shows(page, blue, first));
  });

  await t.test("but not one whose frame never finished, even after a reload", async () => {
    await page.evaluate(() => {
      const [gl] = glContexts;
      const { readPixels } = gl;
      // A reset in the middle of the test frame leaves its one pixel unread. A pick may read a
      // single pixel too, but from a framebuffer of its own.
      gl.readPixels = function (...args) {
        if (args[2] > 1 || gl.getParameter(gl.FRAMEBUFFER_BINDING))
          return readPixels.apply(this, args);
        window.tried = true;
      };
    });
    await retype(page.locator(first), `${looping}\n// again`);
    await page.waitForFunction(() => window.tried);
    // The test frame is drawn wherever the view is, so being out of sight does not clear it.
    await page.locator(second).locator(".cm-content").scrollIntoViewIfNeeded();
    await nextFrames(page);
    const warning = page.locator(first).getByText("ran too long");
    await resetGraphics();
    assert.equal(await warning.count(), 1);
    await reload(page);
    assert.equal(await warning.count(), 1);
    assert.ok(!(await shows(page, blue, first)) && (await shows(page, green, second)));
    await page
      .locator(first)
      .locator("[part=picture]")
      .click({ position: { x: 200, y: 300 } });
    await becomes(page, blue, first);
  });
});

test("edits to shaders that the page sets at each load come back", async (t) => {
  const script = `<script>window.set = view.setShaders({ fragment: ${JSON.stringify(flat(red))} })</script>`;
  const page = await browser.openHtml(t, editorView("") + script);
  await page.evaluate(() => set);
  await retype(page, flat(green));
  await reload(page);
  await page.evaluate(() => set);
  assert.ok(await shows(page, green));
  await page.evaluate((fragment) => view.setShaders({ fragment }), flat(blue));
  assert.ok(await shows(page, blue));
});

test("a version 1 record is read, and a later one is left alone", async (t) => {
  const records = JSON.parse(readFileSync(new URL("fixtures/records-v1.json", import.meta.url)));
  const { server } = browser;
  const html = `<script src="glassbox.js"></script><glassbox-view id="figure" lesson="shader-sphere" step="flat"></glassbox-view>`;
  const page = await browser.open(t, server.add("/course.html", html));
  await page.evaluate((all) => Object.assign(localStorage, all) && 0, records);
  await reload(page);
  assert.ok(await shows(page, white));
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), records);
});
