// The C++ and the TypeScript each describe the messages between them. These fail if they differ.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import {
  answerContents,
  compare,
  declared,
  parametersOf,
  root,
} from "./support/declared-types.mjs";
import { openInternals } from "./support/internals.mjs";

const browser = useBrowser();

const cpp = (file) => readFileSync(join(root, "src/glassbox/wasm", file), "utf8");
const quotedIn = (text) => [...text.matchAll(/"([^"]*)"/g)].map(([, inside]) => inside);
const sorted = (choice) => choice.split("|").sort().join("|");

for (const module of Object.keys(declared)) {
  test(`${module}: both sides have the same messages, with the same arguments`, () => {
    const table = cpp(`${module}/messages.cpp`).split("messageTable =")[1];
    const inCpp = [...table.matchAll(/^ {4}\{("[^"]+",(?:\s*"[^"]*")+)/gm)].map(([, row]) => {
      const [name, ...pieces] = quotedIn(row);
      const parameters = pieces.join("").match(/\S+/g) ?? [];
      return [name, parameters.map((each) => each.replace(/(?<=:).*/, sorted)).sort()];
    });
    const inTypeScript = [...declared[module]].map(([name, [args]]) => [
      name,
      parametersOf(args).sort(),
    ]);
    assert.deepEqual(Object.fromEntries(inCpp), Object.fromEntries(inTypeScript));
  });

  // The judge's few enums are the engine's.
  if (module === "judge") continue;
  test(`${module}: both sides have the same enums, with the same names`, () => {
    const functions = cpp(`${module}/enum_names.h`).match(/^inline .*?^\}/gms);
    const inCpp = functions.map((body) => sorted(quotedIn(body).filter(Boolean).join("|")));
    // A field may hold either of two enums.
    const joined = inCpp.flatMap((one) =>
      inCpp.map((other) => sorted([...new Set(`${one}|${other}`.split("|"))].join("|"))),
    );
    const inTypeScript = answerContents(module).choices.filter(
      (each) => inCpp.includes(each) || !joined.includes(each),
    );
    assert.deepEqual(inCpp.sort(), inTypeScript.sort());
  });
}

