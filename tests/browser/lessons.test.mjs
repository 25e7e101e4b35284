// What must hold of every step of every lesson. Each lesson's own file tests what its steps teach.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { allLessonIds } from "./support/lesson-lists.mjs";
import { flatCamera } from "./support/maths.mjs";
import { openAsStudent, readLesson } from "./support/student.mjs";

const browser = useBrowser();
const atOnce = { force: true };

// Controls that have nothing to change until another has been used.
const preparations = {
  "Rotate X": (student) => student.press("Rotate Y"),
  "culling/Depth test": (student) => student.choose("Cull", "None"),
  "degenerate/Cull back faces": (student) => student.choose("Join", "Two repeats"),
  "uniform/Shuffle": (student) => student.slide("Amplitude", 1),
  "depth/Drawing order": (student) => student.choose("Keep a fragment", "Always"),
  "glass/Glass writes depth": (student) => student.press("Swap Blue and Amber"),
};
// Controls whose point is that the picture stays the same.
const toldInNumbers = ["Call", "Cells a side"];
// So is that of this prediction.
const unchanging = "The order is reversed, so the floor is drawn last. What changes?";

/** What the view comes to show if it is left alone for a moment. */
function outcome(student, withReadouts = false) {
  return student.run((view, readouts) => {
    view.seek(0.4);
    const canvases = view.shadowRoot.querySelectorAll("[part=picture] canvas:not([hidden])");
    const shown = [[...canvases].map((canvas) => canvas.toDataURL()), view.stats, view.diagnostics];
    if (readouts) shown.push(view.shadowRoot.querySelector("[part=readouts]").textContent);
    view.seek(0);
    return JSON.stringify(shown);
  }, withReadouts);
}

const widgets = "[part=controls] :is(button, input, select)";

/** Each way to use the step's controls: `which` widget, its name, and the keys to press on it. */
function waysToUse(student) {
  return student.run(
    (view, selector) =>
      [...view.shadowRoot.querySelectorAll(selector)].flatMap((widget, which) => {
        const named = widget.closest("[aria-label]:is([role=radiogroup], input, select, button)");
        const name = named?.ariaLabel ?? (widget.labels[0] ?? widget).textContent.trim();
        const by = (...keys) => ({ which, name, keys, group: widget.closest(".order")?.ariaLabel });
        if (widget.type === "range") return by(widget.value === widget.min ? "End" : "Home");
        if (widget.type === "color") return { ...by(), color: "#123456" };
        if (widget.options) {
          const others = [...widget.options].filter((option) => !option.selected);
          return others.map(({ index }) => by("Home", ...Array(index).fill("ArrowDown")));
        }
        // A scrubber's two buttons do what its slider does.
        const idle = (widget.type === "radio" && widget.checked) || /: one (on|back)$/.test(name);
        return idle ? [] : by("Space");
      }),
    widgets,
  );
}

async function use(student, { which, keys, color }) {
  // The browser's own dialogue chooses a colour, and takes no keys from a test.
  if (color) return student.view.locator(widgets).nth(which).fill(color);
  await student.run(
    (view, [selector, i]) => view.shadowRoot.querySelectorAll(selector)[i].focus(),
    [widgets, which],
  );
  for (const key of keys) await student.page.keyboard.press(key);
}

async function checkControls(student, { id, controls = [], exercise }) {
  await student.start(id);
  const ways = await waysToUse(student);
  assert.deepEqual(
    controls.filter(({ name }) => !ways.some((way) => way.name === name || way.group === name)),
    [],
  );
  // An exercise's controls may have nothing to change until it is solved.
  if (exercise) return;

  const untouched = await outcome(student);
  for (const way of ways) {
    const prepare = preparations[`${id}/${way.group ?? way.name}`] ?? preparations[way.name];
    const inNumbers = toldInNumbers.includes(way.name);
    if (way !== ways[0]) await student.start(id);
    await prepare?.(student);
    const before = prepare || inNumbers ? await outcome(student, inNumbers) : untouched;
    await use(student, way);
    assert.ok(
      (await outcome(student, inNumbers)) !== before,
      `${way.name} (widget ${way.which}) changes nothing`,
    );
  }
}

async function checkText(student, { exercise }) {
  const text = student.view.locator("[part=text]");
  if (exercise) return assert.match(await text.locator(".task").innerText(), /\S/);
  assert.match(await text.innerText(), /Try it\./);
  const listings = await text.locator(".listing pre").allTextContents();
  assert.ok(
    listings.length > 0 && listings.every((listing) => listing.trim()),
    "a listing is missing",
  );
}

