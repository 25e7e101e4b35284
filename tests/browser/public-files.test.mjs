// Other people's pictures and models, from the folder that GLASSBOX_SHARED names. Its README.md has
// a row for each model: | tinyobj/cube.obj | vertices | triangles | note |
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { loadFiles, squareScene } from "./support/editing.mjs";
import { snapshot } from "./support/pixels.mjs";

const folder = process.env.GLASSBOX_SHARED;
const skip = !folder && "GLASSBOX_SHARED is not set";
const browser = folder ? useBrowser() : undefined;

function filesIn(path, pattern) {
  const names = readdirSync(join(folder, path), { recursive: true });
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, path, name));
}

test("public files", { skip }, async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 64 });
  const drop = (path) => loadFiles(page, { [basename(path)]: readFileSync(path) });
  const look = async (path) => {
    assert.equal(await drop(path), undefined, path);
    return snapshot(page);
  };
  await page.evaluate((scene) => view.load(scene), squareScene());

  await t.test("every picture loads", async () => {
    const pictures = filesIn("images", /\.(png|jpe?g|gif|webp|bmp|avif|ico)$/i);
    assert.ok(pictures.length > 161);
    // Few browsers read arithmetic coding, and the orientations have a test of their own.
    for (const path of pictures.filter((each) => !/ari\.jpg|_\d\.jpg/.test(each)))
      assert.equal(await drop(path), undefined, path);
  });

  await t.test("photographs come out upright", async () => {
    for (const series of [/Landscape_\d/, /hopper(_orientation_\d)?\.jpg/]) {
      const [first, ...rest] = filesIn("images", series).sort();
      assert.ok(rest.length > 0, String(series));
      const upright = await look(first);
      // Some have their own number written in the middle.
      for (const path of rest) assert.ok(upright.differences(await look(path), 40) < 200, path);
    }
    // Stored on its side. With nothing to put it on, it is shown in its own shape.
    await page.evaluate(() => view.load({}));
    const portrait = await look(filesIn("images", /Portrait_8/)[0]);
    assert.deepEqual(portrait.at(8, 32), portrait.at(0, 0));
    assert.notDeepEqual(portrait.at(32, 8), portrait.at(0, 0));
  });

  await t.test("every model has its triangles, and is seen", async () => {
    const readme = readFileSync(join(folder, "README.md"), "utf8");
    const rows = [...readme.matchAll(/^\| (\S+\.obj) \| \d+ \| (\d+) \|/gm)];
    assert.equal(rows.length, filesIn("obj", /\.obj$/).length);
    for (const [, name, triangles] of rows) {
      const pixels = await look(join(folder, "obj", name));
      assert.equal(await page.evaluate(() => view.stats.triangles), Number(triangles), name);
      assert.ok(pixels.count((color) => String(color) !== String(pixels.at(0, 0))) > 0, name);
    }
  });
});
