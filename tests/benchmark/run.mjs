// Measures Glassbox beside three.js, PixiJS, webgl-lint and Spector.js.
// Usage: run.mjs [ROUNDS] [SECTION...]. sections.mjs has their names.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchChromium } from "../browser/support/browser.mjs";
import { root, startServer } from "../browser/support/server.mjs";
import { median } from "./pages/measure.mjs";
import { sections } from "./sections.mjs";

// These let performance.now() count in microseconds.
const isolated = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

async function servePage(server, page, script) {
  const entryPoints = [fileURLToPath(new URL(`pages/${page}.mjs`, import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false });
  server.add(`/${page}.page.js`, outputFiles[0].text);
  if (script) server.add("/library.js", readFileSync(join(root, script)));
  const first = script ? "/library.js" : page.includes("glassbox") && "/glassbox.js";
  const library = first ? `<script src="${first}"></script>` : "";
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

const rounded = (number, digits = 3) => Number(number.toPrecision(digits)).toLocaleString("en");

/** The median over the rounds. A ratio is worked out within each round, and has its range too. */
function cellText(cell, rounds) {
  if (typeof cell === "string") return cell;
  const all = rounds.map(cell);
  if (!cell.isRatio) return rounded(median(all));
  const range = [Math.min(...all), Math.max(...all)].map((each) => rounded(each, 2));
  return `${rounded(median(all), 2)}× (${range.join(" to ")})`;
}

function markdown([header, ...rows], rounds) {
  const cells = rows.map((row) => row.map((cell) => cellText(cell, rounds)));
  const lines = [header, header.map(() => "---"), ...cells];
  return lines.map((line) => `| ${line.join(" | ")} |`).join("\n");
}

const [roundCount = "3", ...only] = process.argv.slice(2);
const unknown = only.find((name) => !(name in sections));
if (unknown) throw new Error(`There is no section "${unknown}". Try ${Object.keys(sections)}.`);
const server = await startServer();
let version;
for (const name of only.length > 0 ? only : Object.keys(sections)) {
  const { cases, table, repeats = 1 } = sections[name];
  // Round by round, so that a change in the machine's load falls on all cases alike.
  const rounds = [];
  while (rounds.length < repeats * Number(roundCount)) {
    const round = {};
    for (const [row, { page, script, ...plan }] of Object.entries(cases)) {
      round[row] = await measure(await servePage(server, page, script), plan);
      version = round[row].browser;
      const brief = (_, value) => (typeof value === "number" ? Number(value.toFixed(3)) : value);
      console.error(`${row}:`, JSON.stringify(round[row], brief));
    }
    rounds.push(round);
  }
  console.log(`${markdown(table, rounds)}\n`);
}
server.close();
console.log(`Chromium ${version} on SwiftShader, ${cpus().length} cores of ${cpus()[0].model}`);
