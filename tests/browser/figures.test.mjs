// Passes, instances, lights, marks and handles on a real GL, and in the tools round a view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { nextFrames, useBrowser } from "./support/browser.mjs";
import { codeIn, exportedText, press, retype, sceneTag, shareAddress } from "./support/editing.mjs";
import { openPanel } from "./support/panel.mjs";
import { assertNear, snapshot } from "./support/pixels.mjs";
import { until } from "./support/until.mjs";

const browser = useBrowser();
const flat = (color) => `void main() {\n  gl_FragColor = vec4(${color}, 1.0);\n}\n`;
const square = (name, keys) => ({ name, mesh: "square", shading: "unlit", ...keys });

/** A pass draws a red square in `color`, and the picture shows that pass. */
function throughPass(color, size = 16) {
  return {
    camera: { extent: 1 },
    passes: [{ name: "Inner", size, objects: ["Hidden"], shaders: { fragment: flat(color) } }],
    objects: [
      square("Hidden", { color: "red", visible: false }),
      square("Screen", { scale: 2, texture: "pass:Inner" }),
    ],
  };
}

const dragged = {
  camera: { extent: 1 },
  objects: [
    square("Box", { position: [0, 0, 0], scale: 0.3, color: "#ff0000", spin: [0, 0, 40] }),
    square("Back", { position: [0, 0, -1], scale: 0.1 }),
  ],
  order: ["Box", "Back"],
  marks: [{ name: "<b>P</b>", type: "point", at: "Box", width: 0 }],
  controls: [
    { name: "Place", type: "point", sets: "Box.position" },
    { name: "Paint", type: "color", sets: "Box.color" },
    { name: "Order", type: "order", sets: "order" },
  ],
  readouts: [{ name: "Numbers", shows: "marks", of: "<b>P</b>" }],
};

async function show(t, scene, options) {
  const page = await browser.openView(t, 'panels="controls"', { width: 400, ...options });
  await page.evaluate((each) => view.load(each), scene);
  assert.deepEqual(await page.evaluate(() => view.diagnostics), []);
  return page;
}

for (const webgl of [2, 1]) {
  test(`WebGL ${webgl}: the GPU and the software pipeline agree on a scene with every new part`, async (t) => {
    const page = await show(
      t,
      {
        camera: { eye: [0, 4, 5], fov: 45, frame: 1 },
        lights: [
          { type: "spot", position: [1, 4, 1], angle: 40, color: "#ffddaa" },
          { type: "point", position: [-2, 1, 2], color: "#4488ff", falloff: 1.5 },
        ],
        passes: [
          {
            name: "Top",
            size: [48, 40],
            objects: ["Cones"],
            background: "teal",
            camera: { projection: "orthographic", eye: [0, 3, 0], extent: 2, near: 2, far: 4 },
          },
        ],
        cameras: [
          { name: "Scene", objects: ["Floor", "Cones", "Flag"] },
          { name: "Maps", camera: { extent: 1 }, objects: ["Colours", "Depths"] },
        ],
        objects: [
          {
            name: "Floor",
            mesh: "plane",
            scale: 4,
            position: [0, -0.5, 0],
            texture: "glassbox:sprite.png",
            filter: "nearest",
            wrap: "mirror",
          },
          {
            name: "Cones",
            mesh: "cone",
            instances: {
              grid: [2, 1, 2],
              spacing: 1.5,
              colors: ["tomato", "gold", "white"],
              scales: [[1, 1, -1], 1.2],
            },
          },
          {
            name: "Flag",
            shading: "unlit",
            rotation: { axis: [0, 1, 0], angle: 20 },
            mesh: {
              stride: 20,
              buffer: [
                [0, 2, 1, 0, 0],
                [-1, 1, 0, 1, 0],
                [1, 1, 0, 0, 1],
              ],
              layout: { position: { size: 2 }, color: { size: 3, offset: 8 } },
            },
          },
          square("Colours", { position: [0, 1, 0], scale: 1.9, texture: "pass:Top" }),
          square("Depths", { position: [0, -1, 0], scale: 1.9, texture: "pass:Top.depth" }),
        ],
      },
      { webgl },
    );
    const pixels = await snapshot(page);
    const tally = new Map();
    for (let y = 12; y < 400; y += 22) {
      for (let x = 9; x < 400; x += 22) {
        const probe = await page.evaluate(([x, y]) => view.probe(x + 0.5, y + 0.5), [x, y]);
        if (!probe) continue;
        const agrees = pixels
          .at(x, y)
          .slice(0, 3)
          .every((byte, i) => Math.abs(byte - 255 * probe.color[i]) <= 4);
        tally.set(probe.object, [...(tally.get(probe.object) ?? []), agrees]);
      }
    }
    assert.deepEqual([...tally.keys()].sort(), ["Colours", "Cones", "Depths", "Flag", "Floor"]);
    // The GPU's edges are multisampled.
    for (const [name, all] of tally)
      assert.ok(all.filter(Boolean).length >= 0.7 * all.length, `${name}: ${all}`);
    assert.deepEqual(await page.evaluate(() => view.explain()), []);
  });
}