/** Runs in the page. Sends every message, to scenes that bring out every field of the answers. */
async function tellEngine() {
  const bridge = await internals.Bridge.start();
  bridge.startRendering(Object.assign(document.createElement("canvas"), { width: 99, height: 99 }));
  const sent = [];
  const send = (name, args = {}, payload = "") => {
    const [message, about] = name.split(" ");
    const answer = bridge.sender(1)(message, { about, ...args }, payload);
    sent.push({ name, answer });
    return answer;
  };
  const open = (scene) => send("open", { file: "a", step: "", seed: "" }, JSON.stringify(scene));
  const middle = { x: 50, y: 50 };

  send("resize", { width: 99, height: 99, pixelWidth: 99, pixelHeight: 99 });
  send("laterLessons");
  open({ description: "A long scene is opened in stages. ".repeat(10_000) });
  send("addBuiltin", { path: "assets/notes.md" }, "Some notes");
  send("course");
  send("outline", { lesson: "triangle" });
  const [lesson] = send("catalogue").filter(({ id }) => id === "primitives");
  send("open", { lesson: lesson.id, step: "", seed: "" });
  for (const { id } of lesson.steps) {
    send("step", { id });
    bridge.draw(1);
    for (const name of ["describe", "readouts", "annotations"]) send(name);
  }

  const scene = {
    text: "notes.md",
    uniforms: { level: 0.5 },
    shaders: {
      vertex: `attribute vec3 position; attribute float shade; varying float v;
        void main() { v = shade; gl_Position = vec4(position, 1); }`,
      fragment:
        "uniform float level; varying float v; void main() { gl_FragColor = vec4(level, v, 1, 1); }",
    },
    objects: [
      {
        name: "Shown",
        mesh: {
          positions: [
            [-1, -1],
            [1, -1],
            [0, 1],
          ],
          attributes: { shade: [0, 1, 1] },
        },
      },
      {
        name: "Lost",
        mesh: {
          positions: [
            [5, 5],
            [6, 5],
            [5, 6],
          ],
          attributes: { shade: [0, 1, 1] },
        },
      },
    ],
    controls: [
      { name: "Level", type: "slider", sets: "uniforms.level", range: [0, 1] },
      { name: "Full", type: "switch", sets: "uniforms.level", off: 0.5, on: 1 },
    ],
  };
  open({ passes: [{ name: "Map" }], objects: [{ mesh: "cube", texture: "pass:Map" }] });
  send("editing", { object: "" });
  open({
    objects: [{ name: "A", mesh: "cube", color: "red", position: [0, 0, 1] }],
    order: ["A"],
    controls: [
      { name: "Colour", type: "color", sets: "A.color" },
      { name: "Order", type: "order", sets: "order" },
      { name: "Place", type: "point", sets: "A.position" },
      { name: "Way", type: "direction", sets: "A.position" },
    ],
  });
  send("describe");
  open({ objects: 1 });
  open(scene);
  send("supply", { name: "notes.md", kind: "text" }, "Some notes");
  send("resume");
  send("fileNames", {}, JSON.stringify(scene));
  const layers = [{}, {}, { objects: { Shown: { uniforms: { level: [0.25] } } } }];
  send("check", { step: "", layers });
  send("setLayers", { layers });
  send("set", { name: "Level", value: 0.75 });
  send("amendments", { after: "control" });
  send("starter", { fragment: scene.shaders.fragment });
  send("shaderStage", {}, scene.shaders.vertex);
  send("editing", { object: "Shown" });
  send("readable", { json: scene });
  send("restoreState", {}, JSON.stringify(send("saveState")));
  for (const name of ["describe", "outcome", "editCount", "sceneText", "document"]) send(name);
  for (const name of ["stats", "time", "play", "pause"]) send(name);

  send("pick", middle);
  for (const phase of ["down", "up"]) send("pointer", { ...middle, phase, id: 1, touch: false });
  send("overHandle", { ...middle, touch: false });
  send("key", { key: "n" });
  send("zoom", { factor: 1 });
  send("zoomAt", { ...middle, factor: 1 });

  send("inspect frame");
  send("inspect camera");
  const vertices = [{ index: 0, clip: [5, 5, 0, 1] }];
  send("inspect objects", { objects: [{ name: "Lost", vertices }], time: 0 });
  send("inspect node", { path: [], from: 0, count: 2 });
  send("inspect walk", { move: 1 });
  send("inspect select", { object: "Shown" });
  send("inspect release");
  open({ bodies: [{ name: "Under", radius: 0.01 }, { name: "Sun" }] });
  send("inspect bodies", middle);
  send("inspect invisibleBodies");
  send("showPrediction");
  open({ program: "gl.flush();" });
  send("describe");
  open({ objects: [], exercise: { task: "Do it.", solution: {}, hints: ["So."] } });
  for (const name of ["describe", "submission", "close"]) send(name);

  try {
    send("levitate");
  } catch ({ message }) {
    return { sent, refusal: message };
  }
  return { sent };
}

