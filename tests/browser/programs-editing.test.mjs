// A program in the editor, in links, in dropped files and in exports.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { assertAccessible } from "./support/axe.mjs";
import { useBrowser } from "./support/browser.mjs";
import {
  becomes,
  blue,
  codeIn,
  exportedText,
  green,
  loadFiles,
  press,
  red,
  reload,
  retype,
  shareAddress,
  typeSlowly,
} from "./support/editing.mjs";
import { assertNear, near, Pixels } from "./support/pixels.mjs";
import { clearing, helpers, lineWith, orange, sceneTag, triangle } from "./support/programs.mjs";
import { until } from "./support/until.mjs";

const browser = useBrowser();

async function openEditor(t, program, options) {
  const body = `<main><h1>Test</h1><glassbox-view id="view" panels="controls editor">${sceneTag(program)}</glassbox-view></main>`;
  const page = await browser.openHtml(t, body, { head: `<script>${helpers}</script>`, ...options });
  await page.evaluate("view.ready");
  await codeIn(page);
  return page;
}

const message = (page, text) => page.locator(".problem-message", { hasText: text }).waitFor();

async function assertWaits(page) {
  await page.locator("glassbox-view").evaluate((view) => view.ready);
  assert.equal(await page.getByRole("button", { name: "Run", exact: true }).count(), 1);
  assert.equal(await page.locator("glassbox-view iframe").count(), 0);
}

test("typing runs the program again, and its text outlasts errors and reloads", async (t) => {
  const page = await openEditor(t, clearing(1, 0, 0));
  await retype(page, clearing(0, 1, 0));
  await becomes(page, green);
  await typeSlowly(page, "alert(1");
  await message(page, "ends too soon");
  assertNear(await page.evaluate("colorOf(view)"), green);
  await reload(page);
  assert.equal(await codeIn(page), `${clearing(0, 1, 0)}alert(1`);
  assertNear(await page.evaluate("colorOf(view)"), green);

  await page.locator(".cm-content").press("Control+End");
  await typeSlowly(page, "+2)");
  await page.locator(".console li", { hasText: /3\s+line 3/ }).waitFor();
  assert.equal(await codeIn(page), `${clearing(0, 1, 0)}alert(1+2)`);

  const endless = 'console.log("<b>", [1]);\nwhile (true) {}';
  await retype(page, endless);
  await message(page, "This loop");
  assert.match(await page.locator(".console").textContent(), /<b> \[1\]/);
  assert.equal(await page.locator(".problem-line").textContent(), "while (true) {}");
  await press(page, "Reset edits");
  await becomes(page, red);
  await press(page, "Undo");
  await until(async () => (await codeIn(page)) === endless);
});

test("the state diagram follows the cursor, beside the code", async (t) => {
  const page = await openEditor(t, triangle);
  const state = page.locator(".gl-state");
  const changed = async (line) => {
    await state.locator("header", { hasText: `After line ${line}.` }).waitFor();
    return (await state.locator("mark").allTextContents()).join(" ");
  };
  const line = lineWith(triangle, "bindBuffer");
  await page.locator(".cm-scroller").evaluate((box) => box.scrollTo(0, 420));
  await page.locator(".cm-line", { hasText: "bindBuffer" }).click();
  assert.equal(await changed(line), "corners");
  for (const part of [state, page.locator(".call-line")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y > 0 && y + height <= 800);
  }
  await page.keyboard.press("ArrowDown");
  assert.match(await changed(line + 1), /^36 bytes, Float32Array -0.5 -0.5 1 0.5/);
  await press(page, "Next call");
  await press(page, "Next call");
  assert.equal(await changed(line + 3), "corners 2 FLOAT 12 0");
  assert.equal(await page.locator(".cm-activeLineGutter").textContent(), `${line + 3}`);
  await assertAccessible(page, "a program in the editor");
});

