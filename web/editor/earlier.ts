import { html, nothing } from "lit";
import { icon } from "../panels/icons";
import type { EarlierEdits } from "../view/keeper";
import type { Layer } from "../view/work";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** Edits of this step from other tabs, and from before a reset. */
export function earlierVersions(
  versions: EarlierEdits[],
  restore: (edits: Layer) => void,
): unknown {
  if (versions.length === 0) return nothing;
  return html`<details class="earlier">
    <summary>${icon("down")}<h3>Earlier versions</h3><small>${versions.length}</small></summary>
    <div class="row">
      ${versions.map(
        ({ saved, take }) =>
          html`<button part="button" @click=${() => restore(take())}>Restore ${dates.format(saved)}</button>`,
      )}
    </div>
  </details>`;
}
