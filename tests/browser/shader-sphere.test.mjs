import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { along, dot, hitSphere, normalize, perspectiveCamera, radians } from "./support/maths.mjs";
import { near, rgb } from "./support/pixels.mjs";
import { openAsStudent, testLesson } from "./support/student.mjs";

const browser = useBrowser();
const size = 300;
const background = rgb("#1b2334");
const light = normalize([0.5, 0.2, 1]);
const grey = (normal) => Array(3).fill(255 * Math.max(0, dot(normal, light)));
// The mesh's flat facets lie a little inside the true sphere.
const faceted = { tolerance: 8, margin: 3 };

// The eye steps back to make room for the spikes.
const [close, far] = [150, 220];

function ball(shade, eye = [0, 0, far]) {
  const camera = perspectiveCamera(size, { eye, fov: 45 });
  return (x, y) => {
    const ray = camera.rayThrough(x, y);
    const [t] = hitSphere(ray, 50) ?? [];
    return t ? shade(normalize(along(ray, t))) : background;
  };
}

/** How many pixels show the ball outside the outline of a sphere of this radius, and not inside. */
function against(pixels, radius) {
  const outline = (Math.tan(Math.asin(radius / far)) / Math.tan(radians(22.5))) * (size / 2);
  const inside = (x, y) => Math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2) < outline;
  return {
    spikes: pixels.count((pixel, x, y) => !inside(x, y) && !near(pixel, background, 2)),
    pits: pixels.count((pixel, x, y) => inside(x, y) && near(pixel, background, 2)),
  };
}

/** Runs in the page. Counts the uploads of vertex data from now on. */
function countUploads() {
  const [gl] = glContexts;
  globalThis.uploads = 0;
  for (const name of ["bufferData", "bufferSubData"]) {
    gl[name] = (...call) => {
      globalThis.uploads++;
      Object.getPrototypeOf(gl)[name].apply(gl, call);
    };
  }
}

testLesson(
  browser,
  "shader-sphere",
  { size },
  {
    async "flat: a sphere of radius 50 in one pink"(student) {
      await student.sees(
        ball(() => [255, 102, 178], [0, 0, close]),
        faceted,
      );
    },

    async "varying: grey is max(0, n · l), and the light stays with the sphere"(student) {
      await student.sees(ball(grey, [0, 0, close]), faceted);
      // A pixel turns the camera by 0.4°.
      await student.drag([10, 10], [235, 10]);
      await student.sees(ball(grey, [-close, 0, 0]), faceted);
    },

    async "attribute: spikes of up to 30 stand on the sphere, and Shuffle deals new ones"(student) {
      const first = await student.look();
      assert.equal(against(first, 48).pits, 0);
      assert.ok(against(first, 70).spikes > 100);
      assert.equal(against(first, 81).spikes, 0);
      await student.press("Shuffle");
      assert.ok(first.differences(await student.look(), 20) > 1000);
    },

    async "attribute: there is no crack along the seam"(student) {
      // From opposite the light, the near side is black and has the seam in it. Through a crack one
      // would see the inside of the far wall, which is lit.
      await student.drag([10, 150], [200, 150]);
      await student.drag([10, 150], [200, 150]);
      const middle = (x, y) => Math.hypot(x - size / 2, y - size / 2) < 68;
      for (let deal = 0; deal < 3; deal++) {
        const pixels = await student.look();
        assert.equal(
          pixels.count((pixel, x, y) => middle(x, y) && !near(pixel, [0, 0, 0])),
          0,
        );
        await student.press("Shuffle");
      }
    },

    async "uniform: 0 is smooth, 1 is the last step, and −1 digs pits"(student) {
      await student.sees(ball(grey), faceted);
      await student.slide("Amplitude", -1);
      const pitted = await student.look();
      assert.equal(against(pitted, 51).spikes, 0);
      assert.ok(against(pitted, 48).pits > 500);
      assert.equal(against(pitted, 19).pits, 0);
      await student.slide("Amplitude", 1);
      const spiked = await student.look();
      await student.start("attribute");
      assert.ok(spiked.differences(await student.look(), 8) < 10);
    },

    async "animate: amplitude is sin(6 t), and no vertex is sent again"(student) {
      await student.seek(0);
      await student.page.evaluate(countUploads);
      await student.seek(Math.PI / 6);
      await student.sees(ball(grey), faceted);
      // A day later, to the nearest whole pulse, when the sine is a half.
      await student.seek((Math.PI / 6 + 2 * Math.PI * 82_506) / 6);
      const half = await student.look();
      assert.equal(await student.page.evaluate(() => uploads), 0);
      await student.start("uniform");
      await student.slide("Amplitude", 0.5);
      assert.ok(half.differences(await student.look(), 8) < 10);
    },
  },
);

test("the spikes are new on each load, unless there is a seed", async (t) => {
  const student = await openAsStudent(browser, t, 'lesson="shader-sphere" step="attribute"', {
    size: 150,
  });
  const reloaded = async (seed) => {
    await student.page.reload();
    await student.run((view, value) => {
      if (value) view.setAttribute("seed", value);
      return view.ready;
    }, seed);
    return student.look();
  };
  assert.ok((await student.look()).differences(await reloaded(), 20) > 200);
  const seeded = await reloaded("7");
  assert.equal(seeded.differences(await reloaded("7")), 0);
  assert.ok(seeded.differences(await reloaded("8"), 20) > 200);
});
