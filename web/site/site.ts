// The lesson site. It is an ordinary user of <glassbox-view>, with no way in that others lack.
import { html, render } from "lit";
import type { GlassboxViewClass } from "../api";
import { reasonOf } from "../errors";
import { homePage, type Lesson, lessonPage, navigation, sharedPage } from "./pages";
import { currentRoute, sharedLink } from "./route";

const main = document.querySelector("main") as HTMLElement;
const nav = document.querySelector("nav") as HTMLElement;
let cardsPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;

function show(lessons: Lesson[]): void {
  const route = currentRoute();
  const index = lessons.findIndex(({ id }) => id === route.lesson);
  const lesson = lessons[index];
  render(navigation(lessons, lesson), nav);

  const link = sharedLink();
  if (link !== undefined) {
    document.title = "A shared view · Glassbox";
    render(sharedPage(link), main);
  } else if (lesson) {
    const step = route.step || (lesson.steps[0]?.id ?? "");
    const title = lesson.steps.find(({ id }) => id === step)?.title;
    document.title = [title, lesson.title, "Glassbox"].filter(Boolean).join(" · ");
    render(lessonPage(lesson, step, lessons[index + 1]), main);
  } else {
    const togglePause = (): void => {
      cardsPaused = !cardsPaused;
      show(lessons);
    };
    const notice = route.lesson && `There is no lesson “${route.lesson}”. These are the lessons:`;
    document.title = "Glassbox: computer graphics that you can see inside";
    render(homePage(lessons, cardsPaused, togglePause, notice), main);
  }
}

function start(lessons: Lesson[]): void {
  let shown = currentRoute().lesson;
  show(lessons);
  addEventListener("hashchange", () => {
    show(lessons);
    if (currentRoute().lesson === shown) return;
    shown = currentRoute().lesson;
    // What following a link to a real page would have done.
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  });
}

(customElements.get("glassbox-view") as unknown as GlassboxViewClass)
  .lessons()
  .then(start, (cause: unknown) => {
    render(
      html`<h1>Glassbox cannot start</h1><p class="notice" role="alert">${reasonOf(cause)}</p>`,
      main,
    );
  });
