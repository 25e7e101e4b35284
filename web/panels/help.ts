import { html, type TemplateResult } from "lit";
import type { Description } from "../engine/description";
import { clockWords } from "./clock-words";
import { keyCap } from "./controls";

/** Each thing that can be done to this picture, and the ways to do it. */
export function inputMethods(description: Description): [what: string, how: string][] {
  const { controls, navigable, hasObjects, hasBodies, hasHandles, hasKnobs } = description;
  const ways: [string, string][] = [];
  // A key that the scene uses loses its usual meaning, so it is left out of the help.
  const taken = new Set<string>();
  for (const control of controls) {
    if (control.type !== "button" || !control.key) continue;
    const cap = keyCap(control.key);
    if (!taken.has(cap.toUpperCase())) ways.push([control.name, `Press ${cap}.`]);
    taken.add(cap.toUpperCase());
  }
  const press = (caps: string, purpose = ""): string => {
    const free = [...caps].filter((cap) => !taken.has(cap));
    return free.length > 0
      ? ` Press ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(free)}${purpose}.`
      : "";
  };
  const offer = (offered: boolean, what: string, how: string): void => {
    if (offered) ways.push([what, how]);
  };
  offer(
    !!description.program,
    "Use the program",
    "It gets the clicks and keys that it listens for.",
  );
  offer(
    hasObjects || hasBodies,
    "Name an object",
    `Click it.${press("N", " for the next")}${press("B", " for the one before")}`,
  );
  offer(
    hasKnobs,
    "Move a ring",
    `Drag it.${press("N", " to choose it")}${press("←→↑↓", " once it is chosen")}`,
  );
  offer(hasHandles, "Move a ringed vertex", `Drag it.${press("←→↑↓", " once it is chosen")}`);
  offer(
    navigable,
    "Move the camera",
    `Drag, or use two fingers.${press("←→↑↓")}${press("0", " to put it back")}`,
  );
  offer(
    navigable,
    "Zoom",
    `Pinch, or turn the wheel with Ctrl or ⌘.${press("+−", hasBodies ? ", which follow a named body" : "")}`,
  );
  return ways;
}

export function helpDialog(description: Description): TemplateResult {
  const ways = inputMethods(description);
  const { stop, note } = clockWords(description);
  return html`<p>${ways.length > 0 ? "Keys work while the picture has the focus: click it, or reach it with Tab." : "This picture has no keys, and nothing to click."}</p>
    <dl>${(note ? [...ways, [stop, note]] : ways).map(([what, how]) => html`<dt>${what}</dt><dd>${how}</dd>`)}</dl>`;
}
