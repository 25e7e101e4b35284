// Scenes for files that are dropped without one.
import type { Patch } from "../engine/layers";

const background = "#1b2334";

/** Side by side. Each is fitted into a ball of radius 1. */
export function sceneForModels(files: string[], look: Patch): object {
  const spread = files.length - 1;
  const objects = files.map((mesh, index) => ({
    name: mesh.replace(/\.obj$/i, "") || "Model",
    mesh,
    position: spread > 0 ? [2 * index - spread, 0, 0] : undefined,
    ...look,
  }));
  // From a corner, so that a flat model is not seen edge on.
  const eye = [1.4, 1, 2.8].map((each) => Math.round(10 * each * files.length) / 10);
  return { version: 1, background, camera: { eye, fov: 40 }, objects };
}

export function sceneForPicture(texture: string, aspect: number): object {
  const scale = aspect > 1 ? [1, 1 / aspect, 1] : [aspect, 1, 1];
  return {
    version: 1,
    background,
    camera: { extent: 0.55 },
    objects: [{ name: "Picture", mesh: "square", scale, shading: "unlit", texture }],
  };
}
