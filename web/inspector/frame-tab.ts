import { html, nothing, type TemplateResult } from "lit";
import { highlight } from "../panels/highlight";
import { counted } from "./numbers";
import { hint, isSquareMatrix, row, rows, scrubber, uniformValue } from "./parts";
import type { Stage, UniformValue } from "./questions";
import type { Tab, TabContext } from "./tab";

const all = Number.POSITIVE_INFINITY;
const stagesListed = 12;

function uniform(each: UniformValue): TemplateResult {
  return isSquareMatrix(each)
    ? html`<figure><figcaption>${each.name}</figcaption>${uniformValue(each)}</figure>`
    : rows(row(html`<code>${each.name}</code>`, uniformValue(each)));
}

function details({ calls, state, uniforms, site }: Stage): TemplateResult {
  return html`<div class="opened">
    ${site ? html`<p class="site">${site}</p>` : nothing}
    <pre><code>${calls.map((call) => html`<span>${highlight(call)}</span>`)}</code></pre>
    ${state.length > 0 ? html`<h3>State</h3>${rows(state.map(([name, value]) => row(name, value)))}` : nothing}
    ${uniforms.length > 0 ? html`<h3>Uniforms</h3><div class="matrices">${uniforms.map(uniform)}</div>` : nothing}
  </div>`;
}

export class FrameTab implements Tab {
  readonly title = "Frame";
  /** The stage that the picture is drawn up to, and how much of it. */
  private stop = all;
  private amount = all;
  /** It stays up while the next is drawn, so that scrubbing does not flicker. */
  private picture: ImageData | undefined;

  forget(): void {
    this.stop = this.amount = all;
  }

  show(context: TabContext): TemplateResult | undefined {
    const { reading, overlay } = context;
    const { frame } = reading;
    if (!frame) return undefined;
    if (context.moving) this.forget();
    const { count } = frame.ask("stages", { from: 1, count: 0 });
    if (count === 0) return hint("This frame has no clear and no draw.");
    const stop = Math.min(this.stop, count);
    const from = Math.max(1, stop - stagesListed / 2);
    const { titles } = frame.ask("stages", { from, count: stagesListed });
    const stage = frame.ask("stage", { number: stop });
    const whole = stage?.vertices ?? 0;
    const amount = Math.min(this.amount, whole);

    this.picture =
      stop < count || amount < whole
        ? (reading.slowly("picture", { stage: stop, vertices: amount }, (bytes) =>
            reading.opaque(frame.image(bytes, reading.size.pixelWidth)),
          ) ?? this.picture)
        : undefined;
    if (this.picture) overlay.image(this.picture);

    const scrubTo = context.change((toStop: number, toAmount: number) => {
      context.freeze();
      this.stop = toStop;
      this.amount = toAmount;
    });
    const item = (title: string, i: number): TemplateResult => html`<li>
      <button aria-expanded=${from + i === stop} @click=${() => scrubTo(from + i, all)}>
        <span class="number">${from + i}</span><b><bdi>${title}</bdi></b>
      </button>
      ${from + i === stop && stage ? details(stage) : nothing}
    </li>`;
    return html`${hint(`This frame has ${counted(count, "stage")}. Each lists every call that it depends on, ${context.subject.scene ? "though a renderer skips those that would change nothing" : "whenever the page made them"}. Scrub back to see the picture build up.`)}
      <div>
        ${scrubber("Stage", stop, 1, count, (to) => scrubTo(to, all))}
        ${whole > 0 ? scrubber("Vertices", amount, 0, whole, (to) => scrubTo(stop, to)) : nothing}
      </div>
      <ol class="draws">${titles.map(item)}</ol>`;
  }
}
