/** For a program's frame and for its exported page. What it adds to the body lies over the canvas. */
export function pageStyles(background: number[], width: string, height: string): string {
  const [red = 0, green = 0, blue = 0] = background.map((share) => Math.round(255 * share));
  const isDark = 0.2 * red + 0.7 * green + 0.1 * blue < 128;
  return `html { overflow: hidden; background: rgb(${red} ${green} ${blue}); }
body { margin: 8px; color: ${isDark ? "white" : "black"}; font: 15px system-ui, sans-serif; pointer-events: none; }
body * { pointer-events: auto; }
button { margin: 0 6px 6px 0; padding: 4px 12px; font: inherit; }
canvas { position: fixed; inset: 0; z-index: -1; width: ${width}; height: ${height}; outline: none; }`;
}
