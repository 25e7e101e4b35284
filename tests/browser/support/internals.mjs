// A page with the engine and the inspector bare, for tests of what no public method gives.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export async function openInternals(browser, t, options) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("internals-page.mjs", import.meta.url))],
    bundle: true,
    write: false,
    globalName: "internals",
    loader: { ".gz": "binary" },
  });
  const page = await browser.openHtml(t, "", options);
  await page.addScriptTag({ content: outputFiles[0].text });
  return page;
}
