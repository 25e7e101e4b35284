// The buttons, keys and timeline that move a Stepper.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Move } from "./questions";
import type { Stepper } from "./stepper";

interface Control {
  how: Move;
  label: string;
  /** As `nameOfKey` gives it. */
  key: string;
  title: string;
  /** Strokes on a grid of 20. */
  path: string;
}

const controls: Control[] = [
  {
    how: "run-back",
    label: "",
    key: "Shift+ArrowUp",
    title: "Run back to a breakpoint (Shift+↑)",
    path: "M15.5 4.5l-8 5.5 8 5.5zM4.5 4.5v11",
  },
  {
    how: "back",
    label: "Back",
    key: "ArrowUp",
    title: "Step back (↑)",
    path: "M10 16V4M5.5 8.5L10 4l4.5 4.5",
  },
  {
    how: "over",
    label: "Over",
    key: "ArrowDown",
    title: "Step over (↓)",
    path: "M10 4v12M5.5 11.5L10 16l4.5-4.5",
  },
  {
    how: "into",
    label: "Into",
    key: "ArrowRight",
    title: "Step into (→)",
    path: "M4 4v4a3 3 0 0 0 3 3h9M12 7l4 4-4 4",
  },
  {
    how: "out",
    label: "Out",
    key: "ArrowLeft",
    title: "Step out (←)",
    path: "M16 4v4a3 3 0 0 1-3 3H4M8 7l-4 4 4 4",
  },
  {
    how: "run",
    label: "",
    key: "Shift+ArrowDown",
    title: "Run to a breakpoint (Shift+↓)",
    path: "M4.5 4.5l8 5.5-8 5.5zM15.5 4.5v11",
  },
];

function nameOfKey({ shiftKey, key }: KeyboardEvent): string {
  return `${shiftKey ? "Shift+" : ""}${key}`;
}

/** True if the key was one of the debugger's. */
export function pressKey(stepper: Stepper, event: KeyboardEvent): boolean {
  // The timeline is a slider, with its own use for the arrows.
  const isSlider = event.target instanceof HTMLInputElement;
  if (event.ctrlKey || event.metaKey || event.altKey || isSlider) return false;
  const control = controls.find(({ key }) => key === nameOfKey(event));
  if (control) stepper.move(control.how);
  else if (event.key === "Home") stepper.goTo(0);
  else if (event.key === "End") stepper.goTo(Number.POSITIVE_INFINITY);
  else if (event.key.toLowerCase() === "b") stepper.toggleBreakpoint(stepper.moment?.line ?? 0);
  else return false;
  event.preventDefault();
  return true;
}

export function stepControls(
  stepper: Stepper,
  moments: number,
  changed: () => void,
): TemplateResult {
  const button = ({ how, label, title, path }: Control): TemplateResult => {
    const atEnd = stepper.at === (how.endsWith("back") ? 0 : moments - 1);
    const act = (): void => {
      stepper.move(how);
      changed();
    };
    return html`<button title=${title} aria-label=${title.replace(/ \(.*/, "")} aria-disabled=${atEnd} @click=${act}>
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${path} /></svg>${label}
    </button>`;
  };
  const scrub = (event: Event): void => {
    stepper.goTo((event.target as HTMLInputElement).valueAsNumber - 1);
    changed();
  };
  return html`<div class="step-buttons">${controls.map(button)}</div>
    <div class="slider timeline">
      <input type="range" aria-label="Timeline" min="1" max=${moments} .value=${live(String(stepper.at + 1))} @input=${scrub} />
      <span class="value">${(stepper.at + 1).toLocaleString("en")} / ${moments.toLocaleString("en")}</span>
    </div>`;
}
