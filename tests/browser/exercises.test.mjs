// Exercises, as a student and an instructor meet them. The judging itself is tested natively.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { fromDisk, useBrowser } from "./support/browser.mjs";
import { codeIn, press, retype, sceneTag } from "./support/editing.mjs";
import { replaced, verdictOn } from "./support/program-exercises.mjs";
import { triangle } from "./support/programs.mjs";

const browser = useBrowser();

const shader = (diffuse) => `uniform vec3 lightDirection;
varying vec3 vNormal;
void main() {
  vec3 l = normalize(lightDirection);
  float diffuse = ${diffuse};
  gl_FragColor = vec4(vec3(0.25 + 0.7 * diffuse), 1.0);
}
`;
const solution = shader("max(dot(normalize(vNormal), l), 0.0)");
const ball = {
  camera: { eye: [0, 0, 2.4] },
  uniforms: { lightDirection: [1, 1, 1] },
  shaders: { fragment: shader("0.0") },
  objects: [{ name: "Ball", mesh: { type: "sphere", segments: 12 } }],
  controls: [
    { name: "Light x", type: "slider", sets: "uniforms.lightDirection.x", range: [-2, 2] },
  ],
  exercise: {
    task: "Light the ball. <img src=x>",
    solution: { shaders: { fragment: solution } },
    hints: ["Take a dot product.", "Hold it above 0."],
  },
};

async function openExercise(t, scene = ball, attributes = "", options = {}) {
  const page = await browser.openHtml(
    t,
    `<glassbox-view id="view" ${attributes}>${sceneTag(scene).replaceAll("<img", "\\u003cimg")}</glassbox-view>`,
    options,
  );
  await page.evaluate(() => view.ready);
  return page;
}

const outcomeOf = async (page) => {
  await press(page, "Check");
  await page.getByRole("button", { name: "Check", exact: true }).waitFor();
  return page.locator(".outcome:not(.stale)").innerText();
};

test("a student is told their slip, takes a hint, and solves it; and that is still so after a reload", async (t) => {
  const page = await openExercise(t);
  assert.equal(await page.locator(".task").innerText(), "Light the ball. <img src=x>");
  assert.equal(await codeIn(page), shader("0.0"));
  await page.getByRole("img", { name: "The pixels that differ, in pink" }).waitFor();

  await retype(page, shader("dot(normalize(vNormal), l)"));
  assert.match(await outcomeOf(page), /`?diffuse`? is not clamped.*on line 5/);
  await assertAccessible(page, "An exercise");
  await press(page, "Go to line 5");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("float diffuse = clamp(dot(l, normalize(vNormal)), 0., 1.);", {
    delay: 30,
  });
  await page.getByText("Before your last change").waitFor();
  await press(page, "Hint 1 of 2");
  assert.deepEqual(await page.locator(".hint p").allInnerTexts(), ["Take a dot product."]);

  // The check does not wait for the pause in the typing.
  await page.locator(".cm-content").press("Control+Enter");
  await page.locator(".outcome.right").waitFor();
  await page.getByRole("img", { name: "No difference" }).waitFor();
  assert.equal((await codeIn(page)).split("\n").length, solution.split("\n").length);

  await page.reload();
  await page.locator(".solved").waitFor();
  assert.equal(await page.locator(".hint").count(), 1);
  assert.deepEqual(await page.evaluate(async () => [view.solved, await view.check()]), [
    [""],
    { passed: true, findings: [] },
  ]);
});

test("a hint in a second tab hides neither the work nor the tick of the first", async (t) => {
  const first = await openExercise(t);
  const another = async () => {
    const page = await first.context().newPage();
    await page.goto(first.url());
    await page.getByRole("button", { name: "Check" }).waitFor();
    return page;
  };
  const second = await another();
  await retype(first, solution);
  assert.match(await outcomeOf(first), /^Right/);
  await press(second, "Hint 1 of 2");
  await second.waitForFunction(() =>
    Object.values(localStorage).some((record) => record.includes('"hints":1')),
  );
  const third = await another();
  assert.equal(await codeIn(third), solution);
  assert.deepEqual(await third.evaluate(() => view.solved), [""]);
  assert.equal(await third.locator(".hint").count(), 1);
});

