// Random runs of all that a reader can do, against a model that is small enough to check by eye.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import {
  becomes,
  codeIn,
  editorView,
  goToStep,
  levelScene,
  levelShader,
  loadFiles,
  ready,
  reload,
  retype,
  shareAddress,
  shows,
} from "./support/editing.mjs";

const browser = useBrowser();

const broken = "void main() { not yet";
const stockLevel = 0.2;

/** Park and Miller's generator. Gives one of its arguments. */
function chooser(seed) {
  let state = seed * 7919;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
}

/** A shader is known by its green byte. The picture's red is the level. */
class Model {
  step = "a";
  slider = stockLevel;
  /** The shader file that the page's scene names. */
  file = 10;
  /** By step: the reader's `shader`, `level` and `broken`, and any scene dropped there. */
  edits = { a: {}, b: {}, c: {} };
  dropped = {};

  get scene() {
    return this.dropped[this.step] ?? { shader: this.file, edits: this.edits[this.step] };
  }

  get level() {
    return this.scene.edits.level ?? this.slider;
  }

  get color() {
    return [255 * this.level, this.scene.edits.shader ?? this.scene.shader, 0];
  }

  get code() {
    return this.scene.edits.broken ? broken : levelShader(this.color[1]);
  }
}

function actions(page, model, choose, openLink) {
  let byte = 10;
  const nextShader = () => {
    byte = 20 + ((byte + 50) % 230);
    return byte;
  };
  const nextLevel = () => choose([0, 0.2, 0.4, 0.6, 0.8, 1].filter((each) => each !== model.level));
  const slider = (name) => page.getByRole("slider", { name, exact: true });
  const forget = (edits, keys) => keys.map((key) => delete edits[key]);
  return {
    async type() {
      Object.assign(model.scene.edits, { shader: nextShader(), broken: false });
      await retype(page, model.code);
    },
    async breakIt() {
      model.scene.edits.broken = true;
      await retype(page, broken);
      await page.locator(".problem-message").first().waitFor();
    },
    async uniform() {
      model.scene.edits.level = nextLevel();
      await slider("level").fill(String(model.level));
    },
    async control() {
      model.slider = nextLevel();
      if ("level" in model.scene.edits) model.scene.edits.level = model.slider;
      await slider("Level").fill(String(model.slider));
    },
    async dropShader() {
      const shader = nextShader();
      if (model.dropped[model.step]) {
        // A dropped scene does not name this file, so it is an edit.
        Object.assign(model.scene.edits, { shader, broken: false });
      } else {
        model.file = shader;
        for (const edits of Object.values(model.edits)) forget(edits, ["shader", "broken"]);
      }
      assert.equal(await loadFiles(page, { "f.frag": levelShader(shader) }), undefined);
    },
    async dropScene() {
      const shader = choose([1, 5]);
      model.dropped[model.step] = { shader, edits: {} };
      model.slider = stockLevel;
      const text = JSON.stringify(levelScene(levelShader(shader), { steps: undefined }));
      assert.equal(await loadFiles(page, { "s.json": text }), undefined);
    },
    async step() {
      model.step = choose(["a", "b", "c"].filter((id) => id !== model.step));
      model.slider = stockLevel;
      await goToStep(page, model.step);
    },
    async reset() {
      forget(model.scene.edits, ["shader", "broken", "level"]);
      await page.getByRole("button", { name: "Reset edits" }).click({ force: true });
    },
    async reload() {
      Object.assign(model, { step: "a", slider: stockLevel });
      await reload(page);
    },
    async share() {
      const reader = await openLink(await shareAddress(page));
      assert.ok(await shows(reader, model.color));
      await loadFiles(reader, { "mine.frag": levelShader(255) });
      assert.ok(await shows(reader, [model.color[0], 255, 0]));
      await reader.getByRole("button", { name: "Back to the original" }).dispatchEvent("click");
      await becomes(reader, model.color);
      if (model.dropped[model.step]) return;
      const other = choose(["a", "b", "c"].filter((id) => id !== model.step));
      const { level = stockLevel, shader = model.file } = model.edits[other];
      await goToStep(reader, other);
      assert.ok(await shows(reader, [255 * level, shader, 0]));
    },
  };
}

const seeds = process.env.GLASSBOX_SEEDS?.split(",").map(Number) ?? [1, 2, 3];

for (const seed of seeds) {
  test(`edits, controls, drops, steps, resets, reloads and links, from seed ${seed}`, async (t) => {
    browser.server.add("/f.frag", levelShader(10));
    const src = browser.server.add("/model.json", JSON.stringify(levelScene("f.frag")));
    const markup = editorView("", `id="view" src="${src}" step="a"`).replace("420px", "320px");
    const page = await browser.openHtml(t, markup);
    const reader = await browser.openHtml(
      t,
      '<glassbox-view panels="" style="width: 80px"></glassbox-view>',
    );
    const openLink = async (address) => {
      await reader.evaluate((link) => {
        const view = document.querySelector("glassbox-view");
        const fresh = Object.assign(document.createElement("glassbox-view"), {
          style: "width: 80px",
        });
        fresh.setAttribute("link", link);
        view.replaceWith(fresh);
        return fresh.ready;
      }, address.split("#share=")[1]);
      return reader;
    };
    const model = new Model();
    const choose = chooser(seed);
    const can = actions(page, model, choose, openLink);
    const done = [];
    await ready(page);
    while (done.length < 30) {
      done.push(choose(Object.keys(can)));
      try {
        await can[done.at(-1)]();
        await becomes(page, model.color);
        assert.equal(await codeIn(page), model.code);
        assert.equal(
          await page.getByRole("slider", { name: "Level", exact: true }).inputValue(),
          String(model.level),
        );
      } catch (cause) {
        throw new Error(`After ${done.join(", ")}: ${JSON.stringify(model)}`, { cause });
      }
    }
  });
}
