import assert from "node:assert/strict";
import { test } from "node:test";
import { fromDisk, nextFrames, useBrowser } from "./support/browser.mjs";
import { dataUrl, disc } from "./support/figures.mjs";
import { assertNear, screenshot, snapshot } from "./support/pixels.mjs";
import { startServer } from "./support/server.mjs";
import { allReady, rest, spy } from "./support/spies.mjs";

const browser = useBrowser();
const anyOrigin = { headers: { "access-control-allow-origin": "*" } };
const embed = (parameters) => `embed.html?${new URLSearchParams(parameters)}`;

/** `where` is a page or a frame. */
async function viewIn(where) {
  const view = where.locator("glassbox-view");
  await view.evaluate((view) => view.ready);
  return view;
}

async function frameIn(page) {
  const frame = await (await page.locator("iframe").first().elementHandle()).contentFrame();
  await viewIn(frame);
  return frame;
}

async function otherServer(t) {
  const server = await startServer();
  t.after(() => server.close());
  return server;
}

test("embed.html takes the element's attributes as parameters, and no others", async (t) => {
  const attributes = { lesson: "torus", step: "cube", panels: "", paused: "", seed: '"><b>' };
  const page = await browser.open(
    t,
    fromDisk(embed({ ...attributes, style: "color: red", onclick: "x" })),
  );
  const view = await viewIn(page);
  const found = await view.evaluate((view) =>
    [...view.attributes].map((each) => [each.name, each.value]),
  );
  assert.deepEqual(Object.fromEntries(found), attributes);
  assert.deepEqual(await page.locator("[part=picture]").boundingBox(), {
    x: 0,
    y: 0,
    width: 1280,
    height: 800,
  });

  await page.goto(fromDisk("embed.html"));
  await page.getByRole("heading", { name: "names no lesson" }).waitFor();
});

test("embed.html works in a sandbox that allows scripts, and gives advice in one that does not", async (t) => {
  const address = embed({ lesson: "triangle", panels: "" });
  const page = await browser.openHtml(
    t,
    `<iframe id="with" sandbox="allow-scripts" src="${address}"></iframe>
    <iframe id="without" sandbox src="${address}"></iframe>`,
    { allow: /Blocked script execution/ },
  );
  const frame = page.frameLocator("#with");
  await viewIn(frame);
  assertNear((await snapshot(frame)).at(150, 68), [255, 255, 255]);
  await frame.locator("[part=picture]").press("n");
  assert.equal(await frame.locator("[part=label]").textContent(), "Triangle");
  assert.match(
    await page.frameLocator("#without").locator("main").innerText(),
    /needs JavaScript.*GitHub Pages/s,
  );
});

test("embed.html fetches a scene from another origin only when the reader agrees", async (t) => {
  const other = await otherServer(t);
  const src = other.add("/scene.json", JSON.stringify(disc("#00ff00")), anyOrigin);
  const own = browser.server.add("/own.json", JSON.stringify(disc("#0000ff")));
  const page = await browser.open(t, embed({ src: own, panels: "" }));
  await viewIn(page);
  assertNear((await snapshot(page)).at(640, 400), [0, 0, 255]);

  const asked = [];
  page.on(
    "request",
    (request) => request.url().startsWith(other.origin) && asked.push(request.url()),
  );
  for (const written of [src.replace("http://", "\\\\"), ` ${src.replace("http", "HTTP")}`, src]) {
    await page.goto(`${browser.server.origin}/${embed({ src: written, panels: "" })}`);
    await page.getByRole("heading", { name: new URL(src).host }).waitFor();
  }
  assert.deepEqual(asked, []);
  await page.getByRole("button", { name: "Load the scene" }).press("Enter");
  await viewIn(page);
  assertNear((await snapshot(page)).at(640, 400), [0, 255, 0]);
  assert.deepEqual(asked, [src]);
});

test("a scene that is written into the link to embed.html cannot name another origin", async (t) => {
  const mesh = (server) => server.add("/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3", anyOrigin);
  const naming = (server) =>
    embed({ src: dataUrl({ version: 1, objects: [{ name: "A", mesh: mesh(server) }] }) });
  const page = await browser.open(t, naming(browser.server), { allow: /Content Security Policy/ });
  assert.equal(await (await viewIn(page)).evaluate((view) => view.stats.triangles), 1);
  await page.goto(`${browser.server.origin}/${naming(await otherServer(t))}`);
  await page.getByRole("alert").getByText("Cannot load").waitFor();
});