test("a verdict goes stale when a control that is part of the answer moves, and not for another", async (t) => {
  const slider = (name) => ({ name, type: "slider", sets: `${name}.position.x`, range: [-1, 1] });
  const page = await openExercise(t, {
    objects: ["A", "B"].map((name) => ({ name, mesh: "cube", position: [0, 0, 0] })),
    controls: ["A", "B"].map(slider),
    exercise: { task: "Move A.", solution: { objects: [{ name: "A", position: [1, 0, 0] }] } },
  });
  await page.getByRole("slider", { name: "A" }).press("End");
  assert.match(await outcomeOf(page), /^Right/);
  await page.getByRole("slider", { name: "B" }).press("End");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(await page.locator(".outcome.right").count(), 1);
  await page.getByRole("slider", { name: "A" }).press("Home");
  await page.locator(".outcome.right").waitFor({ state: "detached" });
});

test("an exercise's own file is dropped with its scene, in any order, or later by itself", async (t) => {
  const page = await browser.openView(t, 'panels="controls editor"', { width: 900, height: 500 });
  const drop = (files) =>
    page.evaluate(
      (files) =>
        view.loadFiles(Object.entries(files).map(([name, text]) => new File([text], name))),
      files,
    );
  const taskOf = (task) => JSON.stringify({ task, solution: { shaders: { fragment: "b.frag" } } });
  const scene = JSON.stringify({ ...ball, exercise: "a.json" });
  await drop({ "a.json": taskOf("Light it."), "b.frag": solution, "c.json": scene });
  await page.getByText("Light it.").waitFor();
  await drop({ "a.json": taskOf("Light it well.") });
  await page.getByText("Light it well.").waitFor();
  await drop({ "c.json": scene });
  await retype(page, solution);
  assert.match(await outcomeOf(page), /^Right/);
});

test("hints, a verdict and the solution all stay above the editor", async (t) => {
  const page = await browser.open(t, `${fromDisk("index.html")}#triangle/calls`, {
    allow: /INVALID_/,
  });
  for (const number of [1, 2, 3, 4]) await press(page, `Hint ${number} of 4`);
  await press(page, "Show the solution");
  await outcomeOf(page);
  const [outcome, editor] = await Promise.all(
    [".outcome", ".editor"].map((each) => page.locator(each).boundingBox()),
  );
  assert.ok(outcome.y + outcome.height <= editor.y);
});

test("a task whose script did not arrive can be asked for again", async (t) => {
  const page = await browser.openView(t, 'lesson="torus" panels="text"', {
    allow: /Failed to load/,
  });
  await page.route("**/glassbox-exercise.js", (route) => route.abort());
  await page.evaluate(() => {
    view.setAttribute("step", "highlight");
    return view.ready;
  });
  await page.getByText("glassbox-exercise.js could not be loaded").waitFor();
  await page.unrouteAll();
  await press(page, "Try again");
  await page.locator(".task", { hasText: "glossy" }).waitFor();
});

test("the solution is nowhere on the page until it is asked for", async (t) => {
  const page = await openExercise(t);
  await press(page, "Scene file");
  assert.match(await codeIn(page), /lightDirection/);
  assert.doesNotMatch(await page.evaluate(() => view.shadowRoot.textContent), /max\(dot/);
  await press(page, "Show the solution");
  assert.match(await page.locator(".solution .changed").innerText(), /max\(dot/);
});

test("check() and its event give the same, and an error in the answer fails it", async (t) => {
  const page = await openExercise(t);
  const [checked, announced] = await page.evaluate(async (fragment) => {
    const heard = new Promise((hear) =>
      document.addEventListener("check", ({ detail }) => hear(detail)),
    );
    await view.setShaders({ fragment });
    return [await view.check(), await heard];
  }, shader("max(dot(normalize(vNormal), -l), 0.0)"));
  assert.deepEqual(checked, announced);
  assert.deepEqual(
    checked.findings.map(({ mistake }) => mistake),
    ["sign"],
  );

  // The last good picture is right, but it is not the answer.
  await retype(page, solution);
  await page.evaluate(() => view.check());
  await retype(page, solution.replace("1.0);", "1.0)"));
  const broken = await page.evaluate(() => view.check());
  assert.equal(broken.passed, false);
  assert.match(broken.findings[0].message, /has an error.*line \d/);

  const refusal = await page.evaluate(async () => {
    await view.load({ objects: [{ mesh: "cube" }] });
    return view.check().catch(({ message }) => message);
  });
  assert.equal(refusal, "This step has no exercise.");
});

test("an answer that only fits the opening picture leads to Step, with the control set as it failed", async (t) => {
  const page = await openExercise(t, ball, 'panels="controls editor"');
  await retype(page, shader("max(dot(normalize(vNormal), normalize(vec3(1))), 0.0)"));
  assert.match(await outcomeOf(page), /with "Light x" changed/);
  await page.getByText("They agree as the view is now.").waitFor();
  await press(page, "Step at a pixel that differs");
  await page.getByRole("tab", { name: "Step", selected: true }).waitFor();
  await page.locator(".code-line").first().waitFor();
  assert.notEqual(await page.getByRole("slider", { name: "Light x" }).inputValue(), "1");
});

test("an exercise with files of its own fetches each once, and its export checks with no server", async (t) => {
  browser.server.add("/own/answer.frag", solution);
  browser.server.add(
    "/own/task.json",
    JSON.stringify({ task: "Light it.", solution: { shaders: { fragment: "answer.frag" } } }),
  );
  const src = browser.server.add(
    "/own/ball.json",
    JSON.stringify({ ...ball, exercise: "task.json" }),
  );
  const page = await browser.openHtml(t, `<glassbox-view id="view" src="${src}"></glassbox-view>`);
  await retype(page, shader("max(dot(vNormal, l), 0.0)"));
  const mistakeIn = (each) =>
    each.evaluate(
      async () => (await document.querySelector("glassbox-view").check()).findings[0].mistake,
    );
  assert.equal(await mistakeIn(page), "not-normalised");
  assert.equal(browser.server.requests.filter((path) => path === "/own/answer.frag").length, 1);

  await press(page, "Export");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save as HTML"),
  ]);
  const copy = browser.server.add("/alone/exported.html", await readFile(await download.path()));
  assert.equal(await mistakeIn(await browser.open(t, copy)), "not-normalised");
  assert.deepEqual(
    browser.server.requests.filter((path) => path.startsWith("/alone/")),
    ["/alone/exported.html"],
  );
});