test("views keep their own passes, through a resize and a lost context", async (t) => {
  const views = [throughPass("0, 1, 0"), throughPass("0, 0, 1"), throughPass("1, 1, 0", null)];
  const page = await browser.openHtml(
    t,
    views
      .map(
        (each, i) =>
          `<glassbox-view id="v${i}" panels="" style="width: 120px">${sceneTag(each)}</glassbox-view>`,
      )
      .join(""),
  );
  await page.evaluate(() => Promise.all([v0.ready, v1.ready, v2.ready]));
  const check = async () => {
    for (const [i, color] of [
      [0, 255, 0],
      [0, 0, 255],
      [255, 255, 0],
    ].entries()) {
      const pixels = await snapshot(page, `#v${i}`);
      assertNear(pixels.at(pixels.width >> 1, pixels.height >> 1).slice(0, 3), color);
    }
  };
  await check();
  await page.evaluate(() => v2.style.setProperty("width", "201px"));
  await check();
  await page.evaluate(async () => {
    const [gl] = glContexts;
    const next = (type) =>
      new Promise((done) =>
        gl.canvas.addEventListener(type, () => setTimeout(done), { once: true }),
      );
    const extension = gl.getExtension("WEBGL_lose_context");
    extension.loseContext();
    await next("webglcontextlost");
    extension.restoreContext();
    await next("webglcontextrestored");
  });
  await check();
});

test("a handle is dragged on a moving scene, moved by keys, and kept by a link and an export", async (t) => {
  const page = await show(t, dragged);
  await page.mouse.move(205, 203);
  await page.mouse.down();
  for (let i = 1; i <= 5; i++) {
    await page.mouse.move(205 + 20 * i, 203 - 10 * i);
    await nextFrames(page);
  }
  await page.mouse.up();
  // A name stays text.
  await page.getByRole("row", { name: "<b>P</b> (0.50, 0.25)" }).waitFor();
  await press(page, "Place");
  for (let i = 0; i < 5; i++) await page.keyboard.press("ArrowUp", { delay: 60 });
  await page.getByText("Place: (0.50, 0.45, 0.00)").waitFor();
  await page.getByLabel("Paint").fill("#00ff00");
  await press(page, "Swap Box and Back");
  await page.getByRole("button", { name: "Swap Back and Box" }).waitFor();
  assertNear((await snapshot(page)).at(300, 110).slice(0, 3), [0, 255, 0]);
  await assertAccessible(page, "handles, a colour and an order");

  const link = (await shareAddress(page)).split("#share=")[1];
  const other = await browser.openView(t, `panels="controls editor" link="${link}"`, {
    width: 400,
  });
  await other.getByRole("row", { name: "(0.50, 0.45)" }).waitFor();
  const { objects, order } = JSON.parse(await exportedText(other, "Save scene file"));
  assert.deepEqual(
    [objects[0].position, objects[0].color, order],
    [[0.5, 0.45, 0], "#00ff00", ["Back", "Box"]],
  );
});

