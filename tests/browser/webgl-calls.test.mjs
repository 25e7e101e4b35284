// The lesson "The WebGL calls": each step's picture, and the edits that its text asks for.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { assertNear, near, snapshot } from "./support/pixels.mjs";
import { root } from "./support/server.mjs";

const browser = useBrowser();
const [width, height] = [340, 200];
const bytes = (color) => color.map((part) => 255 * Math.max(part, 0));
const sky = bytes([0.08, 0.2, 0.4]);
const gold = bytes([1, 0.8, 0.4]);
const black = [0, 0, 0];

// From the kite's coordinates to the picture's pixels: before `fit` is a uniform, and after.
const stretched = ([x, y]) => [((1 + x) * width) / 2, ((1 - y) * height) / 2];
function placed([x, y], turn = -0.4, [dx, dy] = [0, 0]) {
  const [c, s] = [Math.cos(turn), Math.sin(turn)];
  return stretched([((c * x - s * y + dx) * height) / width, s * x + c * y + dy]);
}

const mean = (...rows) =>
  rows[0].map((_, i) => rows.reduce((sum, row) => sum + row[i], 0) / rows.length);
const covered = (pixels) => pixels.count((color) => !near(color, sky));

/** The middles of triangles, as x, y, r, g, b. */
const leftHalf = mean([0, 0.9, 1, 0.9, 0.4], [-0.6, 0.3, 1, 0.2, 0.4], [0, -0.9, 1, 0.6, 0.2]);
const hub = [0, 0.3, 1, 1, 0.9];
const rim = [
  [0, 0.9, 1, 0.8, 0.2],
  [-0.6, 0.3, 1, 0.2, 0.4],
  [0, -0.9, 0.6, 0.4, 1],
  [0.6, 0.3, 0, 0.8, 0.8],
];
const panels = rim.map((corner, i) => mean(hub, corner, rim[(i + 1) % 4]));
const colorOf = (vertex) => bytes(vertex.slice(2));
const panelsIn = (pixels, ...place) =>
  panels.map((panel) => !near(pixels.at(...placed(panel, ...place)), sky));

/** Opens a step, which must have no finding. `edit` takes pairs of old and new text, and starts afresh each time. */
async function openStep(t, step, options) {
  const attributes = `lesson="webgl-calls" step="${step}" panels="" paused`;
  const page = await browser.openView(t, attributes, { width, height, ...options });
  const findings = await page.evaluate(async () => [
    ...view.diagnostics,
    ...(await view.explain()),
  ]);
  // The debugger notes that the first step has not drawn yet.
  assert.deepEqual(
    findings.map(({ severity, cause }) => `${severity} ${cause}`),
    step === "clear" ? ["note no-draw"] : [],
  );
  const source = readFileSync(join(root, `assets/lessons/webgl-calls/${step}.js`), "utf8");
  for (const line of source.split("\n")) assert.ok(line.length <= 58, line);

  async function edit(...changes) {
    let text = source;
    for (const [from, to] of changes) {
      assert.equal(text.split(from).length, 2, `${from} is in the program once`);
      text = text.replace(from, to);
    }
    await page.evaluate((text) => view.setProgram(text), text);
    return snapshot(page);
  }
  const counts = () => page.evaluate("[view.stats.drawCalls, view.stats.triangles]");
  return { page, picture: await snapshot(page), edit, counts };
}

const commentOut = (start) => [start, `// ${start}`];

test("clear: the clear colour changes no pixel until the next clear", async (t) => {
  const { picture, edit } = await openStep(t, "clear");
  assert.equal(covered(picture), 0);
  assertNear((await edit(["0.08", "0.9"])).at(9, 9), bytes([0.9, 0.2, 0.4]));
  assert.equal(covered(await edit(["BIT);", "BIT);\ngl.clearColor(1, 0, 0, 1);"])), 0);
});

test("shaders: the current program draws a triangle with no buffer", async (t) => {
  const { picture, edit } = await openStep(t, "shaders", { allow: /no valid shader program/ });
  assertNear(picture.at(...stretched([0, 0])), gold);
  const share = (1.4 * 1.6) / 2 / 4;
  assertNear([covered(picture)], [share * width * height], 400);
  assert.equal(covered(await edit(["0, 3)", "0, 2)"])), 0);
  assert.ok(covered(await edit(["TRIANGLES, 0, 3)", "LINES, 0, 2)"])) > 100);
  assert.equal(covered(await edit(commentOut("gl.useProgram"))), 0);
});

test("buffer: an attribute keeps its buffer, and reads it only if enabled", async (t) => {
  const { picture, edit, counts } = await openStep(t, "buffer");
  assert.deepEqual(await counts(), [1, 2]);
  const share = (1.2 * 1.8) / 2 / 4;
  assertNear([covered(picture)], [share * width * height], 400);
  const unbound = await edit([
    "gl.drawArrays",
    "gl.bindBuffer(gl.ARRAY_BUFFER, null);\ngl.drawArrays",
  ]);
  assert.equal(unbound.differences(picture), 0);
  assert.equal(covered(await edit(commentOut("gl.enableVertexAttribArray"))), 0);
});

