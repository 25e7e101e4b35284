import assert from "node:assert/strict";
import { test } from "node:test";
import { fromDisk, useBrowser } from "./support/browser.mjs";
import { dataUrl, disc, lessons, orbit } from "./support/figures.mjs";
import { assertNear, looksSame, screenshot, snapshot } from "./support/pixels.mjs";
import { allReady, rest, spy } from "./support/spies.mjs";
import { readLesson } from "./support/student.mjs";

const browser = useBrowser();
const still = `panels="" paused src="${dataUrl(orbit)}"`;
const tall = "<style>body { height: 4000px }</style>";
const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

/** Lists the keys that reach the document untouched. */
function listen() {
  globalThis.heard = [];
  addEventListener("keydown", (event) => event.defaultPrevented || heard.push(event.key));
}

test("keys reach only the focused view, which takes only those it uses", async (t) => {
  const view = (id) =>
    `<glassbox-view id="${id}" lesson="torus" step="keyboard" paused panels="" style="width: 200px"></glassbox-view>`;
  const page = await browser.openHtml(t, `<input>${view("a")}${view("b")}`, { beforeLoad: listen });
  await allReady(page);
  const before = await snapshot(page, "#a");

  await page.locator("body > input").focus();
  for (const key of ["p", "ArrowLeft", "n"]) await page.keyboard.press(key);
  assert.equal(await page.locator("body > input").inputValue(), "np");
  assert.equal((await snapshot(page, "#a")).differences(before), 0);

  await page.evaluate(() => a.focus());
  for (const key of ["ArrowLeft", "q", "PageDown", "Control+n"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => heard.slice(3)), ["q", "PageDown", "Control", "n"]);
  assert.ok((await snapshot(page, "#a")).differences(before) > 0);
  assert.equal((await snapshot(page, "#b")).differences(before), 0);
});

test("a text box that the page puts in a view's slot keeps its keys", async (t) => {
  // Only the last step has the slot.
  const { id } = readLesson("torus").steps.at(-1);
  const page = await browser.openHtml(
    t,
    `<glassbox-view lesson="torus" step="${id}" panels="text" paused><input slot="end" id="answer"></glassbox-view>`,
  );
  await allReady(page);
  await page.locator("#answer").pressSequentially("pnb+");
  assert.equal(await page.locator("#answer").inputValue(), "pnb+");
});

test("the wheel scrolls the page, and zooms only with Ctrl", async (t) => {
  const page = await browser.openView(t, still, { head: tall });
  await page.mouse.click(10, 10);
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY === 100);
  assert.equal(await page.evaluate(() => view.pick(480, 300)), "Earth");
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.waitForFunction(() => view.pick(480, 300) === null);
  assert.equal(await page.evaluate(() => scrollY), 100);
});

test("a tap picks, a finger scrolls the page, and only a sideways one moves the camera", async (t) => {
  const page = await browser.openView(t, still, {
    head: tall,
    width: 390,
    viewport: { width: 390, height: 700 },
    hasTouch: true,
    isMobile: true,
    beforeLoad: spy,
  });
  await rest(page);
  await page.touchscreen.tap(312, 195);
  await page.getByRole("status").getByText("Earth").waitFor();
  const before = await snapshot(page);

  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 100, y: 350 });
  for (let y = 340; y > 150; y -= 10) await touch("touchMove", { x: 100, y });
  await touch("touchEnd");
  await page.waitForFunction(() => scrollY > 100);
  assert.equal((await snapshot(page)).differences(before), 0, "the camera has not moved");

  await touch("touchStart", { x: 100, y: 50 });
  for (let x = 110; x <= 200; x += 10) await touch("touchMove", { x, y: 50 });
  await touch("touchEnd");
  await page.waitForFunction(() => view.pick(295, 195) === "Sun");
});

