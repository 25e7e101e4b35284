/** The browser lays a canvas over its page like this. */
export function overBackdrop(
  pixels: ImageData,
  backdrop: number[],
  isPremultiplied: boolean,
): ImageData {
  const data = pixels.data.slice();
  for (let at = 0; at < data.length; at += 4) {
    const alpha = (data[at + 3] as number) / 255;
    for (let i = 0; i < 3 && alpha < 1; i++)
      data[at + i] =
        (data[at + i] as number) * (isPremultiplied ? 1 : alpha) +
        255 * (1 - alpha) * (backdrop[i] as number);
    data[at + 3] = 255;
  }
  return new ImageData(data, pixels.width);
}
