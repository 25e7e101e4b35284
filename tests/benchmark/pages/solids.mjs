// The 3D scenes that Glassbox and three.js both draw, and the points that both pick at.
import { side } from "./workload.mjs";

export const lens = { eye: [3, 2.5, 4], fov: 40 };
export const light = [0.5, 1, 0.8];

/** They fill a cube of side 2 about the origin, and each spins in its own way. */
export function solids(count) {
  const across = Math.ceil(Math.cbrt(count));
  return Array.from({ length: count }, (_, i) => ({
    name: `Cube ${i}`,
    position: [1, across, across ** 2].map(
      (run) => (2 * (Math.floor(i / run) % across) + 1 - across) / across,
    ),
    scale: 1.1 / across,
    spin: [(7 * i) % 50, 10 + ((13 * i) % 60), 0],
  }));
}

const ownShaders = {
  vertex: `varying vec3 n;
    void main() { n = normalMatrix * normal; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`,
  fragment: `varying vec3 n;
    void main() { gl_FragColor = vec4(vec3(0.2 + 0.8 * abs(normalize(n).z)), 1.0); }`,
};

/** `kind` is "plain", "mixed" (every other one a tetrahedron), "shaded" (own shaders), "instances" or "sphere". */
export function lookOf(kind) {
  return { shaders: kind === "shaded" ? ownShaders : undefined, isMixed: kind === "mixed" };
}

export function sceneOf(count, kind = "plain") {
  const { shaders, isMixed } = lookOf(kind);
  const look = { mesh: "cube", cull: "back", shading: shaders ? undefined : "lambert" };
  const scene = {
    background: "black",
    camera: lens,
    lights: [{ name: "Sun", type: "directional", direction: light }],
    shaders,
  };
  if (kind === "sphere") {
    const mesh = { type: "sphere", radius: 1.5, segments: Math.round(Math.sqrt(count)) };
    return { ...scene, objects: [{ name: "Ball", ...look, mesh }] };
  }
  const all = solids(count);
  if (kind === "instances") {
    const instances = { positions: all.map((each) => each.position), scales: [all[0].scale] };
    return { ...scene, objects: [{ name: "Cubes", ...look, spin: [0, 20, 0], instances }] };
  }
  const meshOf = (i) => (isMixed && i % 2 ? "tetrahedron" : "cube");
  return { ...scene, objects: all.map((each, i) => ({ ...each, ...look, mesh: meshOf(i) })) };
}

/** The mean time of a pick at points all over the picture, and the share that hit something. */
export function timePicks(pick) {
  const points = Array.from({ length: 40 }, (_, i) =>
    [0.618 * i, 0.755 * i].map((turns) => side * (0.1 + 0.8 * (turns % 1))),
  );
  const hits = points.filter((point) => pick(...point)).length / points.length;
  // One round of a quick pick is too short to time.
  const start = performance.now();
  let count = 0;
  for (; performance.now() - start < 100; count += points.length)
    for (const point of points) pick(...point);
  return { pick: (performance.now() - start) / count, hits };
}

/** A torus as an exporter writes one. With `isBare`, it has no normals or UVs, as a scan has none. */
export function objOf(triangles, isBare) {
  const n = Math.round(Math.sqrt(triangles / 2));
  const lines = [];
  const write = (keyword, ...numbers) =>
    lines.push(`${keyword} ${numbers.map((each) => each.toFixed(6)).join(" ")}`);
  for (let i = 0; i < n * n; i++) {
    const [u, v] = [Math.floor(i / n) / n, (i % n) / n];
    const [a, b] = [2 * Math.PI * u, 2 * Math.PI * v];
    const ring = 0.7 + 0.3 * Math.cos(b);
    write("v", ring * Math.cos(a), 0.3 * Math.sin(b), ring * Math.sin(a));
    if (isBare) continue;
    write("vt", u, v);
    write("vn", Math.cos(b) * Math.cos(a), Math.sin(b), Math.cos(b) * Math.sin(a));
  }
  const corner = (row, column) => {
    const index = 1 + (row % n) * n + (column % n);
    return isBare ? index : `${index}/${index}/${index}`;
  };
  for (let i = 0; i < n * n; i++) {
    const [row, column] = [Math.floor(i / n), i % n];
    const [first, last] = [corner(row, column), corner(row + 1, column + 1)];
    lines.push(`f ${first} ${corner(row, column + 1)} ${last}`);
    lines.push(`f ${first} ${last} ${corner(row + 1, column)}`);
  }
  return URL.createObjectURL(new Blob([lines.join("\n")]));
}
