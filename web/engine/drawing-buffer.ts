import type { Pixels } from "./messages";

/**
 * Sizes the GL canvas, and copies pictures out of it. A canvas's width and height are only a
 * request: a browser that is short of memory, or at its GPU's limit, gives a smaller drawing buffer.
 */
export class DrawingBuffer {
  /** What to ask for in place of each size that the browser has refused. */
  private readonly reduced = new WeakMap<Pixels, Pixels>();
  private hasFallenShort = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly gl: WebGLRenderingContext | null,
  ) {}

  /** Returns the size to draw at. With `exact`, the picture will fill the whole buffer. */
  fit(wanted: Pixels, exact: boolean): Pixels {
    if (!exact && !this.hasFallenShort) {
      // Resizing is slow, so a canvas that views take turns on only grows.
      const pixelWidth = Math.max(wanted.pixelWidth, this.canvas.width);
      const pixelHeight = Math.max(wanted.pixelHeight, this.canvas.height);
      this.request({ pixelWidth, pixelHeight });
      if (!this.hasFallenShort) return wanted;
    }
    const reduced = this.reduced.get(wanted);
    if (reduced) return this.request(reduced);

    const granted = this.request(wanted);
    const scale = Math.min(
      granted.pixelWidth / wanted.pixelWidth,
      granted.pixelHeight / wanted.pixelHeight,
    );
    if (scale >= 1) return wanted;
    // The browser may have cut only one side, and pixels must stay square.
    this.reduced.set(wanted, {
      pixelWidth: Math.max(1, Math.round(wanted.pixelWidth * scale)),
      pixelHeight: Math.max(1, Math.round(wanted.pixelHeight * scale)),
    });
    return this.fit(wanted, exact);
  }

  /** Copies the picture just drawn to a 2D canvas of the size that `fit` returned. */
  copyTo(target: CanvasRenderingContext2D): void {
    const { canvas } = this;
    const { width, height } = target.canvas;
    // GL draws from the bottom left corner, and a 2D canvas counts from the top left.
    if (this.hasFallenShort) target.drawImage(canvas, 0, 0, width, height);
    else target.drawImage(canvas, 0, canvas.height - height, width, height, 0, 0, width, height);
  }

  private request({ pixelWidth, pixelHeight }: Pixels): Pixels {
    const { canvas, gl } = this;
    if (canvas.width !== pixelWidth) canvas.width = pixelWidth;
    if (canvas.height !== pixelHeight) canvas.height = pixelHeight;
    // A lost context reports 0, which says nothing of what it will have when it is restored.
    const granted = {
      pixelWidth: gl?.drawingBufferWidth || pixelWidth,
      pixelHeight: gl?.drawingBufferHeight || pixelHeight,
    };
    this.hasFallenShort ||= granted.pixelWidth < pixelWidth || granted.pixelHeight < pixelHeight;
    return granted;
  }
}
