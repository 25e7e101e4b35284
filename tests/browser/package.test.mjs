import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { useBrowser } from "./support/browser.mjs";
import { assertNear, snapshot } from "./support/pixels.mjs";
import { root, startServer } from "./support/server.mjs";

const browser = useBrowser();
let folder;
let project;
let server;

const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd });
const tool = (name, ...args) => run(project, join(root, "node_modules/.bin", name), ...args);
const write = (name, text) => writeFile(join(project, name), text);

before(async () => {
  folder = await mkdtemp(join(tmpdir(), "glassbox-package-"));
  const source = join(folder, "source");
  project = join(folder, "project");
  // Some versions of npm run `prepare` even when told not to, and that would rebuild dist/ under
  // the other tests. So a copy is packed, with no scripts.
  const { scripts: _, ...manifest } = JSON.parse(await readFile(join(root, "package.json")));
  for (const name of ["dist", ".gitignore", "web"]) {
    await cp(join(root, name), join(source, name), { recursive: true });
  }
  await writeFile(join(source, "package.json"), JSON.stringify(manifest));
  const tarball = (await run(source, "npm", "pack", "--silent")).stdout.trim();

  await mkdir(project);
  await write("package.json", "{}");
  await run(
    project,
    "npm",
    "install",
    "--offline",
    "--no-audit",
    "--no-fund",
    join(source, tarball),
  );
  server = await startServer(project);
});

after(async () => {
  server?.close();
  await rm(folder, { recursive: true });
});

async function openWith(t, script) {
  const html = `<!doctype html>${script}
    <glassbox-view lesson="triangle" panels="" style="width: 300px; height: 150px"></glassbox-view>`;
  const page = await browser.open(t, server.add("/index.html", html));
  await page.locator("glassbox-view").evaluate((view) => view.ready);
  assertNear((await snapshot(page)).at(150, 68), [255, 255, 255]);
  return page;
}

test("the tarball holds dist/ with its notices, and no sources", async () => {
  const installed = join(project, "node_modules/glassbox");
  assert.match(await readFile(join(installed, "dist/NOTICES.txt"), "utf8"), /^reveal\.js \d/m);
  await assert.rejects(readFile(join(installed, "web/api.ts")), { code: "ENOENT" });
});

test("the package shows a lesson from a script tag", async (t) => {
  await openWith(t, '<script src="node_modules/glassbox/dist/glassbox.js"></script>');
});

test("the package shows a lesson from a bundler, and finds the parts that load later", async (t) => {
  await write(
    "main.ts",
    `import "glassbox";
    import type { GlassboxViewClass } from "glassbox";
    (customElements.get("glassbox-view") as GlassboxViewClass).folder = "/node_modules/glassbox/dist";`,
  );
  await tool("esbuild", "main.ts", "--bundle", "--minify", "--format=esm", "--outfile=main.js");
  const page = await openWith(t, '<script type="module" src="main.js"></script>');
  server.add("/a.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4");
  const triangles = await page.locator("glassbox-view").evaluate(async (view) => {
    await view.load({ version: 1, objects: [{ name: "A", mesh: "a.obj" }] });
    return view.stats.triangles;
  });
  assert.equal(triangles, 2);
});

test("the type declarations accept right use and refuse wrong use", async () => {
  await write(
    "typed.ts",
    `import "glassbox";
    import type { Diagnostic, GlassboxViewClass } from "glassbox";
    (customElements.get("glassbox-view") as GlassboxViewClass).folder = "/glassbox/";
    const view = document.createElement("glassbox-view");
    export const problems: Diagnostic[] = view.diagnostics;
    view.addEventListener("pick", (event) => event.detail.name?.toUpperCase());
    // @ts-expect-error
    view.seek("soon");
    // @ts-expect-error
    view.pick(1, 2).length;`,
  );
  const options =
    "--noEmit --strict --skipDefaultLibCheck --target es2022 --module esnext --moduleResolution bundler";
  await tool("tsc", "typed.ts", ...options.split(" ")).catch((error) => assert.fail(error.stdout));
});
