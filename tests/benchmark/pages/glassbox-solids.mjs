import { measureFrames } from "./measure.mjs";
import { sceneOf, timePicks } from "./solids.mjs";
import { addView, framesOf } from "./view.mjs";

globalThis.measure = async ({ count, kind, ...plan }) => {
  const view = await addView();
  await view.load(sceneOf(count, kind));
  const frames = await measureFrames(framesOf(view), plan);
  return { ...frames, ...timePicks((x, y) => view.pick(x, y)), ...view.stats };
};
