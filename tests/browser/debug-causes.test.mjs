// What glassbox-debug.js makes of real calls. tests/native/diagnose_test.cpp has more of the rules.
import assert from "node:assert/strict";
import { copyFile, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { useBrowser } from "./support/browser.mjs";
import {
  after,
  bytesAt,
  explain,
  homework,
  lineOf,
  openBroken,
  pageOf,
  replacing,
  serveHomework,
  side,
  wall,
  without,
} from "./support/homework.mjs";
import { snapshotOf } from "./support/screen.mjs";
import { dist, root } from "./support/server.mjs";
import { until } from "./support/until.mjs";

const browser = useBrowser();
const errorsOn = async (page) =>
  (await explain(page)).filter(({ severity }) => severity === "error");
const summary = ({ cause, file, line }) => `${cause} ${file}:${line}`;

test("one slip gives one error, at the student's own line", async (t) => {
  const page = await openBroken(browser, t);
  const framebuffer = "gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());";
  for (const [slip, cause, line, evidence = /./] of [
    [
      replacing("v_uv = a_uv;", "v_uv = a_uv"),
      "shader-error",
      "compile",
      /vertex shader.*has an error. Line 3/,
    ],
    [
      replacing("precision mediump float;", ""),
      "shader-error",
      "compile",
      /precision mediump float/,
    ],
    [
      (script) =>
        script.replace(/u_tint; varying.*\n.*v_uv/, (part) => part.replaceAll("v_uv", "v_st")),
      "shader-error",
      "link",
      /v_st is not declared in the vertex/,
    ],
    [without("use"), "no-program", "draw"],
    [after("clear", "matrx.x;"), "no-draw", "clear", /ReferenceError: matrx is not defined/],
    [without("enable"), "attribute-disabled", "draw", /all 6 vertices are \(0, 0, 0\)/],
    [replacing('"a_position"', '"a_postion"'), "attribute-disabled", "attribute"],
    [without("pointer"), "attribute-without-buffer", "draw"],
    [replacing("TRIANGLES, 6", "TRIANGLES, 18"), "buffer-too-small", "draw"],
    [replacing("20, 12", "20, 3"), "layout", "uv"],
    [replacing("new Float32Array(corners)", "corners"), "data-type", "data"],
    [replacing("Float32Array", "Float64Array"), "data-type", "data"],
    [replacing("UNSIGNED_SHORT", "UNSIGNED_BYTE"), "data-type", "draw"],
    [replacing('"u_matrix"', '"u_Matrix"'), "uniform-unset", "uniform"],
    [without("tint"), "uniform-unset", "draw"],
    [without("mipmaps"), "texture-incomplete", "upload"],
    [replacing("wall.png", "Wall.png"), "texture-incomplete", "source", /Wall.png did not load/],
    [after("setup", "gl.viewport(0, 0, canvas.widht, canvas.height);"), "empty-viewport", "setup"],
    [after("setup", "gl.clearDepth(0);"), "depth-test", "setup"],
    [
      after("setup", "gl.enable(gl.STENCIL_TEST); gl.stencilFunc(gl.EQUAL, 1, 255);"),
      "masked",
      "setup",
    ],
    [after("setup", framebuffer), "off-screen", "setup"],
    [after("next", "gl.clear(gl.COLOR_BUFFER_BIT);"), "cleared-after", "next"],
    [replacing("gl.TRIANGLES", "9"), "gl-error", "draw", /its mode/],
    [replacing("0, 0, 0, 1]", "0, 0, 5, 1]"), "clipped-far", "draw", /z \/ w is 5/],
    [replacing("(a_position, 1.0)", "(a_position, 0.0)"), "not-finite", "draw", /w is 0/],
    [replacing("gl_FragColor =", "vec4 color ="), "no-output", "draw"],
  ]) {
    await t.test(`${cause}, at the line that is marked ${line}`, async () => {
      await page.goto(serveHomework(browser.server, slip(homework)));
      await page.waitForFunction("typeof frames === 'number' && frames > 0 && image.complete");
      const errors = await errorsOn(page);
      assert.deepEqual(errors.map(summary), [`${cause} main.js:${lineOf(line)}`]);
      assert.match(errors[0].message, evidence);
    });
  }
});

test("from disk, with the one file beside the page", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "my homework (1) "));
  t.after(() => rm(folder, { recursive: true }));
  await copyFile(join(dist, "glassbox-debug.js"), join(folder, "glassbox-debug.js"));
  await writeFile(join(folder, "index.html"), pageOf({ debug: "glassbox-debug.js" }));
  await writeFile(join(folder, "main.js"), homework);
  await writeFile(join(folder, "wall.png"), wall);
  const page = await openBroken(browser, t, pathToFileURL(join(folder, "index.html")).href);
  await until(() => page.said.length > 0);
  assert.match(page.said[0], new RegExp(`main.js:${lineOf("upload")}.*wall.png.*opened from disk`));
  assert.deepEqual((await errorsOn(page)).map(summary), [
    `texture-blocked main.js:${lineOf("upload")}`,
  ]);
});

