import type { Annotation, Color } from "../engine/description";
import type { DrawingBuffer } from "../engine/drawing-buffer";
import type { Pixels, Point, Size } from "../engine/messages";
import { paintAnnotations } from "./annotations";

// Nearly every GPU can make a drawing buffer this large.
const longestSide = 4096;

/** The picture's box on the page: its size, its pixels, and the lettering over them. */
export class Picture {
  readonly element = document.createElement("div");
  /** Its size with one pixel for each of the screen's. */
  wantedSize: Size = { width: 300, height: 300, pixelWidth: 300, pixelHeight: 300 };
  /** The size that it is drawn at, which has fewer pixels if the browser will not give so many. */
  size = this.wantedSize;

  private readonly copy = document.createElement("canvas");
  private readonly lettering = document.createElement("canvas");
  private shown = this.copy;
  private devicePixels: ResizeObserverSize | undefined;
  private observedBox = "";

  constructor(private readonly onChange: (visible?: boolean) => void) {
    this.element.className = "canvases";
    this.lettering.hidden = true;
    this.element.append(this.copy, this.lettering);
    // A reset of the GPU wipes these too, and they may come back after the GL context does.
    this.element.addEventListener("contextrestored", () => onChange(), true);
  }

  private readonly resizes = new ResizeObserver((entries) => {
    // A box of fractional size gains and loses a pixel as it scrolls. Following that would change
    // every number in the inspector.
    const { contentRect, devicePixelContentBoxSize } = entries.at(-1) as ResizeObserverEntry;
    const box = `${contentRect.width} ${contentRect.height} ${devicePixelRatio}`;
    if (box !== this.observedBox) this.devicePixels = devicePixelContentBoxSize?.[0];
    this.observedBox = box;
    this.onChange();
  });

  private readonly intersections = new IntersectionObserver((entries) => {
    this.onChange(entries.at(-1)?.isIntersecting);
  });

  watch(): void {
    // This box also changes when the window moves to another screen. Safari does not have it.
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.resizes.observe(this.element, { box: exact ? "device-pixel-content-box" : "content-box" });
    this.intersections.observe(this.element);
  }

  unwatch(): void {
    this.resizes.disconnect();
    this.intersections.disconnect();
  }

  /** True if the size has changed. A hidden picture keeps the size that it had. */
  measure(): boolean {
    const { offsetWidth, offsetHeight } = this.element;
    if (offsetWidth === 0 || offsetHeight === 0) return false;
    // The rectangle has fractions of a pixel, but also any transform, such as a slide's.
    const rectangle = this.element.getBoundingClientRect();
    const scaled = Math.abs(rectangle.width - offsetWidth) >= 1;
    const width = scaled ? offsetWidth : rectangle.width;
    const height = scaled ? offsetHeight : rectangle.height;
    const wanted = devicePixelRatio * Math.max(1, rectangle.width / width);
    const ratio = Math.min(wanted, longestSide / Math.max(width, height));

    const size = {
      width,
      height,
      pixelWidth: wholePixels(width * ratio, this.devicePixels?.inlineSize),
      pixelHeight: wholePixels(height * ratio, this.devicePixels?.blockSize),
    };
    if (JSON.stringify(size) === JSON.stringify(this.wantedSize)) return false;
    this.size = this.wantedSize = size;
    return true;
  }

  /** Takes the pixels that the drawing buffer has for it. True if the size has changed. */
  setPixels({ pixelWidth, pixelHeight }: Pixels): boolean {
    if (pixelWidth === this.size.pixelWidth && pixelHeight === this.size.pixelHeight) return false;
    this.size = { ...this.size, pixelWidth, pixelHeight };
    return true;
  }

  /** Drawn pixels to each CSS pixel. */
  get pixelRatio(): Point {
    return {
      x: this.size.pixelWidth / this.size.width,
      y: this.size.pixelHeight / this.size.height,
    };
  }

  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const rectangle = this.element.getBoundingClientRect();
    return {
      x: ((clientX - rectangle.left) * this.size.width) / rectangle.width,
      y: ((clientY - rectangle.top) * this.size.height) / rectangle.height,
    };
  }

  showCanvas(canvas: HTMLCanvasElement | null): void {
    this.shown.replaceWith(canvas ?? this.copy);
    this.shown = canvas ?? this.copy;
  }

  copyFrom(buffer: DrawingBuffer): void {
    buffer.copyTo(this.fitted(this.copy));
  }

  annotate(annotations: Annotation[], background: Color): void {
    if (this.lettering.hidden !== (annotations.length === 0))
      this.lettering.hidden = annotations.length === 0;
    if (annotations.length > 0) {
      paintAnnotations(this.fitted(this.lettering), annotations, this.size, background);
    }
  }

  /** A PNG file of these pixels, with the annotations on top. */
  toPng(pixels: ImageData): Promise<Blob | null> {
    const context = this.fitted(document.createElement("canvas"));
    context.putImageData(pixels, 0, 0);
    if (!this.lettering.hidden) context.drawImage(this.lettering, 0, 0);
    return new Promise((resolve) => context.canvas.toBlob(resolve));
  }

  private fitted(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    if (canvas.width !== this.size.pixelWidth) canvas.width = this.size.pixelWidth;
    if (canvas.height !== this.size.pixelHeight) canvas.height = this.size.pixelHeight;
    return canvas.getContext("2d") as CanvasRenderingContext2D;
  }
}

/** Only the browser knows which way it rounded a fractional size, and not every browser says. */
function wholePixels(exact: number, reported: number | undefined): number {
  const trusted = reported !== undefined && Math.abs(reported - exact) < 1;
  return Math.max(1, trusted ? reported : Math.round(exact));
}
