// Saved work is found again. Where the match is unsure it is offered, and never put on another view.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pageWith, useBrowser } from "./support/browser.mjs";
import {
  becomes,
  blue,
  editorView,
  flat,
  goToStep,
  green,
  loadFiles,
  notices,
  press,
  ready,
  red,
  reload,
  retype,
  sceneTag,
  shows,
  squareScene,
} from "./support/editing.mjs";

const browser = useBrowser();

const white = [255, 255, 255];
const offer = /^You edited/;
const figure = (look) => editorView(sceneTag(squareScene(look)), "");
const nth = (index) => `glassbox-view >> nth=${index}`;

async function visit(page, path, markup) {
  if (markup)
    browser.server.add(path.replace(/\?.*/, ""), pageWith(markup), {
      headers: { "content-type": "text/html" },
    });
  await page.goto(browser.server.origin + path);
  await ready(page);
}

async function edit(page, color, selector = "glassbox-view") {
  await retype(page.locator(selector), flat(color));
  await becomes(page, color, selector);
}

/** For each view: whether it shows the green edit, offers it, or neither. */
async function outcomes(page) {
  const found = [];
  for (let i = 0; i < (await page.locator("glassbox-view").count()); i++) {
    const offered = offer.test(await notices(page.locator(nth(i))));
    found.push((await shows(page, green, nth(i))) ? "shown" : offered ? "offered" : "none");
  }
  return found;
}

test("at another address", async (t) => {
  const page = await browser.openHtml(t, "");
  const at = async (path) => {
    await visit(page, path, figure());
    return (await outcomes(page))[0];
  };

  await t.test("index.html and tracking parameters make no difference", async () => {
    await at("/week/");
    await edit(page, green);
    for (const path of ["/week/index.html", "/week/?utm_source=mail&fbclid=1"])
      assert.equal(await at(path), "shown", path);
    assert.equal(await at("/week/other.html"), "none");
  });

  await t.test("another id is another page, and an added parameter may be", async () => {
    await at("/view.php?id=1&unit=3");
    await edit(page, green);
    assert.equal(await at("/view.php?unit=3&id=1"), "shown");
    assert.equal(await at("/view.php?id=2&unit=3"), "none");
    assert.equal(await at("/view.php?id=1&unit=3&lang=fr"), "offered");
    await press(page, "Dismiss");
    assert.equal(await at("/view.php?id=1&unit=3&lang=fr"), "none");
    assert.equal(await at("/view.php?id=1&unit=3"), "shown");
  });
});

