// Reads pixels from the page's own context, and leaves every binding as it found it.
import type { WantedTexture } from "../inspector/questions";

export type Gl = WebGLRenderingContext | WebGL2RenderingContext;

export function isWebGl2(gl: Gl): gl is WebGL2RenderingContext {
  return "texStorage2D" in gl;
}

/** Calls `read` with `framebuffer` bound for reading, and with rows packed tightly. */
function reading(
  gl: Gl,
  framebuffer: WebGLFramebuffer | null,
  read: (target: number) => void,
): void {
  const gl2 = isWebGl2(gl) ? gl : undefined;
  const target = gl2?.READ_FRAMEBUFFER ?? gl.FRAMEBUFFER;
  const bound = gl.getParameter(gl2?.READ_FRAMEBUFFER_BINDING ?? gl.FRAMEBUFFER_BINDING);
  const packBuffer = gl2?.getParameter(gl2.PIXEL_PACK_BUFFER_BINDING);
  const settings = [
    gl.PACK_ALIGNMENT,
    ...(gl2 ? [gl2.PACK_ROW_LENGTH, gl2.PACK_SKIP_PIXELS, gl2.PACK_SKIP_ROWS] : []),
  ].map((name) => [name, gl.getParameter(name)]);
  for (const [name] of settings) gl.pixelStorei(name, name === gl.PACK_ALIGNMENT ? 4 : 0);
  gl2?.bindBuffer(gl2.PIXEL_PACK_BUFFER, null);
  gl.bindFramebuffer(target, framebuffer);
  read(target);
  gl.bindFramebuffer(target, bound);
  gl2?.bindBuffer(gl2.PIXEL_PACK_BUFFER, packBuffer);
  for (const [name, value] of settings) gl.pixelStorei(name, value);
}

/** The canvas, with its top row first. It is there only until the browser has shown it. */
export function readCanvas(gl: Gl): ImageData {
  const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  const upwards = new Uint8Array(4 * width * height);
  reading(gl, null, () => gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upwards));
  const picture = new ImageData(width, height);
  for (let row = 0; row < height; row++) {
    const start = 4 * width * (height - 1 - row);
    picture.data.set(upwards.subarray(start, start + 4 * width), 4 * width * row);
  }
  return picture;
}

/** Undefined for a format that the GPU cannot draw into, and so cannot read from. */
export function readTexture(
  gl: Gl,
  texture: WebGLTexture,
  { face, isFloat, size: [width, height] }: Omit<WantedTexture, "id">,
): Uint8Array | undefined {
  let bytes: Uint8Array | undefined;
  const framebuffer = gl.createFramebuffer();
  reading(gl, framebuffer, (target) => {
    const image = face === null ? gl.TEXTURE_2D : gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
    gl.framebufferTexture2D(target, gl.COLOR_ATTACHMENT0, image, texture, 0);
    if (gl.checkFramebufferStatus(target) !== gl.FRAMEBUFFER_COMPLETE) return;
    const texels = new (isFloat ? Float32Array : Uint8Array)(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, isFloat ? gl.FLOAT : gl.UNSIGNED_BYTE, texels);
    bytes = new Uint8Array(texels.buffer);
  });
  gl.deleteFramebuffer(framebuffer);
  return bytes;
}

/** Uploads a picture once more, to a texture of our own, so that it is decoded just as the page's was. */
export function decodePicture(
  gl: Gl,
  picture: TexImageSource,
  size: [number, number],
): Uint8Array | undefined {
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  if (isWebGl2(gl))
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, ...size, 0, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  else gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  gl.bindTexture(gl.TEXTURE_2D, bound);
  const bytes = readTexture(gl, texture, { face: null, isFloat: false, size });
  gl.deleteTexture(texture);
  return bytes;
}
