// A shader that a plain WebGL 1 context accepts draws the same in a view, on WebGL 1 and on WebGL 2.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { useBrowser } from "./support/browser.mjs";
import { editorView, retype, sceneTag, squareScene } from "./support/editing.mjs";
import { assertNear } from "./support/pixels.mjs";

const browser = useBrowser();
const side = 64;

const fixture = (name) =>
  readFileSync(new URL(`fixtures/shaders/${name}.frag`, import.meta.url), "utf8");

// On WebGL 2 this makes the pair need GLSL ES 3.00.
const head = "#extension GL_OES_standard_derivatives : enable\nprecision mediump float;\n";
const plainVertex =
  "attribute vec2 position; void main() { gl_Position = vec4(2. * position, 0, 1); }";
const half = [128, 0, 0];
const green = [0, 255, 0];
const redOf = (value) => `void main() { gl_FragColor = vec4(${value}, 0, 0, 1); }`;

// `color` is that of the middle pixel. Every sampler reads white.
const cases = {
  ...Object.fromEntries(
    Object.entries({
      "ext-global-init": green,
      "deriv-var-sample": half,
      "deriv-own-inverse": [128, 255, 0],
      "deriv-fragdata": half,
      "deriv-ifdef-body": half,
      "texture-grad": [255, 255, 255],
      drawbuffers: green,
      "ifdef-require": green,
      "out-under-false-ifdef": green,
      "if0-prose": green,
    }).map(([name, color]) => [name, { color, fragment: fixture(name) }]),
  ),
  "the macros of 1.00": {
    color: half,
    fragment: `${head}#if __VERSION__ == 100 && GL_EXT_frag_depth && defined GL_EXT_shader_texture_lod
      #line 50
      ${redOf("float(__LINE__) / 100.")}
      #endif`,
  },
  "macros named as the words that translation uses": {
    color: half,
    fragment: `${head}#define texture(a) .25
      #define out .25
      #define in !
      #define highp lowp
      uniform sampler2D s; ${redOf("texture(0) + out * texture2D(s, vec2(0)).r")}`,
  },
  "3.00's words as attributes, varyings, uniforms, structs and members": {
    color: [128, 64, 255],
    uniforms: { filter: [0.5], "common[1].active": [0.25], "common[0].active": [0], inverse: [1] },
    bind: { layout: "position" },
    vertex: `attribute vec2 layout; uniform float filter; varying float smooth, centroid[2];
      void main() { smooth = filter; centroid[1] = 1.; gl_Position = vec4(2. * layout, 0, 1); }`,
    fragment: `${head}struct patch { float active; }; uniform patch common[2]; uniform float inverse;
      uniform sampler2D texture, image2D; varying float smooth, centroid[2];
      float uint(patch case) { return case.active; }
      void main() {
        vec4 sample = texture2D(texture, vec2(0)) * texture2D(image2D, vec2(0));
        gl_FragColor = sample * vec4(smooth, uint(common[1]), inverse * centroid[1], 1);
      }`,
  },
  "overloads of built-in functions, beside the built-in ones": {
    color: [128, 64, 191],
    fragment: `${head}const float early = abs(-.25);
      int abs(int i); struct S { vec2 v; };
      float length(S s) { return length(s.v); }
      int max(int a, int b) { return a > b ? a : b; }
      int abs(int i) { return max(i, -i); }
      const float late = max(.75, 0.);
      float trunc(float x) { return floor(x); }
      void main() {
        S s = S(vec2(.3, .4));
        gl_FragColor = vec4(length(s), early * float(abs(-int(trunc(1.5)))), max(late, abs(s.v).x), 1);
      }`,
  },
  "globals that start from uniforms and from each other, in order": {
    color: [128, 191, 64],
    uniforms: { k: [0.25] },
    vertex: `attribute vec2 position; uniform float k; float scale = 8. * k;
      void main() { gl_Position = vec4(scale * position, 0, 1); }`,
    fragment: `${head}uniform highp float k; const float one = 1.;
      lowp float a = k * 2., unset[2], b = a + k, c = one;
      struct { float x; } p, q = p; struct T { float x; } t = T(k), u = t;
      float later(); void main() { gl_FragColor = vec4(a, b * c + q.x, later(), 1); }
      float sample = u.x; float later() { return sample; }`,
  },
  "arrays of samplers, indexed by a loop's counter": {
    color: [128, 64, 191],
    fragment: `${head}const int n = 1 + 1; uniform sampler2D a[3], b[n];
      struct Layer { sampler2D map, maps[2]; }; uniform Layer layers[2];
      void add(sampler2D s, sampler2D t, inout float sum) { sum += texture2D(s, vec2(0)).r * texture2D(t, vec2(0)).r; }
      void main() {
        vec3 sum = vec3(0);
        for (int i = 0; i < 3; i++) sum.r += texture2D(a[2 - i], texture2D(a[i], vec2(0)).xy).r / 6.;
        for (int i = 0; i < 4; i++) if (i < n) add(a[i], (b[i]), sum.g); else sum.g /= 2.;
        for (int i = 0; i < 2; i++) sum.b += (texture2D(layers[i].map, vec2(0)) + texture2D(layers[0].maps[i], vec2(0))).r;
        gl_FragColor = vec4(sum * vec3(1, .5, .1875), 1);
      }`,
  },
  "several arrays of samplers in one call": {
    color: half,
    fragment: `${head}const int N = 2; uniform sampler2D a[N], b[N], c[N], d[N];
      float f(sampler2D s, sampler2D t, sampler2D u, sampler2D v) { return texture2D(s, vec2(0)).r * texture2D(v, vec2(0)).r; }
      void main() {
        float sum = 0.;
        for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) sum += f(a[i], b[i], c[j], d[j]);
        gl_FragColor = vec4(sum / 8., 0, 0, 1);
      }`,
  },
  "a global named as the function that gives its value": {
    color: half,
    uniforms: { k: [0.4] },
    fragment: `${head}uniform float k; float length = length(vec2(.3, k)); ${redOf("length")}`,
  },
  "ints that are too big": {
    color: half,
    fragment: `${head}${redOf("4294967296 == -1 && 0x100000005 == -1 ? .5 : 0.")}`,
  },
  "directives inside a macro's call": {
    color: half,
    fragment: `${head}#define SUM(a, b,) a + b
      ${redOf("SUM(Q,\n#define Q .25\n#line 25\nfloat(__LINE__) / 100.)")}`,
  },
  "constants made with a comma": {
    color: half,
    fragment: `${head}const int n = (1, (3, 4), 2); float a[(5, n)]; float, b; ${redOf("1. / float(n)")}`,
  },
  "invariance, and the limit on varyings": {
    color: half,
    vertex: `#pragma STDGL invariant(all)
      attribute vec2 position; invariant varying float a; varying float b; invariant b; invariant gl_Position;
      void main() { a = b = .25; gl_Position = vec4(2. * position, 0, 1); }`,
    fragment: `${head}#pragma STDGL invariant(all)
      invariant varying float a; varying float b; invariant b; invariant gl_FragCoord;
      ${redOf("gl_MaxVaryingVectors >= 8 ? a + b : 0.")}`,
  },
  "gl_FragData in a loop, with an early return": {
    color: half,
    fragment: `#extension GL_EXT_draw_buffers : enable
      void main() { for (int i = 0; i < 2; i++) { gl_FragData[i] = vec4(.5, i, 0, 1); if (i == 1) return; } }`,
  },
  "every texture function, and the depth": {
    color: half,
    vertex: `attribute vec2 position; uniform sampler2D s; varying float v;
      void main() {
        v = texture2DLod(s, vec2(0), 0.).r + texture2DProjLod(s, vec3(1), 0.).r;
        gl_Position = vec4(2. * position, 0, 1);
      }`,
    fragment: `#extension GL_EXT_shader_texture_lod : require
      #extension GL_EXT_frag_depth : require
      precision mediump float; uniform sampler2D s; varying float v;
      vec4 unused(samplerCube c, vec3 d) {
        return textureCube(c, d) + textureCube(c, d, 1.) + textureCubeLodEXT(c, d, 0.) + textureCubeGradEXT(c, d, d, d);
      }
      void main() {
        vec2 p = vec2(0);
        vec4 sum = texture2D(s, p, 1.) + texture2DProj(s, vec4(1)) + texture2DLodEXT(s, p, 0.) +
          texture2DProjLodEXT(s, vec3(1), 0.) + texture2DGradEXT(s, p, p, p) + texture2DProjGradEXT(s, vec3(1), p, p);
        gl_FragDepthEXT = .5;
        gl_FragColor = vec4((sum.r + v) / 16., 0, 0, 1);
      }`,
  },
  "its own fwidth where it has not asked for the extension": {
    withExtensions: false,
    color: half,
    fragment: `precision mediump float; float fwidth(float x) { return .5; } ${redOf("fwidth(0.)")}`,
  },
  "a shared int that is mediump in both stages, by default in one": {
    color: half,
    uniforms: { n: [2] },
    vertex: `attribute vec2 position; uniform mediump int n;
      void main() { gl_Position = vec4(float(n) * position, 0, 1); }`,
    fragment: `uniform int n; ${redOf("1. / float(n)")}`,
  },
};

