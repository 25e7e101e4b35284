// One call of a texture function: the place in the picture, the level, and the texels that were mixed.
import { html, nothing, type TemplateResult } from "lit";
import { brief, briefTuple } from "./numbers";
import { highlight, Overlay } from "./overlay";
import { hint, swatch } from "./parts";
import type { TextureRead } from "./questions";

const side = 112;
const faceNames = ["+x", "−x", "+y", "−y", "+z", "−z"];

function thumbnail({ size, texels, face }: TextureRead, picture: ImageData): HTMLCanvasElement {
  const scale = side / Math.max(...size);
  const [width, height] = size.map((each) => Math.max(each * scale, 24)) as [number, number];
  const marks = new Overlay();
  marks.reset({
    width,
    height,
    pixelWidth: Math.round(2 * width),
    pixelHeight: Math.round(2 * height),
  });
  marks.stretched(picture);
  // The texel that counts most is after any wrapping, as the coordinates are not.
  const [texel] = [...texels].sort((a, b) => b.weight - a.weight);
  if (texel) {
    const [u = 0, v = 0] = texel.place.map(
      (each, axis) => (each + 0.5) / Math.max((size[axis] ?? 1) >> texel.level, 1),
    );
    marks.ring([u * width, (face === null ? 1 - v : v) * height], 4, highlight);
  }
  marks.canvas.role = "img";
  marks.canvas.ariaLabel = "The texture, with a ring where it is read";
  return marks.canvas;
}

function levelWords({ detail, size, texels }: TextureRead): string {
  if (size[0] * size[1] === 1) return "It has one texel.";
  if (!Number.isFinite(detail) || detail === 0) return "";
  if (detail > 0.5 && texels.every(({ level }) => level === 0))
    return `One pixel spans ${brief(2 ** detail)} texels, but mipmaps are off.`;
  return `One pixel spans ${brief(2 ** detail)} texels, so the level of detail is ${brief(detail)}.`;
}

function texelGrid({ texels, size }: TextureRead, level: number): TemplateResult {
  const own = texels.filter((each) => each.level === level);
  // The upper row first, as in the picture.
  const ordered = own.length === 4 ? [...own.slice(2), ...own.slice(0, 2)] : own;
  return html`<figure>
    <figcaption>Level ${level}, ${size.map((each) => Math.max(each >> level, 1)).join(" × ")}</figcaption>
    <div class="texels">${ordered.map(
      ({ color, weight, place }) =>
        html`<span title="Texel ${briefTuple(place)} is ${briefTuple(color)}">${swatch(color)} ${Math.round(100 * weight)}%</span>`,
    )}</div>
  </figure>`;
}

export function textureRead(
  read: TextureRead,
  picture: ImageData | undefined,
  lead: unknown,
): TemplateResult {
  const { code, face, place, texels } = read;
  if (!picture)
    return hint(html`<code>${code}</code> has no complete texture to read, and gives black.`);
  const levels = [...new Set(texels.map(({ level }) => level))];
  return html`<div class="read">
    ${thumbnail(read, picture)}
    <div>
      <p><code>${code}</code> reads at ${briefTuple(place)}${face === null ? nothing : ` on the ${faceNames[face]} face`}. ${levelWords(read)} ${lead}</p>
      <div class="levels">${levels.map((level) => texelGrid(read, level))}</div>
    </div>
  </div>`;
}