test("a finger on a handle drags it, and does not scroll the page", async (t) => {
  const page = await show(t, dragged, { hasTouch: true, viewport: { width: 420, height: 420 } });
  const session = await page.context().newCDPSession(page);
  const touch = (type, y) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 200, y }] : [] });
  await touch("touchStart", 215);
  for (let y = 195; y >= 115; y -= 20) await touch("touchMove", y);
  await touch("touchEnd");
  await page.getByRole("row", { name: "(0.00, 0.50)" }).waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a pixel leads into the pass that drew it, and on to that pass's shader in the editor", async (t) => {
  const panel = await openPanel(browser, t, 'panels="controls editor inspector" tab="inspector"');
  await panel.load(throughPass("0, 1, 0"));
  await panel.click(179, 179);
  assert.match(await panel.text(), /Screen, triangle/);
  await panel.press("Go into the pass that drew it");
  assert.match(await panel.text(), /Hidden, triangle/);
  await panel.open("Step");
  await panel.press("Edit this line");
  await until(async () => (await codeIn(panel.page)).includes("vec4(0, 1, 0, 1.0)"));
  await retype(panel.page, flat("0, 0, 1"));
  await until(async () => (await snapshot(panel.page)).at(179, 179)[2] === 255);
});

test("the inspector gives a vertex the matrices of the camera that was clicked", async (t) => {
  const panel = await openPanel(browser, t, 'panels="controls inspector"');
  await panel.load({
    objects: [{ name: "Cube", mesh: "cube" }],
    cameras: [
      { name: "Near", camera: { eye: [0, 0, 3] } },
      { name: "Box", camera: { projection: "orthographic", eye: [0, 0, 7.25], extent: 1 } },
    ],
  });
  await panel.click(268, 179);
  await panel.open("Vertex");
  // The front face is half a unit nearer than the origin.
  assert.match(await panel.text(".journey"), /View matrix.*−7\.25.*Eye.*−6\.75/);
  await panel.click(90, 179);
  assert.match(await panel.text(".journey"), /Eye.*−2\.5/);
});

test("the inspector names the instance that was clicked, and follows it", async (t) => {
  const panel = await openPanel(browser, t, 'panels="controls inspector"');
  const instances = {
    positions: [
      [-0.5, 0, 0],
      [0.75, 0, 0],
    ],
    scales: [0.4],
  };
  await panel.load({ camera: { extent: 1 }, objects: [square("Tile", { instances })] });
  await panel.click(313, 179);
  assert.match(await panel.text(), /Tile, instance 1, triangle/);
  await panel.open("Vertex");
  // The first row of its matrix.
  assert.match(await panel.text(".journey"), /Model matrix\s*0\.40\s*0\.00\s*0\.00\s*0\.75/);
  await panel.page.getByLabel("Instance", { exact: true }).fill("0");
  await panel.page.keyboard.press("Enter");
  await until(async () =>
    /Model matrix\s*0\.40\s*0\.00\s*0\.00\s*−0\.50/.test(await panel.text(".journey")),
  );
});

test("explain() speaks of a depthFunc and of instances in their own terms", async (t) => {
  const page = await browser.openView(t, "paused");
  const reasonFor = (keys) =>
    page.evaluate(async (object) => {
      await view.load({ camera: { eye: [0, 0, 5] }, objects: [{ mesh: "cube", ...object }] });
      return (await view.explain())[0].message;
    }, keys);
  assert.match(await reasonFor({ depthFunc: "never" }), /Its depthFunc is NEVER/);
  assert.match(
    await reasonFor({ instances: { positions: [[0, 0, 10]] } }),
    /Did you mean z = −10\?/,
  );
});

test("a wireframe is drawn through a vertex shader of either version", async (t) => {
  const main = "void main() { gl_Position = vec4(position, 1.0); }";
  for (const vertex of [
    `attribute vec3 position; ${main}`,
    `#version 300 es\nin vec3 position; ${main}`,
  ]) {
    const object = {
      mesh: "square",
      color: "black",
      shaders: { vertex },
      show: { wireframe: true },
    };
    const pixels = await snapshot(await show(t, { objects: [object] }));
    // Four sides and a diagonal, each 200 pixels along an axis.
    assert.ok(pixels.count(([red]) => red > 60) >= 900);
  }
});