test("no style leaks in or out", async (t) => {
  const page = await browser.openHtml(
    t,
    '<button id="own">Own</button><div id="holder" style="position: absolute; top: 50px; width: 900px"></div>',
    // With the view taller than the window, two screenshots now and then differ by several levels.
    { beforeLoad: spy, viewport: { width: 1280, height: 1200 } },
  );
  const pageStyle = () =>
    page.evaluate(() => [
      document.styleSheets.length + document.adoptedStyleSheets.length,
      ...[document.documentElement, own].map((each) => {
        const style = getComputedStyle(each);
        return [...style].map((name) => style.getPropertyValue(name));
      }),
    ]);
  const alone = await pageStyle();
  await page.evaluate(() => {
    holder.innerHTML =
      '<glassbox-view lesson="triangle" panels="controls text" paused></glassbox-view>';
  });
  await allReady(page);
  await rest(page);
  assert.deepEqual(await pageStyle(), alone);

  const view = page.locator("glassbox-view");
  const innerStyles = () =>
    view.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("*")].map((each) => {
        const style = getComputedStyle(each);
        return [...style].map((name) => style.getPropertyValue(name)).join();
      }),
    );
  const [plain, plainStyles] = [await screenshot(page, "glassbox-view"), await innerStyles()];
  /** Whether the pixels have changed, and whether the computed styles have. */
  const leaks = async () => {
    await rest(page);
    return [
      !looksSame(await screenshot(page, "glassbox-view"), plain),
      (await innerStyles()).some((style, index) => style !== plainStyles[index]),
    ];
  };
  await page.addStyleTag({
    content: `
      html { font-size: 10px; --accent: red; --paper: red; --radius: 40px }
      body { color: red; font: italic bold 40px / 3 serif; letter-spacing: 4px; direction: rtl;
        text-align: center; text-transform: uppercase; text-shadow: 2px 2px red; white-space: pre }
      #holder { left: 0 }
      button, canvas, p, h2, .view, .picture { margin: 9px !important; border: 5px solid red !important }`,
  });
  assert.deepEqual(await leaks(), [false, false]);

  // Both checks do notice a leak, even of one property into one heading.
  for (const property of ["color", "text-shadow", "font-style"]) {
    await view.evaluate(({ shadowRoot }, name) => {
      const fromPage = getComputedStyle(document.body).getPropertyValue(name);
      shadowRoot.querySelector("h2").style.cssText = `${name}: ${fromPage}`;
    }, property);
    assert.deepEqual(await leaks(), [true, true], property);
  }
});

test("custom properties and parts theme a view", async (t) => {
  const page = await browser.openView(t, 'lesson="triangle" step="buffer" panels="controls text"', {
    head: `<style>
      :root { --glassbox-background: rgb(1, 2, 3); --glassbox-text: rgb(250, 251, 252);
        --glassbox-accent: rgb(200, 100, 0); --glassbox-font: serif; --glassbox-font-size: 20px;
        --glassbox-code-font: cursive }
      glassbox-view::part(label) { color: rgb(9, 8, 7) }
    </style>`,
  });
  for (const [selector, property, value] of [
    [".figure", "backgroundColor", "rgb(1, 2, 3)"],
    ["[part=text]", "color", "rgb(250, 251, 252)"],
    ["[part=text]", "fontFamily", "serif"],
    ["[part=text]", "fontSize", "20px"],
    ["button.primary", "backgroundColor", "rgb(200, 100, 0)"],
    [".listing code", "fontFamily", "cursive"],
    ["[part=label]", "color", "rgb(9, 8, 7)"],
  ]) {
    assert.equal(await styleOf(page.locator(selector).first(), property), value, selector);
  }
});

