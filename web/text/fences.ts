// A browser can stretch a bracket only with a maths font, and many phones have none. So the brackets
// round a matrix are marked here, and drawn by typeset.css.

/** By the opening and closing signs. The brace of `cases` has no partner. */
const shapes: Record<string, string> = {
  "[]": "square",
  "()": "round",
  "||": "bars",
  "∣∣": "bars",
  "‖‖": "double-bars",
  "∥∥": "double-bars",
  "{": "brace",
};

export function markFences(math: MathMLElement): void {
  for (const opening of math.querySelectorAll("mrow > mo[fence=true]:first-child")) {
    const row = opening.parentElement;
    const closing = row?.querySelector(":scope > mo[fence=true]:last-child");
    const shape = shapes[`${opening.textContent}${closing?.textContent}`];
    if (!shape || !row?.querySelector("mtable")) continue;
    row.dataset.fence = shape;
    for (const sign of [opening, closing]) sign?.setAttribute("stretchy", "false");
  }
}
