// The pieces that the home page and the Contents menu have in common.
import { html, nothing, type TemplateResult } from "lit";
import type { CourseLesson, Diagnostic } from "../api";
import { placeOf } from "../errors";
import { addressOfPlace, type Progress, type Step } from "./progress";
import { addressOf } from "./route";

export function startOf({ id, steps }: CourseLesson): string {
  return addressOf({ lesson: id, step: steps[0]?.id ?? "" });
}

/** A scene file with no steps has a single one, which may have no title. */
export function titleOf(lesson: CourseLesson, step: Step): string {
  return (step.id && step.title) || step.id || lesson.title;
}

export interface Part {
  heading: string;
  /** The number of its first lesson. The numbers run on through the whole course. */
  start: number;
  lessons: CourseLesson[];
}

/** Splits a course at its headings. */
export function partsOf(lessons: CourseLesson[]): Part[] {
  const parts: Part[] = [];
  for (const [index, lesson] of lessons.entries()) {
    const { heading } = lesson;
    if (heading || index === 0) parts.push({ heading, start: index + 1, lessons: [] });
    parts.at(-1)?.lessons.push(lesson);
  }
  return parts;
}

export function stepList(lesson: CourseLesson, progress: Progress, current?: Step): TemplateResult {
  const item = (step: Step): TemplateResult => {
    const seen = progress.hasSeen({ lesson, step });
    const mark = progress.hasSolved({ lesson, step }) ? "solved" : seen ? "seen" : "";
    return html`<li class=${[mark, step.isExercise && "exercise"].filter(Boolean).join(" ") || nothing}>
      <a href=${addressOfPlace({ lesson, step })} aria-current=${step === current ? "step" : nothing}
        >${titleOf(lesson, step)}${mark ? html`<span class="spoken">, ${mark}</span>` : nothing}</a
      >
    </li>`;
  };
  return html`<ol class="steps">${lesson.steps.map(item)}</ol>`;
}

export function faultList(diagnostics: Diagnostic[]): TemplateResult {
  const item = (each: Diagnostic): TemplateResult =>
    html`<li>${each.line > 0 ? html`<b>${placeOf(each).replace(`${location.origin}/`, "")}:</b> ` : nothing}${each.message}</li>`;
  return html`<ul class="faults">${diagnostics.map(item)}</ul>`;
}

export function noticeBox(text: string): TemplateResult | typeof nothing {
  return text ? html`<p class="notice" role="alert">${text}</p>` : nothing;
}
