// Turns a picture file into RGBA bytes, top row first, by way of the browser's own decoders.
import { readText } from "./files";

export interface Pixels {
  bytes: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

// No picture is drawn larger, and one of these is already 64 MB of pixels.
const longestSide = 4096;

/**
 * Browsers disagree on the size of an SVG that does not state both its sides, and some draw nothing.
 * So it is given them, in the shape of its viewBox.
 */
function withSize(text: string): string {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!(svg instanceof SVGSVGElement) || svg.querySelector("parsererror")) throw new TypeError();
  const box = svg.viewBox.baseVal;
  const aspect = box?.width / box?.height || 0;
  const [width, height] = ["width", "height"].map((side) =>
    /^([\d.]+(?:e[+-]?\d+)?)([a-z]*)$/i.exec(svg.getAttribute(side)?.trim() ?? ""),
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
  return new XMLSerializer().serializeToString(svg);
}

/** An image element runs none of an SVG's scripts, and fetches nothing that it names. */
async function readSvg(text: string): Promise<HTMLImageElement> {
  const image = new Image();
  // From a blob URL, an SVG with HTML inside it would make the canvas unreadable.
  image.src = `data:image/svg+xml,${encodeURIComponent(withSize(text))}`;
  await image.decode();
  return image;
}

/** A 2D canvas multiplies colours by alpha, so this is exact only where the picture is opaque. */
function readThroughCanvas(source: ImageBitmap | HTMLImageElement): Pixels {
  const shrink = Math.min(1, longestSide / Math.max(source.width, source.height));
  const width = Math.max(1, Math.round(source.width * shrink));
  const height = Math.max(1, Math.round(source.height * shrink));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  return { bytes: context.getImageData(0, 0, width, height).data, width, height };
}

/** Exact under any alpha. Gives nothing if the context is lost, or the picture is too large for it. */
function readThroughGl(gl: WebGLRenderingContext, bitmap: ImageBitmap): Pixels | undefined {
  const { width, height } = bitmap;
  const fits = Math.max(width, height) <= gl.getParameter(gl.MAX_TEXTURE_SIZE);
  if (!fits || width * height > 2 * longestSide ** 2) return undefined;
  const { FRAMEBUFFER, TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
  const boundTexture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  const boundFramebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  const bytes = new Uint8Array(4 * width * height);
  gl.bindTexture(TEXTURE_2D, texture);
  gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, bitmap);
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

export function isOpaque({ bytes }: Pixels): boolean {
  for (let alpha = 3; alpha < bytes.length; alpha += 4) if (bytes[alpha] !== 255) return false;
  return true;
}

/** Given the page's GL context, it keeps the colours of pixels that are clear or nearly so. */
export async function readPicture(blob: Blob, gl?: WebGLRenderingContext | null): Promise<Pixels> {
  const source = await createImageBitmap(blob, { premultiplyAlpha: "none" })
    .catch(async () => readSvg(await readText(blob)))
    .catch(() => {
      throw new Error("it is not a picture that this browser can read.");
    });
  const pixels = readThroughCanvas(source);
  if (source instanceof HTMLImageElement) return pixels;
  const exact = gl && !isOpaque(pixels) ? readThroughGl(gl, source) : undefined;
  source.close();
  return exact ?? pixels;
}
