// What the tests of the editor, of files and of saving have in common.
import { readFile } from "node:fs/promises";
import { PNG } from "pngjs";
import { near, snapshot } from "./pixels.mjs";

export const [red, green, blue] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

/** A fragment shader of one colour. */
export function flat(color) {
  const parts = color.map((part) => (part / 255).toFixed(3));
  return `void main() {\n  gl_FragColor = vec4(${parts.join(", ")}, 1.0);\n}\n`;
}

/** A square that just fills a square picture. */
export function squareScene(look = {}) {
  return {
    version: 1,
    background: "#000000",
    camera: { extent: 0.5 },
    objects: [{ name: "Square", mesh: "square", shading: "unlit", color: "#ffffff", ...look }],
  };
}

export function sceneTag(scene) {
  return `<script type="application/json">${JSON.stringify(scene, null, 2)}</script>`;
}

/** Markup for a small view with the editor open beside it. */
export function editorView(children, attributes = 'id="view"') {
  return `<glassbox-view ${attributes} panels="controls editor" style="--glassbox-aspect-ratio: 1; width: 420px">${children}</glassbox-view>`;
}

/** `colorAt` takes a column and a row, counted from the top left. */
export function png(width, height, colorAt) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++)
    image.data.set([...colorAt(i % width, Math.floor(i / width)), 255], 4 * i);
  return PNG.sync.write(image);
}

/** Types over the whole of the file that the editor has open. `scope` is a page or a locator. */
export async function retype(scope, text) {
  const box = scope.locator(".cm-content");
  await box.press("Control+a");
  await box.page().keyboard.insertText(text);
}

export async function codeIn(scope) {
  const lines = scope.locator(".cm-line");
  await lines.first().waitFor();
  return (await lines.allTextContents()).join("\n");
}

export function press(scope, name) {
  return scope.getByRole("button", { name, exact: true }).click();
}

/** Waits until the middle of the picture has this colour. */
export async function becomes(page, color, selector = "glassbox-view") {
  const view = await page.locator(selector).elementHandle();
  const matches = ([view, color]) => {
    const { width, height, data } = view.snapshot();
    const middle = 4 * ((height >> 1) * width + (width >> 1));
    return data[middle + 3] > 0 && color.every((part, i) => Math.abs(data[middle + i] - part) <= 3);
  };
  await page.waitForFunction(matches, [view, color], { polling: 50 });
}

export async function shows(page, color, selector) {
  const pixels = await snapshot(page, selector);
  return near(pixels.at(pixels.width / 2, pixels.height / 2), color);
}

/** Calls `loadFiles` with these names and contents. Resolves to its diagnostics, if it fails. */
export function loadFiles(page, files) {
  const encoded = Object.entries(files).map(([name, contents]) => [
    name,
    Buffer.from(contents).toString("base64"),
  ]);
  return page.locator("glassbox-view").evaluate(
    (view, encoded) =>
      view
        .loadFiles(
          encoded.map(
            ([name, base64]) =>
              new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name),
          ),
        )
        .then(
          () => undefined,
          (error) => error.diagnostics,
        ),
    encoded,
  );
}

export function ready(page) {
  return page
    .locator("glassbox-view")
    .evaluateAll((views) => Promise.all(views.map((view) => view.ready)));
}

export async function reload(page) {
  // An editor takes typing before the script that saves it has arrived. Export waits for that too.
  const waiting = page.locator("[part=editor] [aria-disabled=true]", { hasText: "Export" });
  await waiting.first().waitFor({ state: "detached" });
  await page.reload();
  await page.locator("glassbox-view").first().waitFor();
  await ready(page);
}

export const tetrahedronObj =
  "v 0 0 0\nv 90 0 0\nv 0 90 0\nv 0 0 90\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

/** Types at a person's speed, so that the picture is rebuilt, and errors show, between keys. */
export function typeSlowly(page, text) {
  return page.keyboard.type(text, { delay: 250 });
}

/** The text of the notices under the picture. */
export async function notices(scope) {
  return (await scope.locator("[part=notices] span:first-child").allTextContents()).join("\n");
}

/** Presses Share, and gives the link's address. */
export async function shareAddress(page) {
  await press(page, "Share");
  const address = await page.getByLabel("Link", { exact: true }).inputValue();
  await press(page, "Close");
  return address;
}

/** Presses Embed, and gives the snippets: the element's, then the iframe's. */
export async function embedSnippets(page) {
  await press(page, "Embed");
  await page.getByRole("dialog").waitFor();
  const boxes = page.locator("dialog textarea");
  const texts = await boxes.evaluateAll((all) => all.map((box) => box.value));
  await press(page, "Close");
  return texts;
}

/** Presses one of Export's buttons, and gives the text of the file. */
export async function exportedText(page, button) {
  await press(page, "Export");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const text = await readFile(await download.path(), "utf8");
  await press(page, "Close");
  return text;
}

/** A fragment shader whose red is the uniform `level`, and whose green is this byte. */
export function levelShader(byte) {
  return `uniform float level;\nvoid main() { gl_FragColor = vec4(level, ${byte}.0 / 255.0, 0, 1); }\n`;
}

/** A square under `levelShader`, with a slider for its level and the steps a, b and c. */
export function levelScene(fragment, rest = {}) {
  return {
    ...squareScene({ shading: undefined }),
    shaders: { fragment },
    uniforms: { level: 0.2 },
    controls: [{ name: "Level", type: "slider", sets: "uniforms.level", range: [0, 1], step: 0.2 }],
    steps: ["a", "b", "c"].map((id) => ({ id })),
    ...rest,
  };
}

/** As the page would, by the attribute. */
export function goToStep(page, id) {
  return page.locator("glassbox-view").evaluate((view, step) => {
    view.setAttribute("step", step);
    return view.ready;
  }, id);
}

export function triangles(page) {
  return page.locator("glassbox-view").evaluate((view) => view.stats.triangles);
}