/** Runs in the page. The middle pixel as a context of the page's own draws it, or the compiler's log. */
function drawPlain({ vertex, fragment, uniforms = {}, withExtensions = true }, size) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  // A page can have only a few contexts.
  window.plain ??= {};
  window.plain[withExtensions] ??= canvas.getContext("webgl");
  const gl = window.plain[withExtensions];
  for (const name of [
    "OES_standard_derivatives",
    "EXT_shader_texture_lod",
    "EXT_frag_depth",
    "WEBGL_draw_buffers",
  ])
    if (withExtensions) gl.getExtension(name);
  const program = gl.createProgram();
  for (const [kind, text] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) return gl.getShaderInfoLog(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return gl.getProgramInfoLog(program);
  gl.useProgram(program);
  for (const [name, [value]] of Object.entries(uniforms))
    gl[name === "n" ? "uniform1i" : "uniform1f"](gl.getUniformLocation(program, name), value);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(
    gl.TEXTURE_2D,
    0,
    gl.RGBA,
    1,
    1,
    0,
    gl.RGBA,
    gl.UNSIGNED_BYTE,
    new Uint8Array(4).fill(255),
  );
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 2, -1, -1, 2]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixel = new Uint8Array(4);
  gl.readPixels(size / 2, size / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return [...pixel.slice(0, 3)];
}

