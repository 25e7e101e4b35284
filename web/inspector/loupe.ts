import type { Point } from "../engine/messages";
import { highlight, Overlay, type Spot } from "./overlay";

const reach = 5;
const cells = 2 * reach + 1;
const cellSize = 12;
const side = cells * cellSize;

const arrows: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The pixels round the chosen one, enlarged. Arrow keys and clicks move the choice. */
export class Loupe {
  private readonly marks = new Overlay();
  readonly element = this.marks.canvas;
  private move: (by: Spot) => void = () => {};

  constructor() {
    const { element } = this;
    element.className = "loupe";
    element.tabIndex = 0;
    element.role = "application";
    element.ariaLabel = "Loupe. The arrow keys choose the next pixel; with Shift, the tenth.";
    element.addEventListener("keydown", (event) => {
      const arrow = arrows[event.key];
      if (!arrow) return;
      event.preventDefault();
      const stride = event.shiftKey ? 10 : 1;
      this.move([arrow[0] * stride, arrow[1] * stride]);
    });
    element.addEventListener("click", ({ offsetX, offsetY }) => {
      const cell = (offset: number): number =>
        Math.floor((offset / element.clientWidth) * cells) - reach;
      this.move([cell(offsetX), cell(offsetY)]);
    });
  }

  /** `outline` is in the picture's device pixels. */
  show(picture: ImageData, pixel: Point, outline: Spot[], choose: (pixel: Point) => void): void {
    this.move = ([dx, dy]) => choose({ x: pixel.x + dx, y: pixel.y + dy });
    const cell = 2 * cellSize;
    const enlarged = new ImageData(cells * cell, cells * cell);
    for (let y = 0; y < enlarged.height; y++) {
      for (let x = 0; x < enlarged.width; x++) {
        const column = pixel.x - reach + Math.floor(x / cell);
        const row = pixel.y - reach + Math.floor(y / cell);
        if (column < 0 || row < 0 || column >= picture.width || row >= picture.height) continue;
        const from = 4 * (row * picture.width + column);
        const onGrid = x % cell === 0 || y % cell === 0;
        const color = picture.data.subarray(from, from + 4);
        enlarged.data.set(
          onGrid ? color.map((byte, i) => (i < 3 ? 0.7 * byte + 38 : byte)) : color,
          4 * (y * enlarged.width + x),
        );
      }
    }
    this.marks.reset({
      width: side,
      height: side,
      pixelWidth: enlarged.width,
      pixelHeight: enlarged.height,
    });
    this.marks.image(enlarged);
    const inLoupe = ([x, y]: Spot): Spot => [
      (x - pixel.x + reach) * cellSize,
      (y - pixel.y + reach) * cellSize,
    ];
    this.marks.outline([outline.map(inLoupe)], highlight, 1);
    const { x, y } = pixel;
    const square: Spot[] = [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
    ];
    this.marks.outline([square.map(inLoupe)], "#fff");
  }
}
