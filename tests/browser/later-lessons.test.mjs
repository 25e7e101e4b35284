// The built-in lessons that are in glassbox-lessons.js, and not inside glassbox.js.
import assert from "node:assert/strict";
import { copyFile, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { fromDisk, useBrowser } from "./support/browser.mjs";
import {
  codeIn,
  exportedText,
  flat,
  green,
  loadFiles,
  ready,
  reload,
  retype,
  shareAddress,
} from "./support/editing.mjs";
import { allLessonIds, firstLessonIds, laterLessonIds } from "./support/lesson-lists.mjs";
import { snapshot } from "./support/pixels.mjs";
import { dist, root } from "./support/server.mjs";
import { openingStep, readLesson } from "./support/student.mjs";

const browser = useBrowser();
const folder = await mkdtemp(join(tmpdir(), "glassbox-"));
after(() => rm(folder, { recursive: true }));

const still = { viewport: { width: 900, height: 700 }, reducedMotion: "reduce" };
const [step] = readLesson("lighting").steps;
const showsStep = (page) => page.getByRole("heading", { name: step.title, exact: true }).waitFor();

async function saved(name, text) {
  await writeFile(join(folder, name), text);
  return pathToFileURL(join(folder, name)).href;
}

/** Resolves to the error's message, or to "". */
function openLesson(page, id) {
  return page.evaluate((id) => {
    view.setAttribute("lesson", id);
    return view.ready.then(
      () => "",
      (error) => error.message,
    );
  }, id);
}

const listedIds = (page) =>
  page.evaluate(async () => (await view.constructor.lessons()).map(({ id }) => id));

test("the engine has the first lessons inside it, and no others", async () => {
  const wasm = await readFile(join(root, "build/wasm/engine.wasm"));
  assert.deepEqual(
    allLessonIds.filter((id) => new RegExp(`assets/lessons/${id}[./]`).test(wasm.latin1Slice())),
    firstLessonIds,
  );
});

test("their script is fetched once, and only for one of them", async (t) => {
  const page = await browser.openView(t, 'lesson="triangle"', { ...still, width: 200 });
  const fetches = () =>
    page.evaluate(
      () => performance.getEntriesByName(`${location.origin}/glassbox-lessons.js`).length,
    );
  assert.match(await openLesson(page, "lihgting"), /no lesson "lihgting". Did you mean "lighting"/);
  assert.equal(await fetches(), 0);
  for (const id of laterLessonIds) assert.equal(await openLesson(page, id), "");
  assert.deepEqual(await listedIds(page), allLessonIds);
  assert.equal(await fetches(), 1);
});

test("a lesson that is asked for while the script is on its way is the one that stays", async (t) => {
  const page = await browser.openView(t, 'panels="text"', still);
  let hold;
  const held = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route(/glassbox-lessons/, hold);
  await page.evaluate(() => view.setAttribute("lesson", "lighting"));
  const route = await held;
  assert.equal(await openLesson(page, "triangle"), "");
  await route.continue();
  await listedIds(page);
  assert.equal(await page.locator("h2").innerText(), openingStep("triangle").title);
});

test("without their script, they say so, and the first lessons still work", async (t) => {
  await copyFile(join(dist, "glassbox.js"), join(folder, "glassbox.js"));
  const html = '<script src="glassbox.js"></script><glassbox-view id="view"></glassbox-view>';
  const page = await browser.open(t, await saved("alone.html", html), {
    ...still,
    allow: /ERR_FILE_NOT_FOUND/,
  });
  assert.match(await openLesson(page, "lighting"), /"lighting".*glassbox-lessons\.js.*beside/);
  assert.deepEqual(await listedIds(page), firstLessonIds);
  assert.equal(await openLesson(page, "triangle"), "");

  await copyFile(join(dist, "glassbox-lessons.js"), join(folder, "glassbox-lessons.js"));
  assert.equal(await openLesson(page, "lighting"), "");
  await rm(join(folder, "glassbox-lessons.js"));
});

test("one of them, from disk", async (t) => {
  const address = `embed.html?lesson=lighting&step=${step.id}&panels=controls+text+editor`;
  const page = await browser.open(t, fromDisk(address), still);
  await showsStep(page);
  const editedCode = async (where) => {
    await where.getByRole("tab", { name: "Edit" }).click();
    return codeIn(where);
  };
  const shader = flat(green);

  await t.test("keeps the reader's edits", async () => {
    await editedCode(page);
    await retype(page, shader);
    await reload(page);
    assert.equal(await editedCode(page), shader);
  });

  await t.test("opens from a shared link", async (t) => {
    const reader = await browser.open(t, await shareAddress(page), still);
    assert.equal(await editedCode(reader), shader);
  });

  await t.test("is exported as a page that needs no other file, and exports again", async (t) => {
    const html = await exportedText(page, "Save as HTML");
    const alone = await browser.open(t, await saved("a.html", html), { ...still, offline: true });
    assert.equal(await editedCode(alone), shader);
    await alone.goto(await saved("b.html", await exportedText(alone, "Save as HTML")));
    assert.equal(await editedCode(alone), shader);
  });

  await t.test("is exported as a scene file that needs no other", async () => {
    await page.addStyleTag({ content: "::part(picture) { flex: none; height: 300px }" });
    await ready(page);
    const before = await snapshot(page);
    const scene = await exportedText(page, "Save scene file");
    assert.equal(await loadFiles(page, { "mine.json": scene }), undefined);
    assert.equal(before.differences(await snapshot(page)), 0);
  });
});
