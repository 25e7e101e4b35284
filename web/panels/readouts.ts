import { html, nothing, type TemplateResult } from "lit";
import type { Readout } from "../engine/description";

function table({ style, header, rows, marked }: Readout): TemplateResult {
  const heading = (text: string): TemplateResult =>
    text ? html`<th scope="col">${text}</th>` : html`<td></td>`;
  return html`<table class=${style}>
    ${header.length > 0 ? html`<thead><tr>${header.map(heading)}</tr></thead>` : nothing}
    <tbody>
      ${rows.map(
        (row, index) =>
          html`<tr class=${index === marked ? "marked" : ""}>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`,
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
