// What a view says of its own keys and buttons.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { allLessonIds } from "./support/lesson-lists.mjs";
import { readLesson } from "./support/student.mjs";

const browser = useBrowser();

const keys = {
  N: "n",
  B: "b",
  "←": "ArrowLeft",
  "→": "ArrowRight",
  "↑": "ArrowUp",
  "↓": "ArrowDown",
  "+": "+",
  "−": "-",
  0: "0",
};

async function readHelp(page) {
  await page.getByRole("button", { name: "Mouse and keys" }).click({ force: true });
  const ways = await page
    .locator("dialog dt")
    .evaluateAll((terms) =>
      terms.map((term) => [term.textContent, term.nextElementSibling.textContent]),
    );
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  return Object.fromEntries(ways);
}

/** Runs in the page. Which keys the view takes, and whether N ever comes to a vertex. */
function tryKeys(keys) {
  const part = (name) => view.shadowRoot.querySelector(`[part=${name}]`);
  const takes = (key) =>
    !part("picture").dispatchEvent(
      new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }),
    );
  const used = new Set();
  let vertex = false;
  // Twice, since the first N names an object and the second may choose its first vertex.
  for (let round = 0; round < 2; round++) {
    takes("n");
    vertex ||= part("label").textContent.includes("vertex");
    for (const [cap, key] of Object.entries(keys))
      if (!/[NB]/.test(cap) && takes(key)) used.add(cap);
  }
  for (const cap of "NB") if (takes(keys[cap])) used.add(cap);
  return { used: [...used].sort(), vertex };
}

test("at every step, the help lists just the keys that do something", async (t) => {
  const page = await browser.openView(t, "paused", { width: 340, height: 100 });
  for (const lesson of allLessonIds) {
    for (const { id } of readLesson(lesson).steps) {
      await page.evaluate(
        async ([lesson, step]) => {
          view.setAttribute("lesson", lesson);
          view.setAttribute("step", step);
          await view.ready;
        },
        [lesson, id],
      );
      const help = await readHelp(page);
      const listed = new Set(
        Object.values(help)
          .join(" ")
          .match(/\b[NB0]\b|[←→↑↓+−]/g),
      );
      assert.deepEqual(
        { used: [...listed].sort(), vertex: "Move a ringed vertex" in help },
        await page.evaluate(tryKeys, keys),
        `${lesson}/${id}`,
      );
    }
  }
});

const turning = (controls) => ({
  version: 1,
  objects: [{ name: "Cube", mesh: "cube", tumble: { rate: 90, axis: "x" } }],
  controls: controls.map((each) => ({ type: "button", does: "hold-tumble", of: "Cube", ...each })),
});

test("a key that the scene takes is listed for nothing else", async (t) => {
  const page = await browser.openView(t, "paused");
  const controls = [
    { name: "One", key: "ArrowLeft" },
    { name: "Two", key: "n" },
    { name: "Three", key: "-" },
  ];
  await page.evaluate((scene) => view.load(scene), turning(controls));
  assert.deepEqual(await readHelp(page), {
    One: "Press ←.",
    Two: "Press n.",
    Three: "Press −.",
    "Name an object": "Click it. Press B for the one before.",
    "Move the camera": "Drag, or use two fingers. Press →, ↑ or ↓. Press 0 to put it back.",
    Zoom: "Pinch, or turn the wheel with Ctrl or ⌘. Press +.",
  });
});

test("beside a scene's own Play or Pause, the clock's button has other words, and says why", async (t) => {
  const page = await browser.openView(t, "");
  const clock = page.locator(".clock");
  for (const [name, words] of [
    ["Hold", ["Pause", "Play"]],
    ["Pause", ["Freeze", "Unfreeze"]],
    ["Play the turn", ["Freeze", "Unfreeze"]],
  ]) {
    await page.evaluate((scene) => view.load(scene), turning([{ name }]));
    const shown = [];
    for (const paused of [true, false]) {
      shown.push((await clock.innerText()).trim());
      await clock.click();
      assert.equal(await page.evaluate(() => view.paused), paused);
    }
    assert.deepEqual(shown, words);
    const { Freeze = null } = await readHelp(page);
    assert.equal(await clock.getAttribute("title"), Freeze);
    assert.equal(Freeze?.includes(name) ?? false, name !== "Hold");
  }
});
