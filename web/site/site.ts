// The lesson site. It is an ordinary user of <glassbox-view>, with no way in that others lack.
import { html, nothing, render, type TemplateResult } from "lit";
import type {
  Course,
  CourseLesson,
  Diagnostic,
  GlassboxEventMap,
  GlassboxView,
  GlassboxViewClass,
} from "../api";
import { ViewError } from "../errors";
import { debugPage } from "./debug-page";
import { homePage } from "./home-page";
import { navigation } from "./menu";
import { faultPage, lessonPage, sharedPage } from "./pages";
import { type Place, Progress, type Step } from "./progress";
import { closest, courseAddress, type Route, routeOf, sharedLink } from "./route";
import { restoreScroll } from "./scrolling";
import { Thumbnails } from "./thumbnail";

const main = document.querySelector("main") as HTMLElement;
const nav = document.querySelector("nav") as HTMLElement;
const View = customElements.get("glassbox-view") as unknown as GlassboxViewClass;

const builtinWords = {
  title: "Computer graphics that you can see inside",
  summary:
    "From one triangle to light and shadow. Every picture is live, beside the shaders and numbers " +
    "that make it.",
};

const address = courseAddress();
const progress = new Progress(address);
const thumbnails = new Thumbnails(draw);
let course: Course = { title: "", summary: "", lessons: [] };
/** Why there is no course. */
let failure: Diagnostic[] = [];
/** The built-in lessons, once an address has named one that the course does not list. */
let unlisted: CourseLesson[] | undefined;
let page: Page | undefined;

interface Page {
  /** The steps of a lesson share it. */
  name: string;
  title: string;
  content(): TemplateResult;
  place?: Place;
}

/** The notice for an address with a misspelt lesson or step, which says what is shown instead. */
function redirectNotice(route: Route, lesson: CourseLesson, step: Step | undefined): string {
  const notes = [];
  if (lesson.id !== route.lesson)
    notes.push(`There is no lesson “${route.lesson}”. This is the closest, “${lesson.id}”.`);
  if (route.step && step?.id !== route.step) {
    const instead = step ? `the closest, “${step.id}”` : "its first";
    notes.push(`This lesson has no step “${route.step}”. This is ${instead}.`);
  }
  return notes.join(" ");
}

function titled(...names: string[]): string {
  const site = (address && course.title) || "Glassbox";
  return [...new Set([...names, site])].filter(Boolean).join(" · ");
}

function pageOfLesson(route: Route, lesson: CourseLesson): Page {
  const named = closest(lesson.steps, route.step);
  const step = named ?? lesson.steps[0];
  if (!step) {
    const wayOut = html`<p><a href="#/">Back to all lessons</a></p>`;
    const content = () =>
      faultPage(`“${lesson.title}” cannot be opened`, lesson.diagnostics, wayOut);
    return { name: lesson.id, title: titled(lesson.title), content };
  }
  const index = course.lessons.indexOf(lesson);
  const next = course.lessons.find(({ steps }, i) => index >= 0 && i > index && steps.length > 0);
  const place = { lesson, step };
  const content = () => lessonPage(place, next, redirectNotice(route, lesson, named));
  return { name: lesson.id, title: titled(step.title, lesson.title), content, place };
}

function forgetProgress(): void {
  if (!confirm("Forget which steps you have seen and solved? Your edits to the lessons are kept."))
    return;
  progress.forget();
  draw();
  startAtTop();
}

/** The pages that need no course. */
function fixedPage(): Page | undefined {
  const link = sharedLink();
  if (link !== undefined)
    return {
      name: `share=${link}`,
      title: titled("A shared view"),
      content: () => sharedPage(link),
    };
  if (routeOf(location.hash).lesson !== "debug") return undefined;
  return { name: "debug", title: titled("Debug your own page"), content: () => debugPage };
}

function pageOfCourse(): Page {
  const route = routeOf(location.hash);
  const lesson = route.lesson
    ? ([...course.lessons, ...(unlisted ?? [])].find(({ id }) => id === route.lesson) ??
      closest(course.lessons, route.lesson))
    : undefined;
  if (lesson) return pageOfLesson(route, lesson);
  if (failure.length > 0) {
    const title = address ? "This course cannot be opened" : "Glassbox cannot start";
    const wayOut = location.search
      ? html`<p><a href="?">See this site’s own lessons</a></p>`
      : nothing;
    return { name: "", title: titled(title), content: () => faultPage(title, failure, wayOut) };
  }
  const notice = route.lesson && `There is no lesson “${route.lesson}”. These are the lessons:`;
  return {
    name: route.lesson,
    title: address ? titled() : "Glassbox: computer graphics that you can see inside",
    content: () => homePage({ course, progress, thumbnails, forgetProgress }, notice),
  };
}

function draw(): void {
  if (page) render(page.content(), main);
  render(navigation(course.lessons, progress, page?.place), nav);
}

function startAtTop(): void {
  scrollTo(0, 0);
  main.querySelector("h1")?.focus({ preventScroll: true });
}

/** Resolves when the page has its full height. A lesson has no height until it loads. */
function laidOut(): Promise<unknown> {
  return Promise.allSettled([main.querySelector<GlassboxView>(".lesson")?.ready]);
}

function show(next: Page): void {
  const before = page;
  page = next;
  if (page.place && course.lessons.includes(page.place.lesson)) progress.visit(page.place);
  document.title = page.title;
  draw();
  thumbnails.watch(main);

  const view = main.querySelector("glassbox-view[link]");
  const step: unknown = history.state?.step;
  if (view && typeof step === "string") laidOut().then(() => view.setAttribute("step", step));
  // Do what following a link to a new page would do.
  if (before && (before.name !== page.name || main.querySelector(".notice"))) startAtTop();
  restoreScroll(laidOut());
}

async function loadCourse(): Promise<void> {
  try {
    const loaded = await View.course(address);
    course = address
      ? { ...loaded, title: loaded.title || "Lessons" }
      : { ...loaded, ...builtinWords };
    if (address && loaded.title)
      document.querySelector(".brand span")?.replaceChildren(loaded.title);
  } catch (cause) {
    failure = ViewError.from(cause).diagnostics;
  }
}

/** A link to a built-in lesson keeps working on a site whose course leaves that lesson out. */
async function findUnlisted(): Promise<void> {
  unlisted = (await View.course().catch(() => undefined))?.lessons ?? [];
}

let loading: Promise<void> | undefined = loadCourse().then(() => {
  loading = undefined;
  draw();
});

function followAddress(): void {
  const fixed = fixedPage();
  const { lesson } = routeOf(location.hash);
  const isListed = !lesson || course.lessons.some(({ id }) => id === lesson);
  if (fixed) show(fixed);
  else if (loading) loading.then(followAddress);
  else if (address && !isListed && !unlisted) findUnlisted().then(followAddress);
  else show(pageOfCourse());
}

main.addEventListener("check", (event) => {
  const { passed } = (event as GlassboxEventMap["check"]).detail;
  // A dropped scene's exercise is not the course's.
  if (
    !passed ||
    !page?.place ||
    !(event.target as GlassboxView).solved.includes(page.place.step.id)
  )
    return;
  progress.solve(page.place);
  draw();
});

followAddress();
addEventListener("hashchange", followAddress);
// Another tab may have moved on, even while this page was waiting in the history.
addEventListener("storage", draw);
addEventListener("pageshow", draw);
