// Running a program: its picture, its clock, its faults and its sandbox.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fromDisk, useBrowser } from "./support/browser.mjs";
import { becomes, green, press, red } from "./support/editing.mjs";
import { assertNear, near, screenshot } from "./support/pixels.mjs";
import {
  clearing,
  darkBlue,
  helpers,
  lineWith,
  orange,
  sceneTag,
  sliding,
  triangle,
} from "./support/programs.mjs";
import { until } from "./support/until.mjs";

const browser = useBrowser();
const head = `<script>${helpers}</script>`;

function viewOf(program, attributes = 'id="view"', width = 300) {
  const style = `width: ${width}px; --glassbox-aspect-ratio: 1`;
  return `<glassbox-view ${attributes} style="${style}">${program ? sceneTag(program) : ""}</glassbox-view>`;
}

async function openProgram(t, program, attributes = "", options = {}) {
  const page = await browser.openHtml(t, viewOf(program, `id="view" ${attributes}`), {
    head,
    ...options,
  });
  assert.equal(await page.evaluate("outcome(view.ready)"), "resolved");
  return page;
}

const set = (page, text) => page.evaluate((text) => outcome(view.setProgram(text)), text);
const middle = (page) => page.evaluate("colorOf(view)");

test("a program's picture can be read as soon as it is ready, and follows a resize", async (t) => {
  const page = await openProgram(t, triangle);
  const read = await page.evaluate(async () => ({
    colors: [colorOf(view), colorOf(view, 0.1, 0.1)],
    stats: view.stats,
    problems: [...view.diagnostics, ...(await view.explain())],
    position: (await view.probe(150, 150)).vertices[2].attributes.position,
    background: await view.probe(5, 5),
    lines: (await view.trace(150, 150)).steps.map(({ line }) => line),
  }));
  assert.deepEqual(read, {
    colors: [orange, darkBlue],
    stats: { drawCalls: 1, triangles: 1, bodies: 0 },
    problems: [],
    position: [0, 0.5],
    background: null,
    lines: [6],
  });
  await until(async () => near((await screenshot(page)).at(150, 150), orange));
  assert.equal(await page.getByRole("button", { name: /Pause|Zoom/ }).count(), 0);

  await set(page, "gl.clearColor(canvas.width / 255, 0, 0, 1); gl.clear(gl.COLOR_BUFFER_BIT);");
  await page.evaluate('view.style.width = "200px"');
  await becomes(page, [200, 0, 0]);
});

test("a program runs from disk, and from a file that its scene names", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "glassbox-program-"));
  t.after(() => rm(folder, { recursive: true }));
  const file = join(folder, "page.html");
  await writeFile(
    file,
    `<!doctype html><script src="${fromDisk("glassbox.js")}"></script>${head}${viewOf(triangle)}`,
  );
  const local = await browser.open(t, pathToFileURL(file).href);
  await local.evaluate("view.ready");
  assertNear(await middle(local), orange);

  browser.server.add("/main.js", `${triangle}\nmissing();`);
  const page = await browser.openHtml(t, viewOf("main.js"), { head });
  const [{ file: name, line }] = await page.evaluate("outcome(view.ready)");
  assert.deepEqual([name, line], ["main.js", triangle.split("\n").length + 1]);
});

test("the view's clock and seed are the program's", async (t) => {
  const page = await openProgram(t, sliding, 'paused seed="a"');
  const at = (seconds) =>
    page.evaluate(async (seconds) => {
      view.seek(seconds);
      await view.ready;
      return [colorOf(view), colorOf(view, 0.9, 0.5)];
    }, seconds);
  assert.deepEqual(await at(0.8), [darkBlue, orange]);
  assert.deepEqual(await at(0), [orange, darkBlue]);
  await press(page, "Play");
  await becomes(page, darkBlue);

  await at(0);
  const counting = `let turns = 0;
    setInterval(() => {
      gl.clearColor(++turns / 255, performance.now() / 2550, Math.random(), 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }, 100);`;
  await set(page, counting);
  const [first] = await at(1.05);
  assert.deepEqual(first.slice(0, 2), [10, 100]);
  await at(2);
  assert.deepEqual((await at(1.05))[0], first);
});