test("a view is light or dark as its page is, whatever the system prefers", async (t) => {
  const page = await browser.openView(t, 'lesson="triangle"');
  for (const [colorScheme, pageStyle, dark] of [
    ["dark", "", false],
    ["dark", "color-scheme: light dark", true],
    ["light", "color-scheme: light dark", false],
    ["light", "color-scheme: dark", true],
    ["light", "--glassbox-color-scheme: dark", true],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(
      (style) => document.documentElement.setAttribute("style", style),
      pageStyle,
    );
    const paper = await styleOf(page.locator(".figure"), "backgroundColor");
    assert.equal(paper !== "rgb(255, 255, 255)", dark, `${colorScheme} system, "${pageStyle}"`);
  }
});

test("in an element of fixed height, the picture gives way and the controls stay in sight", async (t) => {
  const page = await browser.openView(t, 'lesson="torus" step="lighting" paused', { width: 1000 });
  for (const height of [420, 900]) {
    for (const panels of ["", "controls", "controls text"]) {
      await page.evaluate(
        `view.style.height = "${height}px"; view.setAttribute("panels", "${panels}")`,
      );
      const last = await page.locator(panels ? "[part=controls]" : "[part=picture]").boundingBox();
      const room = height - (last.y + last.height);
      assert.ok(room >= 0 && (room < 1 || panels.includes("text")), `${room}px below "${panels}"`);
      assert.ok((await page.locator("[part=picture]").boundingBox()).height > 150);
    }
  }
});

for (const [ratio, scale] of [
  [1, 1],
  [1.25, 1],
  [2, 1],
  [1, 1.5],
  [2, 0.5],
]) {
  test(`picture and picking are exact at pixel ratio ${ratio} and CSS scale ${scale}`, async (t) => {
    const page = await browser.openView(t, `panels="" src="${dataUrl(disc("#ffffff"))}"`, {
      width: 400,
      deviceScaleFactor: ratio,
      head: `<style>body { transform: translate(40px, 20px) scale(${scale}); transform-origin: 0 0 }</style>`,
      beforeLoad: spy,
    });
    await rest(page);
    const drawn = await snapshot(page);
    assert.equal(drawn.width, 400 * ratio * Math.max(scale, 1));
    if (scale >= 1) assert.ok(looksSame(await screenshot(page), drawn), "not resampled");

    // The disc's edge is 100 px from the middle, and a click reaches 4 px more.
    for (const [x, y, name] of [
      [301, 200, "Disc"],
      [307, 200, ""],
      [200, 99, "Disc"],
      [200, 93, ""],
    ]) {
      await page.mouse.click(40 + x * scale, 20 + y * scale);
      assert.equal(await page.locator("[part=label]").textContent(), name, `at ${x}, ${y}`);
    }
  });
}

test("a huge view caps its buffer, and still picks exactly", async (t) => {
  const page = await browser.openView(t, `panels="" src="${dataUrl(disc("#ffffff"))}"`, {
    width: 9000,
    height: 200,
  });
  const found = await page.evaluate(() => [
    view.snapshot().width,
    view.pick(4548, 100),
    view.pick(4552, 100),
  ]);
  assert.deepEqual(found, [4096, "Disc", null]);
});

test("orbits are as exact after a year as at the start", async (t) => {
  const page = await browser.openView(t, still, { width: 300 });
  await page.evaluate(() => view.seek(1.3));
  const early = await snapshot(page);
  await page.evaluate(() => view.seek(1.3 + 12 * 2_628_000));
  assert.equal((await snapshot(page)).differences(early, 8), 0);
});

test("a view goes on working when a large picture grows the wasm memory", async (t) => {
  const page = await browser.openView(t, still, { width: 100, beforeLoad: spy });
  const grew = await page.evaluate(async () => {
    const before = spied.memories[0].buffer.byteLength;
    const context = new OffscreenCanvas(4096, 1200).getContext("2d");
    context.fillStyle = "#00ff00";
    context.fillRect(0, 0, 4096, 1200);
    const texture = URL.createObjectURL(await context.canvas.convertToBlob());
    await view.load({
      version: 1,
      objects: [{ name: "Card", mesh: "square", shading: "unlit", color: "#ffffff", texture }],
    });
    return spied.memories[0].buffer.byteLength > before;
  });
  assert.ok(grew);
  assertNear((await snapshot(page)).at(50, 50), [0, 255, 0]);
});

test("every lesson and dialog works under a strict content security policy", async (t) => {
  const views = lessons.map(
    (id) => `<glassbox-view lesson="${id}" panels="controls text" paused></glassbox-view>`,
  );
  const html = `<!doctype html><script src="/glassbox.js"></script>${views.join("")}`;
  const headers = {
    "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  };
  const page = await browser.open(t, browser.server.add("/strict.html", html, { headers }));
  await allReady(page);
  for (const id of lessons) {
    const picture = await snapshot(page, `[lesson=${id}]`);
    assert.ok(picture.count((color) => `${color}` !== `${picture.at(0, 0)}`) > 100, id);
  }
  await page.getByRole("button", { name: "Embed" }).first().click();
  await page.getByRole("dialog").waitFor();
});

test("children are a fallback: hidden by a picture, shown when there can be none", async (t) => {
  const body =
    '<glassbox-view id="view" lesson="triangle"><p id="still">A triangle.</p></glassbox-view>';
  const outcome = async (options) => {
    const page = await browser.openHtml(t, body, options);
    const message = await page.evaluate(() => view.ready.then(() => "", String));
    assert.ok(message.includes((await page.getByRole("alert").textContent()).trim()));
    return [/WebGL|WebAssembly/.exec(message)?.[0], await page.locator("#still").isVisible()];
  };
  assert.deepEqual(await outcome({}), [undefined, false]);
  assert.deepEqual(await outcome({ webgl: 0 }), ["WebGL", true]);
  const headers = { "content-security-policy": "script-src 'self'" };
  assert.deepEqual(await outcome({ headers, allow: /WebAssembly/ }), ["WebAssembly", true]);
});

test("from disk, lessons work and a scene's address says why it cannot", async (t) => {
  const page = await browser.open(t, fromDisk("index.html#triangle/draw"));
  const view = page.locator("glassbox-view");
  await view.evaluate((view) => view.ready);
  assert.equal(await view.evaluate((view) => view.stats.triangles > 0), true);
  await view.evaluate((view) => view.setAttribute("src", "assets/lessons/torus.json"));
  await page
    .getByRole("alert")
    .getByText(/opened from disk/)
    .waitFor();
});
