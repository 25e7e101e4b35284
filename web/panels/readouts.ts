import { html, nothing, type TemplateResult } from "lit";
import type { Color, Readout } from "../engine/description";
import { cssColor } from "../view/annotations";

/** A key to the picture. One with no opacity only holds a place. */
function swatch(color: Color | undefined): TemplateResult | typeof nothing {
  return color?.[3] ? html`<span class="swatch" .style=${`color: ${cssColor([color[0], color[1], color[2], 1])}`}></span>` : nothing;
}

/** In a matrix, a number has a wash of its row's or its column's colour. */
function wash(color: Color | undefined): string {
  return color ? `background: ${cssColor([color[0], color[1], color[2], 0.22 * color[3]])}` : "";
}

function table({ style, header, rows, marked, rowColors, columnColors }: Readout): TemplateResult {
  const heading = (text: string, column: number): TemplateResult =>
    text ? html`<th scope="col">${swatch(columnColors[column])}${text}</th>` : html`<td></td>`;
  const cell = (text: string, row: number, column: number): TemplateResult =>
    style === "matrix"
      ? html`<td .style=${wash(rowColors[row] ?? columnColors[column])}>${text}</td>`
      : html`<td>${column === 0 ? swatch(rowColors[row]) : nothing}${text}</td>`;
  return html`<table class=${style}>
    ${header.length > 0 ? html`<thead><tr>${header.map(heading)}</tr></thead>` : nothing}
    <tbody>
      ${rows.map(
        (cells, row) =>
          html`<tr class=${row === marked ? "marked" : ""}>${cells.map((text, column) => cell(text, row, column))}</tr>`,
      )}
    </tbody>
  </table>`;
}

export function readoutsPanel(readouts: Readout[]): TemplateResult | typeof nothing {
  if (readouts.length === 0) return nothing;
  return html`<div class="readouts" part="readouts">
    ${readouts.map(
      (readout) => html`<figure class=${readout.style}>
        <figcaption>${readout.name}</figcaption>
        ${readout.rows.length > 0 ? table(readout) : nothing}
        ${readout.note ? html`<p>${readout.note}</p>` : nothing}
      </figure>`,
    )}
  </div>`;
}
