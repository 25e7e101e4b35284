// The "Why can't I see it?" that nobody asked for: it is cheap, and it is true.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { scene } from "./support/mistakes.mjs";

const browser = useBrowser();

/** Runs in the page. Counts draw calls and the pixels that are read back. */
function countWork() {
  globalThis.work = { draws: 0, pixels: 0 };
  const { prototype } = WebGL2RenderingContext;
  for (const name of ["drawArrays", "drawElements", "readPixels"]) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      if (name === "readPixels") work.pixels += args[2] * args[3];
      else work.draws++;
      return original.apply(this, args);
    };
  }
}

const side = 200;

async function open(t, panels) {
  const page = await browser.openView(t, `panels="${panels}" paused`, {
    width: side,
    beforeLoad: countWork,
    head: "<style>:root { --glassbox-padding: 0 }</style>",
  });
  const load = (loaded) =>
    page.evaluate(async (each) => {
      await view.load(each);
      globalThis.work = { draws: 0, pixels: 0 };
    }, loaded);
  return { page, load, offer: page.locator(".offer"), work: () => page.evaluate(() => work) };
}

/** Always there to be found, so the offer's coming shows that the search is over. */
const lost = { name: "Lost", mesh: "cube", position: [0, 0, 60] };

/** 7 × 7 × 7 cubes that touch. From straight ahead, only the nearest 49 show. */
const block = (look) =>
  Array.from({ length: 343 }, (_, i) => ({
    name: `Cube ${i}`,
    mesh: "cube",
    scale: 0.3,
    position: [i % 7, Math.floor(i / 7) % 7, Math.floor(i / 49)].map((cell) => 0.3 * (cell - 3)),
    ...look,
  }));

test("a solid block of cubes costs a few drawings of the scene, not one for each", async (t) => {
  const { page, load, offer, work } = await open(t, "editor");
  const assertCostsAtMost = async (drawings) => {
    const { draws, pixels } = await work();
    assert.ok(draws <= drawings * 343, `${draws} draw calls`);
    assert.ok(pixels <= drawings * side * side, `${pixels} pixels read`);
  };

  await t.test("unasked, and the offer owns that there may be more", async () => {
    await load(scene(block()));
    await offer.getByText("And at least 7 more.").waitFor();
    await assertCostsAtMost(10);
    assert.match(await offer.innerText(), /^Why can't I see Cube 0\? .* Cube \d+ is in front/);
  });

  await t.test("explain() still finds every one", async () => {
    await page.evaluate(() => {
      globalThis.work = { draws: 0, pixels: 0 };
    });
    const found = await page.evaluate(() => view.explain());
    await assertCostsAtMost(10);
    assert.deepEqual(
      found.map(({ object, cause }) => `${object} ${cause}`),
      Array.from({ length: 294 }, (_, i) => `Cube ${i} hidden`),
    );
  });

  await t.test("also when the cubes are see-through, or turn", async () => {
    await load(scene([lost, ...block({ color: "#ff800080" })]));
    await offer.getByText("Why can't I see Lost?").waitFor();
    await assertCostsAtMost(25);
    await load(scene({ name: "Block", spin: [0, 1, 0], children: block() }));
    await offer.getByText("Why can't I see Cube").first().waitFor();
    await assertCostsAtMost(15);
  });
});

test("the Why? tab says how many objects it left out", async (t) => {
  const { page, load, work } = await open(t, "inspector");
  await page.getByRole("tab", { name: "Why?" }).click();
  await load(scene(block()));
  await page.getByText("And 274 more.").waitFor();
  assert.equal(await page.locator(".finding").count(), 20);
  assert.ok((await work()).draws < 20 * 343);
});

/** A cube that swings round the eye, and so is in sight for a quarter of each turn. */
const swinging = (motion, controls = []) =>
  scene(
    [
      lost,
      { name: "Arm", ...motion, children: [{ name: "It", mesh: "cube", position: [0, 0, -3] }] },
    ],
    { camera: { eye: [0, 0, 0], target: [0, 0, -1], fov: 70 }, controls },
  );

test("nothing is said of an object that is only passing out of sight", async (t) => {
  const { page, load, offer } = await open(t, "controls editor");
  const assertOnlyLost = async (what) => {
    await offer.waitFor();
    assert.deepEqual(await offer.locator("bdi").allInnerTexts(), ["Lost"], what);
    const unseen = await page.evaluate(() => view.explain());
    assert.ok(
      unseen.some(({ object }) => object === "It"),
      what,
    );
    await offer.getByRole("button").click();
  };
  for (const rate of [120, 10]) {
    for (const angle of [70, 90, 135, 180, 225, 270]) {
      await load(swinging({ rotation: [angle, 0, 0], spin: [rate, 0, 0] }));
      await assertOnlyLost(`from ${angle}° at ${rate}° a second`);
    }
  }

  const hold = { name: "Hold", type: "button", does: "hold-tumble", of: "Arm" };
  await load(swinging({ rotation: [180, 0, 0], tumble: { rate: 120, axis: "x" } }, [hold]));
  await page.getByRole("button", { name: "Hold" }).click();
  await assertOnlyLost("while it is held");
});

test("an offer that has been closed comes back only with something new to say", async (t) => {
  const { page, load, offer } = await open(t, "controls editor");
  const near = { name: "Near", mesh: "cube", position: [0, 0, 0] };
  const controls = [{ name: "Along", type: "slider", sets: "Near.position.x", range: [0, 90] }];
  await load(scene([lost, near], { controls }));
  await offer.getByRole("button").click();
  await page.getByRole("slider", { name: "Along" }).fill("0.1");
  await page.waitForTimeout(1500);
  assert.equal(await offer.isVisible(), false);
  await page.getByRole("slider", { name: "Along" }).fill("90");
  await offer.getByText("Why can't I see Near?").waitFor();
});

test("an offer is taken back when the object comes into sight after all", async (t) => {
  const { page, load, offer } = await open(t, "editor");
  // It stays behind the camera for longer than the offer looks ahead.
  const vertex = `attribute vec3 position; uniform mat4 projection, view; uniform float time;
    void main() { gl_Position = projection * view * vec4(position + vec3(0, 0, time < 100.0 ? 9 : 0), 1); }`;
  const fragment = "void main() { gl_FragColor = vec4(1); }";
  await load(scene([lost, { name: "It", mesh: "cube", shaders: { vertex, fragment } }]));
  await page.evaluate(() => view.play());
  await offer.getByText("Why can't I see It?").waitFor();

  // From here on each frame takes a second, and nothing else tells the view that anything changed.
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    let skipped = 0;
    globalThis.requestAnimationFrame = (draw) =>
      request((now) => {
        skipped += 1000;
        draw(now + skipped);
      });
  });
  await offer.getByText("Why can't I see It?").waitFor({ state: "detached" });
  assert.deepEqual(await offer.locator("bdi").allInnerTexts(), ["Lost"]);
});
