// An instructor's own course, the Contents menu, and what the site remembers of a student.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { assertAccessible } from "./support/axe.mjs";
import { fromDisk, useBrowser } from "./support/browser.mjs";
import { ready, shareAddress, squareScene } from "./support/editing.mjs";
import { firstLessonIds, laterLessonIds } from "./support/lesson-lists.mjs";
import { dist, startServer } from "./support/server.mjs";
import { readLesson } from "./support/student.mjs";

const browser = useBrowser();
const still = { viewport: { width: 900, height: 600 }, reducedMotion: "reduce" };
const notFound = { ...still, allow: /404/ };
const shipped = (file) => readFileSync(join(dist, file), "utf8");
const add = (path, json) => browser.server.add(path, JSON.stringify(json));

function lessonWith(title, ...ids) {
  return { ...squareScene(), title, steps: ids.map((id) => ({ id, title: `Step ${id}` })) };
}

async function open(t, address, options = still) {
  const page = await browser.open(t, address, options);
  await page.locator("h1").waitFor();
  return page;
}

const link = (page, name) => page.getByRole("main").getByRole("link", { name, exact: true });
const showsStep = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const titles = (page) => page.locator(".name a").allInnerTexts();
const wayIn = (page) => page.locator(".way-in").innerText();
const seen = (page) => page.locator(".row .seen a").evaluateAll((all) => all.map((a) => a.hash));

async function goTo(page, hash, shown) {
  await page.evaluate((to) => location.assign(to), hash);
  await (shown ? showsStep(page, shown) : page.locator(".home").waitFor());
}

