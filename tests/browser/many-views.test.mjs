import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { dataUrl, disc, lessons, orbit } from "./support/figures.mjs";
import { assertNear, looksSame, rgb, screenshot, snapshot } from "./support/pixels.mjs";
import { allReady, rest, spy } from "./support/spies.mjs";

const browser = useBrowser();
const head = "<style>glassbox-view { width: 120px; --glassbox-aspect-ratio: 1 }</style>";
const figure = (id, scene, more = "") =>
  `<glassbox-view id="${id}" panels="" src="${dataUrl(scene)}" ${more}></glassbox-view>`;

async function open(t, body, options) {
  const page = await browser.openHtml(t, body, { head, beforeLoad: spy, ...options });
  await allReady(page);
  return page;
}

async function assertShows(page, id, color) {
  await rest(page);
  const seen = await screenshot(page, `#${id}`);
  assertNear(seen.at(seen.width / 2, seen.height / 2), rgb(color), 3, id);
}

/** A scene file whose answer waits for `release`. */
function heldBack(path, scene) {
  let release;
  const until = new Promise((resolve) => {
    release = resolve;
  });
  return { url: browser.server.add(path, JSON.stringify(scene), { until }), release };
}

test("50 views share one context and one wasm instance, and each shows its own scene", async (t) => {
  const colors = Array.from({ length: 50 }, (_, i) => `#ff${(16 + 4 * i).toString(16)}00`);
  const views = colors.map((color, i) => figure(`v${i}`, disc(color)));
  const page = await open(
    t,
    `<main style="display: flex; flex-wrap: wrap; width: 1200px">${views.join("")}</main>`,
  );
  await rest(page);
  const seen = await screenshot(page, "main");
  for (const [i, color] of colors.entries()) {
    assertNear(
      seen.at(60 + 120 * (i % 10), 60 + 120 * Math.floor(i / 10)),
      rgb(color),
      1,
      `view ${i}`,
    );
  }
  assert.deepEqual(await page.evaluate(() => [glContexts.size, spied.memories.length]), [1, 1]);
});

test("views of one scene keep their own time, selection and camera", async (t) => {
  const page = await open(t, figure("a", orbit, "paused") + figure("b", orbit, "paused"));
  const untouched = await snapshot(page, "#b");
  await page.evaluate(() => a.seek(3));
  await page.locator("#a").click({ position: { x: 60, y: 24 } });
  await page.keyboard.press("+");
  assert.deepEqual(await page.locator("[part=label]").allTextContents(), ["Earth", ""]);
  assert.deepEqual(await page.evaluate(() => [a.time, b.time]), [3, 0]);
  assert.equal((await snapshot(page, "#b")).differences(untouched), 0);
});

test("views of different sizes are copied whole from the shared canvas", async (t) => {
  const sizes = ["width: 333px; height: 101px", "width: 77px; height: 290px"];
  const page = await open(
    t,
    sizes.map((size, i) => figure(`v${i}`, orbit, `paused style="${size}"`)).join(""),
  );
  await rest(page);
  for (const id of ["#v0", "#v1"]) {
    assert.ok(looksSame(await screenshot(page, id), await snapshot(page, id)));
  }
});

test("only a visible view draws, and its frames create no GL objects", async (t) => {
  const page = await open(
    t,
    `${figure("a", orbit)}<div style="height: 3000px"></div>${figure("b", orbit)}`,
  );
  await page.waitForFunction(() => a.time > 0 && spied.clears > 2);
  const [frames, clears, created] = await page.evaluate(() =>
    Promise.all(["frames", "clears", "created"].map((name) => spied.growth(name))),
  );
  assert.ok(clears > 0 && clears <= frames + 1, `${clears} pictures in ${frames} frames`);
  assert.equal(created, 0);
  assert.equal(await page.evaluate(() => b.time), 0);
  await page.evaluate(() => b.scrollIntoView());
  await page.waitForFunction(() => b.time > 0);
});

test("a page asks for no frames while its views are paused, still, hidden or off screen", async (t) => {
  const page = await open(
    t,
    `${figure("paused", orbit, "paused")}${figure("still", disc("#ff0000"))}
    ${figure("none", orbit, 'style="display: none"')}
    <details><summary>More</summary>${figure("folded", orbit)}</details>
    <div style="height: 3000px"></div>${figure("far", orbit)}`,
  );
  const changes = {
    paused: ["paused.play()", "paused.pause()"],
    none: ["none.style.display = ''", "none.hidden = true"],
    folded: ["folded.parentNode.open = true", "folded.parentNode.open = false"],
    far: ["far.scrollIntoView()", "scrollTo(0, 0)"],
  };
  await rest(page);
  for (const [id, [start, stop]] of Object.entries(changes)) {
    assert.equal(await page.evaluate(`${id}.time`), 0, id);
    await page.evaluate(start);
    await page.waitForFunction(`${id}.time > 0`);
    await page.evaluate(stop);
    await rest(page);
  }
});

