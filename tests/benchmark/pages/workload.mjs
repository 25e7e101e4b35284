export const side = 600;

/** A seeded stream of numbers between `low` and `high`. */
function randomFrom(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Number((low + ((high - low) * state) / 2 ** 32).toFixed(4));
  };
}

export const levels = [
  { name: "Planet", distance: [0.15, 0.85], radius: 0.012, color: "#3388ff" },
  { name: "Moon", distance: [0.03, 0.1], radius: 0.005, color: "#cccccc" },
  { name: "Debris", distance: [0.008, 0.025], radius: 0.003, color: "#b08050" },
];

/** With f the cube root of the count: planets, each with f moons, each with f pieces of debris. */
export function makeScene(count) {
  const fanOut = Math.ceil(Math.cbrt(count));
  const between = randomFrom(1);
  let made = 0;
  const makeLevel = (depth) => {
    const level = levels[depth];
    const bodies = [];
    while (level && bodies.length < fanOut && made < count) {
      const body = {
        name: `${level.name} ${++made}`,
        distance: between(...level.distance),
        radius: level.radius,
        color: level.color,
        phase: between(0, 360),
        rate: between(-60, 60),
        spin: between(-90, 90),
      };
      const satellites = makeLevel(depth + 1);
      bodies.push(satellites.length > 0 ? { ...body, satellites } : body);
    }
    return bodies;
  };
  return { version: 1, background: "#000000", camera: { extent: 1 }, bodies: makeLevel(0) };
}

export function makeBelt(count) {
  const belt = { name: "Asteroid", count: count - 1, distance: [0.15, 0.95], radius: 0.003 };
  return { version: 1, camera: { extent: 1 }, bodies: [{ name: "Sun", radius: 0.05, belt }] };
}

export const radians = (degrees) => (degrees * Math.PI) / 180;

/** What every page ends a frame with, so that the rasteriser's work is counted. */
export function readBack(gl) {
  const pixels = new Uint8Array(4 * side * side);
  gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}
