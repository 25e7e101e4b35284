// An instructor's own scenes, and what happens when a scene or the browser is not up to it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { useBrowser } from "./support/browser.mjs";
import { allLessonIds } from "./support/lesson-lists.mjs";
import {
  flatCamera,
  hitTriangle,
  perspectiveCamera,
  placeBodies,
  subtract,
} from "./support/maths.mjs";
import { rgb } from "./support/pixels.mjs";
import { openAsStudent, readLesson } from "./support/student.mjs";

const browser = useBrowser();
const size = 200;
const open = (t, attributes, options) =>
  openAsStudent(browser, t, `${attributes} panels=""`, { size, ...options });

const solarSystem = {
  version: 1,
  background: "#102030",
  camera: { extent: 2 },
  bodies: [
    {
      name: "Kepler",
      radius: 0.4,
      color: "#ffcc00",
      spin: 77,
      satellites: [
        {
          name: "Ærø",
          distance: 1.2,
          phase: 45,
          rate: 30,
          radius: 0.3,
          spin: 200,
          color: "#3388ff",
          satellites: [
            { name: "Speck", distance: 0.35, phase: 90, rate: -70, radius: 0.15, color: "#ff4466" },
          ],
        },
      ],
    },
  ],
};

async function assertSolarSystem(student, seconds) {
  await student.seek(seconds);
  const camera = flatCamera(size, 2);
  const bodies = Object.values(placeBodies(solarSystem.bodies, seconds));
  await student.sees((x, y) => {
    const covers = ({ at, radius }) => Math.hypot(...subtract(camera.pointAt(x, y), at)) < radius;
    return rgb(bodies.findLast(covers)?.color ?? solarSystem.background);
  });
  for (const { name, at } of bodies) {
    await student.click(camera.pixelOf(at));
    assert.equal(await student.label.innerText(), name);
  }
}

// From the top left, across and then down.
const quarters = ["#ff0000", "#00ff00", "#0000ff", "#ffff00"].map(rgb);
const wedge = [
  [0.3, -1, 0],
  [2.3, -1, 0],
  [0.3, 1.5, 0],
];
const gallery = {
  version: 1,
  background: "#000000",
  camera: { eye: [0, 0, 3], target: [0, 0, 0], fov: 90 },
  objects: [
    {
      name: "Poster",
      mesh: "square",
      position: [-1.2, 0, 0],
      scale: 2,
      texture: "art/poster.png",
      shading: "unlit",
    },
    {
      name: "Wedge",
      mesh: { file: "wedge.obj", fit: false },
      shaders: { vertex: "ramp.vert", fragment: "ramp.frag" },
      uniforms: { blue: 0.4 },
    },
  ],
};

function serveGallery(folder) {
  const poster = new PNG({ width: 48, height: 40 });
  for (let i = 0; i < 48 * 40; i++) {
    poster.data.set([...quarters[(i % 48 < 24 ? 0 : 1) + (i < 48 * 20 ? 0 : 2)], 255], 4 * i);
  }
  const files = {
    "art/poster.png": PNG.sync.write(poster),
    "wedge.obj": `${wedge.map((corner) => `v ${corner.join(" ")}\n`).join("")}f 1 2 3\n`,
    "ramp.vert": `attribute vec3 position;
      uniform mat4 projectionMatrix, modelViewMatrix;
      varying float across;
      void main() {
        across = position.x / 2.5;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    "ramp.frag": `precision mediump float;
      uniform float blue;
      varying float across;
      void main() { gl_FragColor = vec4(across, 1.0, blue, 1.0); }`,
  };
  for (const [name, body] of Object.entries(files)) browser.server.add(folder + name, body);
  return browser.server.add(`${folder}gallery.json`, JSON.stringify(gallery));
}

async function assertGallery(student) {
  const camera = perspectiveCamera(size, gallery.camera);
  // In the plane z = 0, this camera sees 3 units each way.
  const plane = flatCamera(size, 3);
  const paint = (x, y) => {
    const hit = hitTriangle(camera.rayThrough(x, y), wedge);
    if (hit) return [(255 * hit.point[0]) / 2.5, 255, 102];
    const [across, up] = subtract(plane.pointAt(x, y), [-1.2, 0]);
    const onPoster = Math.max(Math.abs(across), Math.abs(up)) < 1;
    return onPoster ? quarters[(across < 0 ? 0 : 1) + (up > 0 ? 0 : 2)] : [0, 0, 0];
  };
  await student.sees(paint, { margin: 3 });
  assert.deepEqual(await student.read("diagnostics"), []);
  for (const [name, point] of [
    ["Poster", [-1, 0.5]],
    ["Wedge", [0.8, 0]],
    ["", [2, 1]],
  ]) {
    await student.click(plane.pixelOf(point));
    assert.equal(await student.label.innerText(), name);
  }
}

const load = (student, scene) => student.run((view, given) => view.load(given), scene);

/** What `load()` rejects with. */
function refusal(student, scene) {
  return student.run(
    (view, given) =>
      view.load(given).then(
        () => "loaded",
        (error) => ({
          isError: error instanceof Error,
          message: error.message,
          ...error.diagnostics[0],
        }),
      ),
    scene,
  );
}

test("a solar system through src runs and picks, also after a day", async (t) => {
  const address = browser.server.add("/course/system.json", JSON.stringify(solarSystem));
  const student = await open(t, `src="${address}"`);
  await student.page.waitForFunction(() => view.time > 0);
  for (const seconds of [0, 1.5, 86_400.7]) await assertSolarSystem(student, seconds);
});

test("load() takes an object or text, from disk too", async (t) => {
  const student = await open(t, "", { disk: true, webgl: 1 });
  await load(student, solarSystem);
  await assertSolarSystem(student, 1);
  await load(student, { version: 1 });
  assert.equal(await student.pick([size / 2, size / 2]), null);
  await load(student, `// With a comment.\n${JSON.stringify(solarSystem)}`);
  await assertSolarSystem(student, 2);
});

