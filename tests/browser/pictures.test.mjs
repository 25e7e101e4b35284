import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { blue, loadFiles, red, squareScene } from "./support/editing.mjs";
import { caseFile, checkPictures, rgbaPng } from "./support/pictures.mjs";
import { assertNear, near, snapshot } from "./support/pixels.mjs";

const browser = useBrowser();

for (const webgl of [2, 1]) {
  test(`transparent pictures on WebGL ${webgl}`, async (t) => {
    const page = await browser.openView(t, 'panels=""', { width: 100, webgl });
    const show = async (scene) => {
      await page.evaluate((json) => view.load(json), scene);
      return snapshot(page);
    };

    await t.test("texels keep their colours, and drawings need no size", async () => {
      await checkPictures(browser.server, (expression) => page.evaluate(expression));
      assert.equal(await page.evaluate(() => glContexts.size), 1);
    });

    await t.test("a sprite has no fringe, enlarged or reduced", async () => {
      const disc = (side, clear) =>
        rgbaPng(side, side, (x, y) =>
          Math.hypot(x - side / 2, y - side / 2) < side / 3 ? [...red, 255] : [...clear, 0],
        );
      const sprites = [caseFile("sprite.png"), disc(11, [255, 255, 255]), disc(700, [0, 0, 0])];
      for (const [i, sprite] of sprites.entries()) {
        const texture = browser.server.add(`/sprite-${i}.png`, sprite);
        const pixels = await show({ ...squareScene({ texture }), background: "blue" });
        const own = pixels.at(50, 50);
        assertNear(pixels.at(2, 2), blue);
        assert.ok(!near(own, blue));
        // Every pixel is some mix of the sprite's colour and the background.
        const isMix = (color) => {
          const share = color[0] / own[0];
          return blue.every((part, c) => Math.abs(part + share * (own[c] - part) - color[c]) <= 3);
        };
        assert.equal(pixels.count(isMix), 100 * 100, `sprite ${i}`);
      }
    });

    await t.test("clear texels hide nothing that is drawn later, and are not picked", async () => {
      const scene = squareScene({
        texture: browser.server.add("/cut.png", caseFile("sprite.png")),
      });
      const wall = { name: "Wall", mesh: "square", shading: "unlit", color: "lime" };
      scene.objects.push({ ...wall, position: [0, 0, -1] });
      assertNear((await show(scene)).at(2, 2), [0, 255, 0]);
      const picks = await page.evaluate(() => [view.pick(2, 2), view.pick(50, 50)]);
      assert.deepEqual(picks, ["Wall", "Square"]);
    });

    await t.test("each way of blending gives its equation's colour", async () => {
      const color = [0.8, 0.4, 0, 0.5];
      const looks = [
        [{ color }, [153, 102, 51]],
        [{ mesh: { type: "square", colors: [color] } }, [153, 102, 51]],
        [{ color, blend: "off" }, [204, 102, 0]],
        [{ color, blend: "add" }, [204, 153, 102]],
        [{ color, blend: "multiply" }, [82, 41, 0]],
        [{ color, blend: ["ONE", "ONE_MINUS_SRC_ALPHA"] }, [255, 153, 51]],
      ];
      for (const [look, right] of looks) {
        const pixels = await show({ ...squareScene(look), background: [0.4, 0.4, 0.4] });
        assertNear(pixels.at(40, 50), right);
      }
    });
  });
}

test("a mark on a clear ground that is dropped alone can be seen", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 100 });
  const mark = (grey) => rgbaPng(8, 8, (x) => [grey, grey, grey, x < 4 ? 255 : 0]);
  for (const picture of [caseFile("glyph.png"), mark(40), mark(128), mark(255)]) {
    await page.evaluate(() => view.load({}));
    assert.equal(await loadFiles(page, { "mark.png": picture }), undefined);
    const pixels = await snapshot(page);
    const [, ground] = pixels.at(0, 0);
    const standingOut = pixels.count(([, green]) => Math.abs(green - ground) > 80);
    assert.ok(standingOut > 300 && standingOut < 6000, `${standingOut} pixels stand out`);
  }
});