/** A host that notes the heights it is asked for, as `height`, and runs `obey` for each. */
async function openHost(t, parameters, obey) {
  const page = await browser.openHtml(
    t,
    `<script>
      const heights = [];
      addEventListener("message", ({ data: { subject, height } }) => {
        if (subject !== "lti.frameResize") return;
        heights.push(height);
        ${obey};
      });
    </script>
    <iframe id="frame" width="600" height="400" frameborder="0" src="${embed({ paused: "", ...parameters })}"></iframe>`,
    { beforeLoad: spy },
  );
  const frame = await frameIn(page);
  /** The heights so far, once there are `count` and some frames have passed. */
  const heights = async (count) => {
    await page.waitForFunction(`heights.length >= ${count}`);
    await frame.evaluate(() => spied.wait(10));
    return page.evaluate("heights");
  };
  return { page, frame, heights };
}

const asCanvasDoes = 'frame.style.height = height + "px"';

test("a host such as Canvas is told each new height once, and the view then fits", async (t) => {
  const parameters = { lesson: "triangle", step: "buffer", panels: "controls text" };
  const { page, frame, heights } = await openHost(t, parameters, asCanvasDoes);
  const spare = () =>
    frame.evaluate(() => innerHeight - document.querySelector("glassbox-view").offsetHeight);
  const [first] = await heights(1);
  assert.ok(first > 700);

  await frame.locator(".listing[open] summary").first().click();
  assert.ok((await heights(2))[1] < first);
  assertNear([await spare()], [2], 1);

  await page.evaluate("frame.width = 1100");
  assert.equal((await heights(3)).length, 3);
  assertNear([await spare()], [2], 1);
});

/**
 * Runs in the page, and handles messages as Canvas does. Its code for a subject comes late, which
 * here is when the test calls `download()`.
 */
function actAsCanvas() {
  const downloaded = new Promise((resolve) => {
    window.download = resolve;
  });
  window.heard = [];
  addEventListener("message", async ({ source, data: { subject, height } }) => {
    heard.push(subject);
    const answer = (body) => source.postMessage({ subject: `${subject}.response`, ...body }, "*");
    if (!subject.startsWith("lti.")) return answer({ error: { code: "unsupported_subject" } });
    await downloaded;
    const tools = document.querySelectorAll(".tool_content_wrapper");
    if (subject === "lti.fetchWindowSize") return answer({ offset: tools[0] && { top: 0 } });
    const sender = [...document.querySelectorAll("iframe")].find((f) => f.contentWindow === source);
    (tools.length === 1 ? tools[0].firstChild : sender).style.height = `${height}px`;
    answer({});
  });
}

/** Runs in the page. In a frame, timers wait for `runTimers()`. */
function holdTimers() {
  if (parent === window) return;
  const held = [];
  window.setTimeout = (act) => held.push(act);
  window.clearTimeout = (id) => delete held[id - 1];
  window.runTimers = () => {
    for (const act of held.splice(0)) act?.();
  };
  addEventListener("message", () => {
    window.answered = true;
  });
}

test("on Canvas, the frame is resized unless that would resize an LTI tool", async (t) => {
  const tool = '<div class="tool_content_wrapper"><iframe height="50"></iframe></div>';
  for (const [other, resize, heights] of [
    ["", "", ["450px"]],
    [tool, "", ["", ""]],
    ["", "off", [""]],
  ]) {
    const src = embed({ lesson: "triangle", panels: "", paused: "", resize });
    const page = await browser.openHtml(
      t,
      `<script>(${actAsCanvas})()</script><iframe width="600" frameborder="0" src="${src}"></iframe>${other}`,
      { beforeLoad: holdTimers },
    );
    const frame = await frameIn(page);
    if (!resize) await frame.waitForFunction("window.answered");
    // However busy the machine, the refusal comes before the frame gives up, and the answer after.
    await frame.evaluate("runTimers()");
    await page.evaluate("download()");
    if (heights[0]) await page.waitForFunction("heard.includes('lti.frameResize')");
    await nextFrames(page);
    const found = await page.locator("iframe").evaluateAll((all) => all.map((f) => f.style.height));
    assert.deepEqual(found, heights);
    if (resize) assert.deepEqual(await page.evaluate("heard"), []);
  }
});

test("there is no loop with a host that pads the height, or that gains a scroll bar", async (t) => {
  for (const obey of [
    "frame.height = height + 30",
    `${asCanvasDoes}; frame.width = height > 445 ? 585 : 600`,
  ]) {
    const { heights } = await openHost(t, { lesson: "triangle", panels: "" }, obey);
    assert.deepEqual(await heights(1), [450]);
  }
});

test("in a host that ignores heights, the view fits the frame", async (t) => {
  const { frame, heights } = await openHost(t, { lesson: "torus", step: "lighting" }, "");
  assert.ok((await heights(1))[0] > 400);
  const controls = await frame.locator("[part=controls]").boundingBox();
  assertNear([controls.y + controls.height], [400], 1.5);
});