/** Runs in the page. The same, for the inspector. */
async function askInspector() {
  const vertex = `attribute vec3 position; uniform mat4 model; varying vec2 p;
    void main() { p = position.xy; gl_Position = model * vec4(position, 1); }`;
  const square = (name, x, body) => ({
    name,
    mesh: "square",
    position: [x, 0, 0],
    texture: "glassbox:tile.png",
    shaders: { vertex, fragment: `uniform sampler2D map; varying vec2 p; void main() { ${body} }` },
  });
  const shown = square("Shown", 0, "float x = sqrt(p.x - 9.0); gl_FragColor = texture2D(map, p);");
  const engine = await internals.startEngine(99);
  const sent = [];
  const asker =
    (frame) =>
    (name, args = {}) => {
      const isSlow = /^(pixel|paint|invisible|picture|thumbnails|diagnose)$/.test(name);
      let answer = frame.ask(name, args);
      while (isSlow && answer === null) answer = frame.ask(name, args);
      sent.push({ name, answer });
    };
  const capture = (objects) => {
    engine.send("open", { file: "a", step: "", seed: "" }, JSON.stringify({ objects }));
    const frame = engine.capture();
    sent.push({ name: "open", answer: null });
    return asker(frame);
  };
  const middle = { x: 50, y: 50, reach: 0, closely: true };

  let ask = capture([
    shown,
    square("Lost", 9, ""),
    square("Discarded", 0, "gl_FragColor = vec4(1); discard;"),
  ]);
  ask("pixel", middle);
  ask("compare", { color: [1, 0, 1] });
  ask("vertex", { object: "Shown", index: 0 });
  ask("edges", { object: "Shown" });
  ask("traceVertex", { object: "Shown", index: 0 });
  ask("traceFragment", { fragment: 0 });
  ask("moment", { at: 1 });
  ask("move", { at: 0, how: "over", breakpoints: [] });
  ask("seek", { variable: "x" });
  ask("hover", { at: 0, line: 1, column: 68 });
  ask("paint", { at: 0, variable: "x", time: 0 });
  ask("texture", { at: 1, read: 0 });
  ask("object", { object: "Shown", index: 0 });
  ask("rows", { number: 1, from: 0, count: 2 });
  ask("stages", { from: 1, count: 2 });
  ask("stage", { number: 2 });
  for (const name of ["steps", "objects", "invisible", "picture", "close"]) ask(name);
  // The GPU never draws this one.
  ask = capture([square("Endless", 0, "for (int i = 0; i < 99999999; i++) gl_FragColor += 1.0;")]);
  ask("pixel", middle);

  // A page whose second pass reads its first, and a picture that only the GPU has.
  const { gl, frames } = internals.recordedContext(99);
  const program = gl.createProgram();
  for (const [type, source] of [
    [
      gl.VERTEX_SHADER,
      "attribute vec4 p; uniform mat4 m; void main() { gl_Position = m * p; gl_PointSize = 9.0; }",
    ],
    [
      gl.FRAGMENT_SHADER,
      "uniform sampler2D s; void main() { gl_FragColor = texture2D(s, vec2(0)); }",
    ],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.uniformMatrix4fv(
    gl.getUniformLocation(program, "m"),
    false,
    new DOMMatrix().translate(0, 0, 0.5).toFloat32Array(),
  );
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 9, 9]), gl.STATIC_DRAW);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(0);
  const [target] = [1, 1100].map((side) => {
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, new ImageData(side, side));
    gl.generateMipmap(gl.TEXTURE_2D);
    return texture;
  });
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
  gl.drawArrays(gl.POINTS, 0, 1);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.bindTexture(gl.TEXTURE_2D, target);
  gl.drawArrays(gl.POINTS, 0, 1);
  gl.drawArrays(gl.POINTS, 1, 1);
  const module = await frames.started;
  const unread = new internals.Frame(module);
  asker(unread)("capture", { context: frames.recorder.id, page: {} });
  asker(unread)("diagnose", { withNotes: true });
  const { frame } = await frames.captureWhole();
  ask = asker(frame);
  ask("pixel", middle);
  ask("traceFragment", { fragment: 0 });
  ask("moment", { at: 0 });
  ask("diagnose", { withNotes: true });
  ask("object", { object: "Draw 2", index: 0 });
  ask("thumbnails", { number: 1 });
  for (const number of [1, 2]) ask("state", { number });
  asker(new internals.Frame(module))("openTarget", { frame: frame.id, pass: 0 });
  ask("follow", { calls: ["levitate"], isWebGl2: false, attributes: {}, width: 1, height: 1 });
  ask("cost");
  // A program whose one shader does not compile.
  const calls = ["createShader", "compileShader"];
  const context = new internals.Frame(module);
  ask = asker(context);
  ask("follow", { calls, isWebGl2: false, attributes: {}, width: 1, height: 1, isProgram: true });
  const outcome = new TextEncoder().encode(JSON.stringify({ source: "x", log: "?" }).padEnd(32));
  const words = [1 + 256 * 2, 1, gl.VERTEX_SHADER, 2 + 256 * 7, 1, 0, 32];
  const pieces = [Float64Array.from(words), new Float64Array(outcome.buffer)];
  internals.recordCalls(module, context.id, pieces, true);
  ask("capture", { context: context.id, page: {} });
  ask("call", { call: 1 });
  ask("shaderErrors");
  ask("unfollow");
  ask("names", { names: [] });

  try {
    ask("levitate");
  } catch ({ message }) {
    return { sent, refusal: message };
  }
  return { sent };
}

