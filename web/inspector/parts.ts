// Small pieces that several tabs are made of.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { iconButton } from "../panels/icons";
import { brief, fixed, hex } from "./numbers";
import type { Matrix, Named, UniformValue } from "./questions";

/** In columns of equal width, so that one row can be read against the next. */
export function vector(values: readonly number[], decimals = 3): TemplateResult {
  const cell = (value: number): TemplateResult =>
    html`<span class=${Number.isFinite(value) ? "" : "odd"}>${fixed(value, decimals)}</span> `;
  return html`<span class="vector">${values.map(cell)}</span>`;
}

/** Row by row, as on paper. `kept` says which rows and columns to show. */
export function matrix(caption: string, columns: Matrix, kept = [0, 1, 2, 3]): TemplateResult {
  return html`<figure><figcaption>${caption}</figcaption>${grid(columns, 4, kept)}</figure>`;
}

function grid(columns: readonly number[], height: number, kept: number[]): TemplateResult {
  const row = (r: number): TemplateResult =>
    html`<tr>${kept.map((c) => html`<td>${fixed(columns[height * c + r] ?? 0, 2)}</td>`)}</tr>`;
  return html`<table class="matrix"><tbody>${kept.map(row)}</tbody></table>`;
}

export function isSquareMatrix({ value, columns }: UniformValue): boolean {
  return columns > 1 && columns ** 2 === value.length;
}

export function uniformValue(uniform: UniformValue): TemplateResult {
  const { value, columns } = uniform;
  return isSquareMatrix(uniform)
    ? grid(value, columns, [0, 1, 2, 3].slice(0, columns))
    : vector(value.slice(0, 64));
}

/** Of an attribute's numbers, only a matrix has more than four. */
export function attributeRows(list: Named[]): TemplateResult {
  const shown = (each: Named): TemplateResult =>
    uniformValue({ ...each, columns: { 9: 3, 16: 4 }[each.value.length] ?? 1 });
  return rows(list.map((each) => row(html`<code>${each.name}</code>`, shown(each))));
}

export function swatch(color: readonly number[]): TemplateResult {
  return html`<svg class="swatch" viewBox="0 0 1 1" aria-hidden="true"><rect width="1" height="1" fill=${hex(color)} /></svg>`;
}

export function row(name: unknown, value: unknown, marked = false): TemplateResult {
  return html`<tr class=${marked ? "marked" : ""}><th scope="row">${name}</th><td>${value}</td></tr>`;
}

export function rows(content: unknown): TemplateResult {
  return html`<table class="rows"><tbody>${content}</tbody></table>`;
}

export function hint(text: unknown): TemplateResult {
  return html`<p class="hint">${text}</p>`;
}

/** A button inside a sentence, which leads elsewhere in the inspector. */
export function link(text: string, act: () => void, label?: string): TemplateResult {
  return html`<button class="link" title=${label ?? nothing} @click=${act}>${text}</button>`;
}

/** Pixel and Vertex count the picture's own pixels, which on a fine screen are not CSS's. */
export function unitsHint({ x }: { x: number }): string {
  return Math.abs(x - 1) < 0.01
    ? ""
    : ` Here there are ${brief(x)} of the picture's pixels to each CSS pixel.`;
}

function within(value: number, low: number, high: number): number {
  return Math.min(Math.max(Math.round(value) || 0, low), high);
}

export function numberField(
  label: string,
  value: number,
  high: number,
  set: (value: number) => void,
): TemplateResult {
  const onChange = (event: Event): void =>
    set(within((event.target as HTMLInputElement).valueAsNumber, 0, high));
  return html`<label class="field">${label}
    <input type="number" min="0" max=${high} .value=${live(String(value))} @change=${onChange} />
  </label>`;
}

export function scrubber(
  label: string,
  value: number,
  low: number,
  high: number,
  set: (value: number) => void,
): TemplateResult {
  const go = (to: number): void => set(within(to, low, high));
  const onInput = (event: Event): void => go((event.target as HTMLInputElement).valueAsNumber);
  return html`<div class="slider scrubber">
    <span aria-hidden="true">${label}</span>
    ${iconButton("previous", `${label}: back one`, () => go(value - 1))}
    <input type="range" aria-label=${label} min=${low} max=${high} .value=${live(String(value))} @input=${onInput} />
    ${iconButton("next", `${label}: forward one`, () => go(value + 1))}
    <span class="value">${value.toLocaleString("en")} / ${high.toLocaleString("en")}</span>
  </div>`;
}
