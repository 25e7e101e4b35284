// The header's Contents menu: every lesson, and the steps of the one that is open.
import { html, nothing, type TemplateResult } from "lit";
import type { CourseLesson } from "../api";
import { partsOf, startOf, stepList } from "./parts";
import type { Place, Progress } from "./progress";

function lessonItem(
  lesson: CourseLesson,
  number: number,
  progress: Progress,
  here: Place | undefined,
): TemplateResult {
  const [seen, all] = [progress.countSeen(lesson), lesson.steps.length];
  const isOpen = lesson === here?.lesson;
  const tally =
    all === 0
      ? "unavailable"
      : seen > 0
        ? html`<span aria-hidden="true">${seen}/${all}</span><span class="spoken">${seen} of ${all} steps seen</span>`
        : nothing;
  return html`<li>
    <a class="entry" href=${startOf(lesson)} aria-current=${isOpen ? "page" : nothing}>
      <span class="number">${number}</span> <span>${lesson.title}</span> <span class="tally">${tally}</span>
    </a>
    ${isOpen && all > 1 ? stepList(lesson, progress, here.step) : nothing}
  </li>`;
}

/** Opens at the student's place, which in a long course is far down. */
function onToggle(event: ToggleEvent): void {
  if (event.newState !== "open") return;
  const menu = event.currentTarget as HTMLElement;
  const current = [...menu.querySelectorAll<HTMLElement>("[aria-current]")].at(-1);
  if (!current) return;
  current.focus({ preventScroll: true });
  menu.scrollTop = current.offsetTop - menu.clientHeight / 2;
}

function closeOnLink(event: MouseEvent): void {
  if ((event.target as Element).closest("a")) (event.currentTarget as HTMLElement).hidePopover();
}

/** The browser closes it for Escape or a click outside, but not when Tab leaves it. */
function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
  const menu = currentTarget as HTMLElement;
  if (relatedTarget instanceof Node && !menu.parentElement?.contains(relatedTarget))
    menu.hidePopover();
}

export function navigation(
  lessons: CourseLesson[],
  progress: Progress,
  here: Place | undefined,
): TemplateResult {
  const parts = partsOf(lessons).map(
    ({ heading, start, lessons }) => html`${heading ? html`<h2>${heading}</h2>` : nothing}
        <ol>${lessons.map((lesson, i) => lessonItem(lesson, start + i, progress, here))}</ol>`,
  );
  return html`<a class="to-debug" href="#debug">Debug your own page</a>
    <button popovertarget="menu">Contents</button>
    <div id="menu" popover @toggle=${onToggle} @click=${closeOnLink} @focusout=${closeOnLeaving}>
      ${parts}
      <p><a href="#/">All lessons and steps</a><a href="#debug">Debug your own page</a></p>
    </div>`;
}
