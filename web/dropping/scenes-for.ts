// Scenes for files that are dropped without one.
import type { Patch } from "../engine/layers";
import { isOpaque, type Pixels } from "../loading/pictures";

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

/** Dark, light and grey, each with its luma. The earlier is preferred. */
const backdrops = [
  [background, 35],
  ["#f2f4f8", 244],
  ["#808590", 133],
] as const;

/** The backdrop against which the least of a transparent picture is lost. */
function backdropFor(picture: Pixels): string {
  if (isOpaque(picture)) return background;
  const { bytes } = picture;
  const coverByLuma = new Float64Array(256);
  for (let i = 0; i < bytes.length; i += 4) {
    const luma = 0.3 * (bytes[i] ?? 0) + 0.59 * (bytes[i + 1] ?? 0) + 0.11 * (bytes[i + 2] ?? 0);
    coverByLuma[luma | 0] = (coverByLuma[luma | 0] ?? 0) + (bytes[i + 3] ?? 0);
  }
  const lostAgainst = (backdrop: number): number =>
    coverByLuma.reduce(
      (sum, cover, luma) => (Math.abs(luma - backdrop) < 48 ? sum + cover : sum),
      0,
    );
  return backdrops.reduce((best, each) =>
    lostAgainst(each[1]) < lostAgainst(best[1]) ? each : best,
  )[0];
}

export function sceneForPicture(texture: string, picture: Pixels): object {
  const aspect = picture.width / picture.height;
  const scale = aspect > 1 ? [1, 1 / aspect, 1] : [aspect, 1, 1];
  return {
    version: 1,
    background: backdropFor(picture),
    camera: { extent: 0.55 },
    objects: [{ name: "Picture", mesh: "square", scale, shading: "unlit", texture }],
  };
}