test("the clock follows elapsed time at any refresh rate, and does not leap after a stall", async (t) => {
  const page = await browser.openHtml(t, figure("view", orbit), {
    head,
    beforeLoad: () => {
      let now = 0;
      globalThis.waiting = [];
      performance.now = () => now;
      globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
      globalThis.run = (frames, seconds) => {
        const start = view.time;
        for (let i = 0; i < frames; i++) {
          now += (1000 * seconds) / frames;
          for (const callback of waiting.splice(0)) callback(now);
        }
        return view.time - start;
      };
    },
  });
  await allReady(page);
  await page.waitForFunction(() => run(1, 0.01) > 0, null, { polling: 20 });
  const [slow, fast, stall] = await page.evaluate(() => [run(30, 0.5), run(72, 0.5), run(1, 600)]);
  assertNear([slow, fast], [0.5, 0.5], 1e-6);
  assert.ok(stall <= 1.001, `${stall} seconds`);
});

test("a view can be moved, resized, removed and put back with its state", async (t) => {
  const page = await open(t, `${figure("view", orbit, "paused")}<div id="other"></div>`);
  await page.evaluate(() => view.seek(3));
  await page.locator("#view").click({ position: { x: 60, y: 24 } });
  await rest(page);
  const before = await screenshot(page);

  await page.evaluate(() => other.append(view));
  await rest(page);
  assert.ok(looksSame(await screenshot(page), before));

  const view = await page.evaluateHandle("view");
  await view.evaluate((view) => view.remove());
  await view.evaluate((view) => document.body.append(view) ?? view.ready);
  await rest(page);
  assert.ok(looksSame(await screenshot(page), before));

  await view.evaluate((view) => view.style.setProperty("width", "400px"));
  await rest(page);
  assertNear((await screenshot(page)).at(200, 80), [0, 0, 255]);
  assert.equal(await view.evaluate((view) => view.pick(200, 80)), "Earth");
});

test("a view keeps its picture while one that is not on the page draws", async (t) => {
  const page = await open(t, figure("view", disc("#ff0000")));
  await rest(page);
  const middle = await page.evaluate(async (scene) => {
    const unattached = document.createElement("glassbox-view");
    await unattached.load(scene);
    await spied.rest();
    const { width, height, data } = unattached.snapshot();
    return [...data.slice(4 * ((height / 2) * width + width / 2)).slice(0, 3)];
  }, disc("#00ff00"));
  assertNear(middle, [0, 255, 0]);
  await assertShows(page, "view", "#ff0000");
});

test("the last request wins, however late an earlier one is answered", async (t) => {
  const page = await open(t, figure("view", disc("#ffffff")));
  const requests = [
    ["#00ff00", (scene) => `view.setAttribute("src", "${dataUrl(scene)}")`],
    ["#0000ff", (scene) => `view.load(${JSON.stringify(scene)})`],
  ];
  for (const [i, [color, request]] of requests.entries()) {
    const slow = heldBack(`/slow-${i}.json`, disc("#ff0000"));
    const asked = page.waitForRequest(slow.url);
    await page.evaluate((url) => {
      view.setAttribute("src", url);
      globalThis.overtaken = view.ready;
    }, slow.url);
    await asked;
    await page.evaluate(request(disc(color)));
    await allReady(page);
    slow.release();
    await page.evaluate(() => overtaken);
    await assertShows(page, "view", color);
  }
});

test("a view that is removed while it loads finishes when it is put back", async (t) => {
  const page = await open(t, figure("view", disc("#ffffff")));
  const slow = heldBack("/removed.json", disc("#00ff00"));
  const view = await page.evaluateHandle("view");
  const asked = page.waitForRequest(slow.url);
  await view.evaluate((view, url) => view.setAttribute("src", url), slow.url);
  await asked;
  await view.evaluate((view) => view.remove());
  slow.release();
  await view.evaluate((view) => view.ready);
  await view.evaluate((view) => document.body.append(view) ?? view.ready);
  await assertShows(page, "view", "#00ff00");
});

test("a view that is put back before its first fetch has ended shows its scene", async (t) => {
  const page = await open(t, figure("view", disc("#ffffff")));
  const slow = heldBack("/put-back.json", disc("#00ff00"));
  const view = await page.evaluateHandle("view");
  const asked = page.waitForRequest(slow.url);
  await view.evaluate((view, url) => view.setAttribute("src", url), slow.url);
  await asked;
  await view.evaluate((view) => view.remove());
  await view.evaluate((view) => document.body.append(view));
  slow.release();
  await view.evaluate((view) => view.ready);
  await assertShows(page, "view", "#00ff00");
});

