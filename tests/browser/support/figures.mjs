// Small scenes whose pictures can be worked out by hand.

/** A disc in the middle, whose radius is a quarter of the picture's shorter side. */
export function disc(color, name = "Disc") {
  return {
    version: 1,
    background: "#000000",
    camera: { extent: 1 },
    bodies: [{ name, radius: 0.5, color }],
  };
}

/** A white sun, and a blue planet that starts on its right and takes 12 seconds to go round. */
export const orbit = {
  version: 1,
  background: "#000000",
  camera: { extent: 1 },
  bodies: [
    {
      name: "Sun",
      radius: 0.2,
      color: "#ffffff",
      satellites: [
        { name: "Earth", distance: 0.6, phase: 0, rate: 30, radius: 0.1, color: "#0000ff" },
      ],
    },
  ],
};

/** For a `src` attribute. */
export function dataUrl(scene) {
  return `data:application/json,${encodeURIComponent(JSON.stringify(scene))}`;
}

export const lessons = ["triangle", "primitives", "torus", "shader-sphere", "planet-mobile"];
