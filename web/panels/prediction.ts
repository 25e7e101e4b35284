import { html, nothing, type TemplateResult } from "lit";
import type { Prediction } from "../engine/description";
import type { Typesetter } from "./markdown";

/** `guess` is the student's answer so far. The explanation waits for one. */
export function predictionPanel(
  { question, options, answer, because, canShow }: Prediction,
  guess: string | undefined,
  makeGuess: (option: string) => void,
  show: () => void,
  typesetter: Typesetter,
): TemplateResult {
  const verdict =
    guess === answer ? "Yes." : html`No: the answer is “${typesetter.phrase(answer)}”.`;
  return html`<section class="prediction" aria-label="Predict">
    <h3>Predict</h3>
    ${typesetter.markdown(question)}
    <div class="buttons">
      ${options.map(
        (option) =>
          html`<button part="button" aria-pressed=${option === guess} @click=${() => makeGuess(option)}>${typesetter.phrase(option)}</button>`,
      )}
    </div>
    <div aria-live="polite">
      ${guess === undefined ? nothing : html`<p class="verdict">${verdict}</p>${typesetter.markdown(because)}`}
    </div>
    ${guess !== undefined && canShow ? html`<button class="primary" part="button" @click=${show}>Show me</button>` : nothing}
  </section>`;
}
