// What a student does to a view, and how a test judges the picture that results.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fromDisk, pageWith } from "./browser.mjs";
import { assertNear, near, snapshot } from "./pixels.mjs";
import { root } from "./server.mjs";

export function readLesson(id) {
  return JSON.parse(readFileSync(join(root, `assets/lessons/${id}.json`), "utf8"));
}

/** The step that a view shows if it is given no `step`. */
export function openingStep(id) {
  const { steps, opensOn } = readLesson(id);
  return opensOn ? steps.find((step) => step.id === opensOn) : steps.at(-1);
}

// Playwright would otherwise wait two frames before each click to see that nothing is moving.
const atOnce = { force: true };

export class Student {
  constructor(page) {
    this.page = page;
    this.view = page.locator("glassbox-view");
    this.picture = page.locator("[part=picture]");
    this.label = page.locator("[part=label]");
  }

  /** Calls `action(view, argument)` in the page, in one round trip where a locator takes three. */
  run(action, argument) {
    const view = 'document.querySelector("glassbox-view")';
    return this.page.evaluate(`(${action})(${view}, ${JSON.stringify(argument)})`);
  }

  /** Starts a step afresh, with the clock stopped at 0. */
  start(step) {
    return this.run(async (view, id) => {
      view.pause();
      if (view.getAttribute("step") === id) view.removeAttribute("step");
      view.setAttribute("step", id);
      await view.ready;
    }, step);
  }

  seek(seconds) {
    return this.run((view, to) => view.seek(to), seconds);
  }

  read(property) {
    return this.run((view, name) => view[name], property);
  }

  pick(pixel) {
    return this.run((view, [x, y]) => view.pick(x, y), pixel);
  }

  look() {
    return snapshot(this.page);
  }

  control(role, name) {
    return this.view.getByRole(role, { name, exact: true });
  }

  press(name) {
    return this.control("button", name).click(atOnce);
  }

  flip(name) {
    return this.control("switch", name).click(atOnce);
  }

  slide(name, value) {
    return this.control("slider", name).fill(String(value), atOnce);
  }

  async choose(name, option) {
    const menu = this.control("combobox", name);
    if ((await menu.count()) > 0) return menu.selectOption(option, atOnce);
    return this.control("radiogroup", name).getByText(option, { exact: true }).click(atOnce);
  }

  /** The rows of a read-out, as lists of words. */
  rows(name) {
    return this.#readout(name)
      .locator("tbody tr")
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  }

  /** The same, as the numbers in each row. */
  async numbers(name) {
    const numbersIn = (text) => text.replaceAll("−", "-").match(/-?\d+(,\d{3})*(\.\d+)?/g) ?? [];
    return (await this.rows(name)).map((row) =>
      numbersIn(row.join(" ")).map((number) => Number(number.replaceAll(",", ""))),
    );
  }

  note(name) {
    return this.#readout(name).locator("p").innerText();
  }

  /** A point of the picture, as the mouse knows it. */
  async onPage([x, y]) {
    const corner = await this.picture.evaluate((picture) => {
      picture.scrollIntoView({ block: "nearest" });
      return picture.getBoundingClientRect().toJSON();
    });
    return [corner.x + x, corner.y + y];
  }

  async click(pixel) {
    await this.page.mouse.click(...(await this.onPage(pixel)));
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.onPage(from)));
    await mouse.down();
    await mouse.move(...(await this.onPage(to)), { steps: 2 });
    await mouse.up();
  }

  /**
   * Asserts that the picture is what `paint(x, y)` says: [red, green, blue], or undefined for
   * "do not judge this". Pixels within `margin` of an edge are let off, as GPUs differ there.
   * `atLeast` judged pixels must be other than the top left one, lest the check be empty.
   */
  async sees(paint, { tolerance = 3, margin = 1.5, atLeast = 30, stride = 4 } = {}) {
    const pixels = await this.look();
    const backdrop = pixels.at(0, 0);
    let judged = 0;
    for (let y = 0.5; y < pixels.height; y += stride) {
      for (let x = 0.5; x < pixels.width; x += stride) {
        const expected = paint(x, y);
        if (!expected) continue;
        const actual = pixels.at(x, y);
        if (near(actual, expected, tolerance)) judged += near(expected, backdrop, 0) ? 0 : 1;
        else if (!atEdge(paint, x, y, margin))
          assertNear(actual, expected, tolerance, `At (${x}, ${y}),`);
      }
    }
    assert.ok(judged >= atLeast, `only ${judged} pixels of the figure were judged`);
  }

  #readout(name) {
    const caption = this.page.locator("figcaption").and(this.page.getByText(name, { exact: true }));
    return this.view.locator("figure", { has: caption });
  }
}

function atEdge(paint, x, y, margin) {
  const here = paint(x, y);
  return [-margin, 0, margin].some((dx) =>
    [-margin, 0, margin].some((dy) => !near(paint(x + dx, y + dy) ?? [], here, 24)),
  );
}

/** A view whose picture is `size` pixels square, on a served page or on one opened from disk. */
export async function openAsStudent(browser, t, attributes, { size = 300, disk, ...options } = {}) {
  const style = `width: ${size}px; --glassbox-aspect-ratio: 1; --glassbox-radius: 0; --glassbox-padding: 0`;
  const body = `<glassbox-view id="view" style="${style}" ${attributes}></glassbox-view>`;
  const settings = { viewport: { width: size + 20, height: size + 330 }, ...options };
  const page = disk
    ? await browser.open(t, savePage(t, body), settings)
    : await browser.openHtml(t, body, settings);
  await page.evaluate(() => view.ready);
  return new Student(page);
}

function savePage(t, body) {
  const folder = mkdtempSync(join(tmpdir(), "glassbox-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "page.html");
  writeFileSync(file, pageWith(body).replace("/glassbox.js", fromDisk("glassbox.js")));
  return pathToFileURL(file).href;
}

/**
 * Runs `checks`, named "step: what it shows", on WebGL 2 from the server and on WebGL 1 from disk.
 * Every step must have one, and must load with no diagnostic. Exercises have tests of their own.
 */
export function testLesson(browser, id, { size }, checks) {
  const stepOf = (name) => name.split(":")[0];
  test(`${id}: every step is checked`, () => {
    assert.deepEqual(
      [...new Set(Object.keys(checks).map(stepOf))],
      readLesson(id)
        .steps.filter((step) => !step.exercise)
        .map((step) => step.id),
    );
  });
  for (const [where, options] of [
    ["WebGL 2, from the server", { webgl: 2 }],
    ["WebGL 1, from disk", { webgl: 1, disk: true }],
  ]) {
    test(`${id} on ${where}`, async (t) => {
      const attributes = `lesson="${id}" seed="1" paused`;
      const student = await openAsStudent(browser, t, attributes, { size, ...options });
      const versions = await student.page.evaluate(() =>
        [...glContexts].map((gl) => gl.getParameter(gl.VERSION).slice(0, 7)),
      );
      assert.deepEqual(versions, [`WebGL ${options.webgl}`]);
      for (const [name, check] of Object.entries(checks)) {
        await t.test(name, async () => {
          await student.start(stepOf(name));
          assert.deepEqual(await student.read("diagnostics"), []);
          await check(student);
        });
      }
    });
  }
}
