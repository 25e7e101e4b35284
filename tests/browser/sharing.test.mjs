import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { assertAccessible } from "./support/axe.mjs";
import { fromDisk, pageWith, useBrowser } from "./support/browser.mjs";
import {
  becomes,
  blue,
  codeIn,
  embedSnippets,
  flat,
  green,
  loadFiles,
  png,
  press,
  ready,
  red,
  reload,
  retype,
  shows,
  squareScene,
  tetrahedronObj,
} from "./support/editing.mjs";
import { snapshot } from "./support/pixels.mjs";
import { startServer } from "./support/server.mjs";

const browser = useBrowser();
const folder = await mkdtemp(join(tmpdir(), "glassbox-"));
after(() => rm(folder, { recursive: true }));

const viewport = { width: 900, height: 900 };
const hostile = `</script><!--<script>"'><img src=x onerror="window.ran=1"><script>window.ran=1</script>`;

function linkTo(scene, rest = {}) {
  const source = { kind: "text", text: JSON.stringify(scene), base: `${browser.server.origin}/` };
  const empty = { step: "", seed: "1", state: { version: 1 }, given: {}, edits: {}, files: {} };
  const json = JSON.stringify({ source, ...empty, ...rest });
  return `1.${deflateSync(json).toString("base64url")}`;
}

/** Resolves to the error's message, or to "". */
async function openLink(page, link) {
  await page.evaluate((text) => location.assign(`#share=${text}`), link);
  const view = page.locator(`glassbox-view[link="${link}"]`);
  return view.evaluate((each) =>
    each.ready.then(
      () => "",
      (error) => error.message,
    ),
  );
}

async function exported(page, button) {
  await press(page, "Export");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  await press(page, "Close");
  return path;
}

async function assertInert(page) {
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.equal(await page.locator("img[src=x], a[href^=javascript]").count(), 0);
}

test("links", async (t) => {
  const page = await browser.open(t, "index.html#shader-sphere/uniform", { viewport });
  const home = page.url();
  const openEditor = () => page.getByRole("tab", { name: "Edit" }).click();
  let address;

  await t.test("one holds the step, edits, controls and camera", async () => {
    await page.getByRole("slider", { name: "Amplitude", exact: true }).fill("0.8");
    await page.locator("[part=picture]").press("ArrowLeft");
    await openEditor();
    await retype(page, `// ${hostile}\n${flat(green)}`);
    await becomes(page, green);
    const sent = await snapshot(page);
    await press(page, "Share");
    address = await page.getByLabel("Link", { exact: true }).inputValue();
    await assertAccessible(page, "the Share dialog");
    await press(page, "Close");
    await retype(page, flat(red));
    assert.equal(await openLink(page, address.split("#share=")[1]), "");
    assert.equal(sent.differences(await snapshot(page)), 0);
  });

  await t.test("edits made on it are kept apart from the reader's own", async () => {
    await openEditor();
    await retype(page, flat(blue));
    await reload(page);
    assert.ok(await shows(page, blue));
    await page.goto(home);
    await becomes(page, red, "#lesson");
  });

  await t.test("the Embed snippets carry the edits", async () => {
    await openEditor();
    await retype(page, `// ${hostile}\n${flat(green)}`);
    const [element, iframe] = await embedSnippets(page);
    const host = await page.context().newPage();
    await host.goto(browser.server.add("/host.html", pageWith(element + iframe)));
    for (const frame of host.frames()) {
      await becomes(frame, green);
      await assertInert(frame);
    }
    assert.equal(host.frames().length, 2);
    await host.close();
  });

  const version1 = readFileSync(new URL("fixtures/link-v1.txt", import.meta.url), "utf8").trim();

  await t.test("one of version 1 opens, with its file and its time", async () => {
    assert.equal(await openLink(page, `${version1}).`), "");
    assert.ok(await shows(page, [0, 255, 255]));
    const clock = await page
      .locator("glassbox-view")
      .evaluate(({ time, paused }) => [time, paused]);
    assert.deepEqual(clock, [2.5, true]);
  });

  await t.test("one that is cut off, malformed or too new says so", async () => {
    const cuts = [0, 1, 2, 40, version1.length - 2].map((length) => version1.slice(0, length));
    const bomb = `1.${deflateSync(Buffer.alloc(80 << 20, " ")).toString("base64url")}`;
    for (const link of [...cuts, linkTo({}, { edits: { objects: 5 } }), bomb])
      assert.match(await openLink(page, link), /cut off or damaged/);
    assert.match(await openLink(page, `4${version1.slice(1)}`), /newer Glassbox/);
  });

  await t.test("one contacts another origin only when the reader allows it", async (t) => {
    const other = await startServer();
    t.after(() => other.close());
    const headers = { "access-control-allow-origin": "*" };
    const texture = other.add(
      "/t.png",
      png(1, 1, () => green),
      { headers },
    );
    const requests = [];
    page.on(
      "request",
      (request) => request.url().startsWith(other.origin) && requests.push(request.url()),
    );
    await openLink(page, linkTo(squareScene(), { edits: { objects: { Square: { texture } } } }));
    await page.getByRole("button", { name: "Allow" }).waitFor();
    const byUrl = linkTo({}, { source: { kind: "url", address: `${other.origin}/s.json` } });
    assert.match(await openLink(page, byUrl), /unless you allow it/);
    assert.match(await openLink(page, linkTo(squareScene({ texture }))), /unless you allow it/);
    assert.deepEqual(requests, []);
    await press(page, "Allow");
    await becomes(page, green);
    assert.deepEqual(requests, [texture]);
  });
});

