import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { dist, startServer } from "./server.mjs";

export function findProgram(...names) {
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = places.find(existsSync);
  assert.ok(found, `${names.join(" or ")} is not on PATH`);
  return found;
}

export function launchChromium(...flags) {
  return chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      ...flags,
    ],
  });
}

export function fromDisk(file) {
  return `${pathToFileURL(dist).href}/${file}`;
}

/** Runs in the page. Keeps every GL context in `glContexts`, and refuses versions above `newest`. */
function watchContexts(newest) {
  const { getContext } = HTMLCanvasElement.prototype;
  globalThis.glContexts = new Set();
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const version = { webgl: 1, "experimental-webgl": 1, webgl2: 2 }[kind];
    if (version > newest) return null;
    const context = getContext.call(this, kind, ...rest);
    if (version && context) globalThis.glContexts.add(context);
    return context;
  };
}

export function pageWith(body, head = "") {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <script src="/glassbox.js"></script>${head}<body style="margin: 0">${body}</body></html>`;
}

/**
 * One browser and one server for a file of tests. A page opened through it fails its test if it
 * logs an error, throws, leaves a GL error or contacts another host.
 */
export function useBrowser({ paintsPageOnGpu = false } = {}) {
  // Painting the whole page through software GL takes nearly as long as the tests themselves.
  const flags = paintsPageOnGpu ? [] : ["--disable-gpu-compositing"];
  let browser;
  let pages = 0;
  const tools = { server: undefined, open, openHtml, openView };
  before(async () => {
    [browser, tools.server] = await Promise.all([launchChromium(...flags), startServer()]);
  });
  after(async () => {
    tools.server.close();
    await browser.close();
  });

  /**
   * `allow` matches the console messages that the test expects. A page that `isBroken` may log, throw
   * and leave errors as it likes. The other options are Playwright's.
   */
  async function open(t, url, { webgl = 2, allow, beforeLoad, isBroken, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      ...options,
    });
    await context.addInitScript(watchContexts, webgl);
    if (beforeLoad) await context.addInitScript(beforeLoad);
    const page = await context.newPage();
    const problems = [];
    context.on("weberror", (error) => isBroken || problems.push(String(error.error().stack)));
    context.on("console", (message) => {
      const text = message.text();
      const bad = message.type() === "error" || /WebGL: |GL_INVALID|RENDER WARNING/.test(text);
      if (bad && !isBroken && !allow?.test(text)) problems.push(text);
    });
    context.on("request", (request) => {
      if (!/^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
        problems.push(request.url());
    });
    t.after(async () => {
      const errors = await page.evaluate(() =>
        [...globalThis.glContexts].map((gl) => gl.getError()),
      );
      await context.close();
      const contextLost = 0x9242;
      assert.deepEqual(
        [...problems, ...errors.filter((code) => !isBroken && code !== 0 && code !== contextLost)],
        [],
      );
    });
    await page.goto(url.includes("://") ? url : `${tools.server.origin}/${url}`);
    return page;
  }

  function openHtml(t, body, { head, headers, ...options } = {}) {
    return open(
      t,
      tools.server.add(`/page-${++pages}.html`, pageWith(body, head), { headers }),
      options,
    );
  }

  /** A page with one view, `view` in the page, whose picture is `width` by `height` at the top left. */
  async function openView(t, attributes, { width = 600, height = width, ...options } = {}) {
    const style = `width: ${width}px; --glassbox-aspect-ratio: ${width} / ${height}; --glassbox-radius: 0`;
    const page = await openHtml(
      t,
      `<glassbox-view id="view" style="${style}" ${attributes}></glassbox-view>`,
      {
        viewport: { width: 1280, height: 1000 },
        ...options,
      },
    );
    await page.evaluate(() => view.ready);
    return page;
  }

  return tools;
}

/** Resolves once the page has drawn twice, so that what was asked for is on screen. */
export function nextFrames(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}
