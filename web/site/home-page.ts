// The home page: a course's table of contents.
import { html, nothing, type TemplateResult } from "lit";
import type { Course, CourseLesson } from "../api";
import { faultList, noticeBox, partsOf, startOf, stepList, titleOf } from "./parts";
import { addressOfPlace, type Progress } from "./progress";
import { pauseThumbnail, playThumbnail, type Thumbnails } from "./thumbnail";

export interface Home {
  course: Course;
  progress: Progress;
  thumbnails: Thumbnails;
  forgetProgress(): void;
}

// The lesson's own page has them all.
const mostFaultsInRow = 3;
const hasRoomForSteps = matchMedia("(min-width: 45rem) and (min-height: 30rem)");
/** The lists of steps that the student has opened or shut, so that Back finds them as they were. */
const unfolded = new Map<string, boolean>();

function stepsOf(lesson: CourseLesson, progress: Progress): TemplateResult | typeof nothing {
  const [seen, all] = [progress.countSeen(lesson), lesson.steps.length];
  const solved = progress.wordsForSolved(lesson);
  if (all < 2) return seen > 0 ? html`<p class="tally">${solved ? "Solved" : "Seen"}</p>` : nothing;
  const onToggle = ({ target }: Event): void => {
    unfolded.set(lesson.id, (target as HTMLDetailsElement).open);
  };
  return html`<details .open=${unfolded.get(lesson.id) ?? hasRoomForSteps.matches} @toggle=${onToggle}>
    <summary class="tally">
      <span>${seen > 0 ? `${seen} of ${all} steps seen` : `${all} steps`}${solved ? `, ${solved}` : ""}<span class="spoken"> in ${lesson.title}</span></span>
      ${seen > 0 ? html`<progress max=${all} value=${seen} aria-hidden="true"></progress>` : nothing}
    </summary>
    ${stepList(lesson, progress)}
  </details>`;
}

function row(lesson: CourseLesson, number: number, home: Home, level: number): TemplateResult {
  const faults = home.thumbnails.faultsOf(lesson);
  return html`<li class="row" @pointerenter=${playThumbnail} @pointerleave=${pauseThumbnail} @focusin=${playThumbnail} @focusout=${pauseThumbnail}>
    <div class="blurb">
      ${home.thumbnails.picture(lesson)}
      <div class="name" role="heading" aria-level=${level}><span class="number">${number}</span> <a href=${startOf(lesson)}>${lesson.title}</a></div>
      ${lesson.summary ? html`<p class="summary">${lesson.summary}</p>` : nothing}
    </div>
    ${faults.length > 0 ? faultList(faults.slice(0, mostFaultsInRow)) : nothing}
    ${stepsOf(lesson, home.progress)}
  </li>`;
}

function contents(home: Home): TemplateResult[] {
  return partsOf(home.course.lessons).map(
    ({ heading, start, lessons }) => html`${heading ? html`<h3>${heading}</h3>` : nothing}
      <ol class="rows">${lessons.map((lesson, i) => row(lesson, start + i, home, heading ? 4 : 3))}</ol>`,
  );
}

function wayIn({ course: { lessons }, progress }: Home): TemplateResult | typeof nothing {
  const last = progress.lastPlace(lessons);
  if (last) {
    const { lesson, step } = last;
    const where =
      lesson.steps.length > 1 ? `${lesson.title} · ${titleOf(lesson, step)}` : lesson.title;
    return html`<a class="way-in" href=${addressOfPlace(last)}><b>Continue:</b> <span>${where}</span></a>`;
  }
  const first = lessons.find(({ steps }) => steps.length > 0);
  if (!first) return nothing;
  return html`<a class="way-in" href=${startOf(first)}><b>Start:</b> <span>${first.title}</span></a>`;
}

const debugCard = html`<section class="card debug-card">
  <h2><a href="#debug">Debug your own page →</a></h2>
  <p>Is your homework black? One line tells you why, and at which line of your code.</p>
  <pre><code>&lt;script src="glassbox-debug.js"&gt;&lt;/script&gt;</code></pre>
</section>`;

const teachingCard = html`<section class="card teaching-card">
  <h2>Teaching with it?</h2>
  <p>Two tags put any step in your own <a href="examples/course-page.html">course page</a> or <a href="examples/slides.html">slide deck</a>:</p>
  <pre><code>&lt;script src="glassbox.js"&gt;&lt;/script&gt;
&lt;glassbox-view lesson="torus"&gt;
&lt;/glassbox-view&gt;</code></pre>
  <p>One <a href="examples/course/course.json">small file</a> makes this site your own, with your lessons in your order. See <a href="?course=examples/course/course.json">an example course</a>.</p>
</section>`;

export function homePage(home: Home, notice: string): TemplateResult {
  const { course, progress, forgetProgress } = home;
  const hasProgress = course.lessons.some((lesson) => progress.countSeen(lesson) > 0);
  return html`${noticeBox(notice)}
    <div class="home">
      <div class="front">
        <h1 tabindex="-1">${course.title}</h1>
        ${course.summary ? html`<p class="lead">${course.summary}</p>` : nothing}
        ${wayIn(home)}
      </div>
      ${debugCard}
      <section class="contents">
        <h2>Contents</h2>
        ${contents(home)}
        ${hasProgress ? html`<p class="kept">Your progress is kept in this browser only. <button @click=${forgetProgress}>Forget it</button></p>` : nothing}
      </section>
      ${teachingCard}
    </div>`;
}