/** Runs in the page. The same, for the judge. */
async function tellJudge() {
  const module = await internals.startJudge();
  const sent = [];
  const send = (name, args = {}, payload = "") => {
    const answer = internals.runCommand(module, 1, { do: name, ...args }, payload);
    sent.push({ name, answer });
    return answer;
  };
  const run = (name, args) => {
    send(name, args);
    while (send("advance") === null);
  };
  const submit = (answer, exercise) =>
    send("submit", {
      submission: { start: { ...answer, exercise }, answer, state: { version: 1 } },
      seed: "",
    });

  const cube = { objects: [{ name: "Box", mesh: "cube" }] };
  submit(cube, { task: 1 });
  submit(cube, { task: "task.md", solution: { objects: [{ name: "Box", color: "red" }] } });
  send("supply", { name: "task.md", kind: "text" }, "Paint it.");
  for (const name of ["resume", "solution", "advance"]) send(name);
  run("judge", { slips: [] });
  run("pictures", { width: 30, height: 20, isForView: true });

  const tries = [
    { time: 0 },
    { key: "p" },
    { click: [0, 0] },
    { press: "Go" },
    { call: "1", says: "One" },
  ];
  submit({ program: "" }, { task: "", solution: { program: "go();" }, tries });
  send("program");
  run("judge", { slips: [] });
  send("turn", { fault: "", line: 0, value: null });
  send("burst", { followsShowing: true });
  send("ran", { follow: null, names: [] });

  submit({ program: "1;" }, { task: "", solution: {}, tries: [{ call: "1" }] });
  run("judge", { slips: [] });
  for (const is of [null, 1]) send("turn", { fault: "", line: 0, value: { is } });
  send("ran", { follow: null, names: [] });
  while (send("advance") === null);
  send("close");

  try {
    send("levitate");
  } catch ({ message }) {
    return { sent, refusal: message };
  }
  return { sent };
}

for (const [module, sendEverything] of Object.entries({
  engine: tellEngine,
  inspector: askInspector,
  judge: tellJudge,
})) {
  test(`the ${module}'s answers`, async (t) => {
    const page = await openInternals(browser, t);
    const { sent, refusal } = await page.evaluate(sendEverything);

    const results = sent.map(({ name, answer }) =>
      compare(answer, declared[module].get(name)[1], name),
    );
    await t.test("have the declared types, and no other fields", () => {
      assert.deepEqual(new Set(sent.map(({ name }) => name)), new Set(declared[module].keys()));
      assert.deepEqual([...new Set(results.flatMap(({ faults }) => faults))], []);
    });

    await t.test("have every field that is declared, at one time or another", () => {
      const seen = new Set(results.flatMap(({ fields }) => fields));
      assert.deepEqual(
        answerContents(module).fields.filter((field) => !seen.has(field)),
        [],
      );
    });

    await t.test("include an error for a message that it does not know", () => {
      assert.match(refusal, /no message "levitate"/);
    });
  });
}
