import assert from "node:assert/strict";
import { useBrowser } from "./support/browser.mjs";
import {
  add,
  blend,
  flatCamera,
  hitTriangle,
  perspectiveCamera,
  rotate,
  tetrahedronFaces,
  times,
} from "./support/maths.mjs";
import { assertNear, near, rgb } from "./support/pixels.mjs";
import { testLesson } from "./support/student.mjs";

// 200 pixels to the unit.
const size = 360;
const camera = flatCamera(size, 0.9, [0.25, 0]);
const background = rgb("#0d1119");
const [blue, teal, violet, orange, pink, gold] = [
  "#2f6fde",
  "#13998a",
  "#a355d6",
  "#d9662e",
  "#d1437a",
  "#e8b43a",
].map(rgb);

const [left, right, top, far] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0, 0.5],
  [1, 0.5],
];
const outline = [right, far, top, left];
const palette = [blue, teal, violet, orange];
const strips = {
  camera: flatCamera(size, 0.9),
  points: [
    [-0.7, 0.6],
    [-0.35, 0.18],
    [0, 0.6],
    [0.35, 0.18],
    [0.7, 0.6],
    [-0.7, -0.18],
    [-0.35, -0.6],
    [0.35, -0.18],
    [0.7, -0.6],
  ],
  colors: [blue, teal, violet, blue, teal, orange, pink, gold, orange],
};

/** `triangles` is like "012 213". The last one is on top. Edges are left to the wireframe. */
function shaded(triangles, { points, colors = palette, camera: through = camera }) {
  const lastFirst = triangles
    .split(" ")
    .reverse()
    .map((digits) => [...digits].map(Number));
  return (x, y) => {
    const hits = lastFirst.map((corners) =>
      hitTriangle(
        through.rayThrough(x, y),
        corners.map((i) => points[i]),
      ),
    );
    if (hits.some((hit) => hit && Math.min(...hit.weights) < 0.03)) return undefined;
    const shown = hits.findIndex(Boolean);
    return shown < 0
      ? background
      : blend(
          lastFirst[shown].map((i) => colors[i]),
          hits[shown].weights,
        );
  };
}

async function assembled(student) {
  return (await student.rows("What GL assembles")).map((row) => row.slice(1).join(": "));
}

function sideOf([red, , blueness]) {
  if (Math.abs(red - blueness) < 35) return "neither";
  return red > blueness ? "back" : "front";
}

/** Which side of the triangle shows, judged near each corner, clear of the arrows. */
function sideShown(pixels, through, corners) {
  const sides = [0, 1, 2].map((corner) => {
    const point = blend(corners, [0.06, 0.06, 0.06].with(corner, 0.88));
    return sideOf(pixels.at(...through.pixelOf(point)));
  });
  // An arrow may cover one of the three.
  return sides.sort()[1];
}

