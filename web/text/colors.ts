// Gives words and terms the colours of things in the picture, made readable on the page.
import type { Color } from "../engine/description";

// The least contrast with the page, by WCAG's measure: 4.5, and a little for rounding.
const leastContrast = 4.6;

// The luminance of a chosen answer's button, which of all that text lies on is nearest to mid grey.
const lightPage = 0.84;
const darkPage = 0.022;

/** Relative luminance, of sRGB channels from 0 to 1. */
function luminance(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function clamp(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/** Lighter or darker, in the same hue. It stays as vivid until a channel reaches 0 or 1. */
function shifted(channels: number[], amount: number): number[] {
  const [low, high] = [Math.min(...channels), Math.max(...channels)];
  const [newLow, newHigh] = [clamp(low + amount), clamp(high + amount)];
  return channels.map((each) => newLow + ((each - low) / (high - low || 1)) * (newHigh - newLow));
}

/** The nearest shade of a colour that can be read on a page of this luminance. */
function readable(color: Color, page: number): string {
  const channels = color.slice(0, 3).map(clamp);
  const way = page > 0.5 ? -1 : 1;
  let shade = channels;
  for (let step = 1; ((luminance(shade) + 0.05) / (page + 0.05)) ** way < leastContrast; step++)
    shade = shifted(channels, (way * step) / 100);
  return `rgb(${shade.map((channel) => Math.round(255 * channel)).join(" ")})`;
}

/** Colours change in place, so a control can change one without the text being set again. */
export function paintColors(root: ShadowRoot, colors: Record<string, Color>): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-color]")) {
    const color = colors[element.dataset.color ?? ""];
    if (color)
      element.style.color = `light-dark(${readable(color, lightPage)}, ${readable(color, darkPage)})`;
  }
}
