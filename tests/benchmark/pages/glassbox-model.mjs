import { timedOnce } from "./measure.mjs";
import { objOf, sceneOf } from "./solids.mjs";
import { addView } from "./view.mjs";

globalThis.measure = async ({ triangles, isBare }) => {
  const view = await addView();
  const scene = sceneOf(1);
  const mesh = { file: objOf(triangles, isBare) };
  return timedOnce(async () => {
    await view.load({ ...scene, objects: [{ mesh, shading: "lambert", cull: "back" }] });
    view.snapshot();
  });
};
