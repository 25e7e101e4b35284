// Fetches a course file, and the outline of each lesson that it lists.
import laterOutlines from "later-lesson-outlines";
import type { Course, CourseLesson, LessonOutline } from "../api";
import { Engine } from "../engine/engine";
import type { CourseEntry, Send } from "../engine/messages";
import { reasonOf, ViewError } from "../errors";
import { fetchFile, readText } from "./files";

// One file that never comes must not keep the whole course waiting.
const patienceInSeconds = 20;

/** Anyone can write a link that names a course, so nothing is fetched from another site. */
async function fetchText(name: string, base: string): Promise<{ url: string; text: string }> {
  const signal = AbortSignal.timeout(patienceInSeconds * 1000);
  try {
    const url = new URL(name, base);
    if (location.protocol !== "file:" && !url.href.startsWith(`${location.origin}/`))
      throw new Error("a course and its lessons must be on the same site as this page.");
    // From disk, fetchFile says what to do. "no-cache" lets an instructor's change show at once.
    const from = location.protocol === "file:" ? new URL(location.href) : url;
    const blob = await fetchFile(from, "text", { mode: "same-origin", cache: "no-cache", signal });
    return { url: url.href, text: await readText(blob) };
  } catch (cause) {
    const reason = signal.aborted ? `it took over ${patienceInSeconds} seconds.` : reasonOf(cause);
    throw ViewError.saying(`Cannot load "${name}": ${reason}`);
  }
}

async function readOutline(
  send: Send,
  { id, src }: CourseEntry,
  base: string,
): Promise<LessonOutline & { src: string }> {
  const file = src ? await fetchText(src, base) : undefined;
  const later = file ? undefined : laterOutlines[id];
  if (later) return { ...later, src: "" };
  const { outline, diagnostics } = send(
    "outline",
    file ? { file: src } : { lesson: id },
    file?.text,
  );
  ViewError.throwIfAny(diagnostics);
  return { ...outline, src: file?.url ?? "" };
}

async function loadLesson(send: Send, entry: CourseEntry, base: string): Promise<CourseLesson> {
  try {
    const { title, summary, steps, src } = await readOutline(send, entry, base);
    return {
      ...entry,
      src,
      title: entry.title || title || entry.id,
      summary: entry.summary || summary,
      steps,
      diagnostics: [],
    };
  } catch (cause) {
    const { diagnostics } = ViewError.from(cause);
    return { ...entry, title: entry.title || entry.id, steps: [], diagnostics };
  }
}

export async function loadCourse(address: string | undefined): Promise<Course> {
  const [{ bridge }, file] = await Promise.all([
    Engine.shared(),
    address === undefined ? undefined : fetchText(address, document.baseURI),
  ]);
  const send = bridge.sender(0);
  const { title, summary, lessons, diagnostics } = send("course", { file: address }, file?.text);
  ViewError.throwIfAny(diagnostics);
  const loading = lessons.map((entry) => loadLesson(send, entry, file?.url ?? ""));
  return { title, summary, lessons: await Promise.all(loading) };
}
