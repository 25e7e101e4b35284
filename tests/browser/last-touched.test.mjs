// The last thing touched wins, and a reload shows what was left.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import {
  becomes,
  blue,
  codeIn,
  editorView,
  flat,
  goToStep,
  green,
  levelScene,
  levelShader,
  loadFiles,
  notices,
  press,
  ready,
  red,
  reload,
  retype,
  sceneTag,
  shows,
  squareScene,
  tetrahedronObj,
  triangles,
  typeSlowly,
} from "./support/editing.mjs";
import { until } from "./support/until.mjs";

const browser = useBrowser();

const slider = (page, name) => page.getByRole("slider", { name, exact: true });

test("a lesson's slider and the editor's follow each other, and a reload keeps the last", async (t) => {
  const page = await browser.openHtml(t, editorView(sceneTag(levelScene(levelShader(0)))));
  await slider(page, "level").fill("0.8");
  await becomes(page, [204, 0, 0]);
  assert.equal(await slider(page, "Level").inputValue(), "0.8");
  await slider(page, "Level").press("ArrowLeft");
  await becomes(page, [153, 0, 0]);
  assert.equal(await slider(page, "level").inputValue(), "0.6");
  await reload(page);
  assert.ok(await shows(page, [153, 0, 0]));
  assert.equal(await slider(page, "Level").inputValue(), "0.6");
});

test("a lesson's choice of shader replaces a typed one, which Undo brings back", async (t) => {
  const options = { Red: flat(red), Blue: flat(blue) };
  const controls = [{ name: "Shader", type: "choice", sets: "shaders.fragment", options }];
  const page = await browser.openHtml(t, editorView(sceneTag(levelScene(flat(red), { controls }))));
  await retype(page, flat(green));
  await becomes(page, green);
  assert.equal(await page.getByRole("radio", { checked: true }).count(), 0);
  await page.getByRole("radio", { name: "Red" }).check();
  await becomes(page, red);
  assert.equal(await codeIn(page), flat(red));
  await page.getByText("Earlier versions").waitFor();
  await press(page, "Undo");
  await becomes(page, green);
  await page.getByRole("radio", { name: "Blue" }).check();
  await page.getByRole("radio", { name: "Red" }).check();
  await press(page, "Restore my edits");
  await becomes(page, green);
});

test("typing in the scene overrules an older edit, and a rename takes the rest along", async (t) => {
  const scene = levelScene(levelShader(0), { steps: undefined });
  const page = await browser.openHtml(t, editorView(sceneTag(scene)));
  await retype(page, levelShader(255));
  await slider(page, "level").fill("1");
  await becomes(page, [255, 255, 0]);
  await press(page, "Scene file");
  await retype(page, JSON.stringify({ ...scene, uniforms: { level: 0 } }, null, 2));
  await becomes(page, green);

  await page.locator(".cm-line", { hasText: '"name": "Square"' }).click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await typeSlowly(page, "d up");
  await page.waitForFunction(() => view.pick(200, 200) === "Squared up");
  assert.ok(await shows(page, green));
  await reload(page);
  assert.ok(await shows(page, green));
  assert.equal(await notices(page), "");
});

test("dropping again", async (t) => {
  const page = await browser.openHtml(t, editorView("", 'id="view" lesson="triangle"'));
  const files = { "s.json": JSON.stringify(levelScene("f.frag")), "f.frag": flat(red) };

  await t.test("a newer copy of a shader wins over edits to the old one", async () => {
    await loadFiles(page, files);
    await retype(page, flat(green));
    await becomes(page, green);
    await loadFiles(page, { "F.frag": flat(blue) });
    assert.ok(await shows(page, blue));
    await reload(page);
    assert.ok(await shows(page, blue));
    assert.equal(await codeIn(page), flat(blue));
  });

  await t.test(
    "the same scene shows as dropped, after a reload too, and offers its edits",
    async () => {
      await retype(page, flat(green));
      await becomes(page, green);
      await loadFiles(page, files);
      assert.ok(await shows(page, red));
      await reload(page);
      assert.ok(await shows(page, red));
      await press(page, "Restore my edits");
      await becomes(page, green);
    },
  );

  await t.test("a new draft by itself keeps the scene's files, and its step", async () => {
    await page.evaluate(() => view.setAttribute("panels", "controls text editor"));
    await press(page, "Previous");
    const draft = levelScene("f.frag", { background: "#111111" });
    assert.equal(await loadFiles(page, { "s.json": JSON.stringify(draft) }), undefined);
    assert.ok(await shows(page, red));
    await page.getByText("Step 2 of 3").waitFor();
  });

  await t.test("other files among them are passed over with a word", async () => {
    const others = {
      "README.txt": "Start at void main() {}.",
      "sheet.pdf": "%PDF-1.4",
      "notes.txt": "Hi",
    };
    assert.equal(await loadFiles(page, { ...others, "tent.obj": tetrahedronObj }), undefined);
    assert.equal(await triangles(page), 4);
    assert.match(await notices(page), /Passed over README\.txt, sheet\.pdf, notes\.txt:/);
    assert.equal(await loadFiles(page, { ...others, "mine.frag.txt": flat(green) }), undefined);
    assert.ok(await shows(page, green));
    assert.match((await loadFiles(page, others))[0].message, /README\.txt.*Drop a scene/);
  });

  await t.test("no message cites a scene file that was made for the drop", async () => {
    const [{ file, line, message }] = await loadFiles(page, { "bad.obj": "nothing" });
    assert.deepEqual([file, line], ["", 0]);
    assert.match(message, /bad\.obj/);
    assert.doesNotMatch(await page.locator("[part=messages]").textContent(), /scene|line \d/);
  });
});

