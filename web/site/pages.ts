import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { CourseLesson, Diagnostic } from "../api";
import { faultList, noticeBox, startOf } from "./parts";
import type { Place } from "./progress";
import { addressOf } from "./route";

export function lessonPage(
  { lesson, step }: Place,
  next: CourseLesson | undefined,
  notice: string,
): TemplateResult {
  const { id, src, title } = lesson;
  const onStep = (event: CustomEvent<{ id: string }>): void => {
    location.hash = addressOf({ lesson: id, step: event.detail.id });
  };
  // A lesson with no steps has its title as the view's heading already.
  const isRepeated = lesson.steps.length === 1 && step.title === title;
  return html`${noticeBox(notice)}<h1 class="lesson-title ${isRepeated ? "repeated" : ""}" tabindex="-1">${title}</h1>
    ${keyed(
      id,
      html`<glassbox-view id="lesson" class="lesson" lesson=${src ? nothing : id} src=${src || nothing} step=${step.id} panels="controls text editor inspector" @step=${onStep}>
        <a slot="end" href=${next ? startOf(next) : "#"}>${next ? `Next lesson: ${next.title}` : "Back to all lessons"} →</a>
      </glassbox-view>`,
    )}`;
}

export function faultPage(
  title: string,
  diagnostics: Diagnostic[],
  wayOut: TemplateResult | typeof nothing,
): TemplateResult {
  return html`<article class="article">
    <h1 tabindex="-1">${title}</h1>
    <div role="alert">${faultList(diagnostics)}</div>
    ${wayOut}
  </article>`;
}

export function sharedPage(link: string): TemplateResult {
  // The address has no room for the step, so the history keeps it for a reload.
  const onStep = (event: CustomEvent<{ id: string }>): void => {
    history.replaceState({ ...history.state, step: event.detail.id }, "");
  };
  return html`<h1 class="lesson-title" tabindex="-1">Shared with you</h1>
    ${keyed(link, html`<glassbox-view class="lesson" link=${link} panels="controls text editor inspector" @step=${onStep}></glassbox-view>`)}`;
}
