import { html, nothing } from "lit";
import { explanations } from "./explain";
import { counted } from "./numbers";
import { hint } from "./parts";
import { whyUnanswered } from "./questions";
import type { Tab } from "./tab";

const mostListed = 20;

export const whyTab: Tab = {
  title: "Why?",
  show({ engineView }) {
    const answer = explanations(engineView, { limit: mostListed });
    if (!answer) return hint(whyUnanswered(engineView));
    const { found, unchecked } = answer;
    return html`<h3>Why can't I see it?</h3>
      ${found.length + unchecked === 0 ? html`<p>Nothing is missing: everything that is drawn leaves a mark on the picture.</p>` : nothing}
      ${found.slice(0, mostListed).map(
        ({ object, cause, message }) => html`<div class="finding">
          <p><b><bdi>${object}</bdi></b> <code>${cause}</code></p>
          <p>${message}</p>
        </div>`,
      )}
      ${found.length > mostListed ? hint(`And ${found.length - mostListed} more.`) : nothing}
      ${unchecked > 0 ? hint(`${counted(unchecked, "object")} that may be unseen went unchecked, to keep the page quick. From a script, explain() checks them all.`) : nothing}
      ${hint("An object can be lost behind the camera, past a clipping plane, to culling, between the pixels, to discard, behind another, or in the background's colour. Each is checked by running its shaders.")}`;
  },
};
