// What a long job leaves the page free to do, and what a quick one spares it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";

const browser = useBrowser();

/** Runs in the page. With a clock on which all is slow, gives what the bar shows between tasks. */
async function sharesShownWhileLoading(scene) {
  let now = 0;
  performance.now = () => {
    now += 1000;
    return now;
  };
  const shares = new Set();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    shares.add(view.shadowRoot.querySelector("progress[value]")?.value);
    port2.postMessage(0);
  };
  port2.postMessage(0);
  await view.load(scene);
  port1.close();
  return [...shares].filter((share) => share > 0 && share < 1);
}

const padding = "A long file. ".repeat(30_000);

test("a long scene's progress bar moves as each step is checked", async (t) => {
  const page = await browser.openView(t, 'panels="" paused');
  const steps = ["a", "b", "c"].map((id) => ({ id }));
  const scene = { summary: padding, objects: [{ mesh: "cube" }], steps };
  const shares = await page.evaluate(sharesShownWhileLoading, scene);
  assert.equal(shares.length, 1 + steps.length);
  assert.deepEqual(shares, shares.toSorted());
  assert.equal(await page.locator("progress").count(), 0);
  assert.equal(await page.evaluate(() => view.stats.triangles), 12);
});

test("so does a large model's, whose letters need not be ASCII", async (t) => {
  const page = await browser.openView(t, 'panels="" paused');
  const faces = "f 1 2 3\n".repeat(100_000);
  const text = `# ${"é☺😀".repeat(999)}\nv 0 0 0\nv 0.01 0 0\nv 0 0.01 0\n${faces}`;
  const mesh = { file: `data:;base64,${Buffer.from(text).toString("base64")}`, fit: false };
  const shares = await page.evaluate(sharesShownWhileLoading, { objects: [{ mesh }] });
  assert.ok(shares.length > 8, `${shares}`);
  assert.equal(await page.evaluate(() => view.stats.triangles), 100_000);
});

test("a scene that is asked for during a long load takes its place", async (t) => {
  const page = await browser.openView(t, 'panels="" paused');
  const triangles = await page.evaluate(async (summary) => {
    const long = view.load({ summary, objects: [{ mesh: "cube" }] });
    while (!view.shadowRoot.querySelector("progress")) await new Promise(queueMicrotask);
    await Promise.all([long, view.load({ objects: [{ mesh: "square" }] })]);
    return view.stats.triangles;
  }, padding);
  assert.equal(triangles, 2);
});

test("a drag of the camera sends the engine nothing but the pointer", async (t) => {
  const page = await browser.openView(t, 'lesson="torus" panels="controls" paused');
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.evaluate(() => {
    const { stringify } = JSON;
    globalThis.sent = new Set();
    JSON.stringify = (value, ...rest) => {
      if (value?.do) sent.add(value.do);
      return stringify(value, ...rest);
    };
  });
  await page.mouse.move(200, 150, { steps: 5 });
  assert.deepEqual(await page.evaluate(() => [...sent]), ["pointer"]);
});
