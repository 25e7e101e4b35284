import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { fromDisk, useBrowser } from "./support/browser.mjs";
import { dataUrl, orbit } from "./support/figures.mjs";
import { screenshot } from "./support/pixels.mjs";
import { allReady, rest, spy } from "./support/spies.mjs";

const browser = useBrowser();
const calm = { reducedMotion: "reduce", beforeLoad: spy };
const phone = { viewport: { width: 390, height: 844 } };

async function openSite(t, address, options) {
  const page = await browser.open(t, address, { ...calm, ...options });
  await page.locator("glassbox-view").first().waitFor();
  await allReady(page);
  return page;
}

test("an object is chosen by keyboard, and its name is announced", async (t) => {
  const page = await browser.openView(t, `panels="" src="${dataUrl(orbit)}"`, calm);
  await page.evaluate(() => {
    globalThis.picks = [];
    view.addEventListener("pick", (event) => picks.push(event.detail.name));
  });
  await page.keyboard.press("Tab");
  const announced = [];
  for (const key of ["n", "n", "b", "Escape"]) {
    await page.keyboard.press(key);
    announced.push(await page.getByRole("status").textContent());
  }
  assert.deepEqual(announced, ["Sun", "Earth", "Sun", ""]);
  assert.deepEqual(await page.evaluate(() => picks), ["Sun", "Earth", "Sun", null]);
});

test("the picture of every step has a description", async (t) => {
  const page = await browser.openView(t, 'panels=""', calm);
  const descriptions = await page.evaluate(async () => {
    const found = [];
    for (const { id, steps } of await view.constructor.lessons()) {
      for (const step of steps) {
        view.setAttribute("lesson", id);
        view.setAttribute("step", step.id);
        await view.ready;
        found.push(view.shadowRoot.querySelector("[part=picture]").ariaLabel);
      }
    }
    return found;
  });
  assert.deepEqual(
    descriptions.filter((text) => text.length < 15),
    [],
  );
  assert.ok(new Set(descriptions).size > 30);
});

test("Tab reaches every control, shows where it is, and leaves the view", async (t) => {
  const page = await browser.openHtml(
    t,
    '<glassbox-view id="view" lesson="torus" step="options" panels="controls text"></glassbox-view><a id="after" href="#">After</a>',
    calm,
  );
  await allReady(page);
  await rest(page);
  const unfocused = await screenshot(page);
  const missed = await page.evaluateHandle(() => {
    const controls = view.shadowRoot.querySelectorAll(
      "button, select, summary, [part=picture], input:not([type=radio]), :checked:is(input)",
    );
    return new Set([...controls].filter((each) => each.checkVisibility()));
  });
  assert.ok((await missed.evaluate((set) => set.size)) > 12);
  for (let stops = 0; stops < 80; stops++) {
    await page.keyboard.press("Tab");
    const stop = await missed.evaluate((set) => {
      const focused = view.shadowRoot.activeElement;
      set.delete(focused);
      return (
        focused && { part: focused.part.value, outline: getComputedStyle(focused).outlineStyle }
      );
    });
    if (!stop) break;
    if (stop.part === "picture") assert.ok((await screenshot(page)).differences(unfocused) > 1000);
    else assert.equal(stop.outline, "solid");
  }
  assert.deepEqual(await missed.evaluate((set) => [...set].map((each) => each.outerHTML)), []);
  assert.equal(await page.evaluate(() => document.activeElement.id), "after");
});

test("steps and dialogs work by keyboard, and keep the keyboard's place", async (t) => {
  const page = await browser.openView(
    t,
    'lesson="triangle" step="uniforms" panels="controls text"',
    calm,
  );
  const focused = () =>
    page.evaluate(
      () =>
        view.shadowRoot.activeElement?.textContent.trim() ||
        view.shadowRoot.activeElement?.ariaLabel,
    );
  await page.getByRole("button", { name: "Next" }).press("Enter");
  assert.deepEqual([await page.getAttribute("#view", "step"), await focused()], ["draw", "Next"]);

  await page.locator(".step-list summary").press("Enter");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  assert.match(await focused(), /^Step 1 of/);

  await page.getByRole("button", { name: "Embed" }).press("Space");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await focused(), "Embed");
});

test("a wish for reduced motion starts views paused, and Play still works", async (t) => {
  const page = await browser.openView(t, `src="${dataUrl(orbit)}"`, calm);
  await rest(page);
  assert.deepEqual(await page.evaluate(() => [view.paused, view.time]), [true, 0]);
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForFunction(() => view.time > 0);
});

test("the home page starts still, and Tab passes over its pictures", async (t) => {
  const page = await openSite(t, "index.html");
  await rest(page);
  await page.locator(".debug-card a").press("Tab");
  assert.ok(await page.evaluate(() => document.activeElement.matches(".name a")));
  await assertAccessible(page, "the home page");
});

// Between them these steps have every kind of control, readout and listing.
test("axe finds no fault in any lesson's page, wide or narrow", async (t) => {
  const page = await openSite(t, "index.html#triangle/shaders");
  await assertAccessible(page, "triangle");
  for (const [route, { viewport }] of [
    ["primitives/strip", phone],
    ["torus/options", phone],
    ["shader-sphere/uniform", { viewport: { width: 1280, height: 800 } }],
    ["planet-mobile/stack", { viewport: { width: 1280, height: 800 } }],
  ]) {
    await page.setViewportSize(viewport);
    await page.evaluate((hash) => location.assign(hash), `#${route}`);
    await page.locator(`[step=${route.split("/")[1]}]`).waitFor();
    await allReady(page);
    await assertAccessible(page, route);
  }
});

test("axe finds no fault in the examples, or in what embed.html can say", async (t) => {
  const page = await openSite(t, "examples/course-page.html");
  await page.getByText("A hint").click();
  await assertAccessible(page, "the course page");
  for (const [address, shown] of [
    ["examples/slides.html#/2", ".present [part=controls]"],
    ["embed.html?lesson=primitives&step=points", "[part=controls]"],
    ["embed.html", "#usage"],
    [`embed.html?src=${browser.server.origin}/scene.json`, "#consent"],
  ]) {
    await page.goto(fromDisk(address));
    await page.locator(shown).waitFor();
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every((each) => each.playState !== "running" || each.effect.getTiming().iterations > 1),
    );
    await assertAccessible(page, address);
  }
});

test("axe finds no fault in an answer, a message, the step list or a dialog", async (t) => {
  const page = await openSite(t, "index.html#planet-mobile/pose");
  await page.getByRole("button", { name: "Down", exact: true }).click();
  await page.locator("[part=picture]").press("n");
  await page.locator("glassbox-view").evaluate((view) => view.load("{ broken").catch(() => {}));
  await assertAccessible(page, "an answer and a message");
  await page.locator(".step-list summary").click();
  await assertAccessible(page, "the step list");
  await page.keyboard.press("Escape");
  for (const name of ["Mouse and keys", "Embed"]) {
    await page.getByRole("button", { name }).click();
    await assertAccessible(page, name);
    await page.keyboard.press("Escape");
  }
});
