// Tests one built-in exercise that is a program. Those that are scenes are tested natively.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "./server.mjs";

const read = (name) => readFileSync(join(root, "assets/lessons", name), "utf8");

// A wrong answer may make calls that the browser complains of.
const refusedCall = /WebGL: INVALID_|GL_INVALID_/;

/** Each piece must be in the text just once. */
export function replaced(text, changes) {
  return Object.entries(changes).reduce((now, [from, to]) => {
    assert.equal(now.split(from).length, 2, `Not just one ${from}`);
    return now.replace(from, () => [to].flat().join("\n"));
  }, text);
}

/** Gives "passed", or the names of the mistakes. A program that throws is still an answer. */
export function verdictOn(page, program) {
  return page.evaluate(async (program) => {
    await view.setProgram(program).catch((error) => {
      if (error.message.includes("SyntaxError")) throw error;
    });
    const { passed, findings } = await view.check();
    return passed ? "passed" : findings.map(({ mistake }) => mistake).join(" ");
  }, program);
}

/** `answers({start, solution})` gives more of them, each as [what it should get, its text]. */
export function testProgramExercise(browser, lesson, id, answers) {
  test(`${lesson}/${id}: the start fails, right answers pass, and each slip gets its name`, async (t) => {
    const step = JSON.parse(read(`${lesson}.json`)).steps.find((each) => each.id === id);
    const exercise = JSON.parse(read(step.exercise));
    const [start, solution] = [step, exercise.solution].map(({ program }) => read(program));
    const page = await browser.openView(
      t,
      `src="assets/lessons/${lesson}.json" step="${id}" panels="" paused`,
      { width: 120, allow: refusedCall },
    );
    assert.equal((await page.evaluate(() => view.check())).passed, false);
    assert.ok(exercise.hints.length >= 2);

    const all = [
      ["passed", solution],
      ...exercise.mistakes.map(({ name, replace }) => [name, replaced(solution, replace)]),
      ...answers({ start, solution }),
    ];
    const found = [];
    for (const [, program] of all) found.push(await verdictOn(page, program));
    assert.deepEqual(
      found,
      all.map(([expected]) => expected),
    );
  });
}
