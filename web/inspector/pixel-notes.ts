// What is worth pointing out about one pixel. Pixel and Why? both say it.
import { html, nothing, type TemplateResult } from "lit";
import { withCode } from "../panels/highlight";
import { brief, hex } from "./numbers";
import { link, swatch } from "./parts";
import { colorIn, seenAmong } from "./probe";
import type { Disagreement, PixelHistory, TargetRead, Vec4 } from "./questions";
import type { ChosenPixel, TabContext } from "./tab";

const disagreements: Record<Disagreement, string> = {
  overlay:
    "A guide, such as an axis or a wireframe, is drawn here. The inspector looks through guides.",
  edge: "The pixel is on an edge. The GPU smooths edges by mixing both sides, and the inspector follows only the pixel's centre.",
  hazard:
    "The shader does something that GLSL leaves undefined, and this GPU may do it another way. That line is marked as a hazard.",
  rounding:
    "The shader amplifies rounding, as hash noise does: a change in the last digits of a number changes its colour. Each GPU gives its own picture.",
  mipmap:
    "The shader reads a shrunken texture. A GPU only estimates the mipmap level, so it may have mixed other texels.",
  unknown:
    "The reason is unknown. Some GPUs keep mediump numbers in 16 bits, where the inspector has 32.",
};

export function passLink(context: TabContext, { pass, pixel }: TargetRead): TemplateResult {
  return link("Go into the pass that drew it", () => context.enterPass(pass, pixel));
}

function note(content: unknown): TemplateResult {
  return html`<div class="finding">${content}</div>`;
}

/** Both colours and the reason, if the GPU's is not the inspector's. */
export function disagreementNote(
  { subject, reading }: TabContext,
  { pixel, history }: ChosenPixel & { history: PixelHistory },
): unknown {
  if (subject.scene?.suspended || history.stopped || !reading.onGpu) return nothing;
  const color = colorIn(reading.onGpu, pixel);
  const reason = reading.frame?.ask("compare", { color });
  if (!reason) return nothing;
  return note(html`<p>The GPU drew ${swatch(color)} <code>${hex(color)}</code>, and the numbers here give
    ${swatch(history.color)} <code>${hex(history.color)}</code>.</p><p>${disagreements[reason]}</p>`);
}

/** A black that is blended, as a shadow's is, need not leave the pixel black. */
function questionAbout(written: Vec4, pixel: Vec4): string | undefined {
  if (!written.slice(0, 3).every(Number.isFinite)) return "Why is this pixel NaN or infinite?";
  if (!Number.isFinite(written[3])) return "Why is this pixel's alpha NaN or infinite?";
  return Math.max(...pixel.slice(0, 3)) < 2 / 255 ? "Why is this pixel black?" : undefined;
}

export function pixelNotes(
  context: TabContext,
  { fragments, stopped, color }: PixelHistory,
): TemplateResult[] {
  const fragment = seenAmong(fragments, false);
  const shown = fragments[fragment];
  if (stopped) {
    const { object, message, isUnknown } = stopped;
    const step = (): void =>
      context.step(
        fragments.some((each) => each.object === object)
          ? { object }
          : { place: { object, index: 0 } },
      );
    return [
      note(
        html`<p><b><bdi>${object}</bdi></b>: ${message} ${isUnknown ? nothing : link("Step through it", step)}</p>`,
      ),
    ];
  }
  const discarded = fragments.map(({ outcome }) => outcome).lastIndexOf("discarded");
  if (!shown && discarded >= 0) {
    const step = (): void =>
      context.step({ place: { fragment: discarded }, moment: Number.POSITIVE_INFINITY });
    return [
      note(
        html`<p>The fragment shader of <bdi>${fragments[discarded]?.object}</bdi> discards this pixel. ${link("Step to that line", step)}</p>`,
      ),
    ];
  }
  const run = shown && context.reading.run({ fragment });
  if (!shown || !run) return [];

  const notes: TemplateResult[] = [];
  const { message, line, moment, corner } = run.blame;
  const question = questionAbout(shown.color, color);
  if (message && question) {
    const step = (): void =>
      context.step({ place: { fragment, corner: corner ?? undefined }, moment });
    notes.push(
      note(
        html`<p><b>${question}</b> ${withCode(message)} ${link(`Step to line ${line}`, step)}</p>`,
      ),
    );
  }
  for (const source of run.targetsRead)
    notes.push(
      note(
        html`<p><code>${source.code}</code> reads a render target. ${passLink(context, source)}</p>`,
      ),
    );
  const [hazard] = run.hazards;
  if (hazard && (notes.length === 0 || hazard.line !== line)) {
    const step = (): void => context.step({ place: { fragment }, moment: hazard.moment });
    notes.push(
      note(html`<p>${withCode(hazard.message)} ${link(`Step to line ${hazard.line}`, step)}</p>`),
    );
  }
  const alpha = shown.color[3];
  if (context.subject.scene && !shown.blends && alpha < 0.99) {
    notes.push(
      note(html`<p>Its alpha is ${brief(alpha)}, but blending is off, so that has no effect. To see through
        <bdi>${shown.object}</bdi>, give it <code>"blend": "alpha"</code>.</p>`),
    );
  }
  return notes;
}