test("the example course", async (t) => {
  const page = await open(t, "index.html");
  await link(page, "an example course").click();
  await page.getByRole("heading", { name: "CS 174" }).waitFor();

  await t.test("fits the schemas, which refuse a slip", () => {
    const fits = (schema, json) =>
      new Ajv({ strict: false, validateSchema: false }).validate(JSON.parse(shipped(schema)), json);
    assert.ok(fits("course.schema.json", JSON.parse(shipped("examples/course/course.json"))));
    assert.ok(fits("scene.schema.json", JSON.parse(shipped("examples/course/toon.json"))));
    assert.ok(!fits("course.schema.json", { lessons: [{ scr: "a.json" }] }));
  });

  await t.test("has its own order, headings and titles", async () => {
    const builtin = (...ids) => ids.map((id) => readLesson(id).title);
    assert.deepEqual(await titles(page), [
      ...builtin("triangle", "primitives", "transforms"),
      "Scene graphs",
      ...builtin("lighting"),
      "Toon shading",
    ]);
    assert.equal(await page.getByRole("heading", { name: /^Week/ }).count(), 3);
    await assertAccessible(page, "the example course");
  });

  await t.test("leads from a built-in lesson to its own", async () => {
    const last = readLesson("lighting").steps.at(-1);
    await goTo(page, `#lighting/${last.id}`, last.title);
    await page.getByRole("tab", { name: "Lesson" }).click();
    await link(page, "Next lesson: Toon shading →").click();
    await showsStep(page, "Smooth light");
    await page.getByRole("button", { name: "Next" }).click();
    await showsStep(page, "A few bands");
    await ready(page);
    assert.match(page.url(), /\?course=examples\/course\/course.json#toon\/bands$/);
    // The view shows a step at once, and the page follows when the browser tells it of the address.
    await page.waitForFunction(() => !document.title.startsWith("Smooth light"));
    assert.equal(await page.title(), "A few bands · Toon shading · CS 174: Computer Graphics");
  });

  await t.test("still opens a built-in lesson that it leaves out", async () => {
    await goTo(page, "#torus/depth", "The depth test");
    await goTo(page, "#/");
    assert.equal(await wayIn(page), "Continue: Toon shading · A few bands");
  });
});

test("a page can name its course, in UTF-16 and with comments; an address overrides it", async (t) => {
  const text = '\ufeff{"title": "Café", // Autumn\n "lessons": ["torus",]}';
  browser.server.add("/utf16.json", Buffer.from(text, "utf16le"));
  add("/other.json", { lessons: ["triangle"] });
  const html = shipped("index.html").replace("<title>", '<link rel="course" href="utf16.json">$&');
  const page = await open(t, browser.server.add("/mine.html", html));
  assert.equal(await page.title(), "Café");
  assert.deepEqual(await titles(page), [readLesson("torus").title]);
  await page.goto(`${page.url()}?course=other.json`);
  await link(page, readLesson("triangle").title).waitFor();
});

test("a course file's faults come together, and the debugger's page still opens", async (t) => {
  browser.server.add("/slips.json", '{"titel": "A",\n "lessons": ["lihgting"]}');
  const page = await open(t, "index.html?course=slips.json");
  const [first, second] = await page.getByRole("alert").getByRole("listitem").allInnerTexts();
  assert.match(first, /^slips.json, line 1, column 2: .*Did you mean "title"/);
  assert.match(second, /^slips.json, line 2, column 14: .*Did you mean "lighting"/);
  await assertAccessible(page, "a course's faults");
  await goTo(page, "#debug", "Debug your own page");
});

test("a course that cannot be fetched says why, and no other site is asked", async (t) => {
  const other = await startServer();
  t.after(() => other.close());
  const headers = { "access-control-allow-origin": "*" };
  const foreign = other.add("/a.json", '{"lessons": ["torus"]}', { headers });
  add("/outward.json", { lessons: [foreign] });
  const page = await open(t, "index.html?course=none.json", notFound);
  const asked = [];
  page.on("request", (request) => request.url().startsWith(other.origin) && asked.push(request));
  assert.match(await page.getByRole("alert").innerText(), /"none.json".*404/);
  for (const [address, reason] of [
    [foreign, /same site/],
    ['data:,{"lessons":["torus"]}', /same site/],
    ["outward.json", /same site/],
    ["http://", /Cannot load "http:\/\/"/],
  ]) {
    await page.goto(`${browser.server.origin}/index.html?course=${encodeURIComponent(address)}`);
    assert.match(await page.locator(".faults").innerText(), reason);
  }
  assert.deepEqual(asked, []);
  await page.goto(fromDisk("index.html?course=examples/course/course.json"));
  assert.match(await page.getByRole("alert").innerText(), /from disk.*Serve the folder/);
});

test("a missing or broken lesson is reported in its place, and the rest work", async (t) => {
  browser.server.add("/week/comma.json", '{"title": "A"\n "steps": []}');
  add("/week/mesh.json", { objects: [{ mesh: "cub" }] });
  add("/week/first.json", lessonWith("First", "a"));
  add("/week/plain.json", squareScene());
  const files = ["first", "gone", "comma", "plain", "mesh"];
  add("/week/course.json", { lessons: files.map((name) => `${name}.json`) });
  const page = await open(t, "index.html?course=week/course.json", notFound);
  const faultsIn = (row) => page.locator(".row").nth(row).locator(".faults").innerText();
  assert.match(await faultsIn(1), /"gone.json".*404/);
  assert.match(await faultsIn(2), /^comma.json, line 2, column 2: A comma/);
  await page.locator(".row").last().scrollIntoViewIfNeeded();
  assert.match(await faultsIn(4), /^week\/mesh.json, line 1, .*Did you mean "cube"/);

  await link(page, "gone").click();
  assert.match(await page.getByRole("alert").innerText(), /404/);
  await goTo(page, "#first/a", "Step a");
  await link(page, "Next lesson: plain →").click();
  await page.locator("[src$='plain.json']").evaluate((view) => view.ready);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("without glassbox-lessons.js, the site has the first lessons and says why not the rest", async (t) => {
  const page = await open(t, "index.html", notFound);
  await page.route(/glassbox-lessons/, (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await page.locator(".home").waitFor();
  const faultsOf = async (id) => {
    await page.evaluate((hash) => location.assign(hash), `#${id}`);
    const view = page.locator(`#lesson[lesson=${id}]`);
    await view.evaluate((each) => each.ready.catch(() => {}));
    return view.locator("[part=messages]").textContent();
  };
  assert.match(await faultsOf(laterLessonIds[0]), /glassbox-lessons\.js/);
  assert.equal((await faultsOf(firstLessonIds[0])).trim(), "");
});

test("a link that is shared from a course leads back into it", async (t) => {
  add("/mine.json", { title: "My course", lessons: [{ id: "torus" }] });
  const page = await open(t, "index.html?course=mine.json#torus");
  await page.goto(await shareAddress(page));
  await page.locator(".brand", { hasText: "My course" }).waitFor();
  await showsStep(page, "Shared with you");
});

test("a first lesson on the site lists the later ones without fetching them", async (t) => {
  const page = await open(t, "index.html#triangle");
  const [fetched, listed, real] = await page.locator("#lesson").evaluate(async (view) => {
    await view.ready;
    const { lessons } = await view.constructor.course();
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return [names, lessons, await view.constructor.lessons()];
  });
  assert.doesNotMatch(fetched.join(), /glassbox-lessons/);
  assert.deepEqual(
    listed.map(({ title, summary, steps, id }) => ({ title, summary, steps, id })),
    real,
  );
});

test("an instructor's words stay text, and any id makes an address", async (t) => {
  const markup = '<img src=x onerror="window.ran=1"> **a**';
  add("/Bézier curves.json", lessonWith(markup, "a/b", "100% #2"));
  const lessons = [{ heading: markup }, { src: "Bézier curves.json", summary: markup }];
  add("/words.json", { title: markup, summary: markup, lessons });
  const page = await open(t, "index.html?course=words.json");
  assert.equal(await page.getByRole("main").getByText(markup, { exact: true }).count(), 6);
  await link(page, "Step a/b").click();
  await page.getByRole("button", { name: "Next" }).click();
  await page.reload();
  await showsStep(page, "Step 100% #2");
  assert.equal(await page.locator(".notice, img[src=x]").count(), 0);
});

test("progress", async (t) => {
  const setSteps = (...ids) => add("/one.json", lessonWith("One", ...ids));
  setSteps("a", "b", "c");
  add("/two.json", lessonWith("Two", "a", "b"));
  for (const path of ["/kept.json", "/apart.json"])
    add(path, { lessons: ["one.json", "two.json"] });
  const page = await open(t, "index.html?course=kept.json");
  const home = page.url();

  await t.test("starts empty, and outlasts the page", async () => {
    assert.equal(await wayIn(page), "Start: One");
    await goTo(page, "#one/a", "Step a");
    await page.getByRole("button", { name: "Next" }).click();
    await showsStep(page, "Step b");
    await page.goto(home);
    assert.equal(await wayIn(page), "Continue: One · Step b");
    assert.deepEqual(await seen(page), ["#one/a", "#one/b"]);
    assert.match(await page.locator("summary").first().innerText(), /^2 of 3 steps seen/);
    await assertAccessible(page, "progress");
  });

  await t.test("of two tabs adds up, and shows in the other at once", async () => {
    const other = await page.context().newPage();
    await other.goto(`${home}#two/b`);
    await link(page, "Continue: Two · Step b").waitFor();
    await goTo(page, "#one/c", "Step c");
    await goTo(other, "#/");
    await link(other, "Continue: One · Step c").waitFor();
    assert.deepEqual(await seen(other), ["#one/a", "#one/b", "#one/c", "#two/b"]);

    await other.goto(home.replace("kept", "apart"));
    assert.equal(await wayIn(other), "Start: One");
    await other.close();
  });

  await t.test("counts only today's steps, and goes on from one that was renamed", async () => {
    setSteps("a", "b", "new", "newer");
    await page.goto(home);
    assert.equal(await wayIn(page), "Continue: One · Step new");
    assert.match(await page.locator("summary").first().innerText(), /^2 of 4 steps seen/);
  });

  await t.test("can be forgotten", async () => {
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Forget it" }).click();
    assert.equal(await wayIn(page), "Start: One");
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });

  await t.test("that has turned to junk is ignored", async () => {
    await goTo(page, "#two/a", "Step a");
    await page.evaluate(() => {
      for (const key of Object.keys(localStorage)) localStorage.setItem(key, '{"%/\0');
    });
    await page.goto(home);
    assert.equal(await wayIn(page), "Start: One");
    assert.deepEqual(await seen(page), []);
  });
});

for (const [state, beforeLoad] of Object.entries({
  "turned off": `Object.defineProperty(window, "localStorage", { get() { throw new Error("No"); } })`,
  full: `Storage.prototype.setItem = () => { throw new Error("Full"); }`,
})) {
  test(`with storage ${state}, progress lasts as long as the page`, async (t) => {
    const page = await open(t, "index.html#torus/depth", { ...still, beforeLoad });
    await goTo(page, "#/");
    assert.equal(await wayIn(page), `Continue: ${readLesson("torus").title} · The depth test`);
    assert.deepEqual(await seen(page), ["#torus/depth"]);
  });
}

for (const [device, width, height] of [
  ["a phone", 390, 844],
  ["a phone on its side", 844, 390],
  ["a projector", 1920, 1080],
]) {
  test(`on ${device}, the menu of 40 lessons fits, and works by keyboard`, async (t) => {
    add("/each.json", lessonWith("", "a", "b"));
    const lessons = Array.from({ length: 40 }, (_, i) => ({
      id: `n${i + 1}`,
      src: "each.json",
      title: `Lesson ${i + 1}, ${"long".repeat(15)}`,
    }));
    add("/forty.json", { title: "A course with a long name ".repeat(4), lessons });
    const viewport = { width, height };
    const page = await open(t, "index.html?course=forty.json#n30/b", { ...still, viewport });
    const [button, menu] = [page.getByRole("button", { name: "Contents" }), page.locator("#menu")];
    const assertInSight = async (locator) => {
      const box = await locator.boundingBox();
      assert.ok(box.x >= 0 && box.x + box.width <= width, JSON.stringify(box));
      assert.ok(box.y >= 0 && box.y + box.height <= height, JSON.stringify(box));
    };
    const openMenu = async () => {
      await button.press("Enter");
      await menu.locator("[aria-current=step]:focus").waitFor();
    };
    await ready(page);

    await openMenu();
    for (const part of [button, menu, page.locator(":focus")]) await assertInSight(part);
    await assertAccessible(page, "the menu");
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(":focus").innerText(), "Contents");

    await openMenu();
    await menu.getByRole("link").last().press("Tab");
    assert.equal(await menu.isVisible(), false);

    await openMenu();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.locator("h1:focus", { hasText: "Lesson 31" }).waitFor();
    assert.equal(await menu.isVisible(), false);

    await goTo(page, "#/");
    await assertInSight(page.locator(".brand"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test("on a phone, a lesson is a compact row that unfolds to its steps", async (t) => {
  const page = await open(t, "index.html", { ...still, viewport: { width: 390, height: 844 } });
  const rows = page.locator(".row");
  const heights = await rows.evaluateAll((all) => all.map((row) => row.offsetHeight));
  assert.ok(Math.max(...heights) < 140, `${heights}`);
  await rows.nth(2).locator("summary").click();
  await assertAccessible(page, "the contents on a phone");
  await link(page, "The depth test").click();
  await showsStep(page, "The depth test");
  await page.goBack();
  await page.getByRole("link", { name: /^The depth test ?, seen/ }).waitFor();
});
