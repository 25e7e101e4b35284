import type { Annotation, Color } from "../engine/description";
import type { Size } from "../engine/messages";

const lineHeight = 16;

interface Box {
  x: number;
  y: number;
  width: number;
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
  context.font = "600 13px system-ui, sans-serif";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  const paper = cssColor([background[0], background[1], background[2], 0.85]);
  const taken: Box[] = [];

  // Axes that coincide need only one set of labels.
  const distinct = new Map(
    annotations.map((each) => [`${each.text} ${Math.round(each.x)} ${Math.round(each.y)}`, each]),
  );

  for (const annotation of distinct.values()) {
    const ink = cssColor(annotation.color);
    context.beginPath();
    if (annotation.style === "ring") {
      context.arc(annotation.x, annotation.y, annotation.radius, 0, 2 * Math.PI);
      stroke(context, paper, 4);
      stroke(context, ink, 1.75);
      continue;
    }
    const { x, y, width } = place(
      annotation,
      context.measureText(annotation.text).width,
      size,
      taken,
    );
    if (annotation.style === "badge") {
      const across = Math.max(20, width + 10);
      context.roundRect(x - across / 2, y - 10, across, 20, 10);
      context.fillStyle = ink;
      context.fill();
    } else {
      // A halo keeps a label readable over whatever is behind it.
      context.strokeStyle = paper;
      context.lineWidth = 3.5;
      context.strokeText(annotation.text, x, y + 1);
    }
    context.fillStyle = annotation.style === "badge" ? paper : ink;
    context.fillText(annotation.text, x, y + 1);
  }
}

function stroke(context: CanvasRenderingContext2D, color: string, width: number): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

/** Inside the picture, and moved down a little where it would cover an earlier label. */
function place({ x, y, style }: Annotation, width: number, size: Size, taken: Box[]): Box {
  const inset = width / 2 + 6;
  const centre = style === "caption" ? x + width / 2 : x;
  const box = {
    x: Math.max(inset, Math.min(centre, size.width - inset)),
    y: Math.max(11, Math.min(y, size.height - 11)),
    width,
  };
  for (const other of taken) {
    const across = Math.abs(other.x - box.x) < (other.width + width) / 2 + 2;
    if (across && Math.abs(other.y - box.y) < lineHeight) box.y = other.y + lineHeight;
  }
  taken.push(box);
  return box;
}