const plainly = (page, shaders) =>
  page.evaluate(`(${drawPlain})(${JSON.stringify(shaders)}, ${side})`);

/** The middle pixel, or the diagnostics if there are any. */
function inView(page, { vertex, fragment, uniforms, bind }) {
  const look = { shaders: { vertex, fragment }, uniforms, bind };
  return page.evaluate(
    async (object) => {
      await view.load({ objects: [object] }).catch(() => {});
      view.seek(0);
      if (view.diagnostics.length > 0) return JSON.stringify(view.diagnostics);
      const { data, width } = view.snapshot();
      const start = 4 * (width * (width / 2) + width / 2);
      return [...data.slice(start, start + 3)];
    },
    { name: "It", mesh: "square", fillsPicture: !vertex, ...look },
  );
}

function assertColor(actual, expected, name) {
  assert.ok(Array.isArray(actual), `${name}: ${actual}`);
  assertNear(actual, expected, 1, name);
}

for (const webgl of [2, 1]) {
  test(`shaders draw as in a plain context, on WebGL ${webgl}`, async (t) => {
    const page = await browser.openView(t, 'panels="" paused', { width: side, webgl });
    for (const [name, { color, ...rest }] of Object.entries(cases)) {
      await t.test(name, async () => {
        const shaders = { vertex: plainVertex, ...rest };
        if (webgl === 1) assertColor(await plainly(page, shaders), color, "plain");
        assertColor(await inView(page, shaders), color, "in a view");
      });
    }

    await t.test("a shared uniform links whatever its precisions", async () => {
      for (const [inVertex, inFragment] of [
        ["uniform float k;", "precision mediump float; uniform float k;"],
        ["precision lowp float; uniform float j, k;", "uniform highp float k;"],
        ["uniform mediump float k;", "precision lowp float; uniform float k;"],
        [
          "struct A { float x; int i; }; struct B { A a[2]; bool b; }; uniform B u;\n#define k u.a[1].x",
          "precision lowp float; struct A { float x; int i; }; uniform struct B { A a[2]; bool b; } u;\n#define k u.a[1].x",
        ],
      ]) {
        const shaders = {
          vertex: `${inVertex}\nattribute vec2 position; void main() { gl_Position = vec4(position / k, 0, 1); }`,
          fragment: `${inFragment}\n${redOf("k")}`,
          uniforms: { [inVertex.includes("struct") ? "u.a[1].x" : "k"]: [0.5] },
        };
        assert.match(await plainly(page, shaders), /precision/i);
        assertColor(await inView(page, shaders), half, inFragment);
      }
    });
  });
}

