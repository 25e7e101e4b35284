import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fromDisk, useBrowser } from "./support/browser.mjs";
import {
  becomes,
  blue,
  flat,
  green,
  loadFiles,
  png,
  press,
  red,
  reload,
  shows,
  squareScene,
  tetrahedronObj,
  triangles,
} from "./support/editing.mjs";
import { assertNear, snapshot } from "./support/pixels.mjs";

const browser = useBrowser();

const plain = (color) => png(3, 3, () => color);

test("dropped files", async (t) => {
  const page = await browser.openView(t, 'lesson="planet-mobile" paused', { width: 300 });
  const scene = (look) => JSON.stringify(squareScene(look));

  await t.test("a model takes the lesson's place, fitted, and turns when dragged", async () => {
    const transfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "Tent.OBJ"));
      return data;
    }, tetrahedronObj);
    await page.locator("[part=picture]").dispatchEvent("drop", { dataTransfer: transfer });
    await page.getByText("Showing Tent.OBJ.").waitFor();
    assert.equal(await triangles(page), 4);
    const before = await snapshot(page);
    const background = String(before.at(0, 0));
    const drawn = (color) => String(color) !== background;
    assert.ok(before.count(drawn) > 5000);
    assert.equal(
      before.count((color, x, y) => drawn(color) && (x % 299 === 0 || y % 299 === 0)),
      0,
    );
    await page.mouse.move(100, 150);
    await page.mouse.down();
    await page.mouse.move(200, 150, { steps: 2 });
    await page.mouse.up();
    assert.ok(before.differences(await snapshot(page)) > 2000);
  });

  await t.test("a shader and a picture go on it, and all survive a reload", async () => {
    const sampling =
      "uniform sampler2D s; void main() { gl_FragColor = texture2D(s, vec2(0.5)).bgra; }";
    assert.equal(await loadFiles(page, { "swap.glsl": sampling, "a.png": plain(red) }), undefined);
    assert.ok(await shows(page, blue));
    await loadFiles(page, { "a.png": plain(blue) });
    assert.ok(await shows(page, red));
    await reload(page);
    assert.equal(await triangles(page), 4);
    assert.ok(await shows(page, red));
  });

  await t.test("a bad file is named, and changes nothing", async () => {
    const bad = {
      "b.png": "no",
      "b.obj": "nothing",
      "b.json": "{\n[",
      "b.frag": "void main() {\noops;}",
    };
    for (const [name, contents] of Object.entries(bad)) {
      const [{ file, message }] = await loadFiles(page, { [name]: contents });
      assert.ok(`${file} ${message}`.includes(name), `${name}: ${file} ${message}`);
      assert.ok(await shows(page, red), name);
    }
  });

  await t.test("one that is too large is refused unread", async () => {
    const message = await page.evaluate(() => {
      const file = new File(["v 0 0 0"], "huge.obj");
      Object.defineProperty(file, "size", { value: 2 ** 30 });
      return view.loadFiles([file]).catch((error) => error.message);
    });
    assert.match(message, /huge\.obj.*limit of 256 MB/);
  });

  await t.test("a scene finds its files whatever their folders, or waits for them", async () => {
    const [{ message }] = await loadFiles(page, { "s.json": scene({ texture: "art/Wall.png" }) });
    assert.match(message, /art\/Wall\.png.*not among/);
    assert.equal(await loadFiles(page, { "wall.PNG": plain(green) }), undefined);
    assert.ok(await shows(page, green));
    const utf16 = Buffer.from(`\ufeff${scene({ shaders: { fragment: "f.frag" } })}`, "utf16le");
    assert.equal(await loadFiles(page, { "f.frag": flat(blue), "s.json": utf16 }), undefined);
    assert.ok(await shows(page, blue));
    await loadFiles(page, { "f.frag": flat(red) });
    assert.ok(await shows(page, red));
  });

  await t.test("a drawing is a picture too", async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="lime"/></svg>';
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "d.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
    await becomes(page, green);
  });

  await t.test("there is a way back, and a reload keeps to it", async () => {
    const bodies = () => page.evaluate(() => view.ready.then(() => view.stats.bodies));
    await press(page, "Back to the original");
    assert.ok((await bodies()) > 1);
    await reload(page);
    assert.ok((await bodies()) > 1);
  });

  await t.test("with no editor, a picture that went on an object can be taken off", async () => {
    await page.evaluate((json) => view.load(json), squareScene());
    await loadFiles(page, { "a.png": plain(green) });
    assert.ok(await shows(page, green));
    await press(page, "Back to the original");
    assert.ok(await shows(page, [255, 255, 255]));
  });

  await t.test("a slow file shows progress", async () => {
    let release;
    const until = new Promise((resolve) => {
      release = resolve;
    });
    browser.server.add("/slow.obj", tetrahedronObj, { until });
    const loaded = page.evaluate((json) => view.load(json), squareScene({ mesh: "slow.obj" }));
    await page.getByRole("progressbar", { name: "Loading slow.obj" }).waitFor();
    release();
    await loaded;
    assert.equal(await page.getByRole("progressbar").count(), 0);
  });
});