test("from disk, a solved exercise is ticked in the table of contents, and its lesson still opens on its finished scene", async (t) => {
  const page = await browser.open(t, `${fromDisk("index.html")}#triangle/draw`);
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByRole("region", { name: "Exercise" }).waitFor();
  await page.evaluate(() => {
    location.hash = "#triangle/multiply";
  });
  await page.getByRole("heading", { name: /multiply/i }).waitFor();
  await page.locator(".cm-line", { hasText: "gl_Position" }).waitFor();
  const start = await codeIn(page);
  await retype(
    page,
    start.replace(
      /gl_Position =[^;]*;/,
      "gl_Position = projectionMatrix * (viewMatrix * (modelMatrix * vec4(position, 1)));",
    ),
  );
  assert.match(await outcomeOf(page), /^Right/);
  await page.getByRole("link", { name: "Glassbox" }).first().click();
  await page.reload();
  await page
    .locator("main")
    .getByRole("link", { name: /multiply.*, solved/i })
    .waitFor();
  assert.match(await page.locator("main .tally").first().innerText(), /1 of 2 exercises solved/);

  const before = browser.server.requests.length;
  const embedded = await browser.openView(t, 'lesson="triangle" panels="text"');
  assert.equal(await embedded.locator("h2").innerText(), "Draw");
  assert.ok(!browser.server.requests.includes("/glassbox-lessons.js", before));
});

test("embed.html posts each result to its host", async (t) => {
  const page = await browser.openHtml(
    t,
    `<script>const heard = new Promise((hear) => addEventListener("message", ({ data }) => data.subject === "glassbox.check" && hear(data)));</script>
    <iframe src="/embed.html?lesson=torus&step=highlight" width="1000" height="700"></iframe>`,
  );
  await page.frameLocator("iframe").getByRole("button", { name: "Check" }).click();
  const { findings, ...rest } = await page.evaluate(() => heard);
  assert.deepEqual(rest, {
    subject: "glassbox.check",
    lesson: "torus",
    src: null,
    step: "highlight",
    passed: false,
  });
  assert.equal(findings.length, 1);
});

const drawing = {
  program: "gl.clear(gl.COLOR_BUFFER_BIT);",
  exercise: { task: "Draw it.", solution: { program: triangle } },
};

test("a program is judged by its pixels, with the slips of its shaders and the debugger's words", async (t) => {
  const page = await openExercise(t, drawing, 'panels=""', { allow: /INVALID_/ });
  const wrongly = (changes) => verdictOn(page, replaced(triangle, changes));
  const message = () => page.evaluate(async () => (await view.check()).findings[0].message);
  assert.equal(await message(), "Yours makes no draw call.");
  assert.equal(
    await wrongly({
      "gl.TRIANGLES": "gl.TRIANGLE_FAN",
      "draw(0);": "requestAnimationFrame(() => draw(0));",
    }),
    "passed",
  );
  assert.equal(await wrongly({ "position.y,": "-position.y," }), "sign");
  assert.match(await message(), /on line 8\./);
  assert.equal(await wrongly({ "gl.enableVertexAttribArray(position);": "" }), "other");
  assert.match(await message(), /`position`.*never enabled/);
  assert.equal(await wrongly({ "TRIANGLES, 0, 3": "TRIANGLES, 0, 9" }), "other");
  assert.match(await message(), /3 vertices.* 9/);
  assert.equal(await wrongly({ "draw(0);": "draw(0); oops();" }), "other");
  assert.match(await message(), /oops is not defined/);
});

