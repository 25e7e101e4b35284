import type { Annotation, Color } from "../engine/description";
import type { Size } from "../engine/messages";

// Any farther, in its own heights, and a label would seem to name something else. It is left out instead.
const farthestMove = 2.5;

/** x and y are its middle. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function cssColor([red, green, blue, opacity]: Color): string {
  return `rgb(${red * 255} ${green * 255} ${blue * 255} / ${opacity})`;
}

/** Draws the lettering of a picture. The engine says what and where; only the page has fonts. */
export function paintAnnotations(
  context: CanvasRenderingContext2D,
  annotations: Annotation[],
  size: Size,
  background: Color,
): void {
  context.setTransform(size.pixelWidth / size.width, 0, 0, size.pixelHeight / size.height, 0, 0);
  context.clearRect(0, 0, size.width, size.height);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  // Lettering keeps off the rings that things are dragged by. A selection's ring can be large.
  const taken: Box[] = annotations
    .filter(({ style, radius }) => style === "knob" || (style === "ring" && radius < 8))
    .map(({ x, y, radius }) => ({ x, y, width: 1.8 * radius, height: 1.8 * radius }));

  // Axes that coincide need only one set of labels.
  const distinct = new Map(
    annotations.map((each) => [
      `${each.style} ${each.text} ${Math.round(each.x)} ${Math.round(each.y)}`,
      each,
    ]),
  );

  for (const annotation of distinct.values()) {
    const ink = cssColor(annotation.color);
    const paper = haloFor(annotation.color, background);
    context.beginPath();
    if (annotation.style === "ring" || annotation.style === "knob") {
      paintRing(context, annotation, paper);
      continue;
    }
    // As in a formula, a lone letter is a symbol.
    const isSymbol = annotation.size > 13 && /^\p{L}[\u2032\u2080-\u2089]?$/u.test(annotation.text);
    context.font = isSymbol
      ? `italic 700 ${1.2 * annotation.size}px "STIX Two Text", Cambria, "Times New Roman", serif`
      : `600 ${annotation.size}px system-ui, sans-serif`;
    const isBadge = annotation.style === "badge";
    const letters = context.measureText(annotation.text).width;
    const [width, height] = isBadge
      ? [Math.max(20, letters + 10), 20]
      : [letters + 6, annotation.size + 3];
    const middle = annotation.x + (annotation.style === "caption" ? letters / 2 : 0);
    const box = place({ x: middle, y: annotation.y, width, height }, size, taken);
    if (!box) continue;
    taken.push(box);
    const { x, y } = box;
    if (isBadge) {
      context.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
      context.fillStyle = ink;
      context.fill();
    } else {
      // A halo keeps a label readable over whatever is behind it.
      context.strokeStyle = paper;
      context.lineWidth = 0.27 * annotation.size;
      context.strokeText(annotation.text, x, y + 1);
    }
    context.fillStyle = isBadge ? paper : ink;
    context.fillText(annotation.text, x, y + 1);
  }
}

/** The background, unless the ink would be lost in it, as where a camera has one of its own. */
function haloFor(ink: Color, [red, green, blue]: Color): string {
  const lightness = 0.3 * ink[0] + 0.6 * ink[1] + 0.1 * ink[2];
  const contrast = Math.abs(lightness - (0.3 * red + 0.6 * green + 0.1 * blue));
  const other = lightness < 0.5 ? 1 : 0;
  return cssColor(contrast > 0.2 ? [red, green, blue, 0.85] : [other, other, other, 0.85]);
}

function paintRing(context: CanvasRenderingContext2D, ring: Annotation, paper: string): void {
  const { x, y, radius, color, style } = ring;
  const width = style === "knob" ? radius / 7 : 1.75;
  context.arc(x, y, radius, 0, 2 * Math.PI);
  if (style === "knob") {
    context.fillStyle = cssColor([color[0], color[1], color[2], 0.18]);
    context.fill();
  }
  stroke(context, paper, width + 2.25);
  stroke(context, cssColor(color), width);
}

function stroke(context: CanvasRenderingContext2D, color: string, width: number): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

function overlap(a: Box, b: Box, margin = 0): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + margin &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2 + margin
  );
}

/** The nearest place in the picture that is not taken, if there is one close by. */
function place(wanted: Box, size: Size, taken: Box[]): Box | undefined {
  const { width, height } = wanted;
  const inside = (x: number, y: number): Box => ({
    x: Math.max(width / 2 + 2, Math.min(x, size.width - width / 2 - 2)),
    y: Math.max(height / 2 + 2, Math.min(y, size.height - height / 2 - 2)),
    width,
    height,
  });
  const first = inside(wanted.x, wanted.y);
  const near = taken.filter((other) => overlap(first, other, farthestMove * height));
  const isFree = (box: Box): boolean => !near.some((other) => overlap(box, other));
  if (isFree(first)) return first;

  // The nearest free place is just beside something that is in the way.
  const beside = (axis: "x" | "y", side: "width" | "height"): number[] => [
    first[axis],
    ...near.flatMap((other) =>
      [1, -1].map((way) => other[axis] + way * ((other[side] + first[side]) / 2 + 1)),
    ),
  ];
  const moved = (box: Box): number => Math.hypot(box.x - first.x, box.y - first.y);
  return beside("y", "height")
    .flatMap((y) => beside("x", "width").map((x) => inside(x, y)))
    .filter((box) => moved(box) < farthestMove * height)
    .sort((a, b) => moved(a) - moved(b))
    .find(isFree);
}
