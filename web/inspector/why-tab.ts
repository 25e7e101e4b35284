import { html, nothing, type TemplateResult } from "lit";
import { withCode } from "../panels/highlight";
import { type Finding, mostListed } from "./findings";
import { counted } from "./numbers";
import { hint, link } from "./parts";
import { pixelNotes } from "./pixel-notes";
import type { Tab, TabContext } from "./tab";

function stepLink(context: TabContext, { object, cause, pixel, vertex, pass }: Finding): unknown {
  const inItsPass = (go: () => void) => (): void => {
    context.enterPass(pass);
    go();
  };
  if (pixel && cause !== "hidden")
    return link(
      "Step through a pixel",
      inItsPass(() => context.step({ object }, pixel)),
    );
  if (vertex === undefined || cause === "no-output") return nothing;
  return link(
    "Step through a vertex",
    inItsPass(() => context.step({ place: { object, index: vertex } })),
  );
}

function item(context: TabContext, finding: Finding): TemplateResult {
  const { object, cause, message, severity, site } = finding;
  const state =
    severity && object ? link("See its state", () => context.showState(object)) : nothing;
  return html`<div class="finding ${severity ?? ""}">
    <p>
      ${severity ? html`<b class="severity">${severity === "error" ? "Error" : "Note"}</b>` : html`<b><bdi>${object}</bdi></b>`}
      <code>${cause}</code>${site ? html` <span class="site">${site}</span>` : nothing}
    </p>
    <p>${withCode(message)} ${stepLink(context, finding)} ${state}</p>
  </div>`;
}

export const whyTab: Tab = {
  title: "Why?",
  show(context) {
    const { subject, reading } = context;
    const chosen = reading.camera.flat ? null : context.readPixel();
    if (chosen === undefined) return undefined;
    const notes = chosen ? pixelNotes(context, chosen.history) : [];
    const answer = subject.findings(reading);
    if (!answer) return undefined;
    if (chosen) context.overlay.sight([chosen.point.x, chosen.point.y]);

    const { found, unknown } = answer;
    const more = answer.more + Math.max(found.length - mostListed, 0);
    return html`<h3>${subject.why.heading}</h3>
      ${found.length + unknown === 0 ? html`<p>${subject.why.allIsWell}</p>` : nothing}
      ${found.slice(0, mostListed).map((each) => item(context, each))}
      ${more > 0 ? hint(`And ${more.toLocaleString("en")} more. From a script, explain() lists them all.`) : nothing}
      ${unknown > 0 ? html`<p>Unknown for ${counted(unknown, "object")}, whose shaders had to be stopped.</p>` : nothing}
      ${notes.length > 0 ? html`<h3>The chosen pixel</h3>${notes}` : nothing}
      ${hint(`${subject.why.about}${chosen ? " Click a black pixel to find the line where its colour went to 0." : ""}`)}`;
  },
};