test("a program may size its own canvas, and the screen makes no difference", async (t) => {
  const page = await openExercise(t, drawing, 'panels=""', { deviceScaleFactor: 3 });
  const sized = (width, height, text = triangle) =>
    verdictOn(
      page,
      `canvas.width = ${width}; canvas.height = ${height}; gl.viewport(0, 0, ${width}, ${height});\n${text}`,
    );
  const message = () => page.evaluate(async () => (await view.check()).findings[0].message);
  assert.equal(await sized(512, 512), "passed");
  assert.equal(await verdictOn(page, triangle), "passed");
  assert.equal(
    await sized(400, 300, replaced(triangle, { "position.y,": "-position.y," })),
    "sign",
  );
  assert.equal(await sized(400, 300, "gl.clear(gl.COLOR_BUFFER_BIT);"), "other");
  assert.equal(await sized("70 * devicePixelRatio", 150), "other");
  assert.match(await message(), /canvas is 70 × 150 pixels, which is too small/);

  // An unused angle is no slip, whatever else is wrong.
  const stale = "gl.canvas.width = 400; gl.canvas.height = 300; const unused = Math.sin(30) - 1;";
  assert.equal(await verdictOn(page, `${stale}\n${triangle}`), "other");
  assert.match(await message(), /viewport/);
});

