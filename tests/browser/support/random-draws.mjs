// Lists of draws made at random, with GL's own numbers for its enums. webgl-draws.mjs gives one to
// the GPU.
import { randomShader } from "./random-shaders.mjs";
import { seeded } from "./seeded.mjs";

const side = 64;

const vertex = `#version 300 es
  layout(location = 0) in vec4 position; layout(location = 1) in vec4 shade; layout(location = 2) in vec2 shift;
  out vec4 v; flat out vec4 f;
  void main() {
    v = shade; f = shade.yzxw;
    gl_Position = position + vec4(shift * position.w, 0, 0);
    gl_PointSize = float(3 + (gl_VertexID + gl_InstanceID) % 9);
  }`;
const plain = `#version 300 es
  precision highp float; in vec4 v; out vec4 color; void main() { color = v; }`;
const sampling = `#version 300 es
  precision highp float; in vec4 v; uniform sampler2D flat2d; out vec4 color;
  void main() { color = texture(flat2d, gl_FragCoord.yx / 50.0 + v.xy * 0.1); }`;

const comparisons = [0x201, 0x203, 0x204, 0x205, 0x206, 0x207];
const stencilOperations = [0, 0x150a, 0x1e00, 0x1e01, 0x1e02, 0x1e03, 0x8507, 0x8508];
const factors = [0, 1, 0x300, 0x301, 0x302, 0x303, 0x304, 0x305, 0x306, 0x307, 0x8001, 0x8002];

function randomState({ between, whole, oneOf, maybe, several }, isFilled) {
  const face = () => [oneOf(...comparisons), ...several(3, () => oneOf(...stencilOperations))];
  const blending = () => [
    oneOf(...factors),
    oneOf(...factors),
    oneOf(0x8006, 0x8006, 0x8007, 0x8008, 0x800a, 0x800b),
  ];
  return {
    cull: oneOf(0, 0, 0, 1, 2),
    clockwise: oneOf(false, true),
    depthRange: oneOf([0, 1], [0, 1], [0.2, 0.7]),
    // GL ignores it for points and lines, but SwiftShader then gives a different picture each time.
    polygonOffset: maybe(isFilled ? 0.3 : 0, () => [between(-9, 9), between(-9999, 9999)]),
    stencil: maybe(0.3, () => ({
      front: face(),
      back: face(),
      reference: whole(3),
      masks: [oneOf(255, 1), oneOf(255, 2)],
    })),
    depth: maybe(0.6, () => ({
      passes: oneOf(0x201, ...comparisons),
      write: oneOf(true, true, false),
    })),
    blend: maybe(0.4, () => ({
      color: blending(),
      alpha: blending(),
      constant: several(4, () => between(0, 1)),
    })),
    colorMask: several(4, () => between(0, 1) < 0.93),
  };
}

/** Flat, cube, volume or array: 0 to 3. Its texels vary gently, so that most are not edges. */
function randomTexture({ between, whole, oneOf, several }, kind) {
  const size = [8, kind === 1 ? 8 : 16, kind >= 2 ? 4 : 1];
  const face = () => {
    const base = several(4, () => between(40, 160));
    return several(4 * size[0] * size[1] * size[2], (i) =>
      Math.floor(base[i % 4] + between(0, 50)),
    );
  };
  return {
    kind,
    size,
    faces: several(kind === 1 ? 6 : 1, face),
    // In the order of `Filter`.
    minification: whole(6),
    magnification: whole(2),
    wraps: several(3, () => oneOf(0x2901, 0x812f, 0x8370)),
  };
}

function randomDraw(random, fragment, isTame) {
  const { between, whole, oneOf, maybe, several } = random;
  const count = isTame ? 3 : 6 + whole(4);
  // Some are behind the eye, or past the near or the far plane.
  const anywhere = () => {
    const w = maybe(0.06, () => between(-1, -0.2)) ?? between(0.5, 2);
    return [...several(3, () => between(-1.3, 1.3) * Math.abs(w)), w];
  };
  const covering = (i) => {
    const w = between(1, 2);
    return [[-1, 3, -1][i] * w, [-1, -1, 3][i] * w, between(-0.9, 0.9) * w, w];
  };
  const mode = isTame ? 4 : oneOf(0, 1, 2, 3, 4, 4, 5, 5, 6, 6);
  // SwiftShader's picture varies from run to run if a list of separate primitives is restarted.
  const restart = [2, 3, 5, 6].includes(mode) ? oneOf(0xffff, 0) : 0;
  return {
    vertex,
    fragment,
    mode,
    count,
    indices: isTame
      ? undefined
      : maybe(0.4, () => several(count, (i) => (i === 4 ? restart : (i * 5) % count))),
    instances: isTame ? 1 : oneOf(1, 1, 3),
    positions: several(count, isTame ? covering : anywhere).flat(),
    shades: several(4 * count, () => whole(256)),
    shifts: several(6, () => (isTame ? 0 : between(-0.3, 0.3))),
    uniforms: {
      tint: several(4, () => between(0, 1)),
      m: several(16, () => between(-0.5, 0.5)),
      flat2d: [0],
      cube: [1],
      volume: [2],
      layers: [3],
    },
    textures: [],
    state: isTame
      ? { cull: 0, clockwise: false, depthRange: [0, 1], colorMask: [true, true, true, true] }
      : randomState(random, mode >= 4),
  };
}

function randomPass({ between, whole, maybe, several }, draws) {
  const region = () => [whole(16), whole(16), 32 + whole(32), 32 + whole(32)];
  return {
    viewport: maybe(0.2, region) ?? [0, 0, side, side],
    scissor: maybe(0.2, region),
    clear: { color: several(4, () => between(0, 0.5)), depth: between(0.5, 1), stencil: whole(3) },
    draws,
  };
}

/** Every mode and all of the state. One in three draws into a texture first. */
export function randomDraws(seed) {
  const random = seeded(seed);
  const pass = () =>
    randomPass(
      random,
      random.several(4, () => randomDraw(random, plain, false)),
    );
  const passes = [
    { ...pass(), scissor: undefined },
    { ...pass(), clear: undefined },
  ];
  if (seed % 3 === 0) {
    const target = { ...randomTexture(random, 0), size: [side, side, 1], faces: [], id: 1 };
    passes.unshift({ ...pass(), target });
    passes[1].draws.unshift({ ...randomDraw(random, sampling, true), textures: [target] });
  }
  return { side, passes };
}

/** One triangle in perspective, over the whole picture, with a sampler of each kind. */
export function randomShading(seed) {
  const random = seeded(seed);
  const textures = random.several(4, (kind) => randomTexture(random, kind));
  const draw = { ...randomDraw(random, randomShader(random), true), textures };
  return { side, passes: [{ ...randomPass(random, [draw]), scissor: undefined }] };
}
