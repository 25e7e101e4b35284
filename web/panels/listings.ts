import { html, nothing, type TemplateResult } from "lit";
import type { Diagnostic } from "../api";
import type { Listing } from "../engine/description";
import { highlight } from "./highlight";
import { icon } from "./icons";

function listing(
  { title, lines, changed }: Listing,
  diagnostics: Diagnostic[],
  open: boolean,
): TemplateResult {
  const faulty = new Set(
    diagnostics.filter((each) => each.file === title).map((each) => each.line),
  );
  const count = changed.filter(Boolean).length;
  // A wholly new listing has no marks, since marking every line tells the reader nothing.
  const isNew = count === lines.length;
  const note = isNew ? "new" : `${count} ${count === 1 ? "line" : "lines"} changed`;
  const line = (text: string, index: number): TemplateResult => {
    const mark = faulty.has(index + 1) ? "faulty" : changed[index] && !isNew ? "changed" : "";
    return html`<span class="line ${mark}"><span>${highlight(text)}</span></span>`;
  };
  return html`<details class="listing" ?open=${open}>
    <summary>
      ${icon("down")}<code>${title}</code>
      ${count > 0 ? html`<small>${note}</small>` : nothing}
    </summary>
    <pre><code>${lines.map(line)}</code></pre>
  </details>`;
}

/** The listings that changed since the previous step start open. If none did, the first does. */
export function listingsPanel(listings: Listing[], diagnostics: Diagnostic[]): TemplateResult[] {
  const changed = listings.map((each) => each.changed.includes(true));
  return listings.map((each, index) =>
    listing(each, diagnostics, changed[index] || (index === 0 && !changed.includes(true))),
  );
}
