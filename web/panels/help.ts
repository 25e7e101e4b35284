import { html, type TemplateResult } from "lit";
import type { Description } from "../engine/description";
import { keyCap } from "./controls";

/** Each thing that can be done to the picture, and the ways to do it. */
export function waysIn({ controls, navigable }: Description): [what: string, how: string][] {
  const ways: [string, string][] = [
    ["Name an object", "Click it, or press N for the next and B to go back."],
    ["Move a ringed vertex", "Drag it, or choose it with N and press the arrow keys."],
  ];
  if (navigable) {
    ways.push(
      ["Move the camera", "Drag, use two fingers, or press the arrow keys. 0 puts it back."],
      [
        "Zoom",
        "Ctrl or ⌘ with the wheel, a pinch, or + and −. The buttons and keys follow a named body.",
      ],
    );
  }
  for (const control of controls) {
    if (control.type === "button" && control.key)
      ways.push([control.name, `Press ${keyCap(control.key)}.`]);
  }
  return ways;
}

export function helpDialog(description: Description): TemplateResult {
  return html`<p>Keys work while the picture has the focus: click it, or reach it with Tab.</p>
    <dl>${waysIn(description).map(([what, how]) => html`<dt>${what}</dt><dd>${how}</dd>`)}</dl>`;
}
