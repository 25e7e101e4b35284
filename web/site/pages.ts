import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { LessonOutline } from "../api";
import { addressOf } from "./route";

export type Lesson = LessonOutline & { id: string };

function startOf({ id, steps }: Lesson): string {
  return addressOf({ lesson: id, step: steps[0]?.id ?? "" });
}

export function navigation(lessons: Lesson[], current: Lesson | undefined): TemplateResult[] {
  return lessons.map(
    (lesson, index) => html`<a
      href=${startOf(lesson)}
      aria-label="${index + 1} ${lesson.title}"
      aria-current=${lesson === current ? "page" : nothing}
      ><b>${index + 1}</b> <span>${lesson.title}</span></a
    >`,
  );
}

// Cards start a little way in, so that a paused one shows its scene in motion, not at rest.
const previewStart = JSON.stringify({ version: 1, time: 1.3 });

function card(lesson: Lesson, index: number, paused: boolean): TemplateResult {
  return html`<li>
    <glassbox-view lesson=${lesson.id} panels="" state=${previewStart} ?paused=${paused} inert></glassbox-view>
    <p class="count">Lesson ${index + 1} · ${lesson.steps.length} steps</p>
    <h2><a href=${startOf(lesson)}>${lesson.title}</a></h2>
    <p>${lesson.summary}</p>
  </li>`;
}

function noticeBox(text: string): TemplateResult | typeof nothing {
  return text ? html`<p class="notice" role="alert">${text}</p>` : nothing;
}

export function homePage(
  lessons: Lesson[],
  paused: boolean,
  togglePause: () => void,
  notice: string,
): TemplateResult {
  return html`<div class="home">
    ${noticeBox(notice)}
    <div class="intro">
      <div>
        <h1 tabindex="-1">Computer graphics that you can see inside</h1>
        <p>From one triangle to a solar system. Every picture is live, beside the shaders and numbers that make it.</p>
      </div>
      <button @click=${togglePause}>${paused ? "Play" : "Pause"} the pictures</button>
    </div>
    <ol class="cards">
      ${lessons.map((lesson, index) => card(lesson, index, paused))}
      <li class="teach">
        <h2><a href="#debug">Debug your own page →</a></h2>
        <p>Is your homework black? One line tells you why, and at which line of your code:</p>
        <pre><code>&lt;script src="glassbox-debug.js"&gt;&lt;/script&gt;</code></pre>
      </li>
      <li class="teach">
        <h2>Teaching with it?</h2>
        <p>Two lines put any step in your own page or slides:</p>
        <pre><code>&lt;script src="glassbox.js"&gt;&lt;/script&gt;
&lt;glassbox-view lesson="torus"&gt;&lt;/glassbox-view&gt;</code></pre>
        <p>See a <a href="examples/course-page.html">course page</a> and a <a href="examples/slides.html">slide deck</a> made that way.</p>
      </li>
    </ol>
  </div>`;
}

export function lessonPage(
  lesson: Lesson,
  step: string,
  next: Lesson | undefined,
  notice: string,
): TemplateResult {
  const onStep = (event: CustomEvent<{ id: string }>): void => {
    location.hash = addressOf({ lesson: lesson.id, step: event.detail.id });
  };
  return html`${noticeBox(notice)}<h1 class="lesson-title" tabindex="-1">${lesson.title}</h1>
    ${keyed(
      lesson.id,
      html`<glassbox-view id="lesson" class="lesson" lesson=${lesson.id} step=${step} panels="controls text editor inspector" @step=${onStep}>
        <a slot="end" href=${next ? startOf(next) : "#"}>${next ? `Next lesson: ${next.title}` : "Back to all lessons"} →</a>
      </glassbox-view>`,
    )}`;
}

export function sharedPage(link: string): TemplateResult {
  // The address has no room for the step, so the history keeps it for a reload.
  const onStep = (event: CustomEvent<{ id: string }>): void => {
    history.replaceState({ ...history.state, step: event.detail.id }, "");
  };
  return html`<h1 class="lesson-title" tabindex="-1">Shared with you</h1>
    ${keyed(link, html`<glassbox-view class="lesson" link=${link} panels="controls text editor inspector" @step=${onStep}></glassbox-view>`)}`;
}
