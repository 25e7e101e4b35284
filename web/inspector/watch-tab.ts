import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type FalseColor, falseColor } from "./false-color";
import { brief, counted } from "./numbers";
import { hint, vector } from "./parts";
import { ask, type Tap, whyUnanswered } from "./questions";
import type { Tab, TabContext } from "./tab";

/** "n", or "tbn[1]" for one column of a matrix. */
function labelOf(tap: Tap, taps: Tap[]): string {
  const parts = taps.filter(({ name, line }) => name === tap.name && line === tap.line);
  return parts.length > 1 ? `${tap.name}[${parts.indexOf(tap)}]` : tap.name;
}

function sizeOf({ type }: Tap): number {
  return Number(type.at(-1)) || 1;
}

function legend(
  label: string,
  size: number,
  { least, most, low, high, oddities }: FalseColor,
): TemplateResult {
  const oddity = (
    kind: keyof FalseColor["oddities"],
    text: string,
  ): TemplateResult | typeof nothing =>
    oddities[kind] > 0
      ? html`<p><span class="stripes ${kind}"></span> <b>${text}</b> at ${counted(oddities[kind], "pixel")}</p>`
      : nothing;
  const channels = ["x is red", "y green", "z blue"].slice(0, size).join(", ");
  const scale =
    size === 1
      ? html`<p class="scale"><span>${brief(low)}</span><span class="ramp"></span><span>${brief(high)}</span></p>`
      : html`<p>${channels}: none at ${brief(low)}, full at ${brief(high)}.</p>`;
  return html`<div class="legend" aria-live="polite">
    <p>The picture shows <code>${label}</code>${least === most ? `, which is ${brief(least)} all over` : ""}.</p>
    ${least <= most ? scale : nothing}
    ${oddity("nan", "NaN")}${oddity("infinite", "Infinite")}${oddity("unreached", "Not reached")}
  </div>`;
}

export class WatchTab implements Tab {
  readonly title = "Watch";
  /** Kept by name, so that it lasts through an edit that moves its line. */
  private watched: { label: string; line: number } | undefined;

  show(context: TabContext): TemplateResult {
    const { engineView, overlay } = context;
    const { shown, fragments, scene, point } = context.readPixel();
    if (scene.flat) return hint("This scene has no fragment shader of its own to watch.");
    if (!fragments) return hint(whyUnanswered(engineView));
    if (!shown) return hint("Click an object to see the variables of its fragment shader.");
    const { taps } = shown;
    if (taps.length === 0) {
      overlay.sight([point.x, point.y]);
      return hint(
        html`The fragment shader of <bdi>${shown.object}</bdi> has no varyings, and no variables in <code>main</code>.`,
      );
    }

    const namesakes = taps.filter((tap) => labelOf(tap, taps) === this.watched?.label);
    const watched = namesakes.find(({ line }) => line === this.watched?.line) ?? namesakes[0];
    const count =
      watched &&
      ask(engineView, "watch", { ...point, object: shown.object, tap: taps.indexOf(watched) });
    const picture =
      watched && count
        ? falseColor(
            engineView.engine.bridge.bulkValues(count),
            overlay.canvas.width,
            sizeOf(watched),
          )
        : undefined;
    if (picture) overlay.image(picture.image);
    overlay.sight([point.x, point.y]);

    const choice = (tap: Tap): TemplateResult => {
      const label = labelOf(tap, taps);
      const toggle = context.change(() => {
        this.watched = tap === watched ? undefined : { label, line: tap.line };
      });
      return html`<button class="variable" aria-pressed=${live(tap === watched)} title=${tap.line > 0 ? `${tap.type}, line ${tap.line}` : tap.type} @click=${toggle}>
        <code>${label}</code>${tap.value ? vector(tap.value) : html`<span>not reached</span>`}
      </button>`;
    };
    const group = (title: string, members: Tap[]): TemplateResult | typeof nothing =>
      members.length > 0 ? html`<h3>${title}</h3><div>${members.map(choice)}</div>` : nothing;
    return html`${
      watched && picture
        ? legend(labelOf(watched, taps), sizeOf(watched), picture)
        : html`<div class="legend"><p>The fragment shader of <b><bdi>${shown.object}</bdi></b>, at the chosen pixel. Choose a variable to see it over the whole object.</p></div>`
    }
      ${group(
        "Variables of main, as it leaves them",
        taps.filter(({ line }) => line > 0),
      )}
      ${group(
        "Varyings",
        taps.filter(({ line }) => line === 0),
      )}`;
  }
}
