import { html, type TemplateResult } from "lit";

// Strokes on a grid of 20.
const paths = {
  pause: "M7 4.5v11M13 4.5v11",
  play: "M6 4l10 6-10 6z",
  frame: "M4.5 4.5l8 5.5-8 5.5zM15.5 4.5v11",
  reset: "M4 10a6 6 0 1 0 2-4.5L3.5 8M3.5 3.5V8H8",
  plus: "M10 4.5v11M4.5 10h11",
  minus: "M4.5 10h11",
  save: "M10 3.5v9M6 9l4 4 4-4M4 16.5h12",
  link: "M8.5 11.5a3 3 0 0 0 4.3 0l3-3a3 3 0 0 0-4.3-4.3l-1 1M11.5 8.5a3 3 0 0 0-4.3 0l-3 3a3 3 0 0 0 4.3 4.3l1-1",
  embed: "M7 6l-4 4 4 4M13 6l4 4-4 4",
  expand: "M3.5 7.5v-4h4M16.5 7.5v-4h-4M3.5 12.5v4h4M16.5 12.5v4h-4",
  help: "M7 7.5a3 3 0 1 1 4.6 2.5c-1 .6-1.6 1.2-1.6 2.5M10 15.7v.1",
  previous: "M12 4.5L6.5 10l5.5 5.5",
  next: "M8 4.5l5.5 5.5L8 15.5",
  down: "M5.5 8l4.5 4.5L14.5 8",
  tick: "M4 10.5l4 4 8-9",
  close: "M5 5l10 10M15 5L5 15",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): TemplateResult {
  return html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${paths[name]} /></svg>`;
}

export function iconButton(name: IconName, label: string, act: () => void): TemplateResult {
  return html`<button class="icon" part="button" aria-label=${label} title=${label} @click=${act}>
    ${icon(name)}
  </button>`;
}