test("stride: each attribute has its own stride and offset", async (t) => {
  const { picture, edit } = await openStep(t, "stride");
  assertNear(picture.at(...stretched(leftHalf)), colorOf(leftHalf));
  const shifted = await edit(["20, 8", "20, 0"]);
  assertNear(shifted.at(...stretched(leftHalf)), bytes(leftHalf.slice(0, 3)));
  assertNear([covered(shifted)], [covered(picture)], 100);
  // The first triangle becomes (0, 0.9), (1, 0.9), (0.4, -0.6).
  const broken = await edit(["20, 0", "8, 0"]);
  assertNear(broken.at(...stretched([0.7, 0.8])).slice(0, 1), [255]);
  assertNear(broken.at(...stretched([-0.4, 0.3])), sky);
});

test("uniforms: the kite keeps its shape and turns, and an unset uniform is 0", async (t) => {
  const { picture, edit } = await openStep(t, "uniforms");
  assertNear(picture.at(...placed(leftHalf)), colorOf(leftHalf));
  assertNear([covered(picture)], [((1.2 * 1.8) / 2) * (height / 2) ** 2], 400);
  assertNear((await edit(["-0.4", "3.14"])).at(...placed(leftHalf, 3.14)), colorOf(leftHalf));
  assert.equal(covered(await edit(commentOut("gl.uniform2f"))), 0);
});

test("indices: four triangles share a vertex, and the offset counts bytes", async (t) => {
  const { picture, edit } = await openStep(t, "indices");
  const darkened = await edit(["1.0, 1.0, 0.9", "0.0, 0.0, 0.0"]);
  for (const panel of panels) {
    assertNear(picture.at(...placed(panel)), colorOf(panel), 4);
    const withoutHub = colorOf(panel).map((part, i) => part - colorOf(hub)[i] / 3);
    assertNear(darkened.at(...placed(panel)), withoutHub, 4);
  }
  assert.deepEqual(panelsIn(await edit(["12,", "9,"])), [true, true, true, false]);
  const one = await edit(["12,", "3,"], ["SHORT, 0", "SHORT, 6"]);
  assert.deepEqual(panelsIn(one), [false, true, false, false]);
});

test("texture: the sampler needs the right unit and a complete texture", async (t) => {
  const { picture, edit } = await openStep(t, "texture");
  // The middles of a white square, at uv (1/8, 1/8), and of a dark one, at (1/8, 3/8).
  const white = mean(hub, rim[0], rim[0], rim[0]);
  const dark = mean(hub, rim[0], rim[0], rim[1]);
  assertNear(picture.at(...placed(white)), colorOf(white), 4);
  const shaded = [0xbb, 0xbb, 0xee].map((part, i) => part * dark[2 + i]);
  assertNear(picture.at(...placed(dark)), shaded, 4);

  const moved = ["TEXTURE1", "TEXTURE2"];
  assertNear((await edit(moved)).at(...placed(white)), black);
  assert.equal((await edit(moved, ["cloth, 1", "cloth, 2"])).differences(picture), 0);
  assertNear((await edit(commentOut("gl.generateMipmap"))).at(...placed(white)), black);
  const filtered = await edit([
    "generateMipmap(gl.TEXTURE_2D",
    "texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR",
  ]);
  assertNear(filtered.at(...placed(dark)), shaded, 4);
});

test("objects: a draw reads the current vertex array", async (t) => {
  const { picture, edit, counts } = await openStep(t, "objects");
  assert.deepEqual(await counts(), [1 + 6, 4 + 6 * 3]);
  assert.deepEqual(panelsIn(picture, -0.8, [0.75, 0.18]), [true, true, true, true]);
  await edit(["i < 6", "i < 3"]);
  assert.deepEqual(await counts(), [1 + 3, 4 + 3 * 3]);
  const kites = await edit(["  gl.bindVertexArray(bow);", ""]);
  assert.deepEqual(await counts(), [1 + 6, 4 + 6 * 3]);
  assert.ok(covered(kites) > 2 * covered(picture));
});

test("loop: the picture follows the time, and the browser wipes each frame", async (t) => {
  const { page, picture, edit, counts } = await openStep(t, "loop");
  async function at(seconds) {
    await page.evaluate((seconds) => {
      view.seek(seconds);
      return view.ready;
    }, seconds);
    return snapshot(page);
  }
  const later = await at(1);
  assert.deepEqual(await counts(), [7, 22]);
  assert.ok(later.differences(picture) > 1000);
  const white = mean(hub, rim[0], rim[0], rim[0]);
  const place = [-0.8 + 0.12 * Math.sin(2), [0.75, 0.18 + 0.06 * Math.sin(1)]];
  assertNear(later.at(...placed(white, ...place)), colorOf(white), 4);

  await edit(["1000", "250"]);
  assert.equal((await at(0.25)).differences(later), 0);

  const uncleared = commentOut("gl.clear(");
  const isLit = (color) => !near(color, black);
  async function litAfterTwoFrames(...changes) {
    await at(0);
    await edit(...changes);
    await at(0.5);
    return (await at(1)).count(isLit);
  }
  assertNear([await litAfterTwoFrames(uncleared)], [covered(later)], 200);
  const preserved = ['"webgl2"', '"webgl2", { preserveDrawingBuffer: true }'];
  assert.ok((await litAfterTwoFrames(uncleared, preserved)) > covered(later) + 1000);
});
