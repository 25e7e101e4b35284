// The C++ and the TypeScript each describe the messages between them. These fail if they differ.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { useBrowser } from "./support/browser.mjs";
import {
  answerContents,
  compare,
  declared,
  parametersOf,
  root,
} from "./support/declared-types.mjs";

const browser = useBrowser();

const cpp = (file) => readFileSync(join(root, "src/glassbox/wasm/engine", file), "utf8");
const quotedIn = (text) => [...text.matchAll(/"([^"]*)"/g)].map(([, inside]) => inside);
const sorted = (choice) => choice.split("|").sort().join("|");

test("both sides have the same messages, with the same arguments", () => {
  const table = cpp("messages.cpp").split("messageTable =")[1];
  const inCpp = [...table.matchAll(/^ {4}\{("[^"]+",(?:\s*"[^"]*")+)/gm)].map(([, row]) => {
    const [name, ...pieces] = quotedIn(row);
    const parameters = pieces.join("").match(/\S+/g) ?? [];
    return [name, parameters.map((each) => each.replace(/(?<=:).*/, sorted)).sort()];
  });
  const inTypeScript = [...declared].map(([name, [args]]) => [name, parametersOf(args).sort()]);
  assert.deepEqual(Object.fromEntries(inCpp), Object.fromEntries(inTypeScript));
});

test("both sides have the same enums, with the same names", () => {
  const functions = cpp("enum_names.h").match(/^inline .*?^\}/gms);
  const inCpp = functions.map((body) => sorted(quotedIn(body).filter(Boolean).join("|")));
  assert.deepEqual(inCpp.sort(), answerContents().choices.sort());
});

/** Runs in the page. Sends every message, to scenes that bring out every field of the answers. */
async function sendEverything() {
  const bridge = await engine.Bridge.start();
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
  send("seek", { seconds: 1 });
  send("zoom", { factor: 1 });
  send("zoomAt", { ...middle, factor: 1 });

  send("inspect scene");
  send("inspect draws");
  send("inspect pixel", { ...middle, snap: false });
  send("inspect vertex", { object: "Shown", index: 0 });
  send("inspect edges", { object: "Shown" });
  send("inspect watch", { object: "Shown", tap: 0 });
  send("inspect invisible");
  send("inspect node", { path: [], from: 0, count: 2 });
  send("inspect walk", { move: 1 });
  send("inspect select", { object: "Shown" });
  send("inspect release");
  open({ bodies: [{ name: "Sun" }] });
  send("inspect pixel", { ...middle, snap: false });
  send("showPrediction");
  send("close");

  try {
    send("levitate");
  } catch ({ message }) {
    return { sent, refusal: message };
  }
  return { sent };
}

test("the engine's answers", async (t) => {
  const { outputFiles } = await build({
    entryPoints: [join(root, "web/engine/bridge.ts")],
    bundle: true,
    write: false,
    globalName: "engine",
    loader: { ".gz": "binary" },
  });
  const page = await browser.openHtml(t, "");
  await page.addScriptTag({ content: outputFiles[0].text });
  const { sent, refusal } = await page.evaluate(sendEverything);

  const results = sent.map(({ name, answer }) => compare(answer, declared.get(name)[1], name));
  await t.test("have the declared types, and no other fields", () => {
    assert.deepEqual(new Set(sent.map(({ name }) => name)), new Set(declared.keys()));
    assert.deepEqual([...new Set(results.flatMap(({ faults }) => faults))], []);
  });

  await t.test("have every field that is declared, at one time or another", () => {
    const seen = new Set(results.flatMap(({ fields }) => fields));
    assert.deepEqual(
      answerContents().fields.filter((field) => !seen.has(field)),
      [],
    );
  });

  await t.test("include an error for a message that it does not know", () => {
    assert.equal(refusal, 'The engine has no message "levitate".');
  });
});
