// Turns a variable's values over an object into a picture.

// The two marks of src/glassbox/inspect: nothing was drawn here, and the shader never came to the variable.
const unmarked = -60000;
const notReached = -60032;

/** Dark to light, and readable with any kind of colour blindness. inspector.css has the same. */
const ramp = [
  [38, 20, 92],
  [44, 113, 142],
  [74, 193, 109],
  [253, 231, 37],
];
const stripes = {
  nan: [
    [255, 0, 200],
    [255, 255, 255],
  ],
  infinite: [
    [255, 60, 0],
    [0, 0, 0],
  ],
  unreached: [
    [90, 90, 90],
    [130, 130, 130],
  ],
};

type Oddity = keyof typeof stripes;

export interface FalseColor {
  image: ImageData;
  /** Of the finite values. */
  least: number;
  most: number;
  /** The values that give the two ends of the scale. */
  low: number;
  high: number;
  /** In pixels. */
  oddities: Record<Oddity, number>;
}

function kindAt(values: Float32Array, at: number): Oddity | "finite" | undefined {
  const first = values[at] as number;
  const last = values[at + 3] as number;
  if (first === last && first === unmarked) return undefined;
  if (first === last && first === notReached) return "unreached";
  const sum =
    Math.abs(first) +
    Math.abs(values[at + 1] as number) +
    Math.abs(values[at + 2] as number) +
    Math.abs(last);
  return Number.isNaN(sum) ? "nan" : Number.isFinite(sum) ? "finite" : "infinite";
}

function rampChannel(share: number, channel: number): number {
  const along = share * (ramp.length - 1);
  const from = Math.min(Math.floor(along), ramp.length - 2);
  const [a = 0, b = 0] = [ramp[from]?.[channel], ramp[from + 1]?.[channel]];
  return a + (b - a) * (along - from);
}

/** `values` has four numbers a pixel, of which `size` count, and its bottom row first. */
export function falseColor(values: Float32Array, width: number, size: number): FalseColor {
  const channels = Math.min(size, 3);
  let least = Number.POSITIVE_INFINITY;
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < values.length; at += 4) {
    if (kindAt(values, at) !== "finite") continue;
    for (let i = 0; i < channels; i++) {
      least = Math.min(least, values[at + i] as number);
      most = Math.max(most, values[at + i] as number);
    }
  }
  // A vector keeps a scale that is easy to read: 0 to 1 for a colour, −1 to 1 for a direction.
  const reach = Math.max(1, most, -least);
  const stretched = size === 1 && most > least;
  const [low, high] = stretched ? [least, most] : [least < 0 ? -reach : 0, reach];

  const height = values.length / 4 / width;
  const image = new ImageData(width, height);
  const oddities = { nan: 0, infinite: 0, unreached: 0 };
  for (let at = 0; at < values.length; at += 4) {
    const kind = kindAt(values, at);
    if (!kind) continue;
    const x = (at / 4) % width;
    const y = height - 1 - Math.floor(at / 4 / width);
    const to = 4 * (y * width + x);
    image.data[to + 3] = 255;
    if (kind !== "finite") {
      oddities[kind]++;
      image.data.set(stripes[kind][Math.floor((x + y) / 6) % 2] ?? [], to);
      continue;
    }
    for (let i = 0; i < 3; i++) {
      const share = ((values[at + (size === 1 ? 0 : i)] as number) - low) / (high - low);
      image.data[to + i] = size === 1 ? rampChannel(share, i) : i < size ? 255 * share : 0;
    }
  }
  return { image, least, most, low, high, oddities };
}
