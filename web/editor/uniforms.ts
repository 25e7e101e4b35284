// A control for each uniform that the engine does not supply.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import type { ShaderInput, UniformControl } from "../engine/messages";
import { iconButton } from "../panels/icons";

export interface UniformActions {
  /** With no value, it goes back to what it was. */
  set(name: string, value?: number[]): void;
  isSet(name: string): boolean;
  /** The ends of each slider, by its label. */
  ranges: Map<string, [low: number, high: number]>;
}

/** One vector, matrix or number: a whole uniform, or one element of an array. */
interface Item {
  label: string;
  type: string;
  control: UniformControl;
  ranges: UniformActions["ranges"];
  value: number[];
  set(value: number[]): void;
}

// More elements than this are set in the scene file.
const mostElements = 16;

function tidy(number: number): number {
  return Number(number.toPrecision(5));
}

function setter({ value, set }: Item, index: number): (number: number) => void {
  return (number) => {
    if (Number.isFinite(number)) set(value.map((old, i) => (i === index ? number : old)));
  };
}

function numberIn(event: Event): number {
  return (event.target as HTMLInputElement).valueAsNumber;
}

function numberBox(item: Item, index: number, label: string): TemplateResult {
  const set = setter(item, index);
  const value = item.value[index] ?? 0;
  // A number that is half typed, such as "-" or "0.", is not written over.
  const show = (element: Element | undefined): void => {
    const box = element as HTMLInputElement | undefined;
    const typing = box?.matches(":focus") && Number.isNaN(box.valueAsNumber);
    if (box && !typing && tidy(box.valueAsNumber) !== value) box.value = String(value);
  };
  return html`<input
    type="number"
    step=${/^[iu]/.test(item.type) ? 1 : "any"}
    aria-label=${label}
    ${ref(show)}
    @input=${(event: Event) => set(numberIn(event))}
    @blur=${(event: Event) => show(event.target as Element)}
  />`;
}

function slider(item: Item, index: number): TemplateResult {
  const { control, value, type } = item;
  const axis = value.length > 1 ? (control.kind === "color" ? "rgba" : "xyzw")[index] : "";
  const label = `${item.label} ${axis}`.trim();
  const now = value[index] ?? 0;
  const set = setter(item, index);
  // A value beyond the guessed range widens it for good, or it would shrink under the user's hand.
  const [least, most] = item.ranges.get(item.label) ?? [tidy(control.low), tidy(control.high)];
  const [smallest, largest] = [Math.min(...value), Math.max(...value)];
  const low = smallest < least ? Math.min(2 * smallest, 0) : least;
  const high = largest > most ? 2 * largest : most;
  item.ranges.set(item.label, [low, high]);
  return html`<div class="component">
    <span aria-hidden="true">${axis}</span>
    <input
      type="range"
      aria-label=${label}
      min=${low}
      max=${high}
      step=${/^[iu]/.test(type) ? 1 : 10 ** Math.floor(Math.log10((high - low) / 100))}
      .value=${live(String(now))}
      @input=${(event: Event) => set(numberIn(event))}
    />
    ${numberBox(item, index, `${label}, as a number`)}
  </div>`;
}

function colorWell(item: Item): TemplateResult {
  const { value } = item;
  const byte = (part: number): string =>
    Math.round(255 * Math.max(0, Math.min(part, 1)))
      .toString(16)
      .padStart(2, "0");
  const choose = (event: Event): void => {
    const hex = (event.target as HTMLInputElement).value;
    const rgb = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
    item.set([...rgb.map((part) => Number(part.toFixed(3))), ...value.slice(3)]);
  };
  return html`<div class="numbers">
    <input type="color" aria-label=${item.label} .value=${live(`#${value.slice(0, 3).map(byte).join("")}`)} @input=${choose} />
    ${value.map((_, index) => numberBox(item, index, `${item.label} ${"rgba"[index]}`))}
  </div>`;
}

function switches(item: Item): TemplateResult {
  return html`<div class="numbers switch">
    ${item.value.map(
      (on, index) => html`<input
        type="checkbox"
        role="switch"
        aria-label="${item.label}${item.value.length > 1 ? ` ${"xyzw"[index]}` : ""}"
        .checked=${live(on !== 0)}
        @change=${() => setter(item, index)(on ? 0 : 1)}
      />`,
    )}
  </div>`;
}

/** Row by row, as on paper, although GL stores it column by column. */
function matrixGrid(item: Item): TemplateResult[] {
  const places = [...Array(Math.sqrt(item.value.length)).keys()];
  const cell = (row: number, column: number): TemplateResult =>
    numberBox(
      item,
      column * places.length + row,
      `${item.label} row ${row + 1} column ${column + 1}`,
    );
  return places.map(
    (row) => html`<div class="numbers">${places.map((column) => cell(row, column))}</div>`,
  );
}

function widget(item: Item): unknown {
  switch (item.control.kind) {
    case "color":
      return colorWell(item);
    case "switch":
      return switches(item);
    case "matrix":
      return matrixGrid(item);
    case "sliders":
      return item.value.map((_, index) => slider(item, index));
  }
}

function uniformRow(
  { name, type, count }: ShaderInput,
  control: UniformControl,
  actions: UniformActions,
): TemplateResult {
  const all = control.value.map(tidy);
  const size = all.length / count;
  const element = (index: number): unknown =>
    widget({
      label: count > 1 ? `${name}[${index}]` : name,
      type,
      control,
      ranges: actions.ranges,
      value: all.slice(index * size, (index + 1) * size),
      set: (value) =>
        actions.set(name, [
          ...all.slice(0, index * size),
          ...value,
          ...all.slice((index + 1) * size),
        ]),
    });
  return html`<div class="uniform">
    <div class="about">
      <code>${name}</code> <small>${type}${count > 1 ? `[${count}]` : ""}</small>
    </div>
    <div class="widgets">
      ${[...Array(Math.min(count, mostElements)).keys()].map((index) => html`<div>${element(index)}</div>`)}
      ${control.moves ? html`<small>The scene animates it, until you set it.</small>` : nothing}
      ${count > mostElements ? html`<small>Set the rest in the scene's "uniforms".</small>` : nothing}
    </div>
    ${actions.isSet(name) ? iconButton("reset", `Put ${name} back`, () => actions.set(name)) : nothing}
  </div>`;
}

export function uniformsPanel(uniforms: ShaderInput[], actions: UniformActions): unknown {
  const free = uniforms.filter(({ control }) => control);
  if (free.length === 0) return nothing;
  return html`<section class="uniforms">
    <h3>Uniforms</h3>
    ${repeat(
      free,
      ({ name, type }) => `${type} ${name}`,
      (uniform) => uniformRow(uniform, uniform.control as UniformControl, actions),
    )}
  </section>`;
}
