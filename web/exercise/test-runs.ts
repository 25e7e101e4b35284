// The judge cannot run JavaScript. So a program is run in a sandbox, and the judge is told what it did.
import { loadScript } from "../lazy";
import type { Move } from "../program/test-run";
import type { Ask, RunOrder, Try } from "./messages";

// It must not be the view's, or the verdict would depend on that.
const seed = "exercise";

function moveFor({ time = 0, key, click, press, call }: Try): Move {
  if (call !== undefined) return { call: [call].flat().join("\n") };
  if (key !== undefined) return { key };
  if (press !== undefined) return { press };
  return click ? { click } : { time };
}

export async function runForJudge(ask: Ask, order: RunOrder, signal: AbortSignal): Promise<void> {
  const moves = ask("program")?.tries.map(moveFor) ?? [];
  const [width, height] = order.page;
  const { testRun } = await loadScript("program");
  const {
    follow,
    names,
    start,
    moves: outcomes,
  } = await testRun(order.text, { width, height, seed, moves }, signal);
  signal.throwIfAborted();
  for (const [index, { bursts, exception, value }] of [start, ...outcomes].entries()) {
    // What a call throws is its result, and may be just what it should do.
    const fault = "call" in (moves[index - 1] ?? {}) ? null : exception;
    ask("turn", {
      fault: fault?.message ?? "",
      line: fault?.line ?? 0,
      value: exception ? { threw: exception.message } : { is: value },
    });
    for (const { words, followsShowing } of bursts)
      ask(
        "burst",
        { followsShowing },
        new Uint8Array(words.buffer, words.byteOffset, words.byteLength),
      );
  }
  ask("ran", { follow, names });
}