test("a scene's shaders, texture and model are found beside its file", async (t) => {
  await assertGallery(await open(t, `src="${serveGallery("/week 3/")}"`));
});

test("for load() they are found beside the page, on WebGL 1 too", async (t) => {
  serveGallery("/");
  const student = await open(t, "", { webgl: 1 });
  await load(student, gallery);
  await assertGallery(student);
});

test("a bad file is refused with its place and cause, and the last scene runs on", async (t) => {
  browser.server.add(
    "/broken.frag",
    "precision mediump float;\nvoid main() {\n  gl_FragColor = shade;\n}\n",
  );
  browser.server.add("/not-a-picture.png", "<html>Sign in</html>");
  const student = await open(t, "", { allow: /404/ });
  await load(student, solarSystem);
  const withObject = (keys) => `{ "version": 1,\n  "objects": [{ "name": "Box",\n    ${keys} }] }`;

  for (const [fault, text, place, cause] of [
    ["a missing comma", '{ "version": 1\n  "bodies": [] }', "scene:2:3", /comma|","/],
    [
      "a wrong type",
      '{ "version": 1, "bodies": [\n  { "name": "Sun", "radius": "big" }] }',
      "scene:2:30",
      /radius.*number/,
    ],
    ["an unknown mesh", withObject('"mesh": "cueb"'), "scene:3:13", /cueb.*cube/],
    [
      "a missing texture",
      withObject('"mesh": "cube", "texture": "gone.png"'),
      "scene:3:32",
      /gone\.png.*404/,
    ],
    [
      "a texture that is none",
      withObject('"mesh": "cube", "texture": "not-a-picture.png"'),
      "scene:3:32",
      /not a picture/,
    ],
    [
      "a shader's mistake",
      withObject('"mesh": "cube", "shaders": { "fragment": "broken.frag" }'),
      "broken.frag:3:",
      /shade/,
    ],
  ]) {
    await t.test(fault, async () => {
      const { isError, message, file, line, column } = await refusal(student, text);
      assert.ok(isError);
      assert.ok(`${file}:${line}:${column}`.startsWith(place), `${file}:${line}:${column}`);
      assert.match(message, cause);
      assert.match(await student.view.getByRole("alert").innerText(), cause);
    });
  }
  const time = await student.read("time");
  await student.page.waitForFunction((before) => view.time > before, time);
  await student.press("Hide the message");
  await assertSolarSystem(student, 1);
  await load(student, solarSystem);
  assert.deepEqual(await student.read("diagnostics"), []);
});

test("a built-in lesson is only a scene file: through src, every step draws the same", async (t) => {
  const student = await open(t, 'seed="1" paused', { size: 120 });
  const picturesOf = (attribute, value, steps) =>
    student.run(
      async (view, [name, source, ids]) => {
        for (const each of ["lesson", "src", "step"]) view.removeAttribute(each);
        view.setAttribute(name, source);
        await view.ready;
        const pictures = [];
        for (const id of ids) {
          view.setAttribute("step", id);
          await view.ready;
          view.seek(0.3);
          const digest = await crypto.subtle.digest("SHA-1", view.snapshot().data);
          pictures.push([id, String(new Uint32Array(digest)), view.diagnostics]);
        }
        return pictures;
      },
      [attribute, value, steps.map(({ id }) => id)],
    );
  for (const id of allLessonIds) {
    const { steps } = readLesson(id);
    assert.deepEqual(
      await picturesOf("src", `assets/lessons/${id}.json`, steps),
      await picturesOf("lesson", id, steps),
    );
  }
});

test("seed fixes a belt, whose members are bodies with names", async (t) => {
  const belt = { name: "Rock", count: 30, distance: [0.6, 0.9], radius: 0.04 };
  const scene = { version: 1, camera: { extent: 1 }, bodies: [{ name: "Sun", radius: 0.1, belt }] };
  const student = await open(
    t,
    `src="${browser.server.add("/belt.json", JSON.stringify(scene))}" paused`,
  );
  const seeded = async (seed) => {
    await student.run((view, value) => {
      view.setAttribute("seed", value);
      return view.ready;
    }, seed);
    return student.look();
  };
  const first = await seeded("1");
  assert.ok(first.differences(await seeded("2")) > 500);
  assert.equal(first.differences(await seeded("1")), 0);
  assert.equal((await student.read("stats")).bodies, 31);

  const around = await student.run((view) =>
    Array.from({ length: 90 }, (_, i) => view.pick(100 + 75 * Math.cos(i), 100 + 75 * Math.sin(i))),
  );
  assert.match(around.find(Boolean), /^Rock \d+$/);
});

for (const [lacking, options] of [
  ["WebGL", { webgl: 0 }],
  ["WebAssembly", { beforeLoad: () => delete globalThis.WebAssembly }],
]) {
  test(`with no ${lacking}, a view and the site say so in words`, async (t) => {
    const page = await browser.openHtml(
      t,
      '<glassbox-view id="view" lesson="torus"></glassbox-view>',
      options,
    );
    const words = new RegExp(`needs ${lacking}`);
    assert.match(await page.evaluate(() => view.ready.catch((error) => error.message)), words);
    assert.match(await page.getByRole("alert").innerText(), words);
    await page.goto(`${browser.server.origin}/index.html#torus/square`);
    await page.getByRole("alert").filter({ hasText: words }).waitFor();
  });
}
