// What is in sight together, on a laptop and on a phone either way up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { nextFrames, useBrowser } from "./support/browser.mjs";
import { allLessonIds } from "./support/lesson-lists.mjs";
import { allReady } from "./support/spies.mjs";
import { readLesson } from "./support/student.mjs";

const browser = useBrowser();
const calm = { reducedMotion: "reduce" };
const laptop = { ...calm, viewport: { width: 1280, height: 800 } };
const upright = { ...calm, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const sideways = { ...upright, viewport: { width: 844, height: 390 } };

async function open(t, address, options) {
  const page = await browser.open(t, address, options);
  await page.locator("glassbox-view").first().waitFor();
  await allReady(page);
  return page;
}

/** The boxes of some parts of the site's view, at every step of every lesson. */
function boxesAtEachStep(page, selectors) {
  return page.evaluate(async (selectors) => {
    const found = [];
    for (const { id, steps } of await customElements.get("glassbox-view").lessons()) {
      for (const step of steps) {
        location.hash = `${id}/${step.id}`;
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
        const view = document.querySelector("glassbox-view");
        await view.ready;
        const box = (selector) =>
          view.shadowRoot.querySelector(selector)?.getBoundingClientRect().toJSON();
        found.push([location.hash, document.documentElement.scrollWidth, ...selectors.map(box)]);
      }
    }
    return found;
  }, selectors);
}

/** How many pixels of an element's height are on screen, with nothing over them. */
function heightInSight(locator) {
  return locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    let rows = 0;
    for (let y = top + 0.5; y < bottom; y++)
      if (element.contains(element.getRootNode().elementFromPoint(left + width / 2, y))) rows++;
    return rows;
  });
}

test("on a phone, every step's read-outs follow its controls, within one screen", async (t) => {
  const page = await open(t, "index.html", upright);
  const steps = await boxesAtEachStep(page, [".controls", ".readouts", ".readouts > :last-child"]);
  const withBoth = steps.filter(([, , controls, readouts]) => controls && readouts);
  assert.ok(withBoth.length > 20);
  for (const [step, , controls, readouts, last] of withBoth) {
    assert.ok(readouts.top - controls.bottom < 70, step);
    assert.ok(last.top + 90 - controls.top < 844, step);
  }
});

test("on a phone on its side, every step's picture is whole and fills most of the height", async (t) => {
  const page = await open(t, "index.html", sideways);
  const steps = await boxesAtEachStep(page, [".picture", ".controls", ".readouts"]);
  const fills = ({ width, height }) => height > 320 && width > 422;
  // These open on the editor, where the program's calls share the height with the picture.
  const programExercises = allLessonIds.flatMap((id) =>
    readLesson(id)
      .steps.filter((step) => step.program && step.exercise)
      .map((step) => `#${id}/${step.id}`),
  );
  for (const [step, pageWidth, picture, controls, readouts] of steps) {
    assert.equal(pageWidth, 844, step);
    assert.ok(picture.bottom <= 390, step);
    assert.ok(programExercises.includes(step) ? picture.height > 160 : fills(picture), step);
    if (controls) assert.ok(controls.left >= picture.right, step);
    if (controls && readouts) assert.ok(readouts.top - controls.bottom < 70, step);
  }
  for (const step of programExercises) {
    await page.evaluate((hash) => location.assign(hash), step);
    await page.locator(`[step=${step.split("/")[1]}]`).evaluate((view) => view.ready);
    await page.getByRole("tab", { name: "Lesson" }).click();
    assert.ok(fills(await page.locator(".picture").boundingBox()), step);
  }
  await page.evaluate(() => location.assign("#planet-mobile/mobile"));
  await page.locator("[step=mobile]").evaluate((view) => view.ready);
  await page.locator(".listing").last().scrollIntoViewIfNeeded();
  assert.ok((await heightInSight(page.locator(".picture"))) > 320);
  await assertAccessible(page, "a phone on its side");
});

