import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { fromDisk, pageWith, useBrowser } from "./support/browser.mjs";
import {
  becomes,
  blue,
  codeIn,
  editorView,
  flat,
  green,
  press,
  ready,
  red,
  retype,
  sceneTag,
  shows,
  squareScene,
} from "./support/editing.mjs";
import { assertNear, snapshot } from "./support/pixels.mjs";

const browser = useBrowser();

const diagnostics = (page) => page.evaluate(() => view.diagnostics);

test("the editor", async (t) => {
  const page = await browser.openHtml(t, editorView(sceneTag(squareScene({ color: "#0000ff" }))));
  const step = (name, body) => t.test(name, body);

  await step("the picture follows as you type, and the other shader stays", async () => {
    await press(page, "Vertex shader");
    const vertex = await codeIn(page);
    await press(page, "Fragment shader");
    await retype(page, flat(red));
    await becomes(page, red);
    await press(page, "Vertex shader");
    assert.equal(await codeIn(page), vertex);
    await press(page, "Fragment shader");
  });

  await step("an error is marked on its line, and the last good picture stays", async () => {
    await retype(page, "void main() {\n\n  float x = 1;\n  gl_FragColor = vec4(x);\n}");
    await page.locator(".problem-message").waitFor();
    assert.equal(await page.locator(".problem-line").textContent(), "  float x = 1;");
    assert.equal((await diagnostics(page))[0].line, 3);
    assert.ok(await shows(page, red));
    await assertAccessible(page, "the editor with an error");
  });

  await step("undo and redo work by key and by button, and cover Reset", async () => {
    await press(page, "Reset edits");
    await becomes(page, blue);
    await page.locator(".cm-content").press("Control+z");
    assert.match(await codeIn(page), /float x = 1;/);
    await press(page, "Redo");
    assert.doesNotMatch(await codeIn(page), /float x/);
    assert.deepEqual(await diagnostics(page), []);
  });

  await step("text with no brace is not taken for the name of a file", async () => {
    await retype(page, "x.frag");
    await page.locator(".problem-message").first().waitFor();
    assert.equal(await codeIn(page), "x.frag");
  });

  await step("each free uniform has a control that fits it and starts well", async () => {
    await retype(
      page,
      `uniform vec3 tint; uniform float gain; uniform bool lit; uniform mat2 twist; uniform int bands[2];
       void main() { gl_FragColor = vec4(lit ? tint * gain * twist[0][0] : vec3(0, bands[1], 0), 1); }`,
    );
    await becomes(page, [242, 166, 77]);
    await page.getByLabel("tint", { exact: true }).fill("#00ff00");
    await becomes(page, green);
    await page.getByRole("slider", { name: "gain" }).fill("0.5");
    await becomes(page, [0, 128, 0]);
    await page.getByLabel("twist row 1 column 1").fill("0.5");
    await page.keyboard.press("Enter");
    await becomes(page, [0, 64, 0]);
    await page.getByRole("switch", { name: "lit" }).click();
    await becomes(page, green);
    await page.getByRole("slider", { name: "bands[1]" }).fill("0");
    await becomes(page, [0, 0, 0]);
    await press(page, "Put lit back");
    await becomes(page, [0, 64, 0]);
    await assertAccessible(page, "the editor with uniforms");
  });

  await step("the bindings name what has no data, and can be changed", async () => {
    await retype(page, "varying vec2 v; void main() { gl_FragColor = vec4(v, 0, 1); }");
    await press(page, "Vertex shader");
    await retype(
      page,
      `attribute vec2 a_position, mystery; varying vec2 v;
       void main() { v = mystery; gl_Position = vec4(2.0 * a_position, 0, 1); }`,
    );
    await page.getByText("1 without data").waitFor();
    assert.equal(await page.getByLabel("What a_position is bound to").inputValue(), "position");
    assert.match((await diagnostics(page))[0].message, /mystery/);
    await page.getByLabel("What mystery is bound to").selectOption("uv");
    await becomes(page, [128, 128, 0]);
    assert.deepEqual(await diagnostics(page), []);
  });

  await step("the scene file is the author's own text, with errors on its lines", async () => {
    await press(page, "Reset edits");
    await press(page, "Scene file");
    const text = JSON.stringify(squareScene({ color: "#0000ff" }), null, 2);
    assert.equal(await codeIn(page), text);
    await retype(page, text.replace('"mesh"', '"positon": [0, 0, 0],\n"mesh"'));
    assert.match(await page.locator(".problem-message").textContent(), /Did you mean "position"/);
    assert.match(await page.locator(".problem-line").textContent(), /positon/);
    await retype(page, text.replace("#0000ff", "lime"));
    await becomes(page, green);
  });

  await step("Tab leaves the code", async () => {
    await page.locator(".cm-content").press("Tab");
    assert.equal(await page.locator("button:focus").textContent(), "Undo");
  });
});

