// probe(), explain() and picking, against the maths. inspector-panel.test.mjs has the panel.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { perspectiveCamera, polar } from "./support/maths.mjs";
import { broken, healthy, scene, shaders } from "./support/mistakes.mjs";
import { assertNear, snapshot } from "./support/pixels.mjs";
import { inEyeSpace, lensOf } from "./support/torus.mjs";

const { openView } = useBrowser();

const shaderText = (name) => readFile(new URL(`../../shaders/${name}`, import.meta.url), "utf8");
const load = (page, loaded) => page.evaluate((each) => view.load(each), loaded);
const probe = (page, x, y) => page.evaluate((at) => view.probe(...at), [x, y]);
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const normalised = (vector) => vector.map((value) => value / Math.hypot(...vector));

async function checkMistakes(t, webgl) {
  const page = await openView(t, 'panels="" paused', {
    width: 120,
    webgl,
    allow: /missing fragment shader outputs/,
  });
  const explain = (loaded) =>
    page.evaluate((each) => view.load(each).then(() => view.explain()), loaded);
  for (const [mistake, cause, loaded, wording = /./] of broken) {
    await t.test(mistake, async () => {
      const found = await explain(loaded);
      assert.deepEqual(
        found.map((each) => [each.object, each.cause]),
        [["It", cause]],
      );
      assert.match(found[0].message, wording);
      assert.doesNotMatch(found[0].message, /undefined|(?<!gives −?)∞/);
    });
  }
  // WebGL refuses to draw with a shader that has no output.
  await page.evaluate(() => [...glContexts].map((gl) => gl.getError()));
  for (const [what, loaded] of healthy) {
    await t.test(what, async () => assert.deepEqual(await explain(loaded), []));
  }
}

for (const webgl of [2, 1]) {
  test(`on WebGL ${webgl}, each mistake is given its cause, and a healthy scene none`, (t) =>
    checkMistakes(t, webgl));
}

