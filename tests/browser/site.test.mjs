import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { fromDisk, nextFrames, useBrowser } from "./support/browser.mjs";
import { allLessonIds as lessonIds } from "./support/lesson-lists.mjs";
import { assertNear, near, Pixels, screenshot } from "./support/pixels.mjs";
import { readLesson, Student } from "./support/student.mjs";

const browser = useBrowser();
const lessons = Object.fromEntries(lessonIds.map((id) => [id, readLesson(id)]));
// Moving pictures would only slow the tests down.
const still = { viewport: { width: 900, height: 560 }, reducedMotion: "reduce" };

async function assertAt(page, lesson, stepId) {
  const { title } = lessons[lesson].steps.find(({ id }) => id === stepId);
  await page.locator("glassbox-view").getByRole("heading", { name: title, exact: true }).waitFor();
  await page.waitForFunction((start) => document.title.startsWith(start), title);
  assert.equal(new URL(page.url()).hash, `#${lesson}/${stepId}`);
}

for (const [where, address] of [
  ["from the server", "index.html"],
  ["from disk", fromDisk("index.html")],
]) {
  test(`the site ${where}`, async (t) => {
    const page = await browser.open(t, address, still);
    const student = new Student(page);
    const rows = page.locator(".row");

    await t.test("opens on the lessons in teaching order, with a link to every step", async () => {
      await rows.first().waitFor();
      assert.deepEqual(
        await rows.getByRole("heading").getByRole("link").allInnerTexts(),
        lessonIds.map((id) => lessons[id].title),
      );
      assert.deepEqual(
        await rows.locator(".steps a").evaluateAll((links) => links.map(({ hash }) => hash)),
        lessonIds.flatMap((id) => lessons[id].steps.map((step) => `#${id}/${step.id}`)),
      );
    });

    await t.test("each has its picture, which is loaded when it nears the screen", async () => {
      assert.equal(await rows.last().locator("glassbox-view").count(), 0);
      for (const id of lessonIds) {
        const selector = `[data-lesson="${id}"]`;
        await page.locator(selector).scrollIntoViewIfNeeded();
        await page.locator(`${selector} glassbox-view`).evaluate((view) => view.ready);
        await nextFrames(page);
        const pixels = await screenshot(page, selector);
        const backdrop = pixels.at(12, 12);
        assert.ok(pixels.count((pixel) => !near(pixel, backdrop, 40)) > 100, id);
      }
      assert.equal(await page.evaluate(() => glContexts.size), 1);
    });

    await t.test("only the picture under the pointer moves", async () => {
      const moving = () =>
        student.view.evaluateAll((views) =>
          views.filter((view) => !view.paused).map((view) => view.getAttribute("lesson")),
        );
      await rows.nth(1).hover();
      assert.deepEqual(await moving(), []);
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await nextFrames(page);
      await rows.nth(2).hover();
      assert.deepEqual(await moving(), ["torus"]);
      await page.mouse.move(0, 0);
      assert.deepEqual(await moving(), []);
      await page.emulateMedia({ reducedMotion: "reduce" });
    });

    await t.test(
      "a picture, Next, Previous and the list of steps each go where they say",
      async () => {
        await rows.nth(2).click({ position: { x: 60, y: 60 } });
        await assertAt(page, "torus", "square");
        assert.equal(
          await student.control("button", "Previous").getAttribute("aria-disabled"),
          "true",
        );
        await student.press("Next");
        await assertAt(page, "torus", "uv");
        await page.getByText(`Step 2 of ${lessons.torus.steps.length}`).click();
        await page.getByRole("button", { name: "The depth test" }).click();
        await assertAt(page, "torus", "depth");
        await student.press("Previous");
        await assertAt(page, "torus", "cylinder");
      },
    );

    await t.test("Back, Forward and reload keep the place", async () => {
      await page.goBack();
      await assertAt(page, "torus", "depth");
      await page.goBack();
      await assertAt(page, "torus", "uv");
      await page.reload();
      await assertAt(page, "torus", "uv");
      await page.goForward();
      await assertAt(page, "torus", "depth");
    });
  });

  test(`a bookmark ${where} opens its step, and the last step leads to the next lesson`, async (t) => {
    const page = await browser.open(t, `${address}#triangle/uniforms`, still);
    await assertAt(page, "triangle", "uniforms");
    const { steps } = lessons.triangle;
    for (const { id, title } of steps.slice(steps.findIndex(({ id }) => id === "uniforms") + 1)) {
      await page.getByRole("button", { name: `Continue: ${title}` }).click();
      await assertAt(page, "triangle", id);
      // An exercise opens on the editor.
      await page.getByRole("tab", { name: "Lesson" }).click();
    }
    await page.getByRole("link", { name: "Next lesson" }).click();
    await assertAt(page, "primitives", "triangles");
  });
}

