import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import {
  blue,
  editorView,
  exportedText,
  green,
  loadFiles,
  png,
  press,
  ready,
  red,
  reload,
  retype,
  sceneTag,
  shareAddress,
  squareScene,
} from "./support/editing.mjs";
import { caseFile } from "./support/pictures.mjs";
import { assertNear, snapshot } from "./support/pixels.mjs";

const browser = useBrowser();

const white = [255, 255, 255];
const plain = (color) => png(2, 2, () => color);

/** Two squares side by side: a painted one, and one with a picture. */
function panels(library) {
  return `mtllib ${library}\nv -2 -1 0\nv 0 -1 0\nv 0 1 0\nv -2 1 0\nv 2 -1 0\nv 2 1 0
    usemtl paint\nf 1 2 3 4\nusemtl leaf\nf 2 5 6 3\n`;
}

function library(picture) {
  return `newmtl paint\r\nKd 1 0 0\r\nnewmtl leaf\r\nmap_Kd -bm 1 ${picture}\r\n`;
}

function warnings(page) {
  return page
    .locator("glassbox-view")
    .evaluate((view) => view.diagnostics.map((each) => each.message));
}

/** Whether the left panel is a shade of red and the right a shade of green, with no warning. */
async function assertDressed(page, message) {
  const pixels = await snapshot(page);
  const strongest = (x) => {
    const color = [...pixels.at(Math.round(x * pixels.width), pixels.height >> 1)].slice(0, 3);
    return color.map((part) => (part > Math.max(...color) - 40 ? 255 : 0));
  };
  assert.deepEqual([strongest(0.42), strongest(0.58)], [red, green], message);
  assert.deepEqual(await warnings(page), [], message);
}

test("a model on a server", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 100, allow: /404/ });
  const { server } = browser;
  const show = async (look) => {
    await page.evaluate((json) => view.load(json), squareScene({ color: undefined, ...look }));
    const pixels = await snapshot(page);
    return [pixels.at(25, 50), pixels.at(75, 50)];
  };
  const assertShows = async (look, colors) => {
    for (const [i, color] of (await show(look)).entries()) assertNear(color, colors[i]);
  };
  const mesh = server.add("/art/panels.obj", panels("lib\\panels.mtl"));
  server.add("/art/lib/panels.mtl", library("..\\maps\\Leaf.PNG"));
  server.add("/art/maps/leaf.png", plain(green));

  await t.test("has its materials, and is one object", async () => {
    await assertShows({ mesh }, [red, green]);
    assert.deepEqual(await warnings(page), []);
    const found = await page.evaluate(() => [
      view.pick(25, 50),
      view.pick(75, 50),
      view.stats.drawCalls,
    ]);
    assert.deepEqual(found, ["Square", "Square", 2]);
    const probed = await page.evaluate(() => view.probe(80, 60));
    assert.deepEqual([probed.object, probed.triangle, probed.color], ["Square", 3, [0, 1, 0, 1]]);
  });

  await t.test("gives way to the object's own colour and texture", async () => {
    await assertShows({ mesh, color: "cyan" }, [[0, 255, 255], green]);
    await assertShows({ mesh, texture: server.add("/blue.png", plain(blue)) }, [blue, blue]);
  });

  await t.test("loads without what is missing, and stays on its own host", async () => {
    await assertShows({ mesh: server.add("/bare.obj", panels("gone.mtl")) }, [white, white]);
    assert.match(String(await warnings(page)), /bare\.obj.*without "gone\.mtl".*404/);
    // The harness fails the test if another host is contacted.
    server.add("/far.mtl", library("https://pictures.example/far.png"));
    await assertShows({ mesh: server.add("/far.obj", panels("//models.example/far.mtl")) }, [
      red,
      white,
    ]);
    assert.match(String(await warnings(page)), /without "far\.png"/);
  });

  await t.test(
    "shows what is behind a see-through part, even if that part comes first",
    async () => {
      server.add("/glass.mtl", "newmtl glass\nKd 1 0 0\nd 0.5\nnewmtl wall\nKd 0 0 1");
      const quad = (z) => `v -1 -1 ${z}\nv 1 -1 ${z}\nv 1 1 ${z}\nv -1 1 ${z}\nf -4 -3 -2 -1\n`;
      const text = `mtllib glass.mtl\nusemtl glass\n${quad(0.1)}usemtl wall\n${quad(0)}`;
      const purple = [128, 0, 128];
      await assertShows({ mesh: server.add("/glass.obj", text) }, [purple, purple]);
    },
  );

  await t.test("has its lines drawn beside its faces", async () => {
    await show({ mesh: server.add("/lines.obj", caseFile("faces-lines.obj")), scale: 0.7 });
    const pixels = await snapshot(page);
    // The triangle is in the bottom left quarter, and the line runs up the right half.
    const line = [];
    pixels.count(([r], x, y) => r > 60 && x > 70 && y < 50 && line.push([x + 0.5, y + 0.5]));
    assert.ok(line.length >= 40);
    const picks = await page.evaluate((points) => points.map((each) => view.pick(...each)), line);
    assert.ok(picks.filter((name) => name === "Square").length >= 40);
  });
});

