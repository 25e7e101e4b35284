import assert from "node:assert/strict";
import { useBrowser } from "./support/browser.mjs";
import { add, hitTriangle, perspectiveCamera, rotate } from "./support/maths.mjs";
import { assertNear, near } from "./support/pixels.mjs";
import { testLesson } from "./support/student.mjs";

const size = 300;
const black = [0, 0, 0];
const white = [255, 255, 255];
const lens = { eye: [0, 1, 3], fov: 90 };
const corners = [
  [0, 1, 0],
  [1, 0, 0],
  [-1, 0, 0],
];

function triangle({ points = corners, color = white } = {}) {
  const camera = perspectiveCamera(size, lens);
  return (x, y) => (hitTriangle(camera.rayThrough(x, y), points) ? color : black);
}

async function assertFilled(student, color) {
  assert.equal(
    (await student.look()).count((pixel) => near(pixel, color, 1)),
    size * size,
  );
}

testLesson(
  useBrowser(),
  "triangle",
  { size },
  {
    async "clear: every pixel is the clear colour, with no draw call"(student) {
      await assertFilled(student, black);
      // The picture is at the top left of the page, so its coordinates serve for the slider too.
      const { x, y, width, height } = await student.control("slider", "Red").boundingBox();
      await student.drag([x + 8, y + height / 2], [x + width + 5, y + height / 2]);
      await student.slide("Green", 1);
      await student.slide("Blue", 0.2);
      await assertFilled(student, [255, 255, 51]);
      assert.equal((await student.read("stats")).drawCalls, 0);
    },

    async "shaders: each mistake is shown with its line, and the last good program runs on"(
      student,
    ) {
      for (const [mistake, line, cause] of [
        ["No semicolon", 5, /semicolon/],
        ["1 for 1.0", 5, /int.*float/],
        ["Unmatched varying", undefined, /shade/],
      ]) {
        await student.choose("Mistake", mistake);
        const [problem] = await student.read("diagnostics");
        assert.equal(problem.severity, "error");
        assert.match(problem.message, cause);
        if (line) assert.equal(problem.line, line);
        assert.match(await student.view.locator("[part=messages]").innerText(), cause);
        await student.sees(triangle());
      }
      await student.choose("Mistake", "None");
      assert.deepEqual(await student.read("diagnostics"), []);
    },

    async "buffer: the first two floats move the top corner, and a size of 2 draws nothing"(
      student,
    ) {
      await student.choose("Size", "2");
      await assertFilled(student, black);
      assert.deepEqual(await student.read("diagnostics"), []);
      const uploaded = await student.page.evaluate(() => {
        const [gl] = glContexts;
        gl.bindBuffer(
          gl.ARRAY_BUFFER,
          gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING),
        );
        return gl.getBufferParameter(gl.ARRAY_BUFFER, gl.BUFFER_SIZE);
      });
      assert.equal(uploaded, 9 * 4);
      assert.deepEqual(await student.numbers("As GL reports it"), [[0, 2, uploaded]]);
      await student.choose("Size", "3");
      await student.slide("Float 0", -1.5);
      await student.slide("Float 1", 2);
      await student.sees(triangle({ points: corners.with(0, [-1.5, 2, 0]) }));
    },

    async "matrices: each slider changes its own matrix and the product"(student) {
      const names = ["Model", "View", "Projection", "mvpMatrix"];
      const matrices = () => Promise.all(names.map((name) => student.numbers(name)));
      let before = await matrices();
      for (const [slider, value, matrix] of [
        ["Model x", 0.5, "Model"],
        ["Model turn", 30, "Model"],
        ["Eye x", 1, "View"],
        ["Field of view", 45, "Projection"],
      ]) {
        await student.slide(slider, value);
        const after = await matrices();
        const changed = names.filter((_, i) => String(before[i]) !== String(after[i]));
        assert.deepEqual(changed, [matrix, "mvpMatrix"]);
        before = after;
      }
      assert.equal(before[2][1][1], 2.41);

      const camera = perspectiveCamera(size, { eye: [1, 1, 3], fov: 45, width: size / 2 });
      const pixels = await student.look();
      const shownAt = (point) =>
        pixels.at(...camera.pixelOf(add(rotate(point, [0, 0, 30]), [0.5, 0, 0])));
      for (const [point, color] of [
        [[0, 0.9, 0], white],
        [[0.2, 0.9, 0], black],
        [[-0.8, 0.08, 0], white],
        [[-0.8, -0.08, 0], black],
      ]) {
        assertNear(shownAt(point), color, 3, `At ${point},`);
      }
    },

    async "uniforms: a scalar, an array and a bool colour the whole triangle"(student) {
      await student.slide("tint[0]", 0);
      await student.slide("tint[1]", 1);
      await student.slide("tint[2]", 1);
      await student.slide("brightness", 0.8);
      await student.sees(triangle({ color: [0, 204, 204] }));
      await student.flip("lightOn");
      await student.sees(triangle({ color: [0, 38, 38] }));
    },

    async "draw: the corners fall at (150, 100), (197.43, 150) and (102.57, 150)"(student) {
      await student.sees(triangle(), { stride: 2, margin: 0.75 });
      assertNear([(await student.look()).count(([red]) => red > 127)], [47.43 * 50], 30);
      assert.deepEqual(await student.numbers("Where the vertices go"), [
        [0, 0, 0.95, 2.65, 2.85, 150, 100],
        [1, 1, 0, 2.97, 3.16, 197, 150],
        [2, -1, 0, 2.97, 3.16, 103, 150],
      ]);
      assert.deepEqual(await student.read("stats"), { drawCalls: 1, triangles: 1, bodies: 1 });
    },

    async "draw: a click may miss the bottom edge by a few pixels, and pick() may not"(student) {
      assert.equal(await student.pick([150, 152]), null);
      await student.click([150, 152]);
      assert.equal(await student.label.innerText(), "Triangle");
      await student.click([150, 156]);
      assert.equal(await student.label.innerText(), "");
    },

    async "draw: the triangle is clockwise, so culling removes it"(student) {
      assert.equal(await student.pick([150, 130]), "Triangle");
      await student.flip("Cull back faces");
      await assertFilled(student, black);
      assert.equal(await student.pick([150, 130]), null);
    },
  },
);