test("an address that names no lesson or no step says so, and leads to the closest", async (t) => {
  const page = await browser.open(t, "index.html#teapot/lid", still);
  await page.getByRole("alert").filter({ hasText: "no lesson “teapot”" }).waitFor();
  assert.equal(await page.locator(".row").count(), lessonIds.length);
  for (const [address, lesson, step, notice] of [
    ["torus/lihgting", "torus", "lighting", "no step “lihgting”. This is the closest, “lighting”."],
    ["torus/depth.", "torus", "depth", "no step “depth.”"],
    ["Primitive/fan", "primitives", "fan", "no lesson “Primitive”"],
    ["torus/gone", "torus", "square", "no step “gone”. This is its first."],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${browser.server.origin}/index.html#${address}`);
    await page.getByRole("alert").filter({ hasText: notice }).waitFor();
    const { title } = lessons[lesson].steps.find(({ id }) => id === step);
    await page.getByRole("heading", { name: title, exact: true }).waitFor();
    assert.deepEqual(await new Student(page).read("diagnostics"), []);
  }
  await page.getByRole("button", { name: "Next" }).click();
  await assertAt(page, "torus", "uv");
  assert.equal(await page.locator(".notice").count(), 0);
});

test("Back, Forward and reload return to where each page was scrolled", async (t) => {
  const page = await browser.open(t, "index.html", {
    ...still,
    viewport: { width: 390, height: 600 },
  });
  const isAt = (y) => page.waitForFunction((y) => Math.abs(scrollY - y) <= 1, y);
  /** Scrolls to something and clicks it. Resolves to how far down that was. */
  const follow = async (target) => {
    await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await nextFrames(page);
    const y = await page.evaluate(() => scrollY);
    assert.ok(y > 300);
    await target.click();
    return y;
  };

  const home = await follow(page.locator(".name a").nth(3));
  await assertAt(page, "shader-sphere", "flat");
  await isAt(0);
  const first = await follow(page.getByRole("button", { name: "Continue" }));
  await assertAt(page, "shader-sphere", "varying");
  await page.goBack();
  await isAt(first);
  await page.goBack();
  await isAt(home);
  await page.goForward();
  await isAt(first);
  await page.reload();
  await isAt(first);

  await page.goBack();
  await isAt(home);
  const foot = await follow(page.getByRole("link", { name: "slide deck" }));
  await page.waitForURL(/slides/);
  await page.goBack();
  await isAt(foot);
});

test("a view's own buttons", async (t) => {
  const page = await browser.open(t, fromDisk("index.html#torus/keyboard"), still);
  await assertAt(page, "torus", "keyboard");
  const student = new Student(page);
  const start = await student.look();

  await t.test("one frame forward is one tick", async () => {
    for (let frame = 0; frame < 3; frame++) await student.press("Forward one frame");
    assertNear([await student.read("time")], [3 / 60], 1e-9);
    assert.equal((await student.numbers("The bounce"))[0][0], 3);
  });

  await t.test("Reset undoes time, controls and camera", async () => {
    await student.press("Left");
    await student.drag([20, 20], [80, 60]);
    assert.ok(start.differences(await student.look()) > 1000);
    await student.press("Reset");
    assert.equal(start.differences(await student.look()), 0);
  });

  await t.test("the saved PNG is the picture", async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      student.press("Save the picture as a PNG"),
    ]);
    assert.equal(download.suggestedFilename(), "torus-keyboard.png");
    assert.equal(
      start.differences(new Pixels(PNG.sync.read(readFileSync(await download.path())))),
      0,
    );
  });

  await t.test("full screen comes and goes, and the picture follows", async () => {
    await student.press("Full screen");
    await page.waitForFunction(() => document.fullscreenElement?.localName === "glassbox-view");
    assertNear([(await student.look()).width], [(await student.picture.boundingBox()).width], 1);
    await student.view.getByRole("button", { name: /full screen/i }).click();
    await page.waitForFunction(() => !document.fullscreenElement);
    assert.equal(start.differences(await student.look()), 0);
  });
});

test("on a phone, no step is wider than the screen", async (t) => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await browser.open(t, "index.html", { ...still, ...phone, colorScheme: "dark" });
  const steps = lessonIds.flatMap((id) =>
    lessons[id].steps.map((step) => [`#${id}/${step.id}`, step.title]),
  );
  await page.getByRole("link", { name: lessons.triangle.title, exact: true }).waitFor();
  const shown = await page.evaluate(
    async (hashes) => {
      const found = [];
      for (const hash of hashes) {
        location.hash = hash;
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
        const view = document.querySelector("glassbox-view");
        await view.ready;
        found.push([
          view.shadowRoot.querySelector("h2").textContent,
          document.documentElement.scrollWidth,
        ]);
      }
      return found;
    },
    steps.map(([hash]) => hash),
  );
  assert.deepEqual(
    shown,
    steps.map(([, title]) => [title, 390]),
  );
});