test("both of the Embed button's snippets show exactly what was on screen", async (t) => {
  const page = await browser.openView(t, 'lesson="shader-sphere" step="uniform"', {
    width: 600,
    height: 450,
  });
  await page.getByRole("slider", { name: "Amplitude" }).fill("0.7");
  for (const key of ["n", "+", "ArrowLeft"]) await page.locator("[part=picture]").press(key);
  const shown = await snapshot(page);
  await page.getByRole("button", { name: "Embed" }).click();
  const [element, iframe] = await page
    .locator("dialog textarea")
    .evaluateAll((boxes) => boxes.map((box) => box.value));

  const host = await otherServer(t);
  const body = `<!doctype html><div style="width: 600px">${element}</div><div style="width: 602px">${iframe}</div>`;
  await page.goto(host.add("/page.html", body));
  await allReady(page);
  for (const where of [page, await frameIn(page)]) {
    assertNear([(await where.locator("[part=picture]").boundingBox()).height], [450], 1);
    // A frame's height is rounded to whole pixels, and the picture has taken up the fraction.
    await (await viewIn(where)).evaluate((view) => view.style.setProperty("height", "auto"));
    assert.equal((await snapshot(where)).differences(shown), 0);
    assert.equal(await where.locator("[part=label]").textContent(), "Sphere");
  }
});

test("the Embed button keeps the time, and a pause", async (t) => {
  const page = await browser.openView(t, 'lesson="planet-mobile"');
  await page.evaluate(() => view.seek(12.5));
  await page.getByRole("button", { name: "Embed" }).click();
  await page.goto(
    browser.server.add("/timed.html", await page.locator("dialog textarea").last().inputValue()),
  );
  const view = await viewIn(await frameIn(page));
  assert.deepEqual(await view.evaluate((view) => [view.time, view.paused]), [12.5, true]);
});

async function openDeck(t, slide) {
  const page = await browser.open(t, fromDisk(`examples/slides.html#/${slide}`), {
    viewport: { width: 800, height: 450 },
    beforeLoad: spy,
  });
  await allReady(page);
  const reaches = (index) =>
    page.waitForFunction(`Reveal.isReady() && Reveal.getIndices().h === ${index}`);
  await reaches(slide);
  return { page, reaches };
}

test("in a reveal.js deck, a view keeps the keys it uses and the deck gets the rest", async (t) => {
  const { page, reaches } = await openDeck(t, 1);
  const slider = page.getByRole("slider", { name: "Amplitude" });
  await slider.press("ArrowRight");
  assert.ok(Number(await slider.inputValue()) > 0);
  await page.locator(".present").getByRole("switch").press("Space");
  assert.ok(await page.locator(".present").getByRole("switch").isChecked());
  await page.locator(".present [part=picture]").click();
  assert.equal(await page.locator(".present [part=label]").textContent(), "Sphere");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.evaluate("Reveal.getIndices().h"), 1);

  await page.keyboard.press("PageDown");
  await reaches(2);
  // The view on the slide that has gone must let go of the arrows.
  await page.keyboard.press("ArrowLeft");
  await reaches(1);
  await page.waitForFunction(() => document.querySelector(".future").getAnimations().length === 0);
  await rest(page);
});

test("in a reveal.js deck, an iframe stops and starts with its slide, and hands on paging", async (t) => {
  const { page, reaches } = await openDeck(t, 3);
  const frame = await frameIn(page);
  const isPaused = (paused) =>
    frame.waitForFunction(`document.querySelector("glassbox-view").paused === ${paused}`, null, {
      polling: 50,
    });
  await isPaused(false);
  await frame.locator("[part=picture]").click();
  await page.keyboard.press("PageDown");
  await reaches(4);
  await isPaused(true);
  await page.waitForFunction(() => document.activeElement.localName !== "iframe");
  await page.keyboard.press("ArrowLeft");
  await reaches(3);
  await isPaused(false);

  // What the presenter paused stays paused.
  await frame.getByRole("button", { name: "Pause" }).press("Enter");
  await frame.evaluate(() => {
    globalThis.started = new Promise((done) =>
      addEventListener("message", ({ data }) => data === "slide:start" && done()),
    );
  });
  await page.keyboard.press("PageUp");
  await reaches(2);
  await page.evaluate("Reveal.next()");
  assert.equal(
    await frame.evaluate(() => started.then(() => document.querySelector("glassbox-view").paused)),
    true,
  );
});

test("the example course page works from disk, on a phone", async (t) => {
  const page = await browser.open(t, fromDisk("examples/course-page.html"), {
    viewport: { width: 390, height: 844 },
    reducedMotion: "reduce",
    beforeLoad: spy,
  });
  await allReady(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await rest(page);
  assert.ok((await screenshot(page, "#mobile")).count(([red]) => red > 200) > 100);

  await page.getByRole("slider", { name: "Time" }).fill("6");
  const { width, height } = await page.locator("#clockwork").boundingBox();
  await page
    .locator("#clockwork")
    .click({ position: { x: width / 2 - (0.89 * height) / 2, y: height / 2 } });
  assert.match(await page.locator("#verdict").textContent(), /^Yes/);
});
