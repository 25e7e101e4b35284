// Lays out a list from random-draws.mjs as src/glassbox/draw/packing.cpp reads it.

const types = {
  tint: "vec4",
  m: "mat4",
  flat2d: "sampler2D",
  cube: "samplerCube",
  volume: "sampler3D",
  layers: "sampler2DArray",
};
const [float, byte, short] = [0x1406, 0x1401, 0x1403];

const sequence = (items) => [items.length, items];
const text = (string) => sequence([...new TextEncoder().encode(string)]);
const optional = (value, fields = (same) => same) => (value ? [1, fields(value)] : 0);
const input = (name, type, location) => [text(name), text(""), text(type), 1, location, false];

function stateFields({
  cull,
  clockwise,
  depthRange,
  polygonOffset,
  stencil,
  depth,
  blend,
  colorMask,
}) {
  return [
    [cull, clockwise, depthRange, optional(polygonOffset)],
    optional(stencil, ({ front, back, reference, masks }) => [front, back, reference, masks]),
    optional(depth, ({ passes, write }) => [passes, write]),
    optional(blend, ({ color, alpha, constant }) => [color, alpha, constant]),
    colorMask,
  ];
}

// The inspector keeps what it has been given under an id, so none is used twice.
let lastId = 0;

export function packed({ side, passes }, inputs) {
  const buffers = [];
  const buffer = (values) => {
    buffers.push([++lastId, new Uint8Array(values.buffer)]);
    return lastId;
  };
  const [draws, attributes, uniformValues, units] = [[], [], [], []];
  const slice = (array, entries) => [array.push(...entries) - entries.length, entries.length];
  const texture = ({ kind, size, faces, id = 0 }) => [
    [kind, 0, size, 1, true, false, id],
    id ? 0 : faces.map((face) => buffer(new Uint8Array(face))),
  ];
  const unit = (each, number) => [
    number,
    texture(each),
    each.minification,
    each.magnification,
    each.wraps,
    0,
  ];
  const attribute = (location, values, size, type, divisor) => [
    location,
    true,
    buffer(values),
    size,
    0,
    0,
    type,
    type !== float,
    false,
    divisor,
  ];

  const drawFields = (draw) => [
    [text("Draw"), false, false],
    [++lastId, text(draw.vertex), text(draw.fragment), 0],
    sequence([input("position", "vec4", 0), input("shade", "vec4", 1), input("shift", "vec2", 2)]),
    sequence(inputs.get(draw).map((name, i) => input(name, types[name], i))),
    slice(attributes, [
      attribute(0, new Float32Array(draw.positions), 4, float, 0),
      attribute(1, new Uint8Array(draw.shades), 4, byte, 0),
      attribute(2, new Float32Array(draw.shifts), 2, float, 1),
    ]),
    slice(
      uniformValues,
      inputs.get(draw).flatMap((name) => draw.uniforms[name]),
    ),
    slice(units, draw.textures.map(unit)),
    [draw.mode, 0, draw.count],
    optional(draw.indices, (indices) => [buffer(new Uint16Array(indices)), short, true]),
    [draw.instances, stateFields(draw.state)],
  ];
  const passFields = ({ target, viewport, scissor, clear, draws: own }) => [
    [sequence(target ? [[texture(target), 0, 0]] : []), 0, false],
    [viewport, optional(scissor)],
    clear ? [1, clear.color, 1, clear.depth, 1, clear.stencil] : [0, 0, 0],
    [true, true, true, true],
    [slice(draws, own.map(drawFields)), 0, false],
  ];
  const arrays = [passes.map(passFields), draws, attributes, uniformValues, units];
  const words = [side, side, true, true, true, arrays.map(sequence)].flat(Number.POSITIVE_INFINITY);
  return { words: new Uint8Array(Float64Array.from(words).buffer), buffers };
}
