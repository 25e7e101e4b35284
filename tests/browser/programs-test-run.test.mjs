// Running a program out of sight, as an exercise does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { lineWith, sliding } from "./support/programs.mjs";

const browser = useBrowser();

/** Gives a function that makes a test run, with each burst as a list of its calls. */
async function testRunner(t) {
  const page = await browser.openHtml(t, '<script src="/glassbox-program.js"></script>');
  return (text, moves, seed = "a") =>
    page.evaluate(
      async ([text, plan]) => {
        const { testRun } = globalThis[Symbol.for("glassbox.parts")].program;
        const { follow, names, start, moves } = await testRun(text, plan);
        const callsIn = ({ words }) => {
          const calls = [];
          for (let at = 0, site = 0; at < words.length; at += 1 + (words[at] >> 8)) {
            const given = [...words.subarray(at + 1, at + 1 + (words[at] >> 8))];
            if (words[at] % 256 === 0) site = given[0];
            else
              calls.push({
                name: follow.calls[(words[at] % 256) - 1],
                site: names[site - 1],
                given,
              });
          }
          return calls;
        };
        const plain = ({ bursts, ...rest }) => ({ ...rest, calls: bursts.flatMap(callsIn) });
        const frames = document.querySelectorAll("iframe").length;
        return { follow, frames, start: plain(start), moves: moves.map(plain) };
      },
      [text, { width: 64, height: 32, seed, moves }],
    );
}

test("a test run has each move's calls, with their lines and their texels", async (t) => {
  const testRun = await testRunner(t);
  const text = `${sliding}
    const tile = new OffscreenCanvas(1, 1);
    tile.getContext("2d").fillRect(0, 0, 1, 1);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    setTimeout(() => gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, tile), 900);`;
  const { follow, frames, start, moves } = await testRun(text, [{ time: 0.25 }, { time: 1 }]);
  assert.deepEqual([follow.width, follow.height, follow.isWebGl2, frames], [64, 32, true, 0]);
  for (const { name, site } of [...start.calls, ...moves[0].calls])
    assert.match(text.split("\n")[site.slice("line ".length) - 1], new RegExp(`gl.${name}\\(`));
  assert.equal(moves[0].calls.find(({ name }) => name === "uniform1f").given[1], 0.25);
  const [upload] = moves[1].calls;
  assert.equal(upload.site, `line ${lineWith(text, "texImage2D")}`);
  const texel = new Uint8Array(Float64Array.of(upload.given.at(-1)).buffer, 0, 4);
  assert.deepEqual([...texel], [0, 0, 0, 255]);
});

test("a test run makes keys, clicks and calls", async (t) => {
  const testRun = await testRunner(t);
  const text = `const heard = [];
    class Pair { both = new Float32Array([1, NaN]); none; }
    canvas.addEventListener("keydown", (e) => heard.push(e.code));
    document.onkeypress = (e) => heard.push(e.charCode);
    onkeyup = (e) => heard.push(e.keyCode);
    canvas.onmousedown = (e) => heard.push([e.clientX, e.offsetY]);
    for (const label of ["Faster", "Pause it"])
      Object.assign(document.body.appendChild(document.createElement("button")), { textContent: label, onclick: () => heard.push(label) });
    function fail() {
      throw new Error("No");
    }`;
  const plan = [
    ...[
      { key: "p" },
      { key: "ArrowUp" },
      { click: [0.25, 0.5] },
      { press: "pause" },
      { press: "Stop" },
    ],
    ...["heard", "new Pair()", "fail()", "[Math.random(), Date.now()]"].map((call) => ({ call })),
  ];
  const { follow, moves } = await testRun(text, plan);
  const [missing, heard, pair, failed, chance] = moves.slice(4);
  assert.equal(follow, null);
  assert.match(missing.exception.message, /no “Stop” button/);
  assert.deepEqual(heard.value, ["KeyP", 112, 80, "ArrowUp", 38, [16, 16], "Pause it"]);
  assert.deepEqual(pair.value, { both: [1, { notFinite: "NaN" }], none: { undefined: true } });
  assert.deepEqual(failed.exception, { message: "Error: No", line: lineWith(text, "throw") });
  assert.deepEqual((await testRun(text, plan)).moves.at(-1), chance);
  assert.notDeepEqual((await testRun(text, plan, "b")).moves.at(-1), chance);

  const { start } = await testRun("\nlet a = ;", plan);
  assert.deepEqual(start.exception, { message: "SyntaxError: Unexpected “;”.", line: 2 });
});

test("a program's canvas has been laid out by its first line, however busy the browser is", async (t) => {
  const testRun = await testRunner(t);
  const widthAtStart = async () =>
    (await testRun("const width = canvas.clientWidth;", [{ call: "width" }])).moves[0].value;
  for (let round = 0; round < 4; round++)
    assert.deepEqual(await Promise.all([1, 2, 3, 4].map(widthAtStart)), [64, 64, 64, 64]);
});

test("the guards and marks do not change what a program means", async (t) => {
  const testRun = await testRunner(t);
  const text = `"use strict"
    const out = []
    const pair = () => ({ a: 1 }), twice = x=>y=>x*y
    function strict() { "use strict"; return this }
    function empty() {}
    function hoists() { const early = late(); var late; function late() { return 1 } return early }
    out.push(hoists(), pair.name)
    outer: inner: for (const i of [1, 2]) for (;;) { out.push(i); continue outer }
    let n = 0
    do n++; while (n < 3) out.push(n)
    if (n) for (const k in { k: 1 }) out.push(k); else out.push("never")
    while (n--);for(;;)break;for(;;)break
    function* each() { out.push(yield 1) }
    const walk = each(); walk.next(); walk.next("sent")
    class A { constructor(...all) { this.all = all } }
    class B extends A { constructor() { super(...[1, 2]) } get two() { return this.all.at((0, 1)) } }
    try { throw(7) } catch (thrown) { out.push(thrown) }
    out.push(pair().a, twice(2)(3), strict() === undefined, new B().two, \`\${empty?.()}\`, Math.max(/* none */) < 0) // end`;
  const { start, moves } = await testRun(text, [{ call: "out" }]);
  assert.equal(start.exception, null);
  assert.deepEqual(moves[0].value, new Function(`${text}\nreturn out;`)());
});