test("a shader can ask whether the context has an extension", async (t) => {
  const beforeLoad = () => {
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "EXT_frag_depth" ? null : getExtension.call(this, name);
    };
  };
  const page = await browser.openView(t, 'panels="" paused', { width: side, webgl: 1, beforeLoad });
  const shaders = {
    vertex: plainVertex,
    fragment: `#ifdef GL_EXT_frag_depth
      #extension GL_EXT_frag_depth : require
      #endif
      ${head}${redOf("fwidth(0.) + .5 * float(GL_OES_standard_derivatives)")}`,
  };
  assertColor(await plainly(page, shaders), half, "plain");
  assertColor(await inView(page, shaders), half, "in a view");
});

test("shaders that plain WebGL 1 has no words for", async (t) => {
  const page = await browser.openView(t, 'panels="" paused', { width: side });

  await t.test("Shadertoy's draw as they do there", async () => {
    for (const [name, color] of Object.entries({
      "toy-iFrame": green,
      "toy-HW": [0, 128, 0],
      "toy-define-color": green,
      // The built-in sky, overhead.
      "toy-cube": [51, 115, 230],
      // With no picture, a channel is one texel.
      "toy-iChannelResolution": [0, 0, 0],
    })) {
      const actual = await inView(page, { fragment: fixture(name) });
      assert.ok(Array.isArray(actual), `${name}: ${actual}`);
      assertNear(actual, color, 5, name);
    }
  });

  await t.test("Shadertoy's may have a macro for mainImage, and arrays as globals", async () => {
    const showing = (red) => `void mainImage(out vec4 c, vec2 p) { c = vec4(${red}, 0, 0, 1); }`;
    for (const fragment of [
      "#define mainImage(O, U) O = vec4(.5 + iTime, 0, 0, 1)",
      `#if __VERSION__ >= 300\n${showing(".5")}\n#endif`,
      `float b[2]; float a[] = float[](float(b.length()), .25); ${showing("a[0] * a[1]")}`,
      `float[2] a = float[](iTime, .5), b = a; ${showing("b[1]")}`,
    ]) {
      assertColor(await inView(page, { fragment }), half, fragment);
      assert.equal(await page.evaluate(async () => (await view.probe(20, 30))?.object), "It");
    }
  });

  await t.test("three.js's colour attribute is the mesh's", async () => {
    const vertex =
      "varying vec3 c; void main() { c = color * .5; gl_Position = vec4(position, 1); }";
    const fragment = "varying vec3 c; void main() { gl_FragColor = vec4(c, 1); }";
    assertColor(await inView(page, { vertex, fragment }), [128, 128, 128], "color");
  });

  await t.test("three.js's may use what is new in GLSL ES 3.00", async () => {
    const vertex = `varying float v; uniform int n;
      void main() {
        v = 0.;
        for (int i = 0; i < n; i++) v += float(i % 2) * inverse(mat2(4))[0][0];
        gl_Position = vec4(position, 1);
      }`;
    const fragment = `varying float v; ${redOf("v * round(.9)")}`;
    assertColor(await inView(page, { vertex, fragment, uniforms: { n: 4 } }), half, "three.js");
  });

  await t.test("habits from 3.00 and from C get the right advice in 1.00", async () => {
    for (const [fragment, advice] of [
      [redOf("round(.5)"), /^round is not in GLSL ES 1.00/],
      [`float round(vec2 v) { return v.x; } ${redOf("round(.5)")}`, /^No function round takes/],
      [`#version 300 es\nvoid main() { round(1); }`, /^No function round takes/],
      ["void main() { vec3 c = {1., 0., 0.}; }", /^GLSL ES has no lists/],
    ])
      assert.match(JSON.parse(await inView(page, { fragment }))[0].message, advice);
  });

  await t.test("an object can be picked and probed, whatever its outputs", async () => {
    const withOutput = (declaration, assignment) =>
      `#version 300 es\n${declaration}; void main() { ${assignment}; }`;
    for (const fragment of [
      fixture("300-vec3-out"),
      fixture("300-two-outs"),
      withOutput("out lowp vec4 c[2]", "c[0] = vec4(0, 1, 0, 1); c[1] = vec4(1)"),
      withOutput("layout(location = 0) out vec2 c", "c = vec2(0, 1)"),
      fixture("drawbuffers"),
      fixture("ext-global-init"),
      `precision mediump float; float second(float a[2]) { return a[1]; }
       void main() { float a[2]; a[0] = 0.; a[1] = 1.; gl_FragColor = vec4(0, second(a), 0, 1); }`,
    ]) {
      assertColor(await inView(page, { fragment }), green, fragment);
      const [picked, probed] = await page.evaluate(async () => [
        view.pick(20, 30),
        await view.probe(20, 30),
      ]);
      assert.deepEqual([picked, probed?.object], ["It", "It"], fragment);
      assertNear(probed.color, [0, 1, 0, 1], 1e-3, fragment);
    }
  });

  await t.test("errors in a translated shader are in the user's words", async () => {
    const fragment = `${head}uniform sampler2D s;\nvoid main() {\n  gl_FragColor = texture2D(s, 1.0);\n}`;
    const [{ line, column, message }] = JSON.parse(await inView(page, { fragment }));
    assert.deepEqual([line, column], [5, 18]);
    assert.match(message, /^texture2D takes a sampler and a vector/);
  });
});

