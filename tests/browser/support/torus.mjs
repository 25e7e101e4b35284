// The torus lesson's pictures, by ray tracing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import {
  add,
  along,
  dot,
  hitCube,
  hitSphere,
  hitTorus,
  hitTriangle,
  nearest,
  normalize,
  perspectiveCamera,
  rotate,
  subtract,
  tetrahedronFaces,
  times,
  unrotate,
} from "./maths.mjs";
import { near, Pixels, rgb } from "./pixels.mjs";
import { root } from "./server.mjs";

export const background = rgb("#0d1119");
const tint = [0.7, 1, 0.7];

/** Gives the colour at (u, v) where it is even for `reach` texels around, so that no filter matters. */
export function texture(name) {
  const texels = new Pixels(PNG.sync.read(readFileSync(join(root, "assets/textures", name))));
  const wrap = (texel) => ((texel % 256) + 256) % 256;
  return ([u, v], reach) => {
    const at = (dx, dy) => texels.at(wrap(u * 256 + dx * reach), wrap(-v * 256 + dy * reach));
    const offsets = [-1, -0.6, -0.3, 0, 0.3, 0.6, 1];
    const here = at(0, 0);
    return offsets.every((dx) => offsets.every((dy) => near(at(dx, dy), here))) ? here : undefined;
  };
}

/** The height after so many ticks. */
export function bounceHeight(ticks) {
  let [y, v] = [2, 0];
  for (let tick = 0; tick < ticks; tick++) {
    v = 0.9999 * v - 0.1;
    y += 0.03 * v;
    if (y < -2) [y, v] = [-2, -v];
  }
  return y;
}

/** Each takes a ray in the scene's own coordinates, and gives where it meets the thing. */
export const solids = {
  Torus: hitTorus,
  Cube: hitCube,
  Tetrahedron(ray) {
    const hits = tetrahedronFaces().map((face) =>
      hitTriangle(
        ray,
        face.map((corner) => add(times(corner, 1.1), [2, 0, 0])),
      ),
    );
    const hit = nearest(hits);
    return hit && { ...hit, uv: [hit.weights[1] + 0.5 * hit.weights[2], 0.866 * hit.weights[2]] };
  },
};

/** A rectangle in the plane z = 0. */
export function sheet(halfWidth, halfHeight, uvAt) {
  return (ray) => {
    const t = -ray.origin[2] / ray.direction[2];
    const [x, y] = along(ray, t);
    return Math.abs(x) < halfWidth && Math.abs(y) < halfHeight && { t, uv: uvAt(x, y) };
  };
}

/** One wall of the tube round the x axis: 0 is the near one and 1 the far one. */
export function tube(wall) {
  return (ray) => {
    const t = hitSphere({ origin: ray.origin.slice(1), direction: ray.direction.slice(1) }, 0.2)?.[
      wall
    ];
    const [x, y, z] = along(ray, t);
    const normal = normalize([0, y, z]);
    return t && { t, normal, uv: [(5 * x) / Math.PI, Math.atan2(z, y) / Math.PI] };
  };
}

/**
 * What is at each pixel, with `normal` and `toEye` in eye space. The scene is turned by `angles`,
 * then raised by `height`, and is `distance` from the eye.
 */
export function tracer(size, things, { angles = [0, 0, 0], height = 0, distance = 3, fov = 90 }) {
  const camera = perspectiveCamera(size, { eye: [0, 0, distance], fov });
  return (x, y) => {
    const { origin, direction } = camera.rayThrough(x, y);
    const ray = {
      origin: unrotate(subtract(origin, [0, height, 0]), angles),
      direction: unrotate(direction, angles),
    };
    const hits = Object.entries(things).map(([name, hit]) => ({ name, ...hit(ray) }));
    const hit = nearest(hits.filter(({ t }) => t));
    return (
      hit && {
        ...hit,
        normal: rotate(hit.normal ?? [0, 0, 1], angles),
        toEye: times(direction, -1),
      }
    );
  };
}

/** `looks` has a function from a hit to its colour for each thing that is to be judged. */
export function painter(trace, looks) {
  return (x, y) => {
    const hit = trace(x, y);
    if (!hit) return background;
    // A surface seen at a slant has its texture blurred.
    if (hit.name !== "Cube" && Math.abs(dot(hit.normal, hit.toEye)) < 0.7) return undefined;
    return looks[hit.name]?.(hit)?.map((part) => Math.max(0, Math.min(part, 255)));
  };
}

export const positionAsColor = ({ point }) => point.map((part) => 255 * (part + 0.5));

export function lambert(normal, texel, light = [1, 2, 0.5]) {
  const diffuse = Math.max(0, dot(normal, normalize(light)));
  return texel?.map((part, i) => diffuse * tint[i] * part + 0.2 * 255);
}

export function blinnPhong({ normal, toEye }, texel, settings = {}) {
  const { intensity = 1, ka = 0.5, kd = 0.6, ks = 0.7, shininess = 30 } = settings;
  const light = normalize([1, 2, 0.5]);
  // The highlight stops short where the light goes behind, so that line is an edge.
  if (Math.abs(dot(normal, light)) < 0.05) return undefined;
  const diffuse = Math.max(0, dot(normal, light));
  const specular =
    diffuse > 0 ? Math.max(0, dot(normal, normalize(add(light, toEye)))) ** shininess : 0;
  return texel?.map(
    (part, i) => ka * part + intensity * (kd * diffuse * tint[i] * part + 255 * ks * specular),
  );
}
