import type { Size } from "../engine/messages";

export type Spot = readonly [x: number, y: number, ...rest: number[]];

export const highlight = "#ffd23f";
/** For a primitive's three corners, here and in the tables. */
export const cornerColors = ["#ffb454", "#5fd7e0", "#e5a3ff"];
export const axisColors = ["#ff6b6b", "#5fd38d", "#6ea8ff"];
const halo = "#10131ae6";

/** Marks on a canvas, in CSS pixels, each with a dark halo so that it shows on anything. */
export class Overlay {
  readonly canvas = document.createElement("canvas");
  private readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private size = { width: 0, height: 0 };
  /** Then another must be laid over it, and not put in its place. */
  private hasImage = false;

  reset(size: Size): void {
    const { canvas, context } = this;
    this.size = size;
    this.hasImage = false;
    canvas.width = size.pixelWidth;
    canvas.height = size.pixelHeight;
    context.scale(size.pixelWidth / size.width, size.pixelHeight / size.height);
    context.font = "600 12px system-ui, sans-serif";
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineJoin = context.lineCap = "round";
  }

  image(pixels: ImageData): void {
    const fits = pixels.width === this.canvas.width && pixels.height === this.canvas.height;
    if (fits && !this.hasImage) this.context.putImageData(pixels, 0, 0);
    else this.stretched(pixels);
    this.hasImage = true;
  }

  /** A small picture, over the whole canvas, with its pixels left square. */
  stretched(pixels: ImageData): void {
    const { width, height } = pixels;
    const small = Object.assign(document.createElement("canvas"), { width, height });
    small.getContext("2d")?.putImageData(pixels, 0, 0);
    this.context.imageSmoothingEnabled = width > this.canvas.width;
    this.context.drawImage(small, 0, 0, this.size.width, this.size.height);
  }

  /** Each list of spots is a closed figure. */
  outline(figures: Spot[][], color: string, width = 1.5, withHalo = true): void {
    const { context } = this;
    context.beginPath();
    for (const figure of figures) {
      for (const [i, [x, y]] of [
        ...figure,
        ...figure.slice(0, figure.length > 2 ? 1 : 0),
      ].entries()) {
        if (i === 0) context.moveTo(x, y);
        else context.lineTo(x, y);
      }
    }
    if (withHalo) this.stroke(halo, width + 2);
    this.stroke(color, width);
  }

  ring([x, y]: Spot, radius: number, color: string): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.stroke(halo, 4);
    this.stroke(color, 1.75);
  }

  /** Four ticks that point at a pixel and leave it uncovered. */
  sight([x, y]: Spot): void {
    const tick = (dx: number, dy: number): Spot[] => [
      [x + 4 * dx, y + 4 * dy],
      [x + 10 * dx, y + 10 * dy],
    ];
    this.outline([tick(1, 0), tick(-1, 0), tick(0, 1), tick(0, -1)], "#fff");
  }

  badge([x, y]: Spot, text: string, color: string): void {
    const { context, size } = this;
    const width = Math.max(18, context.measureText(text).width + 10);
    const left = Math.min(Math.max(x - width / 2, 1), size.width - width - 1);
    const top = Math.min(Math.max(y - 9, 1), size.height - 19);
    context.beginPath();
    context.roundRect(left, top, width, 18, 9);
    this.stroke(halo, 2);
    context.fillStyle = color;
    context.fill();
    context.fillStyle = halo;
    context.fillText(text, left + width / 2, top + 9.5);
  }

  label([x, y]: Spot, text: string, color: string): void {
    const { context } = this;
    context.strokeStyle = halo;
    context.lineWidth = 3;
    context.strokeText(text, x, y);
    context.fillStyle = color;
    context.fillText(text, x, y);
  }

  /** From `origin` to each of `ends`: x red, y green, z blue. */
  axes(origin: Spot, ends: Spot[]): void {
    for (const [axis, end] of ends.entries()) {
      const color = axisColors[axis] ?? highlight;
      this.outline([[origin, end]], color);
      this.label(beyond(origin, end, 9), "xyz".charAt(axis), color);
    }
  }

  private stroke(color: string, width: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.stroke();
  }
}

/** `gap` past `to`, on the line from `from`; above it, if the two coincide. */
export function beyond(from: Spot, to: Spot, gap: number): Spot {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 1e-3) return [to[0], to[1] - gap];
  return [to[0] + ((to[0] - from[0]) * gap) / length, to[1] + ((to[1] - from[1]) * gap) / length];
}
