// Turns a picture file into RGBA bytes, top row first, by way of the browser's own decoders.
import { readText } from "./files";

export interface Pixels {
  bytes: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

type Decoded = ImageBitmap | HTMLImageElement;

// No picture is drawn larger, and one of these is already 64 MB of pixels.
const longestSide = 4096;

/**
 * Browsers disagree on the size of an SVG that does not state both its sides, or that measures them
 * against a window, and some draw nothing. So it is given them, in the shape of its viewBox.
 */
function withSize(text: string): string {
  const drawing = new DOMParser().parseFromString(text, "image/svg+xml");
  const svg = drawing.documentElement;
  if (!(svg instanceof SVGSVGElement) || svg.querySelector("parsererror")) throw new TypeError();
  const box = svg.viewBox.baseVal;
  const aspect = box?.width / box?.height || 0;
  const [width, height] = ["width", "height"].map((side) =>
    /^([\d.]+(?:e[+-]?\d+)?)(px|pt|pc|cm|mm|in|r?em|ex|)$/i.exec(
      svg.getAttribute(side)?.trim() ?? "",
    ),
  );
  // With nothing to go by, CSS makes a picture 300 by 150.
  const derived = (other: RegExpExecArray | null | undefined, factor: number, usual: number) =>
    !aspect
      ? usual
      : other
        ? Number(other[1]) * factor + (other[2] ?? "")
        : 1024 * Math.min(1, factor);
  if (!width) svg.setAttribute("width", `${derived(height, aspect, 300)}`);
  if (!height) svg.setAttribute("height", `${derived(width, 1 / aspect, 150)}`);
  return new XMLSerializer().serializeToString(drawing);
}

/** An image element runs none of an SVG's scripts, and fetches nothing that it names. */
async function imageAt(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

async function readSvg(blob: Blob): Promise<HTMLImageElement> {
  const declared = /^<\?xml[^>]*encoding=["']((?!utf)[^"']+)/i.exec(
    await blob.slice(0, 200).text(),
  );
  const text = declared
    ? new TextDecoder(declared[1]).decode(await blob.arrayBuffer())
    : await readText(blob);
  // From a blob URL, an SVG with HTML inside it would make the canvas unreadable.
  return imageAt(`data:image/svg+xml;charset=utf-8,${encodeURIComponent(withSize(text))}`);
}

function bitmapOf(blob: Blob): Promise<ImageBitmap> {
  return createImageBitmap(blob, { premultiplyAlpha: "none" });
}

/** A 2D canvas multiplies colours by alpha, so this is exact only where the picture is opaque. */
function readThroughCanvas(source: Decoded): Pixels {
  const own = Math.max(source.width, source.height);
  // A drawing has no pixels of its own, so a small one is drawn larger, to stay sharp.
  const least = source instanceof HTMLImageElement ? 512 : 0;
  const scale = Math.min(Math.max(own, least), longestSide) / own;
  const width = Math.max(1, Math.round(source.width * scale));
  const height = Math.max(1, Math.round(source.height * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  return { bytes: context.getImageData(0, 0, width, height).data, width, height };
}

/** Exact under any alpha. Gives nothing if the context is lost, or the picture is too large for it. */
function readThroughGl(gl: WebGLRenderingContext, source: Decoded): Pixels | undefined {
  const { width, height } = source;
  const fits = Math.max(width, height) <= gl.getParameter(gl.MAX_TEXTURE_SIZE);
  if (!fits || width * height > 2 * longestSide ** 2) return undefined;
  const { FRAMEBUFFER, TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
  const boundTexture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  const boundFramebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  const bytes = new Uint8Array(4 * width * height);
  gl.bindTexture(TEXTURE_2D, texture);
  gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, source);
  gl.bindFramebuffer(FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(FRAMEBUFFER, gl.COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, bytes);
  // The context is the engine's, which remembers what it has bound.
  gl.bindFramebuffer(FRAMEBUFFER, boundFramebuffer);
  gl.bindTexture(TEXTURE_2D, boundTexture);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  return gl.isContextLost() ? undefined : { bytes, width, height };
}

/** A PNG of one pixel, which is white and clear. */
const clearWhite =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAQAAAC1HAwCAAAAC0lEQVR4nGP4zwAAAgEBADK6K5IAAAAASUVORK5CYII=";

/**
 * WebKit premultiplies every bitmap, though not an image element. Other browsers are not given one,
 * because a content security policy may forbid its URL.
 */
async function withStraightAlpha(
  gl: WebGLRenderingContext,
  blob: Blob,
  bitmap: ImageBitmap,
): Promise<Decoded> {
  const sample = new Blob([Uint8Array.from(atob(clearWhite), (byte) => byte.charCodeAt(0))]);
  if (readThroughGl(gl, await bitmapOf(sample))?.bytes[0] !== 0) return bitmap;
  const url = URL.createObjectURL(blob);
  return imageAt(url)
    .catch(() => bitmap)
    .finally(() => URL.revokeObjectURL(url));
}

export function isOpaque({ bytes }: Pixels): boolean {
  for (let alpha = 3; alpha < bytes.length; alpha += 4) if (bytes[alpha] !== 255) return false;
  return true;
}

/** Given the page's GL context, it keeps the colours of pixels that are clear or nearly so. */
export async function readPicture(blob: Blob, gl?: WebGLRenderingContext | null): Promise<Pixels> {
  const source = await bitmapOf(blob)
    .catch(() => readSvg(blob))
    .catch(() => {
      throw new Error("it is not a picture that this browser can read.");
    });
  const pixels = readThroughCanvas(source);
  if (source instanceof HTMLImageElement) return pixels;
  const exact =
    gl && !isOpaque(pixels)
      ? readThroughGl(gl, await withStraightAlpha(gl, blob, source))
      : undefined;
  source.close();
  return exact ?? pixels;
}
