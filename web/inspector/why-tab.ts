import { html, nothing, type TemplateResult } from "lit";
import { withCode } from "../panels/highlight";
import { flipped } from "./capture";
import { bodyFindings, type Finding, type Findings, inWords } from "./explain";
import { counted } from "./numbers";
import { hint, link } from "./parts";
import { pixelNotes } from "./pixel-notes";
import type { Tab, TabContext } from "./tab";

const mostListed = 20;

function findingsOf({ engineView, reading }: TabContext): Findings | undefined {
  const { camera, time } = reading;
  if (camera.flat) return bodyFindings(engineView, camera);
  return reading.slowly("invisible", { limit: mostListed }, (answer) => ({
    ...answer,
    found: inWords(engineView, camera, time, answer.found),
  }));
}

function stepLink(context: TabContext, { object, cause, pixel, vertex }: Finding): unknown {
  if (pixel && cause !== "hidden") {
    const at = flipped(context.engineView, { x: pixel[0], y: pixel[1] });
    return link("Step through a pixel", () => context.step({ object }, at));
  }
  if (vertex === undefined || cause === "no-output") return nothing;
  return link("Step through a vertex", () => context.step({ place: { object, index: vertex } }));
}

export const whyTab: Tab = {
  title: "Why?",
  show(context) {
    const chosen = context.reading.camera.flat ? null : context.readPixel();
    if (chosen === undefined) return undefined;
    const notes = chosen ? pixelNotes(context, chosen.history) : [];
    const answer = findingsOf(context);
    if (!answer) return undefined;
    if (chosen) context.overlay.sight([chosen.point.x, chosen.point.y]);

    const { found, unknown } = answer;
    const more = answer.more + Math.max(found.length - mostListed, 0);
    const item = (finding: Finding): TemplateResult => html`<div class="finding">
      <p><b><bdi>${finding.object}</bdi></b> <code>${finding.cause}</code></p>
      <p>${withCode(finding.message)} ${stepLink(context, finding)}</p>
    </div>`;
    return html`<h3>Why can't I see it?</h3>
      ${found.length + unknown === 0 ? html`<p>Nothing is missing: everything that is drawn leaves a mark on the picture.</p>` : nothing}
      ${found.slice(0, mostListed).map(item)}
      ${more > 0 ? hint(`And ${more.toLocaleString("en")} more. From a script, explain() lists them all.`) : nothing}
      ${unknown > 0 ? html`<p>Unknown for ${counted(unknown, "object")}, whose shaders had to be stopped.</p>` : nothing}
      ${notes.length > 0 ? html`<h3>The chosen pixel</h3>${notes}` : nothing}
      ${hint(`An object can be lost behind the camera, past a clipping plane, to culling, between the pixels, to discard, behind another, or in the background's colour.${chosen ? " Click a black pixel to find the line where its colour went to 0." : ""}`)}`;
  },
};
