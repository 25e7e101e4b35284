// Every scene in the docs runs, and the schema accepts it and the built-in lessons.
import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv/dist/2019.js";
import { useBrowser } from "./support/browser.mjs";
import { allLessonIds } from "./support/lesson-lists.mjs";
import { snapshot } from "./support/pixels.mjs";
import { dist, root } from "./support/server.mjs";

const browser = useBrowser();
const read = (...path) => readFile(join(...path), "utf8");
const validate = new Ajv({ strict: false }).compile(
  JSON.parse(await read(dist, "scene.schema.json")),
);

function assertValid(text, name) {
  assert.ok(validate(JSON.parse(text)), `${name}: ${JSON.stringify(validate.errors)}`);
}

test("the schema accepts the built-in lessons, and refuses slips", async () => {
  const files = (await readdir(join(dist, "assets/lessons"))).filter((file) =>
    file.endsWith(".json"),
  );
  assert.equal(files.length, allLessonIds.length);
  for (const file of files) assertValid(await read(dist, "assets/lessons", file), file);
  for (const slip of [
    { bodys: [] },
    { bodies: [{ radius: "big" }] },
    { steps: [{ id: "a", objects: [{ mesh: "cub" }] }] },
  ]) {
    assert.equal(validate(slip), false, JSON.stringify(slip));
  }
});

for (const doc of [
  "docs/writing-a-lesson.md",
  "docs/scene-format.md",
  "docs/figures.md",
  "docs/exercises.md",
]) {
  test(`every step of every scene in ${doc} draws, with no diagnostic`, async (t) => {
    const text = await read(root, doc);
    // A shader's first line names its file.
    for (const [, source, file] of text.matchAll(/```glsl\n(\/\/ (\S+)\n.*?)```/gs))
      browser.server.add(`/${file}`, source);
    const scenes = [...text.matchAll(/```json\n(.*?)```/gs)].map((match) => match[1]);
    assert.ok(scenes.length > 0);

    const page = await browser.openView(t, 'panels="" paused', { width: 150 });
    for (const [index, scene] of scenes.entries()) {
      assertValid(scene, `Scene ${index + 1}`);
      const src = browser.server.add(`/${doc.length}-${index}.json`, scene);
      for (const { id } of JSON.parse(scene).steps ?? [{ id: "" }]) {
        const diagnostics = await page.evaluate(
          async ([src, id]) => {
            view.setAttribute("src", src);
            view.setAttribute("step", id);
            await view.ready;
            return view.diagnostics;
          },
          [src, id],
        );
        assert.deepEqual(diagnostics, []);
        // It rejects if the solution does not work.
        if (scene.includes('"exercise"'))
          assert.equal((await page.evaluate(() => view.check())).passed, false);
        const pixels = await snapshot(page);
        assert.ok(
          pixels.count((color) => String(color) !== String(pixels.at(0, 0))) > 100,
          `Scene ${index + 1} is blank.`,
        );
      }
    }
  });
}
