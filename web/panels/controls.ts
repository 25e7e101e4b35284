import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Control, ControlValue } from "../engine/description";
import { cssColor } from "../view/annotations";
import { iconButton } from "./icons";

type Of<Type> = Extract<Control, { type: Type }>;
type Operate = (value?: ControlValue) => void;

const keyCaps: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  "-": "−",
};

export function keyCap(key: string): string {
  return keyCaps[key] ?? key;
}

function numberIn(event: Event): number {
  return (event.target as HTMLInputElement).valueAsNumber;
}

function slider(control: Of<"slider">, operate: Operate): TemplateResult {
  const { logarithmic } = control;
  const along = (value: number): number => (logarithmic ? Math.log10(value) : value);
  // lit sets bindings in order, and the browser clamps a value to the range that is set so far.
  return html`<label class="slider">
    <span>${control.name}</span>
    <input
      type="range"
      aria-label=${control.name}
      aria-valuetext=${control.shown}
      min=${along(control.low)}
      max=${along(control.high)}
      step=${logarithmic ? (along(control.high) - along(control.low)) / 24 : control.step}
      .value=${live(String(along(control.value)))}
      @input=${(event: Event) => operate(logarithmic ? 10 ** numberIn(event) : numberIn(event))}
    />
    <span class="value" aria-hidden="true">${control.shown}</span>
  </label>`;
}

function scrubber({ name, value, high }: Of<"scrubber">, operate: Operate): TemplateResult {
  const shown = `${value} of ${high}`;
  return html`<div class="slider scrubber">
    <span>${name}</span>
    ${iconButton("previous", `${name}: one back`, () => operate(Math.max(value - 1, 0)))}
    <input
      type="range"
      aria-label=${name}
      aria-valuetext=${shown}
      max=${high}
      .value=${live(String(value))}
      @input=${(event: Event) => operate(numberIn(event))}
    />
    ${iconButton("next", `${name}: one on`, () => operate(Math.min(value + 1, high)))}
    <span class="value" aria-hidden="true">${shown}</span>
  </div>`;
}

function toggle({ name, value }: Of<"switch">, operate: Operate): TemplateResult {
  return html`<label class="switch">
    <input type="checkbox" role="switch" .checked=${live(value)} @change=${() => operate(!value)} />
    ${name}
  </label>`;
}

function menu({ name, value, options }: Of<"choice">, operate: Operate): TemplateResult {
  const choose = (event: Event): void => operate((event.target as HTMLSelectElement).value);
  return html`<label class="choice">
    <span>${name}</span>
    <select aria-label=${name} @change=${choose}>
      ${options.map((option) => html`<option value=${option} .selected=${live(option === value)}>${option}</option>`)}
    </select>
  </label>`;
}

function choice({ name, value, options }: Of<"choice">, operate: Operate): TemplateResult {
  return html`<div class="choice" role="radiogroup" aria-label=${name}>
    <span>${name}</span>
    <div class="options">
      ${options.map(
        (option) => html`<label>
          <input type="radio" name=${name} .checked=${live(option === value)} @change=${() => operate(option)} />
          ${option}
        </label>`,
      )}
    </div>
  </div>`;
}

function button({ name, value, key }: Of<"button">, operate: Operate): TemplateResult {
  return html`<button
    part="button"
    aria-pressed=${value ?? nothing}
    aria-keyshortcuts=${key || nothing}
    @click=${() => operate()}
  >
    ${name}${key ? html`<kbd aria-hidden="true" data-key=${keyCap(key)}></kbd>` : nothing}
  </button>`;
}

function colorWell({ name, value }: Of<"color">, operate: Operate): TemplateResult {
  const choose = (event: Event): void => operate((event.target as HTMLInputElement).value);
  return html`<label class="choice">
    <span>${name}</span>
    <input type="color" .value=${live(value)} @input=${choose} />
  </label>`;
}

/** Between each two names is a button that swaps them. It stays put, and so keeps the focus. */
function order({ name, value }: Of<"order">, operate: Operate): TemplateResult {
  const swap = (at: number): TemplateResult => {
    const [first = "", second = ""] = value.slice(at - 1);
    const label = `Swap ${first} and ${second}`;
    const swapped = [...value.slice(0, at - 1), second, first, ...value.slice(at + 1)];
    return html`<button class="icon" aria-label=${label} title=${label} @click=${() => operate(swapped)}>⇄</button>`;
  };
  return html`<div class="choice order" role="group" aria-label=${name}>
    <span>${name}</span>
    ${value.map((each, at) => html`${at > 0 ? swap(at) : nothing}<span class="place"><b>${at + 1}</b> ${each}</span>`)}
  </div>`;
}

/** It is dragged in the picture. This says so, and chooses it for the arrow keys. */
function handle({ name, color, isChosen }: Of<"point" | "direction">, operate: Operate): TemplateResult {
  return html`<button part="button" aria-pressed=${isChosen} title="Drag its ring in the picture, or press this and use the arrow keys" @click=${() => operate()}>
    <span class="knob" .style=${`color: ${cssColor(color)}`}></span>${name}
  </button>`;
}

function widget(control: Control, operate: Operate): TemplateResult {
  switch (control.type) {
    case "slider":
      return slider(control, operate);
    case "scrubber":
      return scrubber(control, operate);
    case "switch":
      return toggle(control, operate);
    case "choice":
      return (control.options.length > 5 ? menu : choice)(control, operate);
    case "button":
      return button(control, operate);
    case "color":
      return colorWell(control, operate);
    case "order":
      return order(control, operate);
    case "point":
    case "direction":
      return handle(control, operate);
  }
}

function rowOf(control: Control): string {
  if (control.type === "point" || control.type === "direction") return "buttons handles";
  if (control.type === "button") return control.key ? "buttons keys" : "buttons";
  return control.type === "slider" || control.type === "scrubber" ? "sliders" : "settings";
}

/** Handles and buttons first, then choices and switches, then sliders: each kind lines up with its like. */
export function controlsPanel(
  controls: Control[],
  set: (name: string, value?: ControlValue) => void,
): TemplateResult | typeof nothing {
  const row = (className: string): TemplateResult | typeof nothing => {
    const members = controls.filter((control) => rowOf(control) === className);
    if (members.length === 0) return nothing;
    return html`<div class=${className}>
      ${className.endsWith("handles") ? html`<span>Drag</span>` : nothing}
      ${repeat(
        members,
        (control) => control.name,
        (control) => widget(control, (value) => set(control.name, value)),
      )}
    </div>`;
  };
  if (controls.length === 0) return nothing;
  return html`<div class="controls" part="controls">
    ${["buttons handles", "buttons", "buttons keys", "settings", "sliders"].map(row)}
  </div>`;
}