test("probes", async (t) => {
  const page = await openView(t, 'lesson="triangle" panels="" paused seed="1"', { width: 300 });
  const showLesson = (lesson, step) =>
    page.evaluate(
      async (names) => {
        view.setAttribute("lesson", names.lesson);
        view.setAttribute("step", names.step);
        await view.ready;
        view.seek(0);
      },
      { lesson, step },
    );

  await t.test("the first triangle has the textbook's figures", async () => {
    const before = await snapshot(page);
    const found = await probe(page, 150, 130);
    assert.deepEqual(Object.keys(found), [
      "object",
      "triangle",
      "barycentric",
      "vertices",
      "varyings",
      "color",
      "hidden",
    ]);
    assert.deepEqual([found.object, found.triangle, found.hidden], ["Triangle", 0, []]);
    assert.deepEqual(found.vertices[0].attributes, { position: [0, 1, 0] });
    assertNear(found.vertices[0].clip, [0, 0.9487, 2.6515, 2.846], 1e-3);
    assertNear(found.vertices[0].ndc, [0, 1 / 3, 2.6515 / 2.846], 1e-3);
    assertNear(
      found.vertices.flatMap((each) => each.window.slice(0, 2)),
      [150, 100, 197.43, 150, 102.57, 150],
      0.01,
    );

    // The ray through the pixel's centre meets the plane z = 0 at (x, y).
    const [across, up] = [0.5 / 150, 19.5 / 150];
    const ray = [across, (3 * up - 1) / Math.sqrt(10), (-up - 3) / Math.sqrt(10)];
    const [x, y] = [(-3 * ray[0]) / ray[2], 1 - (3 * ray[1]) / ray[2]];
    assertNear(found.barycentric, [y, (1 - y + x) / 2, (1 - y - x) / 2], 1e-4);

    for (const [outsideX, outsideY] of [
      [10, 10],
      [-5, 130],
      [150, 300],
    ])
      assert.equal(await probe(page, outsideX, outsideY), null);
    assert.equal((await snapshot(page)).differences(before), 0);
  });

  await t.test("the torus is lit by the lesson's formula", async () => {
    await showLesson("torus", "lighting");
    const picture = await snapshot(page);
    for (const degrees of [10, 75, 160, 250]) {
      // Before it turns, its ring of radius 1 lies in the plane z = 0.
      const [x, y] = perspectiveCamera(300, lensOf("lighting")).pixelOf([...polar(1, degrees), 0]);
      const { varyings, color, hidden, vertices, barycentric } = await probe(page, x, y);
      const point = [0, 1, 2].map((i) =>
        dot(
          barycentric,
          vertices.map((each) => each.attributes.position[i]),
        ),
      );
      const ring = [...normalised(point.slice(0, 2)), 0];
      const normal = normalised(point.map((value, i) => value - ring[i]));
      assertNear(
        normalised(varyings.vNormal),
        inEyeSpace(lensOf("lighting"), normal),
        0.03,
        "normal",
      );
      // Red and green differ only by the tint and the texture, whose values are at most 1.
      const diffuse = Math.max(0, dot(normalised(varyings.vNormal), normalised([1, 1, 2])));
      assert.ok(color[0] >= 0.199 && color[0] <= 0.201 + 0.7 * diffuse, `${color} for ${diffuse}`);
      assertNear(
        color.slice(0, 3).map((value) => 255 * value),
        picture.at(x, y),
        12,
      );
      assert.deepEqual(
        hidden.map(({ object, reason }) => [object, reason]),
        [["Torus", "depth"]],
      );
    }
  });

  await t.test("without a texture, that formula gives the colour exactly", async () => {
    const [vertex, fragment] = await Promise.all(
      ["vert", "frag"].map((stage) => shaderText(`torus/lighting.${stage}`)),
    );
    await load(
      page,
      scene({
        name: "Torus",
        mesh: "torus",
        shaders: { vertex, fragment },
        uniforms: { lightDirection: [1, 2, 0.5] },
      }),
    );
    const { varyings, color } = await probe(page, 170, 98);
    const diffuse = dot(normalised(varyings.vNormal), normalised([1, 2, 0.5]));
    assert.ok(diffuse > 0.1);
    assertNear(
      color,
      [0.7 * diffuse + 0.2, Math.min(diffuse + 0.2, 1), 0.7 * diffuse + 0.2, 1],
      2e-3,
    );
  });

  await t.test("a floor that runs behind the eye is interpolated in perspective", async () => {
    const positions = [
      [-20, -1, -20],
      [0, -1, 30],
      [20, -1, -20],
    ];
    await load(page, scene({ name: "Floor", mesh: { positions }, ...shaders({}) }));
    const { varyings, barycentric, vertices } = await probe(page, 180, 225);
    const distance = 150 / 75.5;
    const expected = [(30.5 / 150) * distance, -1, 3 - distance];
    assertNear(varyings.p, expected, 0.01);
    assertNear(
      [0, 1, 2].map((i) =>
        dot(
          barycentric,
          positions.map((each) => each[i]),
        ),
      ),
      expected,
      1e-3,
    );
    assertNear([vertices[1].clip[3]], [-27], 1e-3);
  });

  await t.test("lines and points have two vertices and one", async () => {
    const line = {
      name: "Line",
      mesh: {
        mode: "LINE_STRIP",
        positions: [
          [-2, 2, 0],
          [-1, -0.01, 0],
          [3, -0.02, -3],
        ],
      },
      ...shaders({}),
    };
    const point = {
      name: "Point",
      mesh: {
        mode: "POINTS",
        positions: [
          [2, 2, 0],
          [0, -2, 0],
        ],
      },
      ...shaders({
        vertex: "gl_Position = projection * view * vec4(position, 1); gl_PointSize = 20.0;",
      }),
    };
    await load(page, scene([line, point]));
    // x / w = (4t − 1) / (3 + 3t) at the pixel's centre.
    const t0 = (1 + 3 / 300) / (4 - 3 / 300);
    const onLine = await probe(page, 150, 150);
    assert.deepEqual([onLine.object, onLine.triangle, onLine.vertices.length], ["Line", 1, 2]);
    assertNear(onLine.barycentric, [1 - t0, t0], 1e-3);
    const onPoint = await probe(page, 158, 243);
    assert.deepEqual([onPoint.object, onPoint.triangle, onPoint.barycentric], ["Point", 1, [1]]);
    assert.equal(await probe(page, 162, 243), null);
    assert.deepEqual(await page.evaluate(() => [view.pick(150, 152), view.pick(150, 156)]), [
      "Line",
      null,
    ]);
  });

  await t.test("each fragment that lost has its reason", async () => {
    const layer = (name, z, rest) => ({
      name,
      mesh: "square",
      position: [0, 0, z],
      shading: "unlit",
      ...rest,
    });
    await load(
      page,
      scene([
        layer("Untested", 1, { depthTest: false }),
        layer("Far", -1),
        layer("Blue", 0, { color: "#0000ff" }),
        layer("Farther", -2),
        layer("Away", 1, { cull: "front" }),
        {
          name: "Holed",
          mesh: "square",
          position: [0, 0, 1],
          ...shaders({ fragment: "if (p.z == 0.0) discard; gl_FragColor = vec4(1);" }),
        },
        layer("Glass", 0.5, { color: "#ff000033" }),
      ]),
    );
    const { object, hidden, color } = await probe(page, 156, 152);
    assert.equal(object, "Glass");
    assert.deepEqual(
      hidden.map((each) => `${each.object} ${each.reason}`),
      [
        "Untested overdrawn",
        "Far depth",
        "Blue blended",
        "Farther depth",
        "Away culled",
        "Holed discarded",
      ],
    );
    assertNear(color, [0.2, 0, 0.8, 0.2], 1e-3);
  });

  await t.test(
    "GLSL 3.00, flat and matrix varyings, and gl_FragCoord are read as they are",
    async () => {
      const vertex = `#version 300 es
      in vec3 position; flat out int id; out mat2 m; out float unread;
      void main() { id = gl_VertexID; m = mat2(1, 2, 3, 4); unread = position.x; gl_Position = vec4(position, 1); }`;
      const fragment = `#version 300 es
      flat in int id; in mat2 m; out vec4 result;
      void main() { result = vec4(gl_FragCoord.xy / 300.0, m[0][0] * float(id) / 4.0, 1); }`;
      await load(
        page,
        scene({
          name: "It",
          mesh: {
            positions: [
              [-1, -1],
              [3, -1],
              [-1, 3],
            ],
          },
          shaders: { vertex, fragment },
        }),
      );
      const { varyings, color } = await probe(page, 30, 60);
      assertNear(
        [...varyings.id, ...varyings.m, ...varyings.unread],
        [2, 1, 2, 3, 4, 30.5 / 150 - 1],
        1e-4,
      );
      assertNear(color, [30.5 / 300, 239.5 / 300, 0.5, 1], 1e-4);
    },
  );

  await t.test("so are a shader with `out vec3`, and one with 30 varyings", async () => {
    const names = Array.from({ length: 30 }, (_, i) => `v${i}`);
    const vertex = `#version 300 es
      in vec3 position; out vec4 ${names};
      void main() { ${names.map((name, i) => `${name} = vec4(${i});`).join("")} gl_Position = vec4(position, 1); }`;
    const fragment = `#version 300 es
      in vec4 ${names}; out vec3 result; void main() { result = (${names.join("+")}).rgb / 870.0; }`;
    await load(page, scene({ name: "It", mesh: "square", shaders: { vertex, fragment } }));
    const { varyings, color } = await probe(page, 150, 140);
    assertNear(
      Object.values(varyings).map(([x]) => x),
      [...names.keys()],
      1e-4,
    );
    assertNear(color, [0.5, 0.5, 0.5, 1], 1e-4);
  });

  await t.test("a far plane that is too near is not blamed on a correct shader", async () => {
    const [vertex, fragment] = await Promise.all(
      ["attribute.vert", "grey.frag"].map((name) => shaderText(`shader-sphere/${name}`)),
    );
    const mesh = { type: "sphere", radius: 50, attributes: { displacement: { random: [0, 30] } } };
    const camera = { eye: [0, 0, 300], far: 100 };
    await load(page, scene({ name: "It", mesh, shaders: { vertex, fragment } }, { camera }));
    const [{ cause, message }] = await page.evaluate(() => view.explain());
    assert.equal(cause, "clipped-far");
    assert.match(message, /the plane is at 100\)\. Bring it closer, or make "far" larger\.$/);
  });

  await t.test("on seeded scenes, the probed colour is the picture's", async () => {
    let state = 7;
    const random = (low, high) => {
      state = (state * 48271) % 2147483647;
      return low + ((high - low) * state) / 2147483647;
    };
    const oneOf = (...options) => options[Math.floor(random(0, options.length))];
    const three = (low, high) => [0, 1, 2].map(() => random(low, high));
    let compared = 0;
    for (let round = 0; round < 6; round++) {
      const objects = [0, 1, 2, 3].map((i) => ({
        name: `Object ${i}`,
        mesh: oneOf("cube", "sphere", "torus", "tetrahedron", "square"),
        position: three(-1, 1),
        rotation: three(0, 360),
        scale: random(1, 2),
        color: [...three(0.3, 1), oneOf(1, 1, 0.5)],
        shading: oneOf("unlit", "lambert", "blinn-phong"),
        cull: oneOf("none", "back", "front"),
      }));
      await load(page, scene(objects));
      const picture = await snapshot(page);
      for (let i = 0; i < 12; i++) {
        const [x, y] = [random(90, 210), random(90, 210)];
        // Antialiasing mixes the two sides of an edge.
        const around = [-1, 0, 1].flatMap((dx) =>
          [-1, 0, 1].map((dy) => picture.at(x + dx, y + dy)),
        );
        if (
          around.some((each) =>
            each.some((value, channel) => Math.abs(value - around[4][channel]) > 6),
          )
        )
          continue;
        const found = await probe(page, x, y);
        assertNear(
          (found?.color ?? [0, 0, 0]).slice(0, 3).map((value) => 255 * value),
          around[4],
          4,
          `round ${round} at ${x}, ${y}`,
        );
        assert.equal(await page.evaluate((at) => view.pick(...at), [x, y]), found?.object ?? null);
        if (found) compared++;
      }
    }
    assert.ok(compared >= 30, `only ${compared} pixels were on objects`);
  });

  await t.test("a 2D scene gives the body, its colour and those under it", async () => {
    const satellites = [{ name: "NaN", distance: 0.1, radius: 0.1, color: "#0000ff" }];
    await load(page, {
      version: 1,
      camera: { extent: 1 },
      bodies: [{ name: "Sun", radius: 0.3, color: "#ffcc00", satellites }],
    });
    const { object, color, hidden } = await probe(page, 165, 150);
    assert.deepEqual(
      [object, color, hidden],
      ["NaN", [0, 0, 1, 1], [{ object: "Sun", triangle: null, reason: "overdrawn" }]],
    );
    assert.equal(await probe(page, 10, 10), null);
  });

  await t.test("no finished lesson has anything missing", async () => {
    for (const lesson of ["triangle", "primitives", "torus", "shader-sphere", "planet-mobile"]) {
      await showLesson(lesson, "");
      assert.deepEqual(await page.evaluate(() => view.explain()), [], lesson);
    }
  });
});

for (const webgl of [2, 1]) {
  test(`on WebGL ${webgl}, an object is picked where its shaders put it`, async (t) => {
    const page = await openView(t, 'panels="" paused', { width: 300, webgl });
    const moved = shaders({
      clip: "projection * view * vec4(position + vec3(2, 0, 0), 1)",
      fragment: "if (p.y > 0.25) discard; gl_FragColor = vec4(1);",
    });
    await load(page, scene({ name: "It", mesh: "square", ...moved }));
    assert.deepEqual(
      await page.evaluate(() => [view.pick(250, 150), view.pick(150, 150), view.pick(250, 130)]),
      ["It", null, null],
    );
    assertNear((await probe(page, 250, 150)).varyings.p, [0.01, -0.01, 0], 1e-4);
  });
}
