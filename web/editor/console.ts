// What a program has printed, and its exceptions.
import { html, nothing, type TemplateResult } from "lit";
import type { Printed } from "../view/program";

export function consolePanel(printed: Printed[], goTo: (line: number) => void): TemplateResult {
  const item = ({ level, text, line, count }: Printed): TemplateResult =>
    html`<li class=${level}>
      <span>${text}</span>
      ${count > 1 ? html`<small>${count} times</small>` : nothing}
      ${line > 0 ? html`<button @click=${() => goTo(line)}>line ${line}</button>` : nothing}
    </li>`;
  return html`<section class="console" part="console" aria-label="Console" tabindex="0">
    ${
      printed.length > 0
        ? html`<ol>${printed.map(item)}</ol>`
        : html`<p>What <code>console.log</code> prints shows here.</p>`
    }
  </section>`;
}
