// The lesson site. It is an ordinary user of <glassbox-view>, with no way in that others lack.
import { html, render } from "lit";
import type { GlassboxView, GlassboxViewClass } from "../api";
import { reasonOf } from "../errors";
import { debugPage } from "./debug-page";
import { homePage, type Lesson, lessonPage, navigation, sharedPage } from "./pages";
import { closest, currentRoute, type Route, sharedLink } from "./route";
import { restoreScroll } from "./scrolling";

const main = document.querySelector("main") as HTMLElement;
const nav = document.querySelector("nav") as HTMLElement;
let cardsPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The notice for an address with a misspelt lesson or step, which says what is shown instead. */
function redirectNotice(
  route: Route,
  lesson: Lesson,
  step: Lesson["steps"][number] | undefined,
): string {
  const notes = [];
  if (lesson.id !== route.lesson)
    notes.push(`There is no lesson “${route.lesson}”. This is the closest, “${lesson.id}”.`);
  if (route.step && step?.id !== route.step) {
    const instead = step ? `the closest, “${step.id}”` : "its first";
    notes.push(`This lesson has no step “${route.step}”. This is ${instead}.`);
  }
  return notes.join(" ");
}

/** Returns a name for the page, which the steps of a lesson share. */
function show(lessons: Lesson[]): string {
  const route = currentRoute();
  const isDebug = route.lesson === "debug";
  const lesson = isDebug ? undefined : closest(lessons, route.lesson);
  render(navigation(lessons, lesson), nav);

  const link = sharedLink();
  if (link !== undefined) {
    document.title = "A shared view · Glassbox";
    render(sharedPage(link), main);
    const view = main.querySelector("glassbox-view");
    const step: unknown = history.state?.step;
    if (typeof step === "string") laidOut().then(() => view?.setAttribute("step", step));
  } else if (isDebug) {
    document.title = "Debug your own page · Glassbox";
    render(debugPage, main);
  } else if (lesson) {
    const named = closest(lesson.steps, route.step);
    const step = named ?? lesson.steps[0];
    const next = lessons[lessons.indexOf(lesson) + 1];
    document.title = [step?.title, lesson.title, "Glassbox"].filter(Boolean).join(" · ");
    render(lessonPage(lesson, step?.id ?? "", next, redirectNotice(route, lesson, named)), main);
  } else {
    const togglePause = (): void => {
      cardsPaused = !cardsPaused;
      show(lessons);
    };
    const notice = route.lesson && `There is no lesson “${route.lesson}”. These are the lessons:`;
    document.title = "Glassbox: computer graphics that you can see inside";
    render(homePage(lessons, cardsPaused, togglePause, notice), main);
  }
  return lesson?.id ?? route.lesson;
}

/** Resolves when the page has its full height. A lesson has no height until it loads. */
function laidOut(): Promise<unknown> {
  return Promise.allSettled([main.querySelector<GlassboxView>(".lesson")?.ready]);
}

function start(lessons: Lesson[]): void {
  let shown = show(lessons);
  restoreScroll(laidOut());
  addEventListener("hashchange", () => {
    const before = shown;
    shown = show(lessons);
    if (shown !== before || main.querySelector(".notice")) {
      // Do what following a link to a new page would do.
      scrollTo(0, 0);
      main.querySelector("h1")?.focus({ preventScroll: true });
    }
    restoreScroll(laidOut());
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
