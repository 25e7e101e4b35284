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
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));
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
