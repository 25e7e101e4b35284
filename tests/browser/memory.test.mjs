import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { flat, green, retype, shows, squareScene } from "./support/editing.mjs";
import { spy } from "./support/spies.mjs";
import { until } from "./support/until.mjs";

const browser = useBrowser();

test("views that are removed are collected, whatever panel was open", async (t) => {
  const page = await browser.openHtml(
    t,
    '<button>Elsewhere</button><main style="width: 500px"></main>',
    { beforeLoad: spy },
  );
  const survivors = async () => {
    await page.requestGC();
    return page.evaluate(() => gone.flatMap(([kind, view]) => (view.deref() ? kind : [])));
  };
  // Locators would keep what they found alive, so this is all done in the page.
  await page.evaluate(async () => {
    window.gone = [];
    const waitsFor = {
      controls: ".toolbar",
      text: ".prose",
      editor: ".cm-line",
      inspector: ".tool *",
    };
    for (const [panel, selector] of Object.entries(waitsFor)) {
      for (let i = 0; i < 3; i++) {
        const view = document.createElement("glassbox-view");
        view.setAttribute("lesson", "shader-sphere");
        view.setAttribute("panels", `controls ${panel}`);
        document.querySelector("main").append(view);
        await view.setShaders({ fragment: "void main() { gl_FragColor = vec4(1); }" });
        while (!view.shadowRoot.querySelector(selector)) await spied.wait(1);
        view.remove();
        gone.push([panel, new WeakRef(view)]);
      }
    }
    const unplaced = document.createElement("glassbox-view");
    await unplaced.load({ objects: [{ mesh: "cube" }] });
    gone.push(["never on the page", new WeakRef(unplaced)]);
  });
  await until(async () => (await survivors()).length === 0).catch(() => {});
  assert.deepEqual(await survivors(), []);
  // The engine's share of the last one is given back when it is collected.
  const withMesh = () => page.evaluate(() => spied.glObjects);
  const before = await withMesh();
  await page.evaluate(async () => {
    const view = document.createElement("glassbox-view");
    await view.load({
      objects: [
        { mesh: "cube", shaders: { fragment: "void main() { gl_FragColor = vec4(0.5); }" } },
      ],
    });
  });
  const held = await withMesh();
  assert.ok(held > before);
  await until(async () => (await survivors()) && (await withMesh()) < held);
});

test("a view that is put back has its editor, with what was typed", async (t) => {
  const page = await browser.openView(t, 'lesson="shader-sphere" step="flat" panels="editor"', {
    width: 400,
  });
  await retype(page, flat(green));
  await page.evaluate(async () => {
    const taken = view;
    taken.remove();
    await new Promise(setTimeout);
    document.body.append(taken);
    await taken.ready;
  });
  assert.ok(await shows(page, green));
  await page.locator(".cm-line", { hasText: "1.000" }).waitFor();
});

test("running out of memory is said in words, and the last scene goes on", async (t) => {
  const page = await browser.openView(t, "", { width: 200, allow: /OOM/ });
  await page.evaluate((json) => view.load(json), squareScene({ color: "lime" }));
  const message = await page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("Maximum memory size exceeded");
    };
    return view
      .load({ bodies: [{ belt: { count: 1_500_000, distance: 1 } }] })
      .catch((error) => error.message);
  });
  assert.match(message, /run out of memory/);
  assert.match(await page.locator("[part=messages]").textContent(), /run out of memory/);
  assert.ok(await shows(page, green));
});
