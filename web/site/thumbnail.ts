// A lesson's picture in the table of contents. A long course stays cheap, because a picture is loaded
// only when it nears the screen, and moves only while the pointer or the focus is on its row.
import { html, nothing, type TemplateResult } from "lit";
import type { CourseLesson, Diagnostic, GlassboxView } from "../api";
import { hasErrors } from "../errors";

// A little way in, so that a still shows its scene in motion, not at rest.
const state = JSON.stringify({ version: 1, time: 1.3 });
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function playThumbnail(event: Event): void {
  const row = event.currentTarget as HTMLElement;
  if (!calm.matches) row.querySelector("glassbox-view")?.play();
}

export function pauseThumbnail(event: Event): void {
  (event.currentTarget as HTMLElement).querySelector("glassbox-view")?.pause();
}

export class Thumbnails {
  private readonly near = new Set<string>();
  private readonly faults = new Map<string, Diagnostic[]>();
  private readonly observer = new IntersectionObserver(
    (entries) => {
      const count = this.near.size;
      for (const { isIntersecting, target } of entries)
        if (isIntersecting) this.near.add(target.getAttribute("data-lesson") ?? "");
      if (this.near.size > count) this.onChange();
    },
    { rootMargin: "200px" },
  );

  constructor(private readonly onChange: () => void) {}

  /** Call it whenever the page has been replaced. */
  watch(page: Element): void {
    this.observer.disconnect();
    const boxes = page.querySelectorAll(".thumbnail");
    if (boxes.length === 0) this.near.clear();
    for (const box of boxes) this.observer.observe(box);
  }

  /** Some faults, such as a misspelt key or a missing shader, show only when a lesson is opened. */
  faultsOf(lesson: CourseLesson): Diagnostic[] {
    // One that is in no file, such as a lack of WebGL, would only be repeated in every row.
    return this.faults.get(lesson.id)?.filter(({ file }) => file) ?? lesson.diagnostics;
  }

  picture(lesson: CourseLesson): TemplateResult {
    const { id, src } = lesson;
    const onDiagnostics = ({ target }: Event): void => {
      const { diagnostics } = target as GlassboxView;
      if (!hasErrors(diagnostics)) return;
      this.faults.set(id, diagnostics);
      // The view is in the middle of drawing itself.
      queueMicrotask(this.onChange);
    };
    const view = html`<glassbox-view lesson=${src ? nothing : id} src=${src || nothing} panels="" state=${state} paused @diagnostics=${onDiagnostics}></glassbox-view>`;
    const shows = this.near.has(id) && lesson.steps.length > 0 && !this.faults.has(id);
    return html`<div class="thumbnail" data-lesson=${id} inert>${shows ? view : nothing}</div>`;
  }
}