test("setProgram tells of each kind of fault, with its line", async (t) => {
  const page = await openProgram(t, "");
  assert.equal(await set(page, clearing(1, 0, 0)), "resolved");
  const [syntax] = await set(page, `${clearing(0, 1, 0)}let = = 1;`);
  assert.deepEqual([syntax.line, syntax.column], [3, 7]);
  assertNear(await middle(page), red);

  for (const [text, line, message] of [
    ["\n\nmissing.x;", 3, /ReferenceError/],
    ["function f() {\n  throw 5;\n}\nf();", 2, /Thrown: 5/],
    ["(async () => {\n  await 0;\n  null.x;\n})();", 3, /TypeError/],
    ["\nconst f = () => f();\nf();", 2, /RangeError/],
    [
      "\nwhile (true) {\n  try { for (let i = 0; i < 9; i++) gl.flush; } catch {}\n}",
      2,
      /This loop/,
    ],
    ["\n\nwhile (true) await 0;", 3, /This loop/],
  ]) {
    const [fault] = await set(page, text);
    assert.match(fault.message, message);
    assert.equal(fault.line, line, text);
  }
  assert.equal(await set(page, clearing(0, 1, 0)), "resolved");
  assert.deepEqual(await page.evaluate("[colorOf(view), view.diagnostics]"), [green, []]);
});

test("the debugger's findings are on the program's own lines", async (t) => {
  const page = await openProgram(t, "", "", { isBroken: true });
  const disabled = triangle.replace("gl.enableVertexAttribArray(position);", "");
  await set(page, disabled);
  const [{ cause, severity, file, line }] = await page.evaluate("view.explain()");
  assert.deepEqual(
    [cause, severity, file, line],
    ["attribute-disabled", "error", "program", lineWith(disabled, "drawArrays")],
  );

  // Both shaders have the line that this makes wrong.
  const twice = triangle.replace("uniform vec3 color;", "uniform vec3 color; bool shade;");
  await set(page, twice);
  const [error] = await page.evaluate("view.diagnostics");
  assert.deepEqual([error.severity, error.line], ["error", lineWith(twice, "bool shade") + 1]);
});

test("a program gets clicks and keys, and leaves the page its wheel and its focus", async (t) => {
  const program = `const fill = (...color) => { gl.clearColor(...color, 1); gl.clear(gl.COLOR_BUFFER_BIT); };
    fill(0, 0, 0);
    const button = document.body.appendChild(document.createElement("button"));
    button.textContent = "Blue";
    button.onclick = () => fill(0, 0, 1);
    canvas.addEventListener("click", (event) => requestAnimationFrame(() => fill(event.offsetX / 255, 0, 0)), { once: true });
    document.onkeydown = (event) => requestAnimationFrame(() => fill(0, event.keyCode / 255, 0));
    addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
    button.focus();`;
  const body = `${viewOf("", 'id="view" paused')}<input id="other"><div style="height: 3000px"></div>`;
  const page = await browser.openHtml(t, body, { head });
  await page.focus("#other");
  await set(page, program);
  assert.equal(await page.evaluate("document.activeElement.id"), "other");
  await page.evaluate("view.focus()");
  await page.keyboard.press("ArrowUp");
  await becomes(page, [0, 38, 0]);
  // A new frame takes the pointer only once the browser has laid it out.
  await until(async () => {
    await page.mouse.click(200, 150);
    return near(await middle(page), [200, 0, 0]);
  });
  await page.keyboard.press("p");
  await becomes(page, [0, 80, 0]);
  await page.mouse.click(30, 20);
  await becomes(page, [0, 0, 255]);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction("scrollY > 0");
});