test("on WebGL 1 a picture of any size is upright and repeats", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 200, webgl: 1 });
  const fragment =
    "uniform sampler2D s; varying vec2 uv; void main() { gl_FragColor = texture2D(s, 2.0 * uv); }";
  await loadFiles(page, {
    "s.json": JSON.stringify(
      squareScene({
        texture: "odd.png",
        shaders: { fragment: fragment.replace(/\buv\b/g, "vUv") },
      }),
    ),
    "odd.png": png(90, 54, (x, y) => (y >= 27 ? blue : x < 45 ? red : green)),
  });
  const pixels = await snapshot(page);
  for (const [left, top] of [
    [0, 0],
    [100, 0],
    [0, 100],
    [100, 100],
  ]) {
    assertNear(pixels.at(left + 25, top + 25), red);
    assertNear(pixels.at(left + 75, top + 25), green);
    assertNear(pixels.at(left + 50, top + 75), blue);
  }
});

test("from disk, a URL that cannot be read offers the file picker", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "glassbox-"));
  t.after(() => rm(folder, { recursive: true }));
  const files = {
    "page.html": `<script src="${fromDisk("glassbox.js")}"></script><glassbox-view src="s.json"></glassbox-view>`,
    "s.json": JSON.stringify(squareScene({ texture: "t.png" })),
    "t.png": plain(green),
  };
  for (const [name, contents] of Object.entries(files))
    await writeFile(join(folder, name), contents);
  const page = await browser.open(t, pathToFileURL(join(folder, "page.html")).href);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Choose files…"),
  ]);
  await chooser.setFiles([join(folder, "s.json"), join(folder, "t.png")]);
  await becomes(page, green);
});

test("a dropped scene asks before it contacts another host", async (t) => {
  const page = await browser.openView(t, 'lesson="triangle"', { width: 300 });
  // The harness fails the test if the request is made.
  const text = JSON.stringify(squareScene({ texture: "https://pictures.example/a.png" }));
  await page.evaluate((text) => view.loadFiles([new File([text], "a.json")]).catch(() => {}), text);
  await page.getByRole("button", { name: "Allow" }).waitFor();
});

test("a scene that is asked for while a drop is being read is the one that stays", async (t) => {
  const page = await browser.openView(t, 'lesson="triangle"', { width: 300 });
  await page.evaluate(async (scene) => {
    const { readAsText } = FileReader.prototype;
    FileReader.prototype.readAsText = function (blob) {
      FileReader.prototype.readAsText = readAsText;
      view.load({ bodies: [{ name: "Later" }] }).then(() => this.readAsText(blob));
    };
    await view.loadFiles([new File([JSON.stringify(scene)], "earlier.json")]);
  }, squareScene({}));
  assert.equal(await page.evaluate(() => view.pick(150, 150)), "Later");
});

test("a scene whose shader is broken on purpose opens for mending, and the fix is kept", async (t) => {
  const fragment = "void main() { gl_FragColor = vec4(0, 1, 0, 1) }";
  const src = browser.server.add(
    "/exercise.json",
    JSON.stringify(squareScene({ shaders: { fragment } })),
  );
  const page = await browser.openHtml(
    t,
    `<glassbox-view id="view" src="${src}" panels="controls editor"></glassbox-view>`,
  );
  assert.match(await page.evaluate(() => view.ready.catch((error) => error.message)), /semicolon/);
  await page.locator(".cm-line").first().click();
  for (const key of ["ControlOrMeta+End", "ArrowLeft", ";"]) await page.keyboard.press(key);
  const middle = async () => {
    const pixels = await snapshot(page);
    return pixels.at(pixels.width / 2, pixels.height / 2);
  };
  await page.waitForFunction(() => view.diagnostics.length === 0 && localStorage.length > 0);
  await page.reload();
  await page.evaluate(() => view.ready);
  assertNear(await middle(), [0, 255, 0]);
});