test("a dropped model stays with the step that it was dropped on", async (t) => {
  const page = await browser.open(t, "index.html#triangle/draw", {
    viewport: { width: 900, height: 700 },
  });
  const goTo = async (step) => {
    await page.evaluate((id) => location.assign(`#triangle/${id}`), step);
    await page.locator(`glassbox-view[step=${step}]`).waitFor();
    await ready(page);
  };
  await page.locator("glassbox-view").waitFor();
  await loadFiles(page, { "tent.obj": tetrahedronObj });
  await goTo("uniforms");
  assert.equal(await triangles(page), 1);
  await reload(page);
  assert.equal(await triangles(page), 1);
  await goTo("draw");
  assert.equal(await triangles(page), 4);
  await press(page, "Back to the original");
  await until(async () => (await triangles(page)) === 1);
  assert.equal(await page.getByRole("heading", { name: /draw/i }).count(), 1);
});

test("typing while a scene loads is not lost if the load fails", async (t) => {
  const page = await browser.openHtml(t, editorView(sceneTag(squareScene())));
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  browser.server.add("/late.obj", "not a model", { until: held });
  await page.locator(".cm-line").first().waitFor();
  const loaded = page.evaluate(
    (json) => view.load(json).catch(() => "failed"),
    squareScene({ mesh: "late.obj" }),
  );
  await page.getByRole("progressbar").waitFor();
  await retype(page, flat(green));
  await page.waitForTimeout(400);
  release();
  assert.equal(await loaded, "failed");
  await becomes(page, green);
});

test("a load that is overtaken stops its download", async (t) => {
  const page = await browser.openView(t, 'lesson="triangle"', { width: 200 });
  const address = browser.server.add("/never.obj", "", { until: new Promise(() => {}) });
  const started = page.waitForRequest(address);
  const first = page.evaluate((json) => view.load(json), squareScene({ mesh: "never.obj" }));
  await started;
  const stopped = page.waitForEvent("requestfailed");
  await page.evaluate((json) => view.load(json), squareScene({ color: "lime" }));
  assert.equal((await stopped).url(), address);
  await first;
  assert.ok(await shows(page, green));
});

test("the reader's pause ends with the step, and the page's lasts", async (t) => {
  const markup =
    '<glassbox-view id="view" lesson="planet-mobile" step="hierarchy" panels="controls text" style="width: 700px"></glassbox-view>';
  const page = await browser.openHtml(t, markup);
  const paused = () => page.evaluate(() => view.paused);
  await press(page, "Forward one frame");
  await press(page, "Reset");
  assert.equal(await paused(), true);
  await goToStep(page, "picking");
  await page.waitForFunction(() => view.time > 0.1);
  await page.evaluate(() => view.pause());
  await goToStep(page, "hierarchy");
  assert.equal(await paused(), true);
});

test("a new copy of a model that the edited scene names is used in that scene", async (t) => {
  const page = await browser.openHtml(t, editorView(sceneTag(squareScene())), { allow: /404/ });
  await press(page, "Scene file");
  await retype(page, JSON.stringify(squareScene({ mesh: "tent.obj" })));
  await page.locator(".problem-message").waitFor();
  await loadFiles(page, { "tent.obj": tetrahedronObj });
  assert.equal(await triangles(page), 4);
  assert.match((await loadFiles(page, { "tent.obj": "nothing" }))[0].message, /tent\.obj/);
  await loadFiles(page, { "tent.obj": tetrahedronObj.replace("f 2 3 4", "") });
  await reload(page);
  assert.equal(await triangles(page), 3);
  assert.equal(await notices(page), "");
});

test("a drop that a change of step cuts short says so", async (t) => {
  const page = await browser.openHtml(
    t,
    editorView(sceneTag(levelScene(flat(red))), 'id="view" step="a"'),
  );
  await ready(page);
  const message = await page.evaluate((text) => {
    const { instantiate } = WebAssembly;
    // The model's reader starts in the middle of the load.
    WebAssembly.instantiate = (...args) => {
      view.setAttribute("step", "b");
      return instantiate(...args);
    };
    return view.loadFiles([new File([text], "tent.obj")]).catch((error) => error.message);
  }, tetrahedronObj);
  assert.match(message, /step changed before tent\.obj had loaded/);
  assert.ok(await shows(page, red));
});

test("a number under Uniforms takes effect as it is typed", async (t) => {
  const page = await browser.openHtml(t, editorView(sceneTag(levelScene(levelShader(0)))));
  const box = page.getByLabel("level, as a number");
  await box.selectText();
  await typeSlowly(page, "0.60");
  assert.equal(await box.inputValue(), "0.60");
  await reload(page);
  assert.ok(await shows(page, [153, 0, 0]));
});
