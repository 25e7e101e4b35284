import { measureFrames, median } from "./measure.mjs";
import { makeBelt, makeScene, side } from "./workload.mjs";

let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
  return instance;
};

globalThis.measure = async ({ count, belt, ...plan }) => {
  const view = document.createElement("glassbox-view");
  view.setAttribute("panels", "");
  view.style.cssText = `width: ${side}px; height: ${side}px`;
  document.body.append(view);
  await view.ready;
  const text = JSON.stringify(belt ? makeBelt(count) : makeScene(count));
  const start = performance.now();
  await view.load(text);
  const load = performance.now() - start;

  const frames = await measureFrames(
    { draw: (seconds) => view.seek(seconds), read: () => view.snapshot().data },
    plan,
  );
  // In a corner, where nothing is: the worst case, since every body is tried.
  const picks = Array.from({ length: 25 }, () => {
    const before = performance.now();
    view.pick(1, 1);
    return performance.now() - before;
  });
  return {
    ...frames,
    ...view.stats,
    load,
    pick: median(picks),
    megabytes: memory.buffer.byteLength / 2 ** 20,
  };
};
