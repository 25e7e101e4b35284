// Shaders in the styles of other courses run unchanged, and their errors are put in plain words.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { assertNear, snapshot } from "./support/pixels.mjs";

const browser = useBrowser();

// From z = 3 with a field of view of 90°, the cube's front face reaches 20 pixels from the middle.
function cubeWith(keys) {
  return {
    camera: { eye: [0, 0, 3], fov: 90 },
    objects: [{ name: "Cube", mesh: "cube", ...keys }],
  };
}

function load(page, keys) {
  return page.evaluate(
    (scene) =>
      view.load(scene).then(
        () => {
          view.seek(0.5);
          return view.diagnostics;
        },
        (error) => error.diagnostics,
      ),
    cubeWith(keys),
  );
}

const plainVertex =
  "attribute vec4 a_Position; uniform mat4 u_MvpMatrix;\nvoid main() { gl_Position = u_MvpMatrix * a_Position; }";

const styles = {
  "prefixed names, a vec4 normal, and no precision line": {
    middle: [0, 0, 255],
    vertex: `attribute vec4 vPosition; attribute vec4 vNormal; uniform mat4 uMVMatrix, uPMatrix;
      uniform float gain; varying vec3 n;
      void main() { n = gain * (uMVMatrix * vNormal).xyz; gl_Position = uPMatrix * uMVMatrix * vPosition; }`,
    fragment:
      "uniform float gain; varying vec3 n; void main() { gl_FragColor = vec4(gain * abs(n), 1); }",
  },
  "three.js's undeclared inputs": {
    middle: [128, 128, 0],
    vertex:
      "varying vec2 vUv; void main() { vUv = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }",
    fragment: "varying vec2 vUv;\u00a0void main() { gl_FragColor = vec4(vUv, 0, 1); } // “pasted”",
  },
  "derivatives, and a sampler that is named texture": {
    middle: [0, 255, 0],
    vertex: plainVertex,
    fragment: `#extension GL_OES_standard_derivatives : enable
      uniform sampler2D texture;
      void main() { gl_FragColor = vec4(0, dFdx(gl_FragCoord.x), 0, 1) * texture2D(texture, vec2(0)); }`,
  },
  "a fragment shader alone, with a varying of its own naming": {
    middle: [128, 128, 128],
    fragment:
      "varying vec2 v_texcoord; uniform float u_time; void main() { gl_FragColor = vec4(v_texcoord, u_time, 1); }",
  },
  "a vertex shader alone": { middle: [255, 255, 255], vertex: plainVertex },
  "a cube map beside a 2D sampler": {
    // The built-in sky is (0.2, 0.45, 0.9) overhead.
    middle: [51, 115, 230],
    vertex: plainVertex,
    fragment: `uniform sampler2D a; uniform samplerCube u_skybox;
      void main() { gl_FragColor = texture2D(a, vec2(0)) * textureCube(u_skybox, vec3(0, 1, 0)); }`,
  },
  "300 es after a blank line, with a 1.00 partner": {
    needsWebGl2: true,
    middle: [255, 0, 255],
    vertex: plainVertex,
    fragment:
      "\n  #version 300 es\n  out vec4 outColor; void main() { outColor = vec4(1, 0, 1, 1); }",
  },
};

for (const webgl of [2, 1]) {
  test(`shaders from other courses run on WebGL ${webgl}`, async (t) => {
    const page = await browser.openView(t, 'panels=""', { width: 200, webgl });
    for (const [name, { middle, needsWebGl2, ...shaders }] of Object.entries(styles)) {
      const diagnostics = await load(page, { shaders });
      if (needsWebGl2 && webgl === 1) {
        assert.match(diagnostics[0].message, /needs WebGL 2/);
        continue;
      }
      assert.deepEqual(diagnostics, [], name);
      const pixels = await snapshot(page);
      assertNear(pixels.at(100, 100), middle, 5, name);
      assertNear(pixels.at(123, 100), [0, 0, 0], 0, name);
    }
  });
}

test("a Shadertoy shader fills the picture, and knows its size", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 200, deviceScaleFactor: 2 });
  const fragment =
    "void mainImage(out vec4 c, in vec2 p) { c = vec4(p / iResolution.xy, iTime, 0); }";
  assert.deepEqual(
    await load(page, { mesh: "square", fillsPicture: true, shaders: { fragment } }),
    [],
  );
  assertNear((await snapshot(page)).at(300, 300), [191, 64, 128]);
});

test("lights and materials that nobody has set do not draw black", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 200 });
  const vertex = `attribute vec4 vPosition; attribute vec3 vNormal; varying vec4 fColor;
    uniform vec4 diffuseProduct, lightPosition; uniform mat4 modelViewMatrix, projectionMatrix;
    void main() {
      vec4 p = modelViewMatrix * vPosition;
      fColor = max(dot(normalize(lightPosition.xyz - p.xyz), vNormal), 0.0) * diffuseProduct;
      gl_Position = projectionMatrix * p;
    }`;
  const fragment = "varying vec4 fColor; void main() { gl_FragColor = fColor; }";
  assert.deepEqual(await load(page, { shaders: { vertex, fragment } }), []);
  assert.ok(Math.max(...(await snapshot(page)).at(100, 100)) > 128);
});

test("an attribute that cannot be supplied is named, and can be bound", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 200 });
  const shaders = {
    vertex:
      "attribute vec3 position, which; uniform mat4 mvp; varying vec3 c; void main() { c = which; gl_Position = mvp * vec4(position, 1); }",
    fragment: "varying vec3 c; void main() { gl_FragColor = vec4(c, 1); }",
  };
  assert.match((await load(page, { shaders }))[0].message, /attribute which/);
  assert.deepEqual(await load(page, { shaders, bind: { which: "normal" } }), []);
  assertNear((await snapshot(page)).at(100, 100), [0, 0, 255]);
});

test("the browser's real complaints are explained on the user's line", async (t) => {
  const page = await browser.openView(t, 'panels=""', { width: 200 });
  const mistakes = [
    ["\n#version 300 es\nout vec4 c;\nvoid main() {\n  float x = 1;\n}", 5, /Write 1\.0/],
    ["void main() {\n  gl_FragColor = vec4(2 * 0.5);\n}", 2, /Write 1\.0/],
    ["void main() {\n  gl_FragColor = vec4(pow(0.5, 2));\n}", 2, /1\.0 for 1/],
    ["void main() {\n  gl_FragColor = vec4(1)\n}", 2, /semicolon/],
    ["uniform float a\nuniform float b;\nvoid main() {}", 1, /semicolon/],
    ["void main() {\n  gl_FragColor = colour;\n}", 2, /colour is not declared/],
    [
      "\nvarying vec3 shade;\nvoid main() { gl_FragColor = vec4(shade, 1); }",
      2,
      /shade is not declared in the vertex shader/,
    ],
    [
      "#version 300 es\nuniform highp sampler3D v; out vec4 c;\nvoid main() { c = texture(v, vec3(0)); }",
      0,
      /cannot supply v/,
    ],
  ];
  for (const [fragment, line, words] of mistakes) {
    const [first] = await load(page, { shaders: { vertex: plainVertex, fragment } });
    assert.match(first.message, words);
    assert.equal(first.line, line, first.message);
  }
});