test("a program has no origin, storage or network", async (t) => {
  const page = await openProgram(t, "", 'panels="editor"', { isBroken: true });
  const leak = `${browser.server.origin}/leak`;
  const tries = `const refused = (act) => { try { act(); } catch { return true; } };
    const isShut = origin === "null" && typeof RTCPeerConnection === "undefined" &&
      [() => indexedDB.open("a"), () => caches.keys(), () => top.document, () => parent.document, () => eval("1")].every(refused);
    gl.clearColor(0, isShut, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    fetch("${leak}").catch(() => {});
    new Image().src = "${leak}";
    refused(() => navigator.sendBeacon("${leak}"));
    refused(() => new WebSocket("${leak.replace("http", "ws")}"));
    refused(() => open("${leak}"));
    refused(() => { top.location = "${leak}"; });
    document.body.innerHTML += '<iframe src="${leak}"></iframe><link rel="stylesheet" href="${leak}">';
    const script = document.createElement("script");
    script.text = "gl.clearColor(1, 0, 0, 1); gl.clear(gl.COLOR_BUFFER_BIT);";
    document.body.append(script);`;
  assert.equal(await set(page, tries), "resolved");
  assertNear(await middle(page), green);
  await page.locator(".console", { hasText: "has no network" }).waitFor();

  await set(page, `location.href = "${leak}";`);
  await page.waitForFunction("/another page/.test(view.diagnostics[0]?.message)");
  assert.ok(!browser.server.requests.includes("/leak"));
});

test("where the page's policy lets no program run, the view says what to allow", async (t) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const page = await browser.openHtml(t, viewOf(triangle), {
    headers: { "content-security-policy": policy },
    allow: /Content Security Policy/,
  });
  const message = await page.evaluate(() => view.ready.catch((error) => error.message));
  assert.match(message, /nonce.*'unsafe-inline'.*embed\.html/);
});

test("of twenty programs, only some of those on screen have a frame", async (t) => {
  const views = Array.from({ length: 20 }, (_, i) =>
    viewOf(clearing((10 * i) / 255, 1, 0), 'panels=""', 100),
  );
  const row = (some) => `<div style="display: flex; height: 2000px">${some.join("")}</div>`;
  const page = await browser.openHtml(t, row(views.slice(0, 12)) + row(views.slice(12)), {
    head: `${head}<style>glassbox-view { height: 100px }</style>
      <script>const views = () => [...document.querySelectorAll("glassbox-view")];</script>`,
  });
  await page.evaluate("Promise.all(views().map((view) => view.ready))");
  assert.deepEqual(
    await page.evaluate("views().map((view) => colorOf(view))"),
    views.map((_, i) => [10 * i, 255, 0]),
  );
  const frames = () => page.evaluate("views().map(frameCount).join('')");
  const count = (digits) => digits.replaceAll("0", "").length;
  await until(async () => count(await frames()) === 8 && (await frames()).endsWith("00000000"));

  const asleep = (await frames()).indexOf("0");
  assertNear((await screenshot(page, `glassbox-view >> nth=${asleep}`)).at(50, 50), [
    10 * asleep,
    255,
    0,
  ]);
  await page.mouse.move(100 * asleep + 50, 50);
  await until(async () => (await frames())[asleep] === "1" && count(await frames()) === 8);
  await page.evaluate("scrollTo(0, 2000)");
  await until(async () => (await frames()) === "00000000000011111111");
  await page.evaluate("for (const view of views()) view.remove()");
  await until(() => page.frames().length === 1);
});

test("a view goes from a scene to a program and back, and can be moved", async (t) => {
  const page = await openProgram(t, "", 'panels="inspector"');
  const square = { name: "Square", mesh: "square", shading: "unlit", color: "#ff0000" };
  const lesson = {
    steps: [
      { id: "scene", objects: [square] },
      { id: "calls", objects: null, program: triangle },
    ],
  };
  await page.evaluate((lesson) => view.load(lesson), lesson);
  for (const [step, color, object] of [
    ["scene", red, "Square"],
    ["calls", orange, "Draw 1"],
    ["scene", red, "Square"],
    ["calls", orange, "Draw 1"],
  ]) {
    await page.evaluate(`view.setAttribute("step", "${step}"); view.ready`);
    assertNear(await middle(page), color);
    await page.locator(".findings", { hasText: object }).waitFor();
  }
  for (const [tab, text] of Object.entries({
    Vertex: "position",
    Step: "gl_FragColor",
    Frame: "drawArrays",
    State: "line 30",
    "Why?": "nothing wrong",
  })) {
    await page.getByRole("tab", { name: tab }).click();
    await page.locator(".findings", { hasText: text }).waitFor();
  }
  await page.evaluate("document.body.append(view), view.ready");
  await page.waitForFunction("frameCount(view) === 1");
  assertNear(await middle(page), orange);
});
