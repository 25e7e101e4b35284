// A running shader's values, as Step shows them.
import { html, nothing, type TemplateResult } from "lit";
import { brief } from "./numbers";
import { swatch } from "./parts";
import type { Shown } from "./questions";

function numberText(value: number | null, type: string, inFull: boolean): string {
  if (value === null) return "?";
  if (type.startsWith("b")) return String(value !== 0);
  if (/^[iu]/.test(type)) return String(value).replace("-", "−");
  const withFigures = (count: number): string =>
    String(Number(value.toPrecision(count))).replaceAll("-", "−");
  if (inFull && Number.isFinite(value)) return withFigures(7);
  // Rounding is often the very bug, so a number must not pass for 0 or 1 when it is only close.
  if (value !== 0 && Math.abs(value) < 1e-3) return value.toExponential(1).replaceAll("-", "−");
  if (Math.abs(Math.abs(value) - 1) < 5e-3) return withFigures(5);
  return Math.abs(value) >= 100 && Math.abs(value) < 1e4
    ? String(Number(value.toFixed(1))).replace("-", "−")
    : brief(value);
}

/** Such as (0.5, 0.25, 1), after a swatch if it looks like a colour. */
export function valueText({ type, value, isColor }: Shown, inFull = false): TemplateResult {
  const cell = (each: number | null, i: number): TemplateResult => {
    const odd = each !== null && !Number.isFinite(each);
    return html`${i > 0 ? ", " : ""}<span class=${odd ? "odd" : ""}>${numberText(each, type, inFull)}</span>`;
  };
  const [open, close] = value.length > 1 ? "()" : "";
  return html`<span class="numbers">${isColor ? html`${swatch(value as number[])} ` : nothing}${open}${value.map(cell)}${close}</span>`;
}
