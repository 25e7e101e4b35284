import { html, nothing, type TemplateResult } from "lit";
import type { LessonOutline } from "../api";
import { icon } from "./icons";

type GoTo = (id: string) => void;

function closeList(event: Event): void {
  const list = (event.target as Element).closest("details");
  if (!list?.open) return;
  list.open = false;
  list.querySelector("summary")?.focus();
}

function stepList(
  { steps }: LessonOutline,
  current: number,
  solved: string[],
  goTo: GoTo,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") closeList(event);
  };
  const onBlur = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const list = currentTarget as HTMLDetailsElement;
    if (!list.contains(relatedTarget as Node | null)) list.open = false;
  };
  return html`<details class="step-list" @keydown=${onKey} @focusout=${onBlur}>
    <summary>Step ${current + 1} of ${steps.length}${icon("down")}</summary>
    <ol tabindex="-1" @click=${closeList}>
      ${steps.map(
        ({ id, title }, index) => html`<li>
          <button aria-current=${index === current ? "step" : nothing} @click=${() => goTo(id)}>
            <span>${index + 1}</span>${title}${solved.includes(id) ? html`<i role="img" aria-label="solved">${icon("tick")}</i>` : nothing}
          </button>
        </li>`,
      )}
    </ol>
  </details>`;
}

/** The step's title, and the buttons that lead to other steps. */
export function stepsHeader(
  lesson: LessonOutline,
  current: number,
  solved: string[],
  goTo: GoTo,
): TemplateResult | typeof nothing {
  const title = lesson.steps[current]?.title;
  if (lesson.steps.length === 1)
    return title ? html`<div class="steps"><h2>${title}</h2></div>` : nothing;
  // `aria-disabled`, because a `disabled` button would lose the keyboard focus at the last step.
  const neighbour = (
    offset: number,
    className: string,
    content: TemplateResult,
  ): TemplateResult => {
    const step = lesson.steps[current + offset];
    return html`<button
      class=${className}
      part="button"
      aria-disabled=${!step}
      title=${step?.title ?? nothing}
      @click=${() => step && goTo(step.id)}
    >
      ${content}
    </button>`;
  };
  return html`<div class="steps" part="steps">
    <h2 aria-live="polite">${title}</h2>
    <div class="paging">
      ${stepList(lesson, current, solved, goTo)}
      ${neighbour(-1, "", html`${icon("previous")}Previous`)}
      ${neighbour(1, "primary", html`Next${icon("next")}`)}
    </div>
  </div>`;
}

/** At the foot of the text. After the last step, the page may fill the slot with what comes next. */
export function stepsFooter({ steps }: LessonOutline, current: number, goTo: GoTo): TemplateResult {
  const next = steps[current + 1];
  return next
    ? html`<button class="onward" @click=${() => goTo(next.id)}>Continue: ${next.title}${icon("next")}</button>`
    : html`<slot name="end"></slot>`;
}