test("attributes may change in any order, even while the engine starts", async (t) => {
  const page = await open(
    t,
    `<glassbox-view id="a" lesson="triangle" step="clear"></glassbox-view>
    <glassbox-view id="b" lesson="torus" step="cube" panels="" paused seed="1"></glassbox-view>
    <script>
      const changes = { step: "cube", paused: "", lesson: "torus", panels: "", seed: "1" };
      for (const [name, value] of Object.entries(changes)) a.setAttribute(name, value);
    </script>`,
  );
  assert.equal((await snapshot(page, "#a")).differences(await snapshot(page, "#b")), 0);
});

test("after a failed load, the steps of the scene that is showing still work", async (t) => {
  const page = await open(
    t,
    '<glassbox-view id="view" lesson="triangle" step="clear"></glassbox-view>',
  );
  const triangles = await page.evaluate(async () => {
    await view.load("{ broken").catch(() => {});
    view.setAttribute("step", "draw");
    await view.ready;
    return view.stats.triangles;
  });
  assert.equal(triangles, 1);
});

test("adding and removing 1,000 views leaves wasm memory and GL objects flat", async (t) => {
  const page = await open(t, '<glassbox-view lesson="triangle" panels=""></glassbox-view>');
  // This view makes a GL object at its first frame, which must come before the counting starts.
  await page.locator("glassbox-view").evaluate((view) => view.seek(0));
  const rounds = await page.evaluate(async (lessons) => {
    const rounds = [];
    for (let round = 0; round < 10; round++) {
      const views = Array.from({ length: 100 }, (_, i) => {
        const view = document.createElement("glassbox-view");
        Object.entries({ lesson: lessons[i % 5], panels: "", paused: "" }).map((each) =>
          view.setAttribute(...each),
        );
        return document.body.appendChild(view);
      });
      await Promise.all(views.map((view) => view.ready));
      for (const view of views.slice(0, 5)) view.seek(1);
      const peak = spied.glObjects;
      for (const view of views) view.remove();
      await spied.wait(1);
      rounds.push({ peak, objects: spied.glObjects, bytes: spied.memories[0].buffer.byteLength });
    }
    return rounds;
  }, lessons);
  assert.ok(rounds[1].peak > rounds[1].objects, "the views had GL objects of their own");
  assert.deepEqual(rounds.at(-1), rounds[1]);
});

test("the script may come twice, deferred, or after the elements", async (t) => {
  const script = '<script src="/glassbox.js"></script>';
  const view = figure("view", disc("#00ff00"));
  const bodies = {
    twice: script + view + script,
    deferred: script.replace(">", " defer>") + view,
    late: view,
  };
  for (const [name, body] of Object.entries(bodies)) {
    const url = browser.server.add(`/${name}.html`, `<!doctype html>${head}${body}`);
    const page = await browser.open(t, url, { beforeLoad: spy });
    if (name === "late") await page.addScriptTag({ url: "/glassbox.js" });
    await allReady(page);
    await assertShows(page, "view", "#00ff00");
    assert.deepEqual(await page.evaluate(() => [glContexts.size, spied.memories.length]), [1, 1]);
  }
});

test("broken views say what is wrong, and the others carry on", async (t) => {
  const page = await browser.openHtml(
    t,
    `<glassbox-view lesson="toros"></glassbox-view>
    <glassbox-view lesson="torus" step="nowhere"></glassbox-view>
    <glassbox-view src="missing.json"></glassbox-view>
    <glassbox-view src="data:,{"></glassbox-view>${figure("good", orbit)}`,
    { head, beforeLoad: spy, allow: /404/ },
  );
  const outcomes = await page.evaluate(async () => {
    const views = [...document.querySelectorAll("glassbox-view")];
    return (await Promise.allSettled(views.map((view) => view.ready))).map((each) => each.status);
  });
  assert.deepEqual(outcomes, [...Array(4).fill("rejected"), "fulfilled"]);
  const messages = await page.locator("[part=messages]").allTextContents();
  for (const [i, pattern] of [/toros/, /nowhere/, /404/, /line 1/, /^\s*$/].entries()) {
    assert.match(messages[i], pattern);
  }
  await page.evaluate(() => good.scrollIntoView());
  await page.waitForFunction(() => good.time > 0);
  assertNear((await screenshot(page, "#good")).at(60, 60), [255, 255, 255]);
});
