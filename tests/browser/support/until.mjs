import { setTimeout as sleep } from "node:timers/promises";

/** Asks until the answer is truthy. The limit is only there to end a test that has failed. */
export async function until(ask, what = String(ask)) {
  for (const limit = Date.now() + 90_000; Date.now() < limit; ) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
