// The torus lesson's pictures, by ray tracing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import {
  add,
  along,
  cross,
  dot,
  hitCube,
  hitSphere,
  hitTorus,
  hitTriangle,
  nearest,
  normalize,
  perspectiveCamera,
  radians,
  rotate,
  subtract,
  tetrahedronFaces,
  times,
  unrotate,
} from "./maths.mjs";
import { near, Pixels, rgb } from "./pixels.mjs";
import { root } from "./server.mjs";
import { readLesson } from "./student.mjs";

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
    if (y < -2) [y, v] = -v < 3 ? [2, 0] : [-2, -v];
  }
  return y;
}

export const tetrahedron = tetrahedronFaces().map((face) =>
  face.map((corner) => add(times(corner, 1.1), [2, 0, 0])),
);

/** Each takes a ray in the scene's own coordinates, and gives where it meets the thing. */
export const solids = {
  Torus: hitTorus,
  Cube: hitCube,
  Tetrahedron(ray) {
    const hit = nearest(tetrahedron.map((face) => hitTriangle(ray, face)));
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

/** The open tube round the x axis. Of two walls, the nearer shows, or with no depth test the last drawn. */
export function tube({ depthTest }) {
  return (ray) => {
    const across = { origin: ray.origin.slice(1), direction: ray.direction.slice(1) };
    const walls = (hitSphere(across, 0.2) ?? []).flatMap((t) => {
      const [x, y, z] = along(ray, t);
      const uv = [(5 * x) / Math.PI, Math.atan2(z, y) / Math.PI];
      return Math.abs(x) < Math.PI ? { t, normal: normalize([0, y, z]), uv } : [];
    });
    // The rows are drawn from ψ = π down to −π.
    return depthTest ? walls[0] : walls.sort((a, b) => a.uv[1] - b.uv[1])[0];
  };
}

/** The eye's own x, y and z axes. */
function eyeAxes({ eye, target }) {
  const back = normalize(subtract(eye, target));
  const right = normalize(cross([0, 1, 0], back));
  return [right, cross(back, right), back];
}

export const inEyeSpace = (lens, direction) => eyeAxes(lens).map((axis) => dot(axis, direction));

/** A step's camera, with the origin moved to where the scene stands: z = −3. */
export function lensOf(step) {
  const { steps } = readLesson("torus");
  const upToStep = steps.slice(0, steps.findIndex(({ id }) => id === step) + 1);
  const { eye, target, fov } = Object.assign({}, ...upToStep.map(({ camera }) => camera));
  return { eye: add(eye, [0, 0, 3]), target: add(target, [0, 0, 3]), fov };
}

/** Moved back until 95% of a square picture holds the points, at every angle about x and at each height. */
export function backedOff(lens, points, heights = [0]) {
  const axes = eyeAxes(lens);
  const slope = 0.95 * Math.tan(radians(lens.fov / 2));
  let retreat = 0;
  for (let degrees = 0; degrees < 360; degrees++) {
    for (const point of points) {
      for (const height of heights) {
        const offset = subtract(add(rotate(point, [degrees, 0, 0]), [0, height, 0]), lens.eye);
        const [x, y, z] = axes.map((axis) => dot(axis, offset));
        retreat = Math.max(retreat, Math.max(Math.abs(x), Math.abs(y)) / slope + z);
      }
    }
  }
  return { ...lens, eye: add(lens.eye, times(axes[2], retreat)) };
}

/**
 * What is at each pixel, with `normal` and `toEye` in eye space. The scene is enlarged by `scale`,
 * turned by `angles`, raised by `height`, and seen through `lens`.
 */
export function tracer(size, things, { lens, scale = 1, angles = [0, 0, 0], height = 0 }) {
  const camera = perspectiveCamera(size, lens);
  return (x, y) => {
    const { origin, direction } = camera.rayThrough(x, y);
    const ray = {
      origin: times(unrotate(subtract(origin, [0, height, 0]), angles), 1 / scale),
      direction: unrotate(direction, angles),
    };
    const hits = Object.entries(things).map(([name, hit]) => ({ name, ...hit(ray) }));
    const hit = nearest(hits.filter(({ t }) => t));
    return (
      hit && {
        ...hit,
        normal: inEyeSpace(lens, rotate(hit.normal ?? [0, 0, 1], angles)),
        toEye: inEyeSpace(lens, times(direction, -1)),
        outwards: hit.point && inEyeSpace(lens, rotate(normalize(hit.point), angles)),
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
    if (hit.name !== "Cube" && Math.abs(dot(hit.normal, hit.toEye)) < 0.6) return undefined;
    return looks[hit.name]?.(hit)?.map((part) => Math.max(0, Math.min(part, 255)));
  };
}

export const positionAsColor = ({ point }) => point.map((part) => 255 * (part + 0.5));

export function lambert(normal, texel, light = [1, 1, 2]) {
  const diffuse = Math.max(0, dot(normal, normalize(light)));
  return texel?.map((part, i) => diffuse * tint[i] * part + 0.2 * 255);
}

export function blinnPhong({ normal, toEye }, texel, settings = {}) {
  const { intensity = 1, ka = 0.35, kd = 0.55, ks = 0.9, shininess = 30 } = settings;
  const light = normalize([1, 1, 2]);
  // The highlight stops short where the light goes behind, so that line is an edge.
  if (Math.abs(dot(normal, light)) < 0.05) return undefined;
  const diffuse = Math.max(0, dot(normal, light));
  const specular =
    diffuse > 0 ? Math.max(0, dot(normal, normalize(add(light, toEye)))) ** shininess : 0;
  return texel?.map(
    (part, i) => ka * part + intensity * (kd * diffuse * tint[i] * part + 255 * ks * specular),
  );
}
