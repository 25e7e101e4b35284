// The target, the student's picture, and where they differ.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { withCode } from "../panels/highlight";
import type { Comparison } from "./judge-client";

function picture(pixels: ImageData | undefined, caption: string, label: string): TemplateResult {
  const canvas = (): unknown => {
    if (!pixels) return html`<div class="blank"></div>`;
    const { width, height } = pixels;
    const element = Object.assign(document.createElement("canvas"), {
      width,
      height,
      role: "img",
      ariaLabel: label,
    });
    element.getContext("2d")?.putImageData(pixels, 0, 0);
    return element;
  };
  return html`<figure>${guard([pixels], canvas)}<figcaption>${caption}</figcaption></figure>`;
}

/** `circumstances` is the trial that they are of, if that is not the view as it is. */
export function comparisonPanel(
  shown: Comparison | undefined,
  circumstances: string,
): TemplateResult {
  const { target, yours, difference, mustMatch = true, differing } = shown ?? {};
  const differs = differing === 0 ? "No difference" : "Difference";
  return html`<section class="comparison" part="comparison" aria-label="The target beside yours">
    ${picture(target, mustMatch ? "Target" : "One right answer", "The picture that the solution draws")}
    ${picture(yours, "Yours", "The picture that yours draws")}
    ${mustMatch ? picture(difference, differs, differing ? "The pixels that differ, in pink" : differs) : nothing}
    ${circumstances ? html`<p>They agree as the view is now. This is ${withCode(circumstances)}.</p>` : nothing}
  </section>`;
}