test("exports, made from disk", async (t) => {
  const page = await browser.open(t, fromDisk("index.html#torus/lighting"), { viewport });
  await page.getByRole("tab", { name: "Edit" }).click();

  await t.test("a lesson's step becomes a scene file that needs no other", async () => {
    const view = page.locator("glassbox-view");
    await page.addStyleTag({ content: "::part(picture) { flex: none; height: 300px }" });
    await view.evaluate((each) => each.seek(1));
    const before = await snapshot(page);
    const file = readFileSync(await exported(page, "Save scene file"));
    assert.equal(await loadFiles(page, { "mine.json": file }), undefined);
    await view.evaluate((each) => each.seek(1));
    assert.equal(before.differences(await snapshot(page)), 0);
  });

  await t.test("dropped files go into both kinds, and text stays text", async () => {
    const picture = '<img src=x onerror="window.ran=1">.png';
    const scene = {
      ...squareScene({ name: hostile, mesh: "m.obj", texture: picture }),
      camera: { eye: [1, 1, 2] },
      title: `</title>${hostile}`,
      description: hostile,
      text: `${hostile}\n\n[link](javascript:window.ran=1)`,
    };
    const files = { "m.obj": tetrahedronObj, [picture]: png(1, 1, () => blue) };
    assert.equal(await loadFiles(page, { "s.json": JSON.stringify(scene), ...files }), undefined);
    await retype(page, `#error ${hostile}`);
    await page.locator(".problem-message").first().waitFor();
    await assertInert(page);
    const shader = `// ${hostile}\nuniform sampler2D s; void main() { gl_FragColor = texture2D(s, vec2(0)).rbga; }`;
    await retype(page, shader);
    await becomes(page, green);

    const json = readFileSync(await exported(page, "Save scene file"));
    const html = await exported(page, "Save as HTML");
    assert.match(
      readFileSync(html, "utf8"),
      /Permission is hereby granted[\s\S]*@codemirror\/view/,
    );
    const offline = await browser.open(t, pathToFileURL(html).href, { viewport, offline: true });
    await ready(offline);
    assert.ok(await shows(offline, green));
    assert.equal(await offline.title(), scene.title);
    await assertInert(offline);
    await offline.getByRole("tab", { name: "Edit" }).click();
    await offline.locator(".cm-line").first().waitFor();
    assert.equal(await codeIn(offline), shader);
    assert.equal(await loadFiles(offline, { "again.json": json }), undefined);
    assert.ok(await shows(offline, green));
    assert.equal(
      await offline.locator("glassbox-view").evaluate((view) => view.stats.triangles),
      4,
    );
  });
});

test("an exported page sets the formulas of a step that had not been opened", async (t) => {
  const steps = [
    { id: "plain", text: "Words." },
    { id: "formula", text: "So $x^2$ grows." },
  ];
  const src = browser.server.add("/formula.json", JSON.stringify({ ...squareScene(), steps }));
  const page = await browser.openView(t, `src="${src}" step="plain" panels="text editor"`);
  await page.getByRole("tab", { name: "Edit" }).click();
  const html = pathToFileURL(await exported(page, "Save as HTML")).href;
  const offline = await browser.open(t, html, { viewport, offline: true });
  await offline.getByRole("tab", { name: "Lesson" }).click();
  await press(offline, "Next");
  assert.equal(await offline.locator("math msup").textContent(), "x2");
});
