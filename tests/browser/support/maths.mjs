// The geometry that the tests' expectations are worked out with. It shares nothing with the engine.

export const radians = (degrees) => (degrees * Math.PI) / 180;
export const add = (a, b) => a.map((part, i) => part + b[i]);
export const subtract = (a, b) => a.map((part, i) => part - b[i]);
export const times = (a, factor) => a.map((part) => part * factor);
export const dot = (a, b) => a.reduce((sum, part, i) => sum + part * b[i], 0);
export const normalize = (a) => times(a, 1 / Math.hypot(...a));
export const blend = (values, weights) => values.map((v, i) => times(v, weights[i])).reduce(add);
export const polar = (distance, degrees) => turn([distance, 0], degrees);
export const along = ({ origin, direction }, t) => add(origin, times(direction, t));

export function cross([ax, ay, az], [bx, by, bz]) {
  return [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
}

/** Anticlockwise, in the plane. */
export function turn([x, y], degrees) {
  const [c, s] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return [c * x - s * y, s * x + c * y];
}

function turnAbout(point, axis, degrees) {
  const [i, j] = [(axis + 1) % 3, (axis + 2) % 3];
  const turned = [...point];
  [turned[i], turned[j]] = turn([point[i], point[j]], degrees);
  return turned;
}

/** Rz · Ry · Rx · point. */
export function rotate(point, angles) {
  return [0, 1, 2].reduce((p, axis) => turnAbout(p, axis, angles[axis]), point);
}

export function unrotate(point, angles) {
  return [2, 1, 0].reduce((p, axis) => turnAbout(p, axis, -angles[axis]), point);
}

/** For a square picture, `size` pixels a side. */
export function flatCamera(size, extent, center = [0, 0]) {
  const scale = size / 2 / extent;
  const pointAt = (x, y) => add(center, [(x - size / 2) / scale, (size / 2 - y) / scale]);
  return {
    pointAt,
    pixelOf: ([x, y]) => [size / 2 + (x - center[0]) * scale, size / 2 - (y - center[1]) * scale],
    rayThrough: (x, y) => ({ origin: [...pointAt(x, y), 10], direction: [0, 0, -1] }),
  };
}

/** `width` is the picture's, if it is not square. */
export function perspectiveCamera(size, { eye, target = [0, 0, 0], fov, width = size }) {
  const forward = normalize(subtract(target, eye));
  const right = normalize(cross(forward, [0, 1, 0]));
  const up = cross(right, forward);
  const focal = size / 2 / Math.tan(radians(fov / 2));
  return {
    pixelOf(point) {
      const offset = subtract(point, eye);
      const scale = focal / dot(offset, forward);
      return [width / 2 + dot(offset, right) * scale, size / 2 - dot(offset, up) * scale];
    },
    rayThrough: (x, y) => ({
      origin: eye,
      direction: normalize(blend([right, up, forward], [x - width / 2, size / 2 - y, focal])),
    }),
  };
}

/** `front` is whether the corners run anticlockwise as the ray sees them. A corner may omit z. */
export function hitTriangle(ray, corners) {
  const [a, b, c] = corners.map(([x, y, z = 0]) => [x, y, z]);
  const normal = cross(subtract(b, a), subtract(c, a));
  const t = dot(subtract(a, ray.origin), normal) / dot(ray.direction, normal);
  const point = along(ray, t);
  const share = (p, q) =>
    dot(cross(subtract(p, point), subtract(q, point)), normal) / dot(normal, normal);
  const weights = [share(b, c), share(c, a), share(a, b)];
  if (!(t > 0 && weights.every((weight) => weight >= 0))) return undefined;
  return { t, point, weights, normal: normalize(normal), front: dot(ray.direction, normal) < 0 };
}

/** The distances at which a ray enters and leaves a sphere about the origin. In 2D, a circle. */
export function hitSphere({ origin, direction }, radius) {
  const [a, b] = [dot(direction, direction), dot(origin, direction)];
  const root = Math.sqrt(b * b - a * (dot(origin, origin) - radius * radius));
  return root >= 0 ? [(-b - root) / a, (-b + root) / a] : undefined;
}

/** A cube of side 1 about the origin. */
export function hitCube(ray) {
  const { origin, direction } = ray;
  const slab = (side) => origin.map((o, i) => (side * Math.sign(direction[i]) - o) / direction[i]);
  const entries = slab(-0.5);
  const t = Math.max(...entries);
  if (!(t < Math.min(...slab(0.5)))) return undefined;
  const normal = entries.map((entry, i) => (entry === t ? -Math.sign(direction[i]) : 0));
  return { t, point: along(ray, t), normal };
}

/** A ring of radius 1 about z, found by stepping along the ray as far as is surely empty. */
export function hitTorus(ray, tubeRadius = 0.2) {
  const [enters, leaves] = hitSphere(ray, 1.01 + tubeRadius) ?? [];
  for (let t = Math.max(enters, 0); t < leaves; ) {
    const [x, y, z] = along(ray, t);
    const outwards = Math.hypot(x, y) - 1;
    const gap = Math.hypot(outwards, z) - tubeRadius;
    if (gap < 1e-4) {
      const [phi, psi] = [Math.atan2(y, x), Math.atan2(z, outwards)];
      const normal = [Math.cos(phi) * Math.cos(psi), Math.sin(phi) * Math.cos(psi), Math.sin(psi)];
      return { t, point: [x, y, z], normal, uv: [(5 * phi) / Math.PI, psi / Math.PI] };
    }
    t += gap;
  }
  return undefined;
}

/** The faces of a regular tetrahedron of edge 1 about the origin, apex up, one face towards +z. */
export function tetrahedronFaces() {
  const height = Math.sqrt(2 / 3);
  const top = [0, 0.75 * height, 0];
  const [left, right, back] = [-60, 60, 180].map((degrees) =>
    rotate([0, -height / 4, Math.sqrt(1 / 3)], [0, degrees, 0]),
  );
  return [
    [left, right, top],
    [right, back, top],
    [back, left, top],
    [right, left, back],
  ];
}

export function nearest(hits) {
  return hits.filter(Boolean).sort((a, b) => a.t - b.t)[0];
}

/** Where each body of a scene file is after so many seconds, by name. */
export function placeBodies(bodies, seconds, parent = { at: [0, 0], angle: 0 }) {
  return Object.fromEntries(
    bodies.flatMap((body) => {
      const angle = parent.angle + (body.phase ?? 0) + (body.rate ?? 0) * seconds;
      const placed = { ...body, angle, at: add(parent.at, polar(body.distance ?? 0, angle)) };
      const below = placeBodies(body.satellites ?? [], seconds, placed);
      return [[body.name, placed], ...Object.entries(below)];
    }),
  );
}
