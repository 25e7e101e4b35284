// Which steps of a course the student has seen or solved, and where they were last. Each step has a
// key of its own in localStorage, so there is no list for two tabs to overwrite, and none to parse.
import type { CourseLesson } from "../api";
import { addressOf, routeOf } from "./route";

export type Step = CourseLesson["steps"][number];

export interface Place {
  lesson: CourseLesson;
  step: Step;
}

export function addressOfPlace({ lesson, step }: Place): string {
  return addressOf({ lesson: lesson.id, step: step.id });
}

export class Progress {
  private readonly prefix: string;
  /** What storage would not take, as when it is full or turned off. It lasts until a reload. */
  private readonly unsaved = new Map<string, string>();

  /** `course` is the address of its file, or undefined for the built-in course. */
  constructor(course: string | undefined) {
    // The query is left out, since "?v=2" is how people get round a cache.
    const isAddress = course !== undefined && URL.canParse(course, document.baseURI);
    const path = isAddress ? new URL(course, document.baseURI).pathname : "";
    this.prefix = `glassbox-progress ${path} `;
  }

  visit(place: Place): void {
    this.write(`seen ${addressOfPlace(place)}`, "1");
    this.write("last", addressOfPlace(place));
  }

  hasSeen(place: Place): boolean {
    return this.read(`seen ${addressOfPlace(place)}`) === "1";
  }

  solve(place: Place): void {
    this.write(`solved ${addressOfPlace(place)}`, "1");
  }

  hasSolved(place: Place): boolean {
    return !!place.step.isExercise && this.read(`solved ${addressOfPlace(place)}`) === "1";
  }

  /** Such as "1 of 3 exercises solved", or "" if none is. */
  wordsForSolved(lesson: CourseLesson): string {
    const exercises = lesson.steps.filter(({ isExercise }) => isExercise);
    const solved = exercises.filter((step) => this.hasSolved({ lesson, step })).length;
    if (solved === 0) return "";
    return exercises.length === 1
      ? "exercise solved"
      : `${solved} of ${exercises.length} exercises solved`;
  }

  /** Only the steps that the lesson has today are counted. */
  countSeen(lesson: CourseLesson): number {
    return lesson.steps.filter((step) => this.hasSeen({ lesson, step })).length;
  }

  /** Where the student left off. If that step has gone, the first of its lesson that is unseen. */
  lastPlace(lessons: CourseLesson[]): Place | undefined {
    const last = routeOf(this.read("last") ?? "");
    const lesson = lessons.find(({ id }) => id === last.lesson);
    if (!lesson) return undefined;
    const step =
      lesson.steps.find(({ id }) => id === last.step) ??
      lesson.steps.find((step) => !this.hasSeen({ lesson, step })) ??
      lesson.steps[0];
    return step && { lesson, step };
  }

  forget(): void {
    this.unsaved.clear();
    try {
      for (const key of Object.keys(localStorage))
        if (key.startsWith(this.prefix)) localStorage.removeItem(key);
    } catch {
      // With no storage, there is nothing more to forget.
    }
  }

  private read(name: string): string | null {
    try {
      return this.unsaved.get(name) ?? localStorage.getItem(this.prefix + name);
    } catch {
      return null;
    }
  }

  private write(name: string, value: string): void {
    try {
      localStorage.setItem(this.prefix + name, value);
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, value);
    }
  }
}