test("a page that works", async (t) => {
  let arrive;
  const picture = {
    until: new Promise((resolve) => {
      arrive = resolve;
    }),
  };
  const page = await openBroken(browser, t);
  await page.goto(serveHomework(browser.server, homework, { picture }), {
    waitUntil: "domcontentloaded",
  });

  await t.test("has no error while its picture is on its way", async () => {
    await page.waitForFunction("frames > 2");
    assert.deepEqual(await errorsOn(page), []);
    arrive();
    await until(async () => (await explain(page)).length === 0);
    assert.deepEqual(page.said, []);
  });

  await t.test("is probed and traced as a view is", async () => {
    assert.deepEqual(await bytesAt(page, 35, 35), [204, 0, 0, 255]);
    assert.deepEqual(await bytesAt(page, 65, 65), [204, 204, 0, 255]);
    assert.equal(await bytesAt(page, 5, 5), undefined);
    const { object, triangle, vertices } = await page.evaluate(() =>
      glassboxDebug(canvas).probe(65, 65),
    );
    assert.deepEqual([object, triangle, vertices[1].window], ["Draw 1", 0, [75, 75, 0.5]]);
    const { steps } = await page.evaluate(() => glassboxDebug().trace(65, 65, { corner: 1 }));
    assert.deepEqual(
      steps.map(({ writes }) => writes),
      [{ v_uv: [1, 0] }, { gl_Position: [0.5, -0.5, 0, 1] }],
    );
  });

  await t.test("is followed again after it has lost its context", async () => {
    await page.evaluate(async () => {
      const extension = gl.getExtension("WEBGL_lose_context");
      extension.loseContext();
      await new Promise((done) =>
        canvas.addEventListener("webglcontextlost", (event) => done(event.preventDefault())),
      );
      globalThis.restore = () => extension.restoreContext();
    });
    assert.match((await explain(page))[0].message, /lost its WebGL context/);
    await page.evaluate(
      () =>
        new Promise((done) => {
          canvas.addEventListener("webglcontextrestored", done);
          restore();
        }),
    );
    // This page does not make its program again.
    await until(async () => (await errorsOn(page))[0]?.cause === "no-program");
  });
});

test("what cannot be followed is named, and is no error", async (t) => {
  const page = await openBroken(browser, t);
  const compressed = `const { COMPRESSED_RGB_S3TC_DXT1_EXT: format } = gl.getExtension("WEBGL_compressed_texture_s3tc");
    gl.compressedTexImage2D(gl.TEXTURE_2D, 0, format, 4, 4, 0, new Uint8Array(8));
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);`;
  const feedback = `gl.transformFeedbackVaryings(program, ["v_uv"], gl.SEPARATE_ATTRIBS); gl.linkProgram(program);`;
  const feedItself = `const vertices = gl.getParameter(gl.ARRAY_BUFFER_BINDING);
    gl.bindBuffer(gl.ARRAY_BUFFER, null); gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, vertices);
    gl.beginTransformFeedback(gl.POINTS); gl.endTransformFeedback(); gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);`;
  const late = `${homework}document.head.append(Object.assign(document.createElement("script"), { src: "/glassbox-debug.js" }));`;
  for (const [script, words, options] of [
    [replacing('image.src = "wall.png";', compressed)(homework), /a compressed texture/],
    [
      after("setup", feedItself)(after("link", feedback)(homework)).replace('"webgl"', '"webgl2"'),
      /transform feedback/,
    ],
    ['document.querySelector("canvas").transferControlToOffscreen();', /in a worker/],
    [late, /too late/, { debug: "" }],
  ]) {
    await page.goto(serveHomework(browser.server, script, options));
    const found = await explain(page);
    assert.deepEqual(
      found.map(({ cause, severity }) => [cause, severity]),
      [["unknown", "note"]],
    );
    assert.match(found[0].message, words);
    await assert.rejects(bytesAt(page, 50, 50), words);
  }

  await page.goto(
    serveHomework(
      browser.server,
      without("next")(
        after("draw", "for (let i = 0; i < 50000; i++) gl.drawArrays(gl.POINTS, 0, 0);")(homework),
      ),
    ),
  );
  await page.waitForFunction("frames > 0");
  assert.match((await explain(page)).at(-1).message, /cut off after 50,000 draws/);
});