const files = {
  "Panels.obj": panels("My Panels.mtl"),
  "my panels.MTL": library("C:\\Users\\me\\old leaf.png"),
  "Old Leaf.png": plain(green),
};

test("a model's files may be dropped in any order, and come back after a reload", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 100 });
  for (const order of ["0 1 2", "0 2 1", "1 0 2", "1 2 0", "2 0 1", "2 1 0", "02 1", "0 01 2"]) {
    for (const group of order.split(" ")) {
      const dropped = Object.fromEntries([...group].map((i) => Object.entries(files)[i]));
      const faults = await loadFiles(page, dropped);
      const isEarly = group === "1" && order.indexOf("1") < order.indexOf("0");
      if (isEarly) assert.match(faults[0].message, /Drop the model/);
      else assert.equal(faults, undefined, order);
    }
    await assertDressed(page, order);
    await reload(page);
    await assertDressed(page, `${order}, reloaded`);
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    await reload(page);
  }
});

test("a model that only an edit names keeps its materials too", async (t) => {
  const markup = editorView(sceneTag(squareScene()));
  const page = await browser.openHtml(t, markup, { allow: /404/ });
  await press(page, "Scene file");
  await retype(page, JSON.stringify(squareScene({ mesh: "Panels.obj", color: undefined })));
  await page
    .getByText(/Cannot load "Panels.obj"/)
    .first()
    .waitFor();
  assert.equal(await loadFiles(page, files), undefined);
  await assertDressed(page, "dropped");
  await reload(page);
  await assertDressed(page, "reloaded");
  await page.goto(await shareAddress(page));
  await page.locator("glassbox-view").waitFor();
  await ready(page);
  await assertDressed(page, "link");
});

test("a dropped model's materials go into links and exports", async (t) => {
  const page = await browser.openView(t, 'panels="controls editor"', { width: 700, height: 300 });
  assert.equal(await loadFiles(page, files), undefined);
  await assertDressed(page, "dropped");

  const shared = await browser.open(t, await shareAddress(page));
  await shared.locator("glassbox-view").waitFor();
  await ready(shared);
  await assertDressed(shared, "link");

  const html = await exportedText(page, "Save as HTML");
  const exported = await browser.open(t, browser.server.add("/exported.html", html));
  await ready(exported);
  await assertDressed(exported, "page");

  const scene = await exportedText(page, "Save scene file");
  await shared.evaluate(() => document.querySelector("glassbox-view").load({}));
  assert.equal(await loadFiles(shared, { "exported.json": scene }), undefined);
  await assertDressed(shared, "scene");
});

test("a file that a model names, and that is no MTL file, stays out of an export", async (t) => {
  const { server } = browser;
  server.add("/marks.csv", "private,93");
  const mesh = server.add("/prying/panels.obj", panels("../marks.csv"));
  const page = await browser.openView(t, 'panels="controls editor"', { width: 700, height: 300 });
  await page.evaluate((json) => view.load(json), squareScene({ mesh }));
  assert.match(String(await warnings(page)), /marks\.csv.*newmtl/);
  const { objects } = JSON.parse(await exportedText(page, "Save scene file"));
  const model = await (await fetch(objects[0].mesh)).text();
  assert.equal(model, panels("../marks.csv"));
});
