import { html, nothing, type TemplateResult } from "lit";
import type { Diagnostic } from "../api";
import { placeOf } from "../errors";
import { iconButton } from "./icons";

/** Errors and warnings, over the top of the picture so that they show with any panels or none. */
export function messagesPanel(diagnostics: Diagnostic[], dismiss: () => void): TemplateResult {
  const item = (each: Diagnostic): TemplateResult => {
    const place = placeOf(each);
    return html`<li class=${each.severity}>${place ? html`<b>${place}</b>` : nothing} ${each.message}</li>`;
  };
  return html`<div class="messages" part="messages" role="alert">
    ${
      diagnostics.length === 0
        ? nothing
        : html`<ul class="scrolls" tabindex="0" aria-label="Problems">${diagnostics.map(item)}</ul>
            ${iconButton("close", "Hide the message", dismiss)}`
    }
  </div>`;
}
