// The batched picture is held to the one that the walk draws, a call for each shape.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { sceneOf } from "../benchmark/pages/solids.mjs";
import { makeScene } from "../benchmark/pages/workload.mjs";
import { useBrowser } from "./support/browser.mjs";
import { assertNear, snapshot } from "./support/pixels.mjs";
import { dist } from "./support/server.mjs";
import { openingStep } from "./support/student.mjs";

const browser = useBrowser();

async function drawn(page, scene, seconds) {
  const stats = await page.evaluate(
    async ([scene, seconds]) => {
      await view.load(scene);
      view.seek(seconds);
      return view.stats;
    },
    [scene, seconds],
  );
  return { stats, pixels: await snapshot(page) };
}

const mobile = { bodies: openingStep("planet-mobile").bodies };
const crowd = makeScene(1500);
const scenes = {
  "many small discs": crowd,
  "the same, so close that some are too large for points": {
    ...crowd,
    camera: { extent: 0.05, center: [0.3, 0] },
    bodies: [
      {
        name: "Big",
        distance: 0.3,
        radius: 0.02,
        color: "#ff000080",
        belt: { count: 400, distance: [0, 0.09], radius: [0.001, 0.012] },
      },
    ],
  },
  "rings, glows and polygons": mobile,
};

for (const webgl of [2, 1]) {
  test(`batching draws the walk's picture on WebGL ${webgl}, at the start and after a day`, async (t) => {
    const page = await browser.openView(t, 'panels="" seed="1"', {
      width: 300,
      height: 240,
      webgl,
    });
    for (const [name, scene] of Object.entries(scenes)) {
      for (const seconds of [0, 86400.7]) {
        const batched = await drawn(page, scene, seconds);
        const walked = await drawn(page, { ...scene, batching: false }, seconds);
        assert.ok(
          walked.pixels.count((color) => Math.max(...color) > 60) > 500,
          `${name}: too few pixels are lit`,
        );
        // GL snaps corners to 1/16 of a pixel. That moves a soft edge by up to 16 levels, and now and
        // then takes one of its four samples from the edge of a polygon.
        const differences = batched.pixels.differences(walked.pixels, 16);
        assert.ok(differences <= 12, `${name} at ${seconds} s: ${differences} pixels differ`);
        assert.equal(batched.stats.bodies, walked.stats.bodies);
        assert.ok(walked.stats.drawCalls >= walked.stats.bodies);
        assert.ok(batched.stats.drawCalls <= 3, name);
      }
    }
  });
}

test("a point whose centre is outside the picture still shows its edge, and a large disc its size", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 200 });
  // A unit is 100 pixels. The belt makes the run long enough to be drawn as points.
  const belt = { count: 100, distance: 5 };
  const { pixels, stats } = await drawn(
    page,
    {
      bodies: [
        { name: "Large", radius: 0.7, color: "#0000ff" },
        { name: "Edge", distance: 1.1, radius: 0.25, color: "#00ff00", belt },
      ],
    },
    0,
  );
  assert.equal(stats.triangles, 2);
  assertNear(pixels.at(187, 100), [0, 255, 0]);
  assertNear(pixels.at(183, 100), [0, 0, 0]);
  assertNear(pixels.at(100, 32), [0, 0, 255]);
  assertNear(pixels.at(100, 28), [0, 0, 0]);
});

test("the scale step draws 100,000 asteroids in one call, or a call for each of fewer", async (t) => {
  const page = await browser.openView(t, 'lesson="planet-mobile" step="scale" paused', {
    width: 400,
  });
  const stats = () => page.evaluate(() => view.stats);
  await page.getByRole("slider", { name: "Asteroids" }).press("End");
  assert.deepEqual(await stats(), { drawCalls: 1, triangles: 0, bodies: 100_001 });
  await page.getByRole("cell", { name: "100,001" }).first().waitFor();
  await page.getByRole("slider", { name: "Asteroids" }).press("Home");
  await page.getByRole("radio", { name: "A call for each body" }).check();
  assert.deepEqual(await stats(), { drawCalls: 11, triangles: 22, bodies: 11 });
});

function colouredCubes() {
  const scene = sceneOf(64);
  const objects = scene.objects.map((each, i) => ({ ...each, color: `hsl(${40 * i} 80% 60%)` }));
  // One is behind the eye, and one is mirrored.
  Object.assign(objects[5], { position: [9, 9, 9] });
  Object.assign(objects[63], { scale: [-0.3, 0.3, 0.3], spin: [0, 0, 0] });
  return { ...scene, objects: objects.map((each) => ({ ...each, cull: "none" })) };
}

for (const webgl of [2, 1]) {
  test(`on WebGL ${webgl}, objects that look alike are one real call, with the same picture`, async (t) => {
    const page = await browser.openView(t, 'panels=""', { width: 200, webgl });
    const separate = await drawn(page, { ...colouredCubes(), batching: false }, 2);
    const batched = await drawn(page, colouredCubes(), 2);
    assert.ok(separate.pixels.count((color) => Math.max(...color.slice(0, 3)) > 60) > 4000);
    assert.equal(batched.pixels.differences(separate.pixels, 0), 0);
    assert.deepEqual(
      [separate.stats, batched.stats],
      [64, 1].map((drawCalls) => ({ drawCalls, triangles: 64 * 12, bodies: 64 })),
    );
  });
}

test("an object of a batch is picked, probed, traced and explained as it is by itself", async (t) => {
  const page = await browser.openView(t, 'panels="inspector"', { width: 400, height: 300 });
  const read = (scene) =>
    page.evaluate(async (scene) => {
      await view.load(scene);
      view.seek(2);
      const { width, height } = view.shadowRoot.querySelector(".picture").getBoundingClientRect();
      const found = [(await view.explain()).map(({ object, cause }) => [object, cause])];
      for (let share = 0.3; share < 0.7; share += 0.04) {
        const point = [share * width, 0.47 * height];
        const { object, triangle, color, hidden } = (await view.probe(...point)) ?? {};
        const { steps } = (await view.trace(...point, { corner: 1 })) ?? {};
        found.push({ picked: view.pick(...point), object, triangle, color, hidden, steps });
      }
      return found;
    }, scene);
  const separate = await read({ ...colouredCubes(), batching: false });
  assert.ok(separate[0].some(([object]) => object === "Cube 5"));
  assert.ok(new Set(separate.map((each) => each.object)).size > 3);
  assert.deepEqual(await read(colouredCubes()), separate);

  await page.getByRole("tab", { name: "State" }).click();
  await page.getByText(/this one is instance \d+/).waitFor();
  await page.getByRole("tab", { name: "Frame" }).click();
  await page.getByRole("button", { name: "Cube 0 and 63 more" }).waitFor();
  assert.match(await page.locator(".opened pre").innerText(), /drawElementsInstanced\(.*, 64\)/);
});

test("glassbox.js is at most 362 KB gzipped", async () => {
  const size = gzipSync(await readFile(join(dist, "glassbox.js"))).length;
  assert.ok(size <= 362_000, `It is ${size} bytes.`);
});
