// What is shared is what is on screen, whole, and its author's work is safe from a reader's Reset.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { pageWith, useBrowser } from "./support/browser.mjs";
import {
  becomes,
  blue,
  codeIn,
  editorView,
  embedSnippets,
  exportedText,
  flat,
  goToStep,
  green,
  levelScene,
  levelShader,
  loadFiles,
  notices,
  png,
  press,
  ready,
  red,
  reload,
  retype,
  sceneTag,
  shareAddress,
  shows,
  squareScene,
  tetrahedronObj,
} from "./support/editing.mjs";

const browser = useBrowser();

const viewport = { width: 900, height: 800 };
const broken = "void main() { not yet";
const openEditor = (page) => page.getByRole("tab", { name: "Edit" }).click();
const lessonView = (children, attributes = "") =>
  `<glassbox-view id="view" step="a" panels="controls text editor" ${attributes}>${children}</glassbox-view>`;

/** In a browser of its own, which has none of the author's storage. */
async function asReader(t, address) {
  const page = await browser.open(t, address, { viewport });
  await page.locator("glassbox-view").waitFor();
  await ready(page);
  return page;
}

let hosts = 0;
const hosted = (html) => browser.server.add(`/elsewhere/host-${++hosts}.html`, html);

test("a link, an export and a snippet each hold every step's edits", async (t) => {
  const author = await browser.openHtml(t, lessonView(sceneTag(levelScene(flat(red)))), {
    viewport,
  });
  await openEditor(author);
  const sampling = "uniform sampler2D s; void main() { gl_FragColor = texture2D(s, vec2(0.5)); }";
  await goToStep(author, "b");
  await loadFiles(author, { "s.frag": sampling, "p.png": png(1, 1, () => blue) });
  // Step b's picture is then in storage, and has not been read.
  await reload(author);
  await openEditor(author);
  await press(author, "Scene file");
  await retype(author, JSON.stringify(squareScene({ color: "lime" })));
  await becomes(author, green);

  const addresses = {
    link: await shareAddress(author),
    export: hosted(await exportedText(author, "Save as HTML")),
    snippet: hosted(pageWith((await embedSnippets(author))[0])),
  };
  for (const [kind, address] of Object.entries(addresses)) {
    await t.test(`in the ${kind}, Reset takes away only the reader's own`, async (t) => {
      const page = await asReader(t, address);
      assert.ok(await shows(page, green));
      const reset = page.getByRole("button", { name: "Reset edits" });
      assert.equal(await reset.getAttribute("aria-disabled"), "true");
      await retype(page, flat(red));
      await becomes(page, red);
      await reset.click();
      await becomes(page, green);
      await reload(page);
      assert.ok(await shows(page, green));
      await page.getByRole("tab", { name: "Lesson" }).click();
      assert.equal(await notices(page), "");
      assert.equal(await page.getByTitle("This step has your edits").count(), 0);
      await goToStep(page, "b");
      assert.ok(await shows(page, blue));
    });
  }
});

test("while a shader is broken, the last good picture is what is kept and shared", async (t) => {
  const page = await browser.openHtml(t, editorView(sceneTag(levelScene(levelShader(0)))));
  await retype(page, levelShader(255));
  await becomes(page, [51, 255, 0]);
  await retype(page, broken);
  await page.locator(".problem-message").first().waitFor();
  await page.getByRole("slider", { name: "level", exact: true }).fill("1");
  await becomes(page, [255, 255, 0]);
  await page.getByRole("slider", { name: "Level", exact: true }).fill("0");
  await becomes(page, green);
  await reload(page);
  assert.ok(await shows(page, green));

  const reader = await asReader(t, hosted(pageWith((await embedSnippets(page))[0])));
  assert.ok(await shows(reader, green));
  await reader.locator(".problem-message").first().waitFor();
  assert.equal(await codeIn(reader), `${broken}`);
});

test("Embed keeps the open tab, and finds the scene's files from another folder", async (t) => {
  browser.server.add(
    "/art/p.png",
    png(1, 1, () => green),
  );
  const scene = { ...squareScene({ texture: "art/p.png" }), title: "art/p.png" };
  const page = await browser.openHtml(t, lessonView(sceneTag({ ...scene, steps: [{ id: "a" }] })), {
    viewport,
  });
  await openEditor(page);
  const [element] = await embedSnippets(page);
  assert.match(element, /"title": "art\/p\.png"/);
  const reader = await asReader(t, hosted(pageWith(element)));
  assert.ok(await shows(reader, green));
  assert.equal(
    await reader.getByRole("tab", { name: "Edit" }).getAttribute("aria-selected"),
    "true",
  );
});