test("on the site from disk, the editor loads on first use and fits a phone", async (t) => {
  const page = await browser.open(t, fromDisk("index.html#shader-sphere/uniform"), {
    viewport: { width: 390, height: 800 },
  });
  await page.getByRole("tab", { name: "Edit" }).waitFor();
  const parts = () => page.evaluate(() => Object.keys(window[Symbol.for("glassbox.parts")]));
  assert.deepEqual(await parts(), ["scripts"]);
  await page.getByRole("slider", { name: "Amplitude", exact: true }).fill("0.5");
  await page.getByRole("tab", { name: "Edit" }).click();
  await retype(page, flat(green));
  await becomes(page, green);
  assert.equal(
    await page.getByRole("slider", { name: "Amplitude", exact: true }).inputValue(),
    "0.5",
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("the editor works under a strict policy, in a sandbox, and says that nothing is kept", async (t) => {
  const framed = browser.server.add(
    "/framed.html",
    pageWith(
      '<glassbox-view lesson="shader-sphere" step="flat" panels="editor"></glassbox-view>',
    ).replace(/ style=".*?"/, ""),
    {
      headers: {
        "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
      },
    },
  );
  const page = await browser.openHtml(
    t,
    `<iframe sandbox="allow-scripts" src="${framed}" width="900" height="700"></iframe>`,
  );
  const frame = page.frames()[1];
  await retype(frame, flat(green));
  await becomes(frame, green);
  await frame.getByText("Your edits are not being kept").waitFor();
  assert.equal(
    await frame.locator(".cm-scroller").evaluate((box) => getComputedStyle(box).display),
    "flex",
  );
});

test("shaders and scenes in script tags", async (t) => {
  const tag = (stage, text, id = "") =>
    `<script id="${id}" type="x-shader/x-${stage}">${text}</script>`;
  const quad = "attribute vec2 p; void main() { gl_Position = vec4(p, 0, 1); }";
  const lit =
    "varying vec3 vNormal; void main() { gl_FragColor = vec4(0, 1, vNormal.z * 0.0, 1); }";
  const modern = "\n  #version 300 es\n  out vec4 c;\n  void main() { c = vec4(1, 0, 0, 1); }";
  const view = (id, children, attributes = "") =>
    `<glassbox-view id="${id}" panels="" style="width: 120px" ${attributes}>${children}</glassbox-view>`;
  const page = await browser.openHtml(
    t,
    [
      view(
        "early",
        `<script>early.ready.then(() => { window.drawn = early.stats.triangles; })</script>${tag("fragment", modern)}`,
      ),
      view("ids", "", 'vertex="vs" fragment="#fs"'),
      view("lit", tag("fragment", lit)),
      view("both", sceneTag(squareScene({ scale: 0.5 })) + tag("fragment", flat(green))),
      view("named", "", 'src="#scene"'),
      view("broken", tag("fragment", "void main() {\n  oops;\n}")),
      view("lost", "", 'fragment="nowhere"'),
      tag("vertex", quad, "vs"),
      tag("fragment", flat(blue), "fs"),
      sceneTag(squareScene({ color: "red" })).replace("<script", '<script id="scene"'),
    ].join("\n"),
  );
  const failures = await page.locator("glassbox-view").evaluateAll((views) =>
    Promise.all(
      views.map((each) =>
        each.ready.then(
          () => "",
          (error) => error.message,
        ),
      ),
    ),
  );
  assert.deepEqual(failures.slice(0, 5), ["", "", "", "", ""]);
  assert.match(failures[5], /fragment shader, line 2.*oops/);
  assert.match(failures[6], /id "nowhere"/);
  assert.equal(await page.evaluate(() => drawn), 2);
  assertNear((await snapshot(page, "#early")).at(1, 1), red);
  assertNear((await snapshot(page, "#ids")).at(1, 1), blue);
  const torus = await snapshot(page, "#lit");
  assert.ok(torus.count(([r, g]) => r === 0 && g === 255) > 500 && torus.at(1, 1)[1] < 255);
  assert.ok(await shows(page, green, "#both"));
  assertNear((await snapshot(page, "#both")).at(1, 1), [0, 0, 0]);
  assert.ok(await shows(page, red, "#named"));
});

test("setShaders", async (t) => {
  const [square] = squareScene().objects;
  const objects = [-0.25, 0.25].map((x, i) => ({
    ...square,
    name: undefined,
    scale: 0.4,
    position: [x, 0, 0],
    ...(i && { name: "Right" }),
  }));
  const page = await browser.openHtml(t, editorView(sceneTag({ ...squareScene(), objects })));
  const set = (shaders) =>
    page.evaluate((given) => view.setShaders(given).catch((error) => error.diagnostics), shaders);
  const colors = async () => {
    const pixels = await snapshot(page);
    return [0.25, 0.75].map((x) => pixels.at(x * pixels.width, pixels.height / 2));
  };

  await t.test("goes to the first object, or else the selected one", async () => {
    assert.equal(await set({ fragment: flat(red) }), undefined);
    const box = await page.locator("[part=picture]").boundingBox();
    await page.mouse.click(box.x + 0.75 * box.width, box.y + box.height / 2);
    await set({ fragment: flat(green) });
    assert.deepEqual(await colors(), [red, green]);
  });

  await t.test("rolls back when it fails", async () => {
    const [fault] = await set({ fragment: "void main() {\n  oops;\n}" });
    assert.equal(fault.line, 2);
    assert.deepEqual(await diagnostics(page), [fault]);
    assert.equal(await codeIn(page), flat(green));
    assert.match((await set({ fragment: 5 }))[0].message, /needs the text/);
    assert.deepEqual(await colors(), [red, green]);
  });

  await t.test("is what Reset goes back to, and replaces what was typed", async () => {
    await retype(page, flat(blue));
    await press(page, "Reset edits");
    assert.equal(await codeIn(page), flat(green));
    await retype(page, flat(blue));
    await set({ fragment: flat(red) });
    assert.deepEqual(await colors(), [red, red]);
  });

  await t.test("needs no scene, and u_mouse follows the pointer", async () => {
    await page.evaluate(() => {
      document.body.innerHTML =
        '<glassbox-view id="view" panels="" style="width: 200px"></glassbox-view>';
    });
    await ready(page);
    await set({
      fragment: "uniform vec2 u_mouse; void main() { gl_FragColor = vec4(u_mouse / 255.0, 0, 1); }",
    });
    await page.mouse.move(40, 30);
    await becomes(page, [40, 120, 0]);
  });
});
