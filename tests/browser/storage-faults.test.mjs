// A failure to save stays on screen until it is mended, and never breaks the next visit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import {
  becomes,
  blue,
  codeIn,
  editorView,
  flat,
  goToStep,
  green,
  levelScene,
  loadFiles,
  notices,
  png,
  press,
  red,
  reload,
  retype,
  sceneTag,
  shows,
  squareScene,
  tetrahedronObj,
  triangles,
  typeSlowly,
} from "./support/editing.mjs";
import { until } from "./support/until.mjs";

const browser = useBrowser();

const figure = editorView(sceneTag(squareScene()));
const warning = (page) => page.getByText("Your edits are not being kept");

/** Runs in the page. IndexedDB refuses whatever `refuses` says that it does. */
function refuseSome() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (window.refuses?.(value)) throw new DOMException("No room.", "QuotaExceededError");
    return put.call(this, value, key);
  };
}

test("when a dropped file cannot be stored", async (t) => {
  const page = await browser.openHtml(t, figure, { beforeLoad: refuseSome });
  const refuse = (on) =>
    page.evaluate((flag) => void Object.assign(window, { refuses: () => flag }), on);

  await t.test("the warning outlasts typing, and goes when the file is stored", async () => {
    await refuse(true);
    await loadFiles(page, { "tent.obj": tetrahedronObj });
    await retype(page, flat(green));
    await typeSlowly(page, "// ok");
    await becomes(page, green);
    assert.equal(await warning(page).count(), 1);
    await refuse(false);
    await press(page, "Try again");
    await warning(page).waitFor({ state: "detached" });
    await reload(page);
    assert.equal(await triangles(page), 4);
    assert.ok(await shows(page, green));
  });

  await t.test("the next visit shows the page's own scene, and says what is gone", async () => {
    await refuse(true);
    await loadFiles(page, { "hut.obj": tetrahedronObj });
    await reload(page);
    assert.equal(await triangles(page), 2);
    assert.equal(await notices(page), "This browser has not kept hut.obj.");
    assert.deepEqual(await page.evaluate(() => view.diagnostics), []);
  });

  await t.test("an edit that had a picture comes back without it", async () => {
    await refuse(true);
    const shader =
      "uniform sampler2D s; void main() { gl_FragColor = texture2D(s, vec2(0)) * vec4(0, 1, 1, 1); }";
    await loadFiles(page, { "s.frag": shader, "p.png": png(1, 1, () => green) });
    await reload(page);
    assert.equal(await codeIn(page), shader);
    assert.match(await notices(page), /has not kept p\.png/);
    assert.deepEqual(await page.evaluate(() => view.diagnostics), []);
  });
});

test("files are kept where Blobs are refused, as in WebKit's private windows", async (t) => {
  const page = await browser.openHtml(t, figure, { beforeLoad: refuseSome });
  await page.evaluate(() => {
    window.refuses = (value) =>
      [value, ...Object.values(value)].some((each) => each instanceof Blob);
  });
  await loadFiles(page, { "tent.obj": tetrahedronObj });
  assert.equal(await warning(page).count(), 0);
  await reload(page);
  assert.equal(await triangles(page), 4);
});

test("with localStorage full, each step's edits are saved once there is room", async (t) => {
  const page = await browser.openHtml(
    t,
    editorView(sceneTag(levelScene(flat(red))), 'id="view" step="a"'),
  );
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`other ${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await retype(page, flat(green));
  await warning(page).waitFor();
  await page.locator("[part=editor]").getByText("Not saved").waitFor();
  await reload(page);
  await warning(page).waitFor();
  await goToStep(page, "b");
  assert.equal(await warning(page).count(), 1);
  await page.evaluate(() => localStorage.clear());
  await retype(page, flat(blue));
  await warning(page).waitFor({ state: "detached" });
  await page.evaluate(() => sessionStorage.clear());
  await reload(page);
  assert.ok(await shows(page, green));
});

test("a damaged record is passed over, or mended, and the editor goes on", async (t) => {
  const page = await browser.openHtml(t, figure);
  await retype(page, flat(green));
  await becomes(page, green);
  const [[key, text]] = await page.evaluate(() => Object.entries(localStorage));
  const sound = JSON.parse(text);
  const unreadable = [
    text.slice(0, 40),
    "null",
    { edits: 5 },
    { edits: { objects: { Square: null } } },
    { edits: { scene: {} } },
  ];
  const mendable = [
    { saved: "today" },
    { saved: 1e300 },
    { files: null },
    { place: [7] },
    { good: 3 },
  ];
  const store = async (damaged) => {
    const texts = damaged.map((each) =>
      typeof each === "string" ? each : JSON.stringify({ ...sound, ...each }),
    );
    await page.evaluate(
      ([key, texts]) => {
        for (const storage of [localStorage, sessionStorage]) storage.clear();
        for (const [index, text] of texts.entries()) localStorage.setItem(key + index, text);
      },
      [key, texts],
    );
    await reload(page);
  };
  await store(unreadable);
  assert.ok(await shows(page, [255, 255, 255]));
  for (const damage of mendable) {
    await store([...unreadable, damage]);
    assert.ok(await shows(page, green), JSON.stringify(damage));
    await retype(page, flat(red));
    await becomes(page, red);
    await page.getByText("Earlier versions").waitFor();
  }
});

test("large scenes", async (t) => {
  const page = await browser.openHtml(t, figure);
  const sceneText = (color, size) =>
    `/* ${"padding ".repeat(size / 8).replace(/.{80}/g, "$&\n")} */${JSON.stringify(squareScene({ color }))}`;
  const used = () => page.evaluate(() => Object.values(localStorage).join("").length);
  const write = async (level, size) => {
    await press(page, "Scene file");
    await page.locator(".cm-content").press("Control+a");
    await page.locator(".cm-content").evaluate(
      (box, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      sceneText(`rgb(0 ${level} 0)`, size),
    );
    await becomes(page, [0, level, 0]);
  };
  const newVisit = async () => {
    await page.evaluate(() => sessionStorage.clear());
    await reload(page);
  };

  await t.test(
    "leave one copy in localStorage, however many visits, and all can be restored",
    async () => {
      for (const level of [50, 100, 150, 200]) {
        await write(level, 178_000);
        await until(async () => (await used()) < 200_000);
        await newVisit();
        assert.ok(await shows(page, [0, level, 0]));
      }
      await page.getByText("Earlier versions").click();
      await page
        .getByRole("button", { name: /^Restore/ })
        .nth(2)
        .click();
      await becomes(page, [0, 50, 0]);
    },
  );

  await t.test("are kept even if they are too large for localStorage", async () => {
    await write(250, 6_000_000);
    await until(async () => (await used()) < 20_000);
    await page.waitForFunction(() =>
      Object.values(sessionStorage).some((text) => text.includes('"body"')),
    );
    assert.equal(await warning(page).count(), 0);
    await newVisit();
    assert.ok(await shows(page, [0, 250, 0]));
  });
});

test("with storage refused, edits last through a change of step in the middle of a load", async (t) => {
  const text = JSON.stringify(levelScene(flat(red)));
  const src = browser.server.add("/held.json", text);
  const page = await browser.openHtml(t, editorView("", `id="view" src="${src}" step="b"`), {
    beforeLoad: () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Refused.", "SecurityError");
      };
    },
  });
  await retype(page, flat(green));
  await goToStep(page, "a");
  await loadFiles(page, { "tent.obj": tetrahedronObj });
  await page.evaluate(() => {
    for (const step of ["c", "b"]) view.setAttribute("step", step);
    return view.ready;
  });
  assert.ok(await shows(page, green));
});