test("a canvas of another shape is judged as it looks once the page has stretched it", async (t) => {
  const fitted = (aspect) =>
    replaced(triangle, {
      "-0.5, -0.5, 1, 0.5,": `-0.5 / (${aspect}), -0.5, 1, 0.5 / (${aspect}),`,
    });
  const exercise = {
    task: "Fit it.",
    solution: { program: fitted("canvas.width / canvas.height") },
  };
  const page = await openExercise(t, { ...drawing, exercise }, 'panels=""');
  const square = (aspect) =>
    verdictOn(page, `canvas.width = canvas.height = 512;\n${fitted(aspect)}`);
  assert.equal(await square("canvas.clientWidth / canvas.clientHeight"), "passed");
  assert.equal(await square("1"), "other");
  assert.equal(await square("canvas.width / canvas.height"), "other");
  const { findings } = await page.evaluate(() => view.check());
  assert.match(findings[0].message, /512 × 512 pixels, and the target's is 200 × 150\. Stretched/);
});

test("Step goes to a pixel of a program that differs, at a time when it does", async (t) => {
  const moving = replaced(triangle, {
    "draw(0);": `requestAnimationFrame(function frame(now) {
      gl.uniform3f(gl.getUniformLocation(program, "color"), 1, 0.6, 0);
      draw(Math.min(now / 2000, 0.4));
      requestAnimationFrame(frame);
    });`,
  });
  const exercise = { task: "Move it.", solution: { program: moving } };
  const page = await openExercise(t, { ...drawing, exercise });
  // Its colour goes wrong only after a second, so the first try that differs is at 1.6 seconds.
  const late = replaced(moving, {
    "0.6, 0);\n      draw": "now > 1000 ? 0 : 0.6, 0);\n      draw",
  });
  for (const text of [late, `canvas.width = canvas.height = 256;\n${late}`]) {
    assert.equal(await verdictOn(page, text), "other");
    await press(page, "Step at a pixel that differs");
    await page.getByRole("tab", { name: "Step", selected: true }).waitFor();
    await page.locator(".code-line", { hasText: "color * shade" }).first().waitFor();
    assert.equal(await page.evaluate(() => view.time), 1.6);
    await page.getByRole("tab", { name: "Edit" }).click();
    await page.evaluate(() => view.seek(0));
  }
});

test("the pictures follow a program that throws, and Solved is told from Not yet", async (t) => {
  const page = await openExercise(t, drawing, "", { allow: /oops/ });
  assert.equal(await verdictOn(page, triangle), "passed");
  await page.getByText("No difference").waitFor();
  assert.equal(await verdictOn(page, `oops();\n${triangle}`), "other");
  await page.getByText("Difference", { exact: true }).waitFor();
  assert.equal(await page.locator(".exercise .solved").innerText(), "Solved before");
});

test("a program is judged by calling its functions, and Glassbox finds the slips in them", async (t) => {
  const turn = `const multiply = (a, b) => [a[0] * b[0] + a[2] * b[1], a[1] * b[0] + a[3] * b[1], a[0] * b[2] + a[2] * b[3], a[1] * b[2] + a[3] * b[3]];
function place(degrees, size) {
  const angle = degrees * Math.PI / 180;
  const turn = [Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle)];
  return multiply(turn, [size, 0, 0, 1]);
}`;
  const tries = [{ call: "place(30, 2)" }, { call: "place(-100, 0.5)" }];
  const page = await openExercise(
    t,
    {
      program: "function place() {}",
      exercise: { task: "Place it.", solution: { program: turn }, tries },
    },
    'panels=""',
  );
  const wrongly = (changes) => verdictOn(page, replaced(turn, changes));
  assert.equal(await wrongly({ "degrees * Math.PI / 180": "0.0174532925 * degrees" }), "passed");
  assert.equal(await wrongly({ "degrees * Math.PI / 180": "degrees" }), "degrees");
  assert.equal(await wrongly({ "turn, [size, 0, 0, 1]": "[size, 0, 0, 1], turn" }), "order");
  assert.equal(await wrongly({ "-Math.sin": "Math.sin" }), "sign");
  assert.equal(
    await wrongly({ "Math.sin(angle), -Math.sin(angle)": "-Math.sin(angle), Math.sin(angle)" }),
    "transposed",
  );
  assert.equal(await wrongly({ "[size, 0, 0, 1]": "[size, 0, 0, size]" }), "other");
  const { findings } = await page.evaluate(() => view.check());
  assert.match(
    findings[0].message,
    /^`place\(30, 2\)` gives `\[1\.732051, 1, -1, 1\.732051\]`, where the solution's gives `\[1\.732051, 1, -0\.5, /,
  );
});

test("a dropped exercise runs neither its program nor its solution until Run is pressed", async (t) => {
  const page = await browser.openView(t, 'panels="controls editor"', { width: 900, height: 500 });
  const refusal = await page.evaluate(async (text) => {
    await view.loadFiles([new File([text], "homework.json")]);
    return view.check().catch(({ message }) => message);
  }, JSON.stringify(drawing));
  assert.match(refusal, /press Run first/);
  assert.equal(page.frames().length, 1);
  await page.getByRole("button", { name: "Run" }).first().click();
  assert.equal((await page.evaluate(() => view.check())).passed, false);
  await page.getByRole("img", { name: "The picture that the solution draws" }).waitFor();
});

test("a solution that is dropped on a page's own program waits for Run too", async (t) => {
  const exercise = { task: "Draw it.", solution: { program: "late.js" } };
  const src = browser.server.add("/late/scene.json", JSON.stringify({ ...drawing, exercise }));
  const page = await browser.openHtml(t, `<glassbox-view id="view" src="${src}"></glassbox-view>`, {
    allow: /404/,
  });
  const refusal = await page.evaluate(async (text) => {
    await view.ready.catch(() => {});
    await view.loadFiles([new File([text], "late.js")]);
    return view.check().catch(({ message }) => message);
  }, triangle);
  assert.match(refusal, /press Run first/);
});

test("calls are compared beside named checks, and a missing name is not the exception that was meant", async (t) => {
  const right = `${triangle}\nfunction pop() { throw new Error("empty"); }\nconst half = (x) => x / 2;`;
  const exercise = {
    task: "Write them.",
    solution: { program: right },
    tries: [{ call: "half(4)" }, { call: "pop()" }, { time: 0 }, { time: 1 }],
    checks: [{ type: "draw-calls", count: 1 }],
  };
  const page = await openExercise(t, { ...drawing, exercise }, 'panels=""');
  const wrongly = (changes) => verdictOn(page, replaced(right, changes));
  assert.equal(await wrongly({ 'new Error("empty")': 'new RangeError("None left")' }), "passed");
  assert.equal(await wrongly({ "x / 2;": "0;" }), "other");
  assert.equal(await wrongly({ "function pop": "function pip" }), "other");
  const later =
    "requestAnimationFrame(function more(ms) { if (ms > 500) { draw(ms); gl.drawArrays(gl.TRIANGLES, 0, 3); } else requestAnimationFrame(more); });";
  assert.equal(await verdictOn(page, `${right}\n${later}`), "draw-calls");

  const refusal = await page.evaluate(
    async (scene) => {
      await view.load(scene);
      return view.check().catch(({ message }) => message);
    },
    { ...drawing, exercise: { ...exercise, checks: [], tries: [{ call: "halve(4)" }] } },
  );
  assert.match(refusal, /tries does not work.*halve/);
});