test("after the author has changed the page", async (t) => {
  const page = await browser.openHtml(t, "");
  const [a, b, c] = [{}, { scale: 0.9 }, { scale: 0.8 }].map(figure);
  const corrected = figure({ color: "#eeeeee" });
  const lesson = (step) => editorView("", `lesson="shader-sphere" step="${step}"`);
  const tagged = (color) =>
    editorView(`<script type="x-shader/x-fragment">${flat(color)}</script>`);
  const fromFile = (path, look) =>
    editorView(
      "",
      `id="view" src="${browser.server.add(path, JSON.stringify(squareScene(look)))}"`,
    );
  // In each, the first view of the old page has the edit.
  const cases = {
    "a view added above": [[a], [b, a], ["none", "shown"]],
    "a step of the same lesson added above": [
      [lesson("flat")],
      [lesson("varying"), lesson("flat")],
      ["none", "shown"],
    ],
    "the views swapped": [
      [a, b],
      [b, a],
      ["none", "shown"],
    ],
    "the edited view removed": [[a, b], [b], ["none"]],
    "a correction": [
      [a, b],
      [corrected, b],
      ["shown", "none"],
    ],
    "another figure in its place": [[a], [figure({ mesh: "cube" })], ["offered"]],
    "another shader in its tag": [[tagged(red)], [tagged(white)], ["offered"]],
    "its file renamed": [[fromFile("/a.json")], [fromFile("/b.json")], ["offered"]],
    "its file moved into the page": [
      [fromFile("/a.json")],
      [editorView(sceneTag(squareScene()))],
      ["offered"],
    ],
    "a file with other objects": [
      [fromFile("/a.json")],
      [fromFile("/c.json", { name: "Tile" })],
      ["none"],
    ],
    "a twin added": [[a], [a, a], ["offered", "offered"]],
    "a correction and a new view": [
      [a, b],
      [c, corrected, b],
      ["offered", "offered", "none"],
    ],
    "an id given": [[a], [a.replace("<glassbox-view", '<glassbox-view id="new"')], ["offered"]],
  };
  for (const [index, [name, [before, after, expected]]] of Object.entries(cases).entries()) {
    await t.test(name, async () => {
      await visit(page, `/changed-${index}.html`, before.join(""));
      await edit(page, green, nth(0));
      await visit(page, `/changed-${index}.html`, after.join(""));
      assert.deepEqual(await outcomes(page), expected);
    });
  }

  await t.test("two figures that take turns in one place keep their own", async () => {
    const [first, second] = [a, figure({ mesh: "cube" })];
    await visit(page, "/turns.html", first);
    await edit(page, green);
    await visit(page, "/turns.html", second);
    await edit(page, red);
    await visit(page, "/turns.html", first);
    assert.ok(await shows(page, green));
  });

  await t.test("an edited scene text does not hide the author's new one", async () => {
    const ways = {
      "/text.html": (color) => editorView(sceneTag(squareScene({ color }))),
      "/file.html": (color) => fromFile("/changing.json", { color }),
    };
    for (const [path, markup] of Object.entries(ways)) {
      await visit(page, path, markup("#ffffff"));
      await press(page, "Scene file");
      await retype(page, JSON.stringify(squareScene({ color: "lime" })));
      await becomes(page, green);
      await reload(page);
      assert.deepEqual(await outcomes(page), ["shown"], path);
      await visit(page, path, markup("#ff0000"));
      assert.deepEqual(await outcomes(page), ["offered"], path);
    }
  });

  await t.test("a version 1 record follows its view once it has been read", async () => {
    await visit(page, "/old.html", a);
    const edits = { objects: { Square: { shaders: { fragment: flat(green) } } } };
    await page.evaluate(
      (text) => localStorage.setItem('glassbox /old.html ["edits","#0","page",""] w', text),
      JSON.stringify({ edits, files: {}, version: 1, saved: 1, writer: "w" }),
    );
    await reload(page);
    await visit(page, "/old.html", b + a);
    assert.deepEqual(await outcomes(page), ["none", "shown"]);
  });

  await t.test("a frame added above", async () => {
    const frame = (path) =>
      `<iframe src="${browser.server.add(path, pageWith(a))}" width="450" height="900"></iframe>`;
    await visit(page, "/frames.html", frame("/inner.html"));
    await edit(page.frames()[1], green);
    await visit(page, "/frames.html", frame("/video.html") + frame("/inner.html"));
    await becomes(
      page.frames().find((each) => each.url().endsWith("inner.html")),
      green,
    );
  });

  await t.test("a renamed object is offered its old edits", async () => {
    await visit(page, "/renamed.html", a);
    await edit(page, green);
    await visit(page, "/renamed.html", figure({ name: "Tile" }));
    await press(page, "Restore my edits");
    await page.getByText("no longer in the scene").waitFor();
    await press(page, "Put them on “Tile”");
    await becomes(page, green);
    await reload(page);
    assert.ok(await shows(page, green));
    assert.equal(await notices(page), "");
  });
});

test("a later draft of a scene is offered the edits to the earlier one", async (t) => {
  const page = await browser.openHtml(t, editorView(""));
  const ways = {
    dropped: (scene) => loadFiles(page, { "s.json": JSON.stringify(scene) }),
    loaded: (scene) => page.evaluate((json) => view.load(json), scene),
  };
  for (const [way, show] of Object.entries(ways)) {
    await t.test(way, async () => {
      await show(squareScene());
      await edit(page, green);
      await reload(page);
      await show(squareScene({ color: "red" }));
      assert.ok(await shows(page, red));
      await press(page, "Restore my edits");
      await becomes(page, green);
      await show(squareScene({ name: "Tile" }));
      await press(page, "Restore my edits");
      await press(page, "Put them on “Tile”");
      await becomes(page, green);
    });
  }
});

test("edits to shaders that the page has since changed are offered", async (t) => {
  const page = await browser.openHtml(t, "");
  const setting = async (color) => {
    await visit(page, "/set.html", editorView(""));
    await page.evaluate((fragment) => view.setShaders({ fragment }), flat(color));
  };
  await setting(red);
  await edit(page, green);
  await setting(white);
  assert.ok(await shows(page, white));
  await press(page, "Restore my edits");
  await becomes(page, green);
});

test("version 1 records of a dropped model and its edits open whole", async (t) => {
  const stored = JSON.parse(readFileSync(new URL("fixtures/dropped-v1.json", import.meta.url)));
  const page = await browser.openHtml(t, "");
  await page.evaluate(async ({ records, files }) => {
    Object.assign(localStorage, records);
    const opening = indexedDB.open("glassbox", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("files");
      for (const [id, base64] of Object.entries(files))
        store.put(new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]), id);
    };
    await new Promise((done) => opening.addEventListener("success", done));
  }, stored);
  const atStep = (step) => editorView("", `lesson="shader-sphere" step="${step}"`);
  for (const path of ["/index.html", "/?utm_medium=email"]) {
    await visit(page, path, atStep("flat"));
    assert.ok(await shows(page, blue), path);
    assert.equal(await notices(page), "Showing tent.obj.");
  }
  await goToStep(page, "varying");
  assert.equal(await notices(page), "");
});
