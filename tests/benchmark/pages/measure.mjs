export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/**
 * Times `draw(seconds)`, which is the main thread's part of a frame, and that with `read()`, which
 * waits for the pixels. `lit` is the share of them that are not black: the same for every page.
 */
export async function measureFrames({ draw, read }, { warmUp, frames }) {
  const main = [];
  const whole = [];
  for (let frame = -warmUp; frame < frames; frame++) {
    await rest();
    const start = performance.now();
    draw(100 + frame / 60);
    const drawn = performance.now();
    read();
    if (frame < 0) continue;
    whole.push(performance.now() - start);
    main.push(drawn - start);
  }
  draw(100);
  const pixels = read();
  let lit = 0;
  for (let i = 0; i < pixels.length; i += 4)
    if (pixels[i] + pixels[i + 1] + pixels[i + 2] > 120) lit++;
  return { main: median(main), whole: median(whole), lit: (4 * lit) / pixels.length };
}

/** Long enough for the last frame to have been shown, as between two moves of a hand. */
export const rest = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));

/** The median time of `act(i)`, each after a rest and `prepare(i)`. The first two do not count. */
export async function timed(count, act, prepare) {
  const times = [];
  for (let i = -2; i < count; i++) {
    await prepare?.(i);
    await rest();
    const start = performance.now();
    const result = act(i);
    if (result instanceof Promise) await result;
    if (i >= 0) times.push(performance.now() - start);
  }
  return median(times);
}

/** How long a job takes, and the longest time within it for which the page did not answer. */
export async function timedOnce(job) {
  await rest();
  const start = performance.now();
  let last = start;
  let block = 0;
  const beat = () => {
    block = Math.max(block, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(beat, 5);
  await job();
  beat();
  clearInterval(timer);
  return { time: performance.now() - start, block };
}