test("an edit to a built-in lesson finds the page's files from a link", async (t) => {
  browser.server.add(
    "/course/art/q.png",
    png(1, 1, () => blue),
  );
  const markup = pageWith(editorView("", 'id="view" lesson="triangle"'));
  const page = await asReader(t, browser.server.add("/course/week1.html", markup));
  await press(page, "Scene file");
  await retype(page, JSON.stringify(squareScene({ texture: "art/q.png" })));
  await becomes(page, blue);
  assert.ok(await shows(await asReader(t, await shareAddress(page)), blue));
});

test("dropped files that have since been saved again on disk", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "glassbox-"));
  t.after(() => rm(folder, { recursive: true }));
  const scene = {
    ...squareScene({ texture: "p.png" }),
    text: "p.png",
    predict: { question: "Which file?", options: ["p.png", "q.png"], answer: "p.png" },
    controls: [
      {
        name: "Picture",
        type: "choice",
        sets: "Square.texture",
        options: { "p.png": "p.png", Tile: "glassbox:tile.png" },
      },
    ],
  };
  const files = { "s.json": `// Mine\n${JSON.stringify(scene)}`, "p.png": png(1, 1, () => green) };
  for (const [name, contents] of Object.entries(files))
    await writeFile(join(folder, name), contents);
  const page = await browser.openHtml(t, editorView("", 'id="view" lesson="triangle"'));
  await ready(page);
  await page
    .locator("[type=file]")
    .setInputFiles(Object.keys(files).map((name) => join(folder, name)));
  await becomes(page, green);
  for (const name of Object.keys(files)) await writeFile(join(folder, name), "saved again");

  await t.test("are shared as they were dropped", async (t) => {
    assert.ok(await shows(await asReader(t, await shareAddress(page)), green));
  });

  await t.test("go into a scene file only where it names them", async () => {
    const text = await exportedText(page, "Save scene file");
    const url = `data:image/png;base64,${files["p.png"].toString("base64")}`;
    const expected = structuredClone(scene);
    expected.objects[0].texture = expected.controls[0].options["p.png"] = url;
    assert.equal(text, `// Mine\n${JSON.stringify(expected)}`);
  });
});

test("a version 1 link to a dropped model opens with its edits, which Reset leaves", async (t) => {
  const link = readFileSync(new URL("fixtures/dropped-link-v1.txt", import.meta.url), "utf8");
  const page = await asReader(t, `index.html#share=${link.trim()}`);
  assert.ok(await shows(page, blue));
  await openEditor(page);
  await retype(page, flat(red));
  await becomes(page, red);
  await press(page, "Reset edits");
  await becomes(page, blue);
});

test("a solution that was reset is in neither the picture nor a link", async (t) => {
  const page = await browser.openHtml(
    t,
    editorView(`<script type="x-shader/x-fragment">${broken}</script>`),
  );
  await retype(page, `// solved\n${flat(green)}`);
  await becomes(page, green);
  await press(page, "Reset edits");
  await retype(page, `${broken} // a hint`);
  await page.waitForTimeout(400);
  assert.ok(!(await shows(page, green)));
  const link = inflateSync(
    Buffer.from((await shareAddress(page)).split("#share=2.")[1], "base64url"),
  );
  assert.match(String(link), /a hint/);
  assert.doesNotMatch(String(link), /solved/);
});

test("Share names a model that is on another step", async (t) => {
  const page = await browser.openHtml(t, lessonView(sceneTag(levelScene(flat(red)))), { viewport });
  await loadFiles(page, { "tent.obj": tetrahedronObj });
  await goToStep(page, "b");
  await press(page, "Share");
  await page.getByText("Left out: tent.obj").waitFor();
});

test("a picture that a link had no room for can be dropped on it, and is kept", async (t) => {
  const author = await browser.openHtml(t, editorView(sceneTag(squareScene())));
  const picture = Buffer.concat([png(1, 1, () => green), Buffer.alloc(600_000)]);
  await loadFiles(author, { "big.png": picture });
  const page = await browser.open(t, await shareAddress(author), { viewport, allow: /404/ });
  await page.getByText('Cannot load "big.png"').waitFor();
  await loadFiles(page, { "big.png": picture });
  await reload(page);
  assert.ok(await shows(page, green));
});

test("on the site, a reload of a link stays at the reader's step", async (t) => {
  const author = await browser.openHtml(t, lessonView(sceneTag(levelScene(flat(red)))), {
    viewport,
  });
  const page = await asReader(t, await shareAddress(author));
  await press(page, "Next");
  await openEditor(page);
  await retype(page, flat(green));
  await reload(page);
  await becomes(page, green);
});