async function checkPrediction(student, { predict, program }) {
  const { question, options, answer } = predict;
  const panel = student.control("region", "Predict");
  const guess = (option) => panel.getByRole("button", { name: option, exact: true }).click(atOnce);
  assert.doesNotMatch(await panel.innerText(), /Yes\.|No:|Show me/);
  await guess(options.find((option) => option !== answer));
  assert.ok((await panel.innerText()).includes(`No: the answer is “${answer}”.`));
  await guess(answer);
  assert.match(await panel.innerText(), /Yes\./);
  // "Show me" sets controls, and a program has none.
  if (program) return assert.doesNotMatch(await panel.innerText(), /Show me/);

  const before = await outcome(student);
  await student.press("Show me");
  assert.equal(await student.read("paused"), false);
  const shown = await outcome(student);
  assert.equal(shown !== before, question !== unchanging, 'whether "Show me" changes the picture');
  await student.press("Show me");
  assert.ok((await outcome(student)) === shown, '"Show me" shows something else the second time');
}

/** Runs `check` on every step in turn, all in one view. */
function testSteps(name, panels, check, size = 160) {
  test(name, async (t) => {
    const student = await openAsStudent(browser, t, `panels="${panels}" seed="1" paused`, {
      size,
    });
    for (const id of allLessonIds) {
      await student.run((view, lesson) => {
        view.removeAttribute("step");
        view.setAttribute("lesson", lesson);
        return view.ready;
      }, id);
      for (const step of readLesson(id).steps)
        await t.test(`${id}/${step.id}`, () => check(student, step));
    }
  });
}

testSteps("every control changes something", "controls", checkControls);

testSteps(
  "every step has its text and code, and a prediction is judged and shown",
  "text",
  async (student, step) => {
    await student.start(step.id);
    await checkText(student, step);
    if (step.predict) await checkPrediction(student, step);
  },
);

/** The box of each word and badge that is drawn over the picture at this time. */
function lettering(student, seconds) {
  return student.run((view, time) => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, strokeText } = prototype;
    let haloed;
    prototype.strokeText = function (text, x, y) {
      haloed = text;
      strokeText.call(this, text, x, y);
    };
    const boxes = new Map();
    prototype.fillText = function (text, x, y) {
      const { width } = this.measureText(text);
      // What has no halo is on a badge.
      const isBadge = haloed !== text;
      haloed = undefined;
      const [across, down] = isBadge ? [Math.max(20, width + 10), 20] : [width, 13];
      boxes.set(`${text} ${x} ${y}`, { text, x, y, across, down });
      fillText.call(this, text, x, y);
    };
    view.seek(time);
    view.snapshot();
    Object.assign(prototype, { fillText, strokeText });
    return [...boxes.values()];
  }, seconds);
}

// What must be there, since leaving a label out is one way not to collide.
const labelled = {
  hierarchy: ["sunCS", "earthCS", "moonCS", "x", "y"],
  triangles: ["0, 3", "1", "2, 5", "4", "A", "B"],
  degenerate: [..."012345678"],
};

testSteps(
  "on a phone, no label touches another",
  "",
  async (student, { id }) => {
    await student.start(id);
    const times = id === "hierarchy" ? Array.from({ length: 45 }, (_, i) => i) : [0, 1.3];
    for (const seconds of times) {
      const boxes = await lettering(student, seconds);
      const missing = labelled[id]?.filter((word) => !boxes.some(({ text }) => text === word));
      assert.deepEqual(missing ?? [], [], `at ${seconds} s`);
      for (const [i, a] of boxes.entries()) {
        for (const b of boxes.slice(0, i)) {
          const apart =
            Math.abs(a.x - b.x) >= (a.across + b.across) / 2 ||
            Math.abs(a.y - b.y) >= (a.down + b.down) / 2;
          assert.ok(apart, `"${a.text}" touches "${b.text}" at ${seconds} s`);
        }
      }
    }
  },
  300,
);

test("the badges of vertices that are dragged together stay apart", async (t) => {
  const student = await openAsStudent(browser, t, 'lesson="primitives" step="points" panels=""');
  const { pixelOf } = flatCamera(300, 0.9, [0.25, 0]);
  await student.drag(pixelOf([1, 0.5]), pixelOf([0.05, 0.5]));
  const [a, b] = (await lettering(student, 0)).filter(({ text }) => text === "1" || text === "2");
  assert.ok(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) >= 20);
});

test("the lines that changed since the step before are marked", async (t) => {
  const attributes = 'lesson="shader-sphere" step="attribute" panels="text"';
  const { view } = await openAsStudent(browser, t, attributes);
  const marked = await view
    .locator(".listing", { hasText: "attribute.vert" })
    .locator(".changed")
    .allInnerTexts();
  assert.deepEqual(
    marked.map((line) => line.trim()),
    ["attribute float displacement;", "vec3 point = position + displacement * normal;"],
  );
});
