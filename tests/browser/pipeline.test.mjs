// The software pipeline against the GPU. Pixels of the background are not counted, since they would
// agree whatever happened.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import { openInternals } from "./support/internals.mjs";
import { allLessonIds } from "./support/lesson-lists.mjs";
import { randomDraws, randomShading } from "./support/random-draws.mjs";
import { root } from "./support/server.mjs";
import { readLesson } from "./support/student.mjs";

const browser = useBrowser();

function assertAgree(t, results) {
  const total = (key) => results.reduce((sum, [, counts]) => sum + counts[key], 0);
  const share = (wrong, all) => 1 - total(wrong) / total(all);
  t.diagnostic(
    `${results.length} pictures: ${(100 * share("smoothWrong", "smooth")).toFixed(3)}% agree away from edges, ${(100 * share("wrong", "drawn")).toFixed(3)}% in all`,
  );
  // A picture of thin lines has few pixels away from edges.
  const failing = results.filter(
    ([, { smooth, smoothWrong }]) => smoothWrong > Math.max(0.01 * smooth, 10),
  );
  assert.deepEqual(
    failing.map((each) => JSON.stringify(each)),
    [],
  );
  assert.ok(total("smooth") > 1000 * results.length);
  // GL leaves a line's exact pixels to the GPU, and each rounds corners in its own way.
  assert.ok(share("wrong", "drawn") >= 0.97);
}

/** Runs in the page. */
async function compareLessons({ files, programs }) {
  const side = 240;
  const engine = await internals.startEngine(side);
  for (const [path, text] of Object.entries(files)) engine.send("addBuiltin", { path }, text);
  const results = [];
  for (const lesson of engine.send("catalogue", {})) {
    for (const step of lesson.steps) {
      if (programs.includes(`${lesson.id}/${step.id}`)) continue;
      engine.send("open", { lesson: lesson.id, step: step.id, seed: "1" });
      engine.seek(1.3);
      const counts = await internals.compareWithFrame(engine.draw(), side, engine.capture());
      results.push([`${lesson.id}/${step.id}`, counts]);
    }
  }
  return results;
}

// The engine does not draw these: they run in a frame of their own.
const programs = allLessonIds.flatMap((id) =>
  readLesson(id)
    .steps.filter((step) => step.program)
    .map((step) => `${id}/${step.id}`),
);

for (const webgl of [2, 1]) {
  test(`every scene of every lesson, on WebGL ${webgl}`, async (t) => {
    const page = await openInternals(browser, t, { webgl });
    const later = readFileSync(join(root, "build/bundle/later-lesson-files.json"), "utf8");
    // The later lessons may need WebGL 2. The first lessons' exercises are among their files.
    const files = Object.fromEntries(
      Object.entries(JSON.parse(later)).filter(
        ([path]) => webgl === 2 || path.includes("/exercises/"),
      ),
    );
    assertAgree(t, await page.evaluate(compareLessons, { files, programs }));
  });
}

for (const [what, make, count] of [
  ["draws", randomDraws, 90],
  ["shaders", randomShading, 120],
]) {
  test(`seeded random ${what}`, async (t) => {
    const page = await openInternals(browser, t);
    const results = [];
    for (let seed = 1; seed <= count; seed++) {
      const list = JSON.stringify(make(seed));
      results.push([
        seed,
        await page.evaluate((each) => internals.compareList(JSON.parse(each)), list),
      ]);
    }
    assertAgree(t, results);
  });
}
