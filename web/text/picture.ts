// Shows one of the scene's pictures, from the bytes that the loader has already fetched.

// Enough for a column of text on a dense screen.
const longestSide = 2048;

/** An image element runs none of an SVG's scripts, and fetches nothing that it names. */
function svgImage(blob: Blob, alt: string): HTMLImageElement {
  const image = Object.assign(new Image(), { alt, className: "illustration" });
  // Not a blob URL: opened in a tab of its own, that would run scripts with the page's origin.
  const reader = new FileReader();
  reader.onload = () => {
    image.src = reader.result as string;
  };
  reader.readAsDataURL(blob.slice(0, blob.size, "image/svg+xml"));
  return image;
}

function draw(canvas: HTMLCanvasElement, bitmap: ImageBitmap): void {
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
}

/** A canvas needs no URL, so a content security policy cannot forbid it. */
export function showPicture(blob: Blob, alt: string): HTMLElement {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: 0, height: 0, className: "illustration" });
  if (alt) Object.assign(canvas, { role: "img", ariaLabel: alt });
  // The loader could read this picture, so if it is not a bitmap it is an SVG.
  createImageBitmap(blob).then(
    (bitmap) => draw(canvas, bitmap),
    () => canvas.replaceWith(svgImage(blob, alt)),
  );
  return canvas;
}
