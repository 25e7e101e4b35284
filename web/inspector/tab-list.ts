import { html, type TemplateResult } from "lit";
import type { Tab } from "./tab";

export function tabList(tabs: Tab[], open: Tab, switchTo: (tab: Tab) => void): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(open);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    switchTo(tabs.at(to) ?? open);
  };
  return html`<div class="inspector-tabs" role="tablist" aria-label="Inspector" @keydown=${onKey}>
      ${tabs.map(
        (tab) =>
          html`<button role="tab" aria-selected=${tab === open} tabindex=${tab === open ? 0 : -1} @click=${() => switchTo(tab)}>${tab.title}</button>`,
      )}
    </div>`;
}