test("a program that comes in a link waits for Run", async (t) => {
  const author = await openEditor(t, clearing(1, 0, 0));
  const unedited = await shareAddress(author);
  await retype(author, clearing(0, 0, 1));
  await becomes(author, blue);
  const edited = await shareAddress(author);
  // An older Glassbox would show the second without its edit, so it has to refuse it.
  assert.deepEqual(
    [unedited, edited].map((link) => /share=(\d)/.exec(link)[1]),
    ["2", "3"],
  );

  await assertWaits(await browser.open(t, unedited));
  const page = await browser.open(t, edited);
  await assertWaits(page);
  await press(page, "Run");
  await becomes(page, blue);
  await page.reload();
  await assertWaits(page);
});

test("so does one that a link slips into a built-in lesson", async (t) => {
  const patch = {
    objects: null,
    controls: null,
    predict: null,
    readouts: null,
    listings: null,
    program: triangle,
  };
  const scene = JSON.stringify({ program: triangle });
  for (const slipped of [
    { state: { version: 1, edits: patch } },
    { steps: { draw: { given: { scene }, edits: {} } } },
  ]) {
    const source = { kind: "lesson", id: "triangle" };
    const shared = {
      source,
      step: "draw",
      seed: "",
      state: { version: 1 },
      steps: {},
      files: {},
      ...slipped,
    };
    const link = `2.${deflateSync(JSON.stringify(shared)).toString("base64url")}`;
    await assertWaits(await browser.openHtml(t, `<glassbox-view link="${link}"></glassbox-view>`));
  }
});

test("a dropped program waits for Run, each time and after a reload", async (t) => {
  const page = await openEditor(t, clearing(1, 0, 0));
  await loadFiles(page, { "mine.js": clearing(0, 1, 0) });
  await assertWaits(page);
  assert.equal(await codeIn(page), clearing(0, 1, 0));
  await page.reload();
  await assertWaits(page);
  await press(page, "Run");
  await becomes(page, green);
  await loadFiles(page, { "mine.js": clearing(0, 0, 1) });
  await assertWaits(page);
  await press(page, "Reset edits");
  await becomes(page, red);

  await loadFiles(page, { "scene.json": '{"program": "main.js"}', "main.js": clearing(0, 0, 1) });
  await assertWaits(page);
  await page.reload();
  await assertWaits(page);
  await press(page, "Run");
  await becomes(page, blue);
});

test("each export of a program runs by itself", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "glassbox-export-"));
  t.after(() => rm(folder, { recursive: true }));
  let files = 0;
  const fromFile = async (html) => {
    const file = join(folder, `${++files}.html`);
    await writeFile(file, html);
    return browser.open(t, pathToFileURL(file).href, { viewport: { width: 300, height: 300 } });
  };
  const awkward = `// </script> <!-- <script>
    const texts = ["</script>", \`<!--<script>\`, "\\</SCRIPT >"];
    if (texts.join().length !== 33 || !/<\\/script>/.test(texts[0])) throw new Error("Changed");\n`;
  const homework = `"use strict";
    const canvas = document.getElementById("gl-canvas");
    var gl;
    window.onload = () => {
      gl = canvas.getContext("webgl");
      if (!(gl instanceof WebGLRenderingContext)) throw new Error("Not WebGL 1");
      ${triangle}
    };`;
  const page = await openEditor(t, awkward + triangle);
  for (const program of [awkward + triangle, homework]) {
    assert.equal(
      await page.evaluate((text) => outcome(view.setProgram(text)), program),
      "resolved",
    );
    assertNear(await page.evaluate("colorOf(view)"), orange);
    const html = await exportedText(page, "Save as plain WebGL");
    assert.doesNotMatch(html, /glassbox/i);
    const plain = await fromFile(html);
    await until(async () =>
      near(new Pixels(PNG.sync.read(await plain.screenshot())).at(150, 150), orange),
    );
  }
  await becomes(await fromFile(await exportedText(page, "Save as HTML")), orange);

  const scene = await exportedText(page, "Save scene file");
  assert.equal(JSON.parse(scene).program.join("\n"), homework);
});
