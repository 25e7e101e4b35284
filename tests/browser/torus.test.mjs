import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import {
  add,
  flatCamera,
  hitTorus,
  perspectiveCamera,
  polar,
  rotate,
  times,
  unrotate,
} from "./support/maths.mjs";
import { assertNear, near } from "./support/pixels.mjs";
import { openAsStudent, testLesson } from "./support/student.mjs";
import {
  backedOff,
  background,
  blinnPhong,
  bounceHeight,
  lambert,
  lensOf,
  painter,
  positionAsColor,
  sheet,
  solids,
  tetrahedron,
  texture,
  tracer,
  tube,
} from "./support/torus.mjs";

const browser = useBrowser();
const size = 360;
const { Torus, Cube } = solids;
const tile = texture("tile.png");
const unitSquare = sheet(0.5, 0.5, (x, y) => [x + 0.5, y + 0.5]);
const flat = sheet(Math.PI, 0.2 * Math.PI, (x, y) => [(5 * x) / Math.PI, y / 0.2 / Math.PI]);
const tiled = ({ uv }) => tile(uv, 14);
const lit = (hit) => lambert(hit.normal, tiled(hit));
const lighting = { tolerance: 9, stride: 3 };
// After a quarter of a second the scene has turned 30° about x.
const closeUp = { lens: lensOf("torus"), angles: [30, 0, 0] };
const bouncing = { lens: lensOf("bounce") };
/** The outermost of a ring's vertices. */
const rim = (radius) => Array.from({ length: 40 }, (_, i) => [...polar(radius, 9 * i), 0]);
/** A point on the edge of each end of the sheet or the tube. */
const ends = (radius) => [-Math.PI, Math.PI].map((x) => [x, radius, 0]);
const finalCorners = [...rim(1.2), ...tetrahedron.flat()].map((point) => times(point, 2));
const finished = { lens: backedOff(lensOf("tetrahedron"), finalCorners, [-2, 2]), scale: 2 };
const alongTube = { lens: backedOff(lensOf("cylinder"), ends(0.2)) };

const scene = (things, pose, looks) => painter(tracer(size, things, pose), looks);
const colorCube = (pose, things = { Torus, Cube }) =>
  scene(things, { ...bouncing, ...pose }, { Cube: positionAsColor });

/** The square with no perspective. `shade` is given (u, v). */
function square(shade, { extent = 0.66, angles = [0, 0, 0] } = {}) {
  const camera = flatCamera(size, extent);
  return (x, y) => {
    const { origin, direction } = camera.rayThrough(x, y);
    const hit = unitSquare({
      origin: unrotate(origin, angles),
      direction: unrotate(direction, angles),
    });
    return hit ? shade(hit.uv) : background;
  };
}

async function assertAngles(student, readout, expected) {
  const [shown] = await student.numbers(readout);
  assert.deepEqual(
    shown.map((angle, i) => Math.abs((angle - expected[i]) % 360)),
    [0, 0, 0],
    `${shown}`,
  );
}

