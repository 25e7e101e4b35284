import { measureFrames } from "./measure.mjs";
import { addView, framesOf, megabytesOf } from "./view.mjs";
import { makeBelt, makeScene } from "./workload.mjs";

globalThis.measure = async ({ count, belt, ...plan }) => {
  const view = await addView();
  await view.load(belt ? makeBelt(count) : makeScene(count));
  return { ...(await measureFrames(framesOf(view), plan)), megabytes: megabytesOf(0) };
};