test("a uniform block is read from its buffer, and is named if it has none", async (t) => {
  const page = await openBroken(browser, t);
  const inBlock = homework
    .replace('"webgl"', '"webgl2"')
    .replace("attribute vec3 a_position; attribute", "#version 300 es\\n in vec3 a_position; in")
    .replace("u_matrix; varying", "u_matrix; out")
    .replace("`precision", "`#version 300 es\\n precision")
    .replace(
      "uniform vec4 u_tint; varying",
      "uniform Paint { float spare; vec4 tint; } paint; out vec4 color; in",
    )
    .replace(
      "gl_FragColor = texture2D(u_wall, v_uv) * u_tint",
      "color = texture(u_wall, v_uv) * paint.tint",
    );
  const fill = `gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, new Float32Array([9, 9, 9, 9, 0.4, 1, 1, 1]), gl.STATIC_DRAW);`;
  await page.goto(serveHomework(browser.server, after("tint", fill)(inBlock)));
  await until(async () => (await explain(page)).length === 0);
  assert.deepEqual(await bytesAt(page, 35, 35), [102, 0, 0, 255]);
  await page.goto(serveHomework(browser.server, inBlock));
  assert.deepEqual((await errorsOn(page)).map(summary), [
    `uniform-unset main.js:${lineOf("draw")}`,
  ]);
});

const libraries = {
  "three.js": `import * as THREE from "three";
    const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector("canvas") });
    renderer.shadowMap.enabled = true;
    const [scene, camera] = [new THREE.Scene(), new THREE.PerspectiveCamera(50, 1, 0.1, 20)];
    camera.position.set(0, 2, 3);
    camera.lookAt(0, 0, 0);
    const sun = new THREE.DirectionalLight(0xffffff, 3);
    sun.position.set(2, 4, 1);
    sun.shadow.mapSize.set(128, 128);
    const map = await new THREE.TextureLoader().loadAsync("wall.png");
    map.colorSpace = THREE.SRGBColorSpace;
    const box = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshStandardMaterial({ map, roughness: 0.6 }));
    const floor = new THREE.Mesh(new THREE.PlaneGeometry(9, 9).rotateX(-Math.PI / 2).translate(0, -0.5, 0), new THREE.MeshPhongMaterial());
    sun.castShadow = box.castShadow = floor.receiveShadow = true;
    renderer.render(scene.add(sun, box, floor, new THREE.AmbientLight()), camera);`,
  PixiJS: `import { Application, Assets, ColorMatrixFilter, Graphics, Sprite } from "pixi.js";
    const app = new Application();
    await app.init({ canvas: document.querySelector("canvas"), width: ${side}, height: ${side}, preference: "webgl", autoStart: false });
    const sprite = new Sprite(await Assets.load(new URL("wall.png", location).href));
    sprite.filters = new ColorMatrixFilter();
    sprite.filters[0].sepia();
    app.stage.addChild(new Graphics().rect(0, 0, 100, 100).fill(0x336699).circle(70, 70, 25).fill({ color: 0xffcc00, alpha: 0.5 }), sprite);
    app.render();`,
};

for (const [name, source] of Object.entries(libraries)) {
  test(`a scene in ${name} has no error, and its pixels are the GPU's`, async (t) => {
    const [imports, ...rest] = source.split("\n");
    const contents = `${imports} globalThis.drawn = (async () => { ${rest.join("\n")} })();`;
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: root },
      bundle: true,
      write: false,
    });
    const page = await openBroken(browser, t, serveHomework(browser.server, outputFiles[0].text));
    await page.evaluate(() => drawn);
    assert.deepEqual(await errorsOn(page), []);
    const screen = await snapshotOf(page.locator("main canvas"));
    const points = Array.from({ length: 49 }, (_, i) => [
      8 + 14 * (i % 7),
      12 + 14 * Math.floor(i / 7),
    ]);
    const wrong = [];
    for (const [x, y] of points) {
      const ours = (await bytesAt(page, x, y)) ?? [0, 0, 0];
      if (screen(x, y).some((byte, i) => Math.abs(byte - ours[i]) > 4))
        wrong.push([x, y, screen(x, y), ours].join(" "));
    }
    assert.ok(wrong.length <= 2, wrong.join("\n"));
    assert.ok(new Set(points.map(([x, y]) => screen(x, y).join())).size > 4);
  });
}
