import { html, nothing, type TemplateResult } from "lit";
import { brief, counted } from "./numbers";
import type { Painted } from "./questions";

/** What the colours of a painted variable mean. `size` is how many numbers it has. */
export function paintLegend(
  name: string,
  size: number,
  line: number,
  painted: Painted | undefined,
): TemplateResult {
  const what = html`<code>${name}</code> at line ${line}`;
  if (!painted) return html`<p>Painting ${what}…</p>`;
  const { least, most, low, high, finished } = painted;
  const oddity = (kind: "nan" | "infinite" | "unreached", text: string): unknown =>
    painted[kind] > 0
      ? html`<p><span class="stripes ${kind}"></span> <b>${text}</b> at ${finished ? "" : "about "}${counted(painted[kind], "pixel")}</p>`
      : nothing;
  const isEven =
    least === most &&
    !painted.stopped &&
    size < 4 &&
    painted.nan + painted.infinite + painted.unreached === 0;
  const channels = ["x is red", "y green", "z blue"].slice(0, size).join(", ");
  const scale =
    size === 1
      ? html`<p class="scale"><span>${brief(low)}</span><span class="ramp"></span><span>${brief(high)}</span></p>`
      : html`<p>${channels}: none at ${brief(low)}, full at ${brief(high)}.${size > 3 ? " w is not shown." : ""}</p>`;
  return html`<p>The picture shows ${what}${finished ? "" : ", coarsely so far"}${isEven ? `. It is ${brief(least)} all over` : ""}.</p>
    ${painted.stopped ? html`<p class="odd">The painting is cut short. At some pixel the shader had to be stopped, as it may never end.</p>` : nothing}
    ${least <= most ? scale : nothing}
    ${oddity("nan", "NaN")}${oddity("infinite", "Infinite")}${oddity("unreached", "Not reached")}`;
}
