import { side } from "./workload.mjs";

async function showTorus() {
  const view = document.createElement("glassbox-view");
  view.setAttribute("lesson", "torus");
  view.style.cssText = `width: ${side}px; --glassbox-aspect-ratio: 1`;
  document.body.append(view);
  await view.ready;
  view.snapshot();
  return { first: performance.now() };
}

const shown = showTorus();
globalThis.measure = () => shown;
