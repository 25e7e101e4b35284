import { html, nothing, type TemplateResult } from "lit";
import { highlight } from "../panels/highlight";
import { counted } from "./numbers";
import { hint, matrix, row, rows, scrubber, vector } from "./parts";
import { ask, whyUnanswered } from "./questions";
import { type Recording, record, type Step } from "./recorder";
import type { Tab, TabContext } from "./tab";

const all = Number.POSITIVE_INFINITY;

function uniform(name: string, value: number[]): TemplateResult {
  const side = { 9: 3, 16: 4 }[value.length];
  if (!side) return rows(row(html`<code>${name}</code>`, vector(value)));
  const kept = [0, 1, 2, 3].slice(0, side);
  return matrix(
    name,
    Array.from({ length: 16 }, (_, i) => value[side * Math.floor(i / 4) + (i % 4)] ?? 0),
    kept,
  );
}

function details({ calls }: Step, draw: Recording["draw"]): TemplateResult {
  return html`<div class="opened">
    <pre><code>${calls.map((call) => html`<span>${highlight(call)}</span>`)}</code></pre>
    ${
      draw
        ? html`<h3>State</h3>${rows(draw.state.map(([name, value]) => row(name, value)))}
            ${draw.uniforms.length > 0 ? html`<h3>Uniforms</h3><div class="matrices">${draw.uniforms.map(([name, value]) => uniform(name, value))}</div>` : nothing}`
        : nothing
    }
  </div>`;
}

export class FrameTab implements Tab {
  readonly title = "Frame";
  /** The step that the picture is drawn up to, and how much of it. */
  private stop = all;
  private amount = all;

  show(context: TabContext): TemplateResult {
    const { engineView, overlay } = context;
    if (engineView.suspended || engineView.engine.contextLost)
      return hint(whyUnanswered(engineView));
    const labels = ask(engineView, "draws", {}).map(({ label }) => label);
    let recording = record(engineView, labels, this.stop, this.amount);
    const { stepCount, callCount } = recording;
    const stop = Math.min(this.stop, stepCount);
    if (stop < this.stop) recording = record(engineView, labels, stop, this.amount);
    const { steps, draw, picture } = recording;
    const amount = Math.min(this.amount, draw?.amount ?? 0);
    if (stop < stepCount || amount < (draw?.amount ?? 0)) overlay.image(picture);

    const stopAt = context.change((step: number) => {
      this.stop = step;
      this.amount = all;
    });
    const drawOnly = context.change((part: number) => {
      this.amount = part;
    });
    const item = (step: Step): TemplateResult => html`<li>
      <button aria-expanded=${step.number === stop} @click=${() => stopAt(step.number)}>
        <span class="number">${step.number}</span><b><bdi>${step.title}</bdi></b><span class="tally">${counted(step.calls.length, "call")}</span>
      </button>
      ${step.number === stop ? details(step, draw) : nothing}
    </li>`;
    return html`${hint(`This frame takes ${counted(callCount, "GL call")}. Scrub back to see the picture build up.`)}
      <div>
        ${scrubber("Stage", stop, 1, stepCount, stopAt)}
        ${draw ? scrubber("Vertices", amount, 0, draw.amount, drawOnly) : nothing}
      </div>
      <ol class="draws">${steps.map(item)}</ol>`;
  }
}
