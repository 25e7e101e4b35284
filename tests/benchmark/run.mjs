// Measures Glassbox beside three.js, PixiJS, webgl-lint and Spector.js.
// Usage: run.mjs [ROUNDS] [PART OF A CASE'S NAME...]
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchChromium } from "../browser/support/browser.mjs";
import { root, startServer } from "../browser/support/server.mjs";
import { median } from "./pages/measure.mjs";
import { debuggerReport, figureReport, report } from "./report.mjs";

const quick = { warmUp: 15, frames: 31 };
const slow = { warmUp: 3, frames: 5 };
const cases = {
  glassbox: { page: "glassbox", count: 100_000, ...quick },
  points: { page: "three-points", count: 100_000, ...quick },
  pixi: { page: "pixi", count: 100_000, warmUp: 5, frames: 11 },
  objects: { page: "three-objects", count: 100_000, ...slow },
  smallBelt: { page: "glassbox", count: 100_000, belt: true, ...quick },
  largeBelt: { page: "glassbox", count: 1_000_000, belt: true, warmUp: 5, frames: 11 },
  firstGlassbox: { page: "first-glassbox" },
  firstThree: { page: "first-three" },
  inspectFew: { page: "glassbox-inspector", objects: 100, ...quick },
  inspectMany: { page: "glassbox-inspector", objects: 10_000, ...slow },
  inspectSmall: { page: "glassbox-inspector", triangles: 70_000, ...quick },
  inspectLarge: { page: "glassbox-inspector", triangles: 700_000, ...slow },
};

for (const [name, work] of Object.entries({
  figureFew: { across: 5, ...quick },
  figureMany: { across: 30, ...slow },
  figurePass: { across: 10, throughPass: true, ...quick },
})) {
  cases[`${name}Glassbox`] = { page: "glassbox-figure", ...work };
  cases[`${name}Three`] = { page: "three-figure", ...work };
}
for (const [name, work] of Object.entries({
  figureArm: { lesson: "transforms", step: "arm", ...quick },
  figureHundred: { objects: 100, ...quick },
  figureCrowd: { objects: 10_000, ...slow },
}))
  cases[name] = { page: "glassbox-figure", ...work };

const debuggers = {
  Alone: undefined,
  Glassbox: "dist/glassbox-debug.js",
  Lint: "node_modules/webgl-lint/webgl-lint.js",
  Spector: "node_modules/spectorjs/dist/spector.bundle.js",
};
for (const [size, work] of Object.entries({
  ownSmall: { draws: 10, warmUp: 120, frames: 300 },
  ownPage: { draws: 1000, warmUp: 120, frames: 600 },
  ownBare: { draws: 1000, bare: true, warmUp: 120, frames: 600 },
})) {
  for (const [name, script] of Object.entries(debuggers))
    cases[size + name] = {
      page: "own-page",
      script,
      ...work,
      // A frame of 1,000 draws can take webgl-lint seconds.
      ...(name === "Lint" && work.draws > 10 ? { warmUp: 2, frames: 4 } : {}),
      ...(name === "Spector" ? { warmUp: 30, frames: 100 } : {}),
    };
}

// These let performance.now() count in microseconds.
const isolated = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

async function servePage(server, page, script) {
  const entryPoints = [fileURLToPath(new URL(`pages/${page}.mjs`, import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false });
  server.add(`/${page}.page.js`, outputFiles[0].text);
  const first = script ?? (page.includes("glassbox") ? "dist/glassbox.js" : undefined);
  if (first) server.add("/library.js", readFileSync(join(root, first)));
  const library = first ? '<script src="/library.js"></script>' : "";
  const html = `<!doctype html><body style="margin: 0">${library}<script src="/${page}.page.js"></script>`;
  return server.add(`/${page}.html`, html, { headers: isolated });
}

// A new browser each time, so that no case inherits another's compiled code, shaders or garbage.
async function measure(address, plan) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 800, height: 800 } });
    // Starting the browser's GPU process is not part of any page's time.
    await page.evaluate(() => document.createElement("canvas").getContext("webgl2").finish());
    await page.waitForTimeout(500);
    const session = await page.context().newCDPSession(page);
    await page.exposeFunction("taskTime", async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
    });
    await page.goto(address);
    await session.send("Performance.enable");
    return {
      ...(await page.evaluate((each) => globalThis.measure(each), plan)),
      browser: browser.version(),
    };
  } finally {
    await browser.close();
  }
}

const [rounds = "3", ...only] = process.argv.slice(2);
const chosen = Object.entries(cases).filter(
  ([name]) => only.length === 0 || only.some((part) => name.includes(part)),
);
const server = await startServer();
const runs = Object.fromEntries(chosen.map(([name]) => [name, []]));
// Round by round, so that a change in the machine's load falls on all cases alike.
for (let round = 1; round <= Number(rounds); round++) {
  for (const [name, { page, script, ...plan }] of chosen) {
    runs[name].push(await measure(await servePage(server, page, script), plan));
    console.error(
      `Round ${round}, ${name}:`,
      JSON.stringify(runs[name].at(-1), (_, value) =>
        typeof value === "number" ? Number(value.toFixed(3)) : value,
      ),
    );
  }
}
server.close();

if (only.length === 0 || ["own", "figure"].includes(only.join())) {
  const medians = (results) =>
    Object.fromEntries(
      Object.keys(results[0]).map((key) => [key, median(results.map((each) => each[key]))]),
    );
  const figures = Object.fromEntries(
    Object.entries(runs).map(([name, results]) => [name, medians(results)]),
  );
  console.log(
    `Chromium ${Object.values(figures)[0].browser} on SwiftShader, ${cpus().length} cores of ${cpus()[0].model}\n`,
  );
  if (only.length === 0) console.log(`${report(figures)}\n`);
  if (figures.figureArm) console.log(`${figureReport(figures)}\n`);
  if (figures.ownPageAlone) console.log(debuggerReport(figures));
}