test("the editor says what was supplied or repaired, and the diagnostics do not", async (t) => {
  const page = await browser.openHtml(t, editorView(sceneTag(squareScene())));
  const notes = page.locator(".notes li");
  await retype(page, "uniform float gain;\nvoid\u00a0main() { gl_FragColor = vec4(gain); }");
  await page.locator(".guessed", { hasText: /Guessed .*gain/ }).waitFor();
  const [precision, space, ...rest] = await notes.allInnerTexts();
  assert.match(precision, /^Fragment: Added precision highp float; at the top\. Plain WebGL/);
  assert.match(space, /^Fragment, line 2: Read a no-break/);
  assert.deepEqual(rest, []);
  assert.deepEqual(await page.evaluate(() => view.diagnostics), []);
  await assertAccessible(page, "the editor with notes");

  const slider = page.getByRole("slider", { name: "gain" });
  await slider.focus();
  const before = await slider.boundingBox();
  await slider.press("ArrowLeft");
  await page.locator(".guessed", { hasText: "gain" }).waitFor({ state: "detached" });
  assert.deepEqual(await slider.boundingBox(), before);

  await retype(page, "precision mediump float;\nvoid main() { gl_FragColor = vec4(1); }");
  await page.locator(".notes").waitFor({ state: "detached" });
});