testLesson(
  useBrowser(),
  "primitives",
  { size },
  {
    async "triangles: three vertices at a time, and none shared"(student) {
      const points = [top, left, right, top, far, right];
      const colors = [blue, blue, blue, teal, teal, teal];
      await student.sees(shaded("012 345", { points, colors }));
      assert.deepEqual(await assembled(student), ["0, 1, 2: anticlockwise", "3, 4, 5: clockwise"]);

      await student.drag(camera.pixelOf(top), camera.pixelOf([0.3, 0.7]));
      await student.sees(shaded("012 345", { points: points.with(3, [0.3, 0.7]), colors }));
      await student.press("Assemble: one back");
      await student.sees(shaded("012", { points, colors }));
    },

    async "triangles: n vertices make n / 3, and those left over are ignored"(student) {
      const counts = [];
      for (const button of [...Array(3).fill("Add a vertex"), "Remove the last"]) {
        await student.press(button);
        counts.push((await student.read("stats")).triangles);
      }
      assert.deepEqual(counts, [2, 2, 3, 2]);
    },

    async "strip: both triangles are anticlockwise, and follow the vertex that they share"(
      student,
    ) {
      const points = [left, right, top, far];
      await student.sees(shaded("012 213", { points }));
      assert.deepEqual(await assembled(student), [
        "0, 1, 2: anticlockwise",
        "2, 1, 3: anticlockwise",
      ]);
      await student.drag(camera.pixelOf(top), camera.pixelOf([-0.3, 0.7]));
      await student.sees(shaded("012 213", { points: points.with(2, [-0.3, 0.7]) }));
      await student.press("Add a vertex");
      assert.match((await assembled(student))[2], /^2, 3, 4/);
    },

    async "fan: every triangle has vertex 0, where a strip leaves a notch"(student) {
      await student.sees(shaded("012 023", { points: outline }));
      await student.choose("Mode", "TRIANGLE_STRIP");
      await student.sees(shaded("012 213", { points: outline }));
    },

    async "lines: pairs, a strip and a loop"(student) {
      for (const [mode, expected] of [
        ["LINES", [true, false, true, false]],
        ["LINE_STRIP", [true, true, true, false]],
        ["LINE_LOOP", [true, true, true, true]],
      ]) {
        await student.choose("Mode", mode);
        const pixels = await student.look();
        const drawn = outline.map((from, i) => {
          const [x, y] = camera.pixelOf(times(add(from, outline[(i + 1) % 4]), 0.5));
          return [-1, 0, 1].some((dy) => !near(pixels.at(x, y + dy), background, 20));
        });
        assert.deepEqual(drawn, expected, mode);
        assertNear(pixels.at(...camera.pixelOf([0.25, 0])), background);
      }
    },

    async "points: gl_PointSize sizes the squares, and discarding rounds them"(student) {
      const sprites = (inside) => (x, y) => {
        const centres = outline.map(camera.pixelOf);
        return palette[centres.findIndex(([cx, cy]) => inside(x - cx, y - cy))] ?? background;
      };
      await student.sees(sprites((dx, dy) => Math.max(Math.abs(dx), Math.abs(dy)) < 24));
      await student.slide("Point size", 56);
      await student.flip("Round");
      await student.sees(sprites((dx, dy) => Math.hypot(dx, dy) < 28));
    },

    async "points: one list in all seven modes, with the count of each"(student) {
      const counts = {
        POINTS: 4,
        LINES: 2,
        LINE_STRIP: 3,
        LINE_LOOP: 4,
        TRIANGLES: 1,
        TRIANGLE_STRIP: 2,
        TRIANGLE_FAN: 2,
      };
      await student.flip("Round");
      // What GL is really asked for, which the read-out could get wrong.
      await student.page.evaluate(() => {
        const [gl] = glContexts;
        gl.drawArrays = (...call) => {
          globalThis.calls?.push(call);
          Object.getPrototypeOf(gl).drawArrays.apply(gl, call);
        };
      });
      for (const [mode, count] of Object.entries(counts)) {
        await student.choose("Mode", mode);
        assert.equal((await assembled(student)).length, count, mode);
        const called = await student.page.evaluate((name) => {
          globalThis.calls = [];
          view.seek(0);
          return String(calls[0]) === String([WebGLRenderingContext[name], 0, 4]);
        }, mode);
        assert.ok(called, mode);
      }
      await student.sees(shaded("012 023", { points: outline }));
    },

    async "winding: the front is the anticlockwise side, until frontFace or the eye changes"(
      student,
    ) {
      const lens = { eye: [-0.75, 0.6, 2.6], target: [0.25, 0, 0], fov: 38 };
      const sides = async (eye = lens.eye) => {
        const [pixels, through] = [await student.look(), perspectiveCamera(size, { ...lens, eye })];
        return [
          [top, left, right],
          [top, far, right],
        ].map((corners) =>
          sideShown(
            pixels,
            through,
            corners.map((xy) => [...xy, 0]),
          ),
        );
      };
      assert.deepEqual(await sides(), ["front", "back"]);
      await student.choose("Front face", "CW");
      assert.deepEqual(await sides(), ["back", "front"]);
      await student.flip("Cull back faces");
      assert.deepEqual(await sides(), ["neither", "front"]);
      // A pixel turns the camera by 0.4°, so these two go half way round.
      await student.drag([10, 10], [235, 10]);
      await student.drag([10, 10], [235, 10]);
      assert.deepEqual(await sides([1.25, 0.6, -2.6]), ["front", "neither"]);
    },

    async "culling: it alone gets a convex solid right, and e · n opposes the signed area"(
      student,
    ) {
      await student.seek(1);
      const through = perspectiveCamera(size, { eye: [0, 0.9, 4.2], fov: 38 });
      const faces = tetrahedronFaces().map((face) =>
        face.map((corner) => rotate(times(corner, 2), [18, 70 + 24, 0])),
      );
      for (const cull of ["Back", "Front", "None"]) {
        await student.choose("Cull", cull);
        const survives = (hit) => hit && cull !== (hit.front ? "Front" : "Back");
        const pixels = await student.look();
        const wrong = pixels.count((pixel, x, y) => {
          if (x % 4 || y % 4) return false;
          const last = faces
            .map((face) => hitTriangle(through.rayThrough(x, y), face))
            .findLast(survives);
          return last && sideOf(pixel) !== (last.front ? "front" : "back");
        });
        // The arrows and the edges account for a few, of some 1,500.
        assert.ok(wrong < 80, `${wrong} pixels are wrong with ${cull}`);
      }
      const rows = await student.numbers("The first triangles, as seen from here");
      assert.deepEqual(
        rows.map(([facing, area]) => Math.sign(facing * area)),
        [-1, -1, -1, -1],
      );
    },

    async "culling: a concave solid needs the depth test too"(student) {
      const changedByDepthTest = async () => {
        const without = await student.look();
        await student.flip("Depth test");
        return without.differences(await student.look(), 20);
      };
      // The ring is edge on.
      await student.seek((90 - 70) / 24);
      assert.ok((await changedByDepthTest()) < 100);
      await student.choose("Solid", "Concave");
      assert.ok((await changedByDepthTest()) > 1000);
    },

    async "buffers: two meshes take two calls"(student) {
      await student.sees(shaded("012 213 234 567 768", strips));
      assert.deepEqual(await student.read("stats"), { drawCalls: 2, triangles: 5, bodies: 2 });
      await student.slide("Upper strip", 0);
      await student.sees(shaded("567 768", strips));
      assert.equal((await student.read("stats")).drawCalls, 1);
    },

    async "degenerate: joined strips cover the same pixels in one call"(student) {
      for (const upper of ["5 vertices", "4 vertices"]) {
        await student.choose("Upper strip", upper);
        await student.choose("Join", "Not joined");
        const apart = await student.look();
        assert.equal((await student.read("stats")).drawCalls, 2);
        await student.choose("Join", "Winding kept");
        for (const call of ["drawArrays", "drawElements"]) {
          await student.choose("Call", call);
          assert.equal(apart.differences(await student.look(), 1), 0, `${upper}, ${call}`);
          assert.equal((await student.read("stats")).drawCalls, 1);
          assert.ok((await student.rows("The calls"))[0][0].startsWith(`${call}(TRIANGLE_STRIP`));
        }
      }
    },

    async "degenerate: too few repeats turn the second strip over, or bridge the gap"(student) {
      await student.sees(shaded("012 213 234 567 768", strips));
      assert.deepEqual(await student.numbers("In the buffers"), [[9, 12, 10]]);
      await student.choose("Join", "Two repeats");
      await student.sees(shaded("012 213 234", strips));
      await student.choose("Join", "End to end");
      await student.flip("Cull back faces");
      await student.sees(shaded("012 213 234 435 456 657 678", strips));
    },
  },
);
