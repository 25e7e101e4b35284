// The figures that Glassbox and three.js both draw: lit cubes, as instances of one mesh.

/** `across` cubed of them, filling a cube of side 2 about the origin. */
export function cubeGrid(across) {
  const spacing = 2 / across;
  return { spacing, size: 0.6 * spacing, eye: [3, 2.5, 4], fov: 40, light: [0.5, 1, 0.8] };
}
