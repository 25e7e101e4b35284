import { html, nothing } from "lit";
import { icon } from "../panels/icons";
import type { EarlierEdits } from "../view/persistence";

/** Edits of this step from other tabs, and from before a reset. */
export function earlierVersions(versions: EarlierEdits[]): unknown {
  if (versions.length === 0) return nothing;
  return html`<details class="earlier">
    <summary>${icon("down")}<h3>Earlier versions</h3><small>${versions.length}</small></summary>
    <div class="row">
      ${versions.map(
        ({ label, restore }) =>
          html`<button part="button" @click=${restore}>Restore ${label}</button>`,
      )}
    </div>
  </details>`;
}