test("on a phone on its side, an embedded view has its controls beside the picture", async (t) => {
  for (const [address, view] of [
    ["embed.html?lesson=triangle&step=matrices", "glassbox-view"],
    ["embed.html?lesson=torus&step=specular&panels=controls+text", "glassbox-view"],
    ["examples/course-page.html", "[step=pose]"],
  ]) {
    const page = await open(t, address, sideways);
    await page.locator(view).getByRole("slider").last().scrollIntoViewIfNeeded();
    await page.locator(view).evaluate((element) => element.scrollIntoView());
    await nextFrames(page);
    assert.ok((await heightInSight(page.locator(`${view} .picture`))) > 280, address);
    assert.ok((await heightInSight(page.locator(view).getByRole("slider").last())) > 20, address);
  }
});

test("on a phone, an exercise's task, target and Check stay in sight of the code", async (t) => {
  for (const step of ["torus/highlight", "webgl-calls/two-buffers"]) {
    const page = await open(t, `index.html#${step}`, upright);
    await page.locator(".comparison canvas").first().waitFor();
    // Far enough for all of these to have gone, if they were not pinned.
    await page.locator(".cm-editor").evaluate((editor) => {
      document.body.style.paddingBottom = "100vh";
      scrollBy(0, editor.getBoundingClientRect().top - 200);
    });
    const least = { ".comparison": 90, ".task": 100, ".check": 30, ".cm-editor": 150 };
    for (const [selector, pixels] of Object.entries(least))
      assert.ok((await heightInSight(page.locator(selector))) >= pixels, `${step}: ${selector}`);
  }
});

test("on a slide that is scaled down to a phone, a view keeps the slide's layout", async (t) => {
  const page = await open(t, "examples/slides.html#/1", sideways);
  const box = (selector) => page.locator(`.present ${selector}`).boundingBox();
  const [picture, controls] = [await box(".picture"), await box(".controls")];
  assert.ok(controls.y > picture.y + picture.height);
});

test("a short frame asks for the same height as a tall one", async (t) => {
  const frame = (height) =>
    `<iframe width="844" height="${height}" src="embed.html?lesson=triangle&step=matrices"></iframe>`;
  const page = await browser.openHtml(
    t,
    `<script>const heights = []; onmessage = ({ data }) => heights.push(data.height)</script>
    ${frame(300)}${frame(900)}`,
    calm,
  );
  await page.waitForFunction("heights.length >= 2");
  const [one, other] = await page.evaluate("heights");
  assert.equal(one, other);
});

for (const [name, device, least] of [
  ["a laptop", laptop, { picture: 400, text: 180, code: 300 }],
  ["a phone", upright, { picture: 230, text: 180, code: 250 }],
  ["a phone on its side", sideways, { picture: 320, text: 100, code: 150 }],
]) {
  test(`on ${name}, the picture and the lesson's text are in sight of the code`, async (t) => {
    const page = await open(t, "index.html#torus/lighting", device);
    const prose = await page.locator(".prose").innerText();
    await page.getByRole("tab", { name: "Edit" }).click();
    await page.locator(".cm-line").first().click();
    await page.keyboard.press("End");
    await page.keyboard.type(" ", { delay: 250 });
    if (device !== laptop) {
      // As a reader would: until the text is just clear of the picture, or of the screen's top.
      await page.locator(".brief").evaluate(
        (brief, clear) => {
          scrollBy(0, brief.getBoundingClientRect().top - clear);
        },
        device === upright ? 245 : 0,
      );
    }
    assert.equal(await page.locator(".prose").innerText(), prose);
    for (const [part, selector] of [
      ["picture", ".picture"],
      ["text", ".prose"],
      ["code", ".cm-editor"],
    ]) {
      const height = await heightInSight(page.locator(selector));
      assert.ok(height >= least[part], `${height} px of the ${part}`);
    }
    await assertAccessible(page, name);

    await page.getByText("Lesson text").click();
    assert.equal(await page.locator(".prose").isVisible(), false);
  });
}