testLesson(
  browser,
  "torus",
  { size },
  {
    async "square: four vertices and six indices make two green triangles"(student) {
      await student.sees(square(() => [0, 255, 0]));
      assert.match((await student.rows("The call"))[0][0], /^drawElements\(TRIANGLES, 6,/);
      await student.press("Assemble: one back");
      await student.sees(square(([u, v]) => (u > v ? [0, 255, 0] : background)));
    },

    async "uv: the colour is (u, v, 0)"(student) {
      await student.sees(square(([u, v]) => [255 * u, 255 * v, 0]));
    },

    async "texture: each picture is upright, and mipmaps even out small checks"(student) {
      for (const [option, file] of [
        ["Tile", "tile.png"],
        ["Bricks", "bricks.png"],
        ["Checks", "grid.png"],
      ]) {
        await student.choose("Picture", option);
        const picture = texture(file);
        await student.sees(square((uv) => picture(uv, 3)));
      }
      await student.control("slider", "Size").press("Home");
      await student.control("slider", "Size").press("PageUp");
      const harshPixels = async () =>
        (await student.look()).count(
          (pixel) => near(pixel, [0, 0, 0]) || near(pixel, [255, 255, 255]),
        );
      assert.equal(await harshPixels(), 0);
      await student.choose("Filter", "NEAREST");
      assert.ok((await harshPixels()) > 50);
    },

    async "rotation: one angle grows at 120°/s, the others stay, and the order is Rz · Ry · Rx"(
      student,
    ) {
      await student.seek(0.25);
      await student.press("Rotate Y");
      await student.seek(0.625);
      await student.press("Rotate Z");
      await student.seek(1.125);
      await assertAngles(student, "theta", [30, 45, 60]);

      const angles = [30, 45, 60];
      const camera = flatCamera(size, 0.92);
      const pixels = await student.look();
      // Places in the picture that are clear of the axes: the dot, the L, and the paper.
      for (const uv of [
        [0.86, 0.86],
        [0.72, 0.66],
        [0.3, 0.24],
      ]) {
        assertNear(
          pixels.at(...camera.pixelOf(rotate([uv[0] - 0.5, uv[1] - 0.5, 0], angles))),
          tile(uv, 4),
          8,
        );
      }
    },

    async "perspective: the square is 3 away, in a field of view of 90°"(student) {
      await student.seek(0.25);
      const seen = (distance, fov) => {
        const lens = { eye: [0, 0, distance], target: [0, 0, 0], fov };
        return scene({ unitSquare }, { angles: [30, 0, 0], lens }, { unitSquare: tiled });
      };
      await student.sees(seen(3, 90), { stride: 2 });
      await student.slide("Position z", -0.8);
      await student.slide("Field of view", 110);
      await student.sees(seen(0.8, 110));
    },

    async "perspective: moved before it is turned, the square swings round the eye"(student) {
      await student.slide("Position z", 0);
      await student.slide("z before turn", -3);
      await student.seek(0.25);
      const camera = perspectiveCamera(size, { eye: [0, 0, 0], target: [0, 0, -1], fov: 90 });
      assert.equal(await student.pick(camera.pixelOf(rotate([0, 0, -3], [30, 0, 0]))), "Square");
      assertNear((await student.look()).at(size / 2, size / 2), background);
    },

    async "grid: 3,200 triangles carry 10 × 2 copies of the texture"(student) {
      assert.deepEqual(await student.numbers("The mesh"), [[1681, 9600, 3200]]);
      const lens = backedOff(lensOf("grid"), ends(0.2 * Math.PI));
      await student.sees(scene({ flat }, { lens }, { flat: tiled }), { tolerance: 12, stride: 2 });

      // Each copy has one amber dot.
      const camera = perspectiveCamera(size, lens);
      const pixels = await student.look();
      let dots = 0;
      for (let u = -5; u < 5; u++) {
        for (let v = -3; v < 3; v++) {
          const [red, , blue] = pixels.at(
            ...camera.pixelOf([((u + 0.86) * Math.PI) / 5, (v + 0.86) * Math.PI * 0.2, 0]),
          );
          if (red - blue > 60) dots++;
        }
      }
      assert.equal(dots, 10 * 2);
    },

    async "cylinder: with no depth test, the far wall shows"(student) {
      await student.sees(scene({ far: tube({ depthTest: false }) }, alongTube, { far: tiled }), {
        tolerance: 12,
        stride: 1,
      });
    },

    async "depth: with the test the near wall shows, and without it the far one"(student) {
      for (const wall of [tube({ depthTest: true }), tube({ depthTest: false })]) {
        await student.sees(scene({ wall }, alongTube, { wall: tiled }), {
          tolerance: 12,
          stride: 1,
        });
        await student.flip("Depth test");
      }
    },

    async "torus: the ring follows its formula, and unrolls into the sheet"(student) {
      await student.seek(0.25);
      await student.sees(scene({ Torus }, closeUp, { Torus: tiled }), lighting);
      await student.slide("Tube radius r", 0.35);
      await student.sees(
        scene(
          { fat: (ray) => hitTorus(ray, 0.35) },
          { ...closeUp, lens: backedOff(closeUp.lens, rim(1.35)) },
          { fat: tiled },
        ),
        lighting,
      );

      await student.start("torus");
      await student.slide("Roll up", 0);
      const lens = backedOff(closeUp.lens, ends(0.2 * Math.PI));
      await student.sees(scene({ flat }, { lens }, { flat: tiled }), { tolerance: 12, stride: 2 });
    },

    async "lighting: colour = max(0, n · l) × tint × texture + 0.2"(student) {
      await student.seek(0.25);
      await student.sees(scene({ Torus }, closeUp, { Torus: lit }), lighting);
      await student.slide("Light z", 3);
      await student.sees(
        scene({ Torus }, closeUp, { Torus: (hit) => lambert(hit.normal, tiled(hit), [1, 1, 3]) }),
        lighting,
      );
    },

    async "cube: 8 vertices shade it like a ball, and 24 like a cube"(student) {
      await student.seek(0.25);
      assert.deepEqual(await student.numbers("The cube"), [[8, 36, 12]]);
      assert.deepEqual(await student.read("stats"), { drawCalls: 2, triangles: 3212, bodies: 2 });
      const white = [255, 255, 255];
      const rounded = ({ outwards }) => lambert(outwards, white);
      await student.sees(scene({ Torus, Cube }, closeUp, { Cube: rounded }));
      await student.choose("The cube has", "24 vertices");
      await student.sees(
        scene({ Torus, Cube }, closeUp, { Cube: ({ normal }) => lambert(normal, white) }),
      );
    },

    async "options: useTexture chooses between the lit texture and position + 0.5"(student) {
      await student.seek(0.25);
      await student.sees(
        scene({ Torus, Cube }, closeUp, { Torus: lit, Cube: positionAsColor }),
        lighting,
      );
      await student.flip("useTexture for the torus");
      await student.sees(
        scene({ Torus, Cube }, closeUp, { Torus: positionAsColor, Cube: positionAsColor }),
        lighting,
      );
    },

    async "bounce: the heights after 30, 52, 60 and 120 ticks"(student) {
      for (const [tick, height] of [
        [0, 2],
        [30, 0.6063],
        [52, -2],
        [60, -0.8637],
        [120, 1.5223],
      ]) {
        await student.seek(tick / 60);
        assert.deepEqual((await student.numbers("The bounce"))[0].slice(0, 2), [tick, height]);
        await student.sees(colorCube({ height, angles: [2 * tick, 0, 0] }));
      }
    },

    async "keyboard: the arrows and their buttons turn by 30°, while paused"(student) {
      await student.click([10, 10]);
      let angles = [0, 0, 0];
      for (const [direction, by] of [
        ["Right", [0, 30, 0]],
        ["Down", [30, 0, 0]],
        ["Left", [0, -30, 0]],
        ["Up", [-30, 0, 0]],
      ]) {
        await student.page.keyboard.press(`Arrow${direction}`);
        await assertAngles(student, "The angles", add(angles, by));
        await student.press(direction);
        angles = add(angles, add(by, by));
        await student.sees(colorCube({ height: 2, angles }));
      }
    },

    async "keyboard: Pause stops only the rotation, and p only the bounce"(student) {
      const after = async (seconds, angles, ticks) => {
        await student.seek(seconds);
        await student.sees(colorCube({ angles, height: bounceHeight(ticks) }));
      };
      await student.seek(0.25);
      await student.press("Pause");
      await after(0.5, [30, 0, 0], 30);
      await student.press("Pause");
      await student.page.keyboard.press("p");
      await after(0.75, [60, 0, 0], 30);
      await student.press("Hold bounce");
      await student.press("Rotate Y");
      await after(1, [60, 30, 0], 45);
      await student.press("Rotate Z");
      await after(1.25, [60, 30, 30], 60);
      await student.press("Rotate X");
      await after(1.5, [90, 30, 30], 75);
    },

    async "specular: Blinn-Phong on the ring, and the cube unchanged"(student) {
      await student.seek(0.25);
      await student.press("Pause");
      await student.seek(0.6);
      const pose = { ...closeUp, lens: lensOf("specular"), scale: 4, height: bounceHeight(36) };
      const shiny = (settings, texel) =>
        scene({ Torus, Cube }, pose, {
          Torus: (hit) => blinnPhong(hit, texel(hit), settings),
          Cube: positionAsColor,
        });
      await student.sees(shiny({}, tiled), { ...lighting, tolerance: 14 });

      // The highlight alone, which no texel changes.
      for (const [slider, value] of Object.entries({
        Ka: 0,
        Kd: 0,
        Ks: 0.5,
        Intensity: 1.6,
        Shininess: 8,
      })) {
        await student.slide(slider, value);
      }
      await student.sees(
        shiny({ ka: 0, kd: 0, ks: 0.5, intensity: 1.6, shininess: 8 }, () => [0, 0, 0]),
        { ...lighting, tolerance: 14 },
      );
    },

    async "specular: it opens with a white highlight, which more shininess shrinks"(student) {
      // The tint leaves the rest of the ring under 70% red, and the cube has white at one corner only.
      const gleam = async () => (await student.look()).count((pixel) => Math.min(...pixel) > 235);
      const broad = await gleam();
      assert.ok(broad > 300, `${broad} pixels are white`);
      await student.slide("Shininess", 150);
      const narrow = await gleam();
      assert.ok(narrow > 30 && narrow < broad / 2, `${narrow} pixels are white`);
    },

    async "tetrahedron: it has its own texture, and a click names each object"(student) {
      await student.seek(0.5);
      const pose = { ...finished, angles: [60, 0, 0], height: bounceHeight(30) };
      const facet = texture("facet.png");
      const trace = tracer(size, solids, pose);
      await student.sees(colorCube(pose, solids));

      const camera = perspectiveCamera(size, pose.lens);
      const pixelOf = (point) =>
        camera.pixelOf(add(rotate(times(point, 2), pose.angles), [0, pose.height, 0]));
      const pixels = await student.look();
      let judged = 0;
      pixels.count((pixel, x, y) => {
        const hit = x > 250 && trace(x + 0.5, y + 0.5);
        const expected =
          hit?.name === "Tetrahedron" && blinnPhong(hit, facet(hit.uv, 9), { ka: 0.45, kd: 0.55 });
        if (expected && near(pixel, expected, 16)) judged++;
      });
      assert.ok(judged > 20, `${judged} pixels show the tetrahedron's texture`);

      for (const [name, point] of [
        ["Torus", [-1, 0, 0]],
        ["Cube", [0, 0, 0]],
        ["Tetrahedron", [2, 0, 0]],
        ["", [-1.45, 0, 0]],
      ]) {
        await student.click(pixelOf(point));
        assert.equal(await student.label.innerText(), name);
      }
      assert.deepEqual(await student.read("stats"), { drawCalls: 3, triangles: 3216, bodies: 3 });
      await student.flip("Square pyramid");
      assert.equal((await student.read("stats")).triangles, 3218);
    },

    async "tetrahedron: the motion is exact after a day"(student) {
      await student.seek(86_400.25);
      await student.sees(
        colorCube(
          { ...finished, angles: [30, 0, 0], height: bounceHeight(86_400.25 * 60) },
          solids,
        ),
      );
    },
  },
);

/** Runs in the page. Time passes, and frames are shown, only when `showFrames` says. */
function takeOverTime() {
  let now = 1000;
  performance.now = () => now;
  globalThis.waiting = [];
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.showFrames = (gaps) => {
    for (const gap of gaps) {
      now += gap;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
}

test("half a second of motion is the same at any frame rate", async (t) => {
  const small = 150;
  const student = await openAsStudent(browser, t, 'lesson="torus"', {
    size: small,
    beforeLoad: takeOverTime,
  });
  await student.page.waitForFunction(() => waiting.length > 0, null, { polling: 20 });
  const expected = painter(
    tracer(small, solids, { ...finished, angles: [60, 0, 0], height: 0.6063 }),
    {
      Cube: positionAsColor,
    },
  );
  for (const gaps of [
    Array(15).fill(1000 / 30),
    Array(72).fill(1000 / 144),
    [3, 250, 16, 1, 230],
  ]) {
    await student.page.evaluate((each) => {
      view.seek(0);
      view.play();
      showFrames(each);
    }, gaps);
    assertNear([await student.read("time")], [0.5], 1e-9);
    await student.sees(expected, { stride: 2, tolerance: 5 });
  }
});

test("a key shows in the read-outs at once, with no wait for a frame", async (t) => {
  const page = await browser.openView(t, 'lesson="torus" step="keyboard" panels="text" paused');
  await page.mouse.click(10, 10);
  await page.evaluate(() => {
    globalThis.requestAnimationFrame = () => 0;
  });
  const angles = page.locator("figure", { hasText: "The angles" }).locator("table");
  assert.doesNotMatch(await angles.innerText(), /30/);
  await page.keyboard.press("ArrowRight");
  assert.match(await angles.innerText(), /30/);
});
