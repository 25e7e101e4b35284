// Fetches what the engine asks for. A view has one job at a time: a new one aborts the one before.
import type { Diagnostic } from "../api";
import { Engine } from "../engine/engine";
import type { FileKind, Progress, Send } from "../engine/messages";
import { reasonOf, ViewError } from "../errors";
import { loadScript } from "../lazy";
import { Pacer } from "../slices";
import { fetchFile, readText, refuseIfLarge } from "./files";
import { laterLessonFile, loadLaterLessons } from "./later-lessons";
import type { MaterialSource } from "./models";
import { readPicture } from "./pictures";
import type { Request } from "./request";
import { localFileName, type Work } from "./work";

export interface Job {
  send: Send;
  request: Request;
  signal: AbortSignal;
  /** True if the files are named by edits, which are trusted less than the scene. */
  forEdits?: boolean;
}

/** In characters. The progress bar is put up before a scene of this length is begun. */
const longScene = 4_000_000;

/** The origins that the reader has let links and edits fetch from. */
export const allowedOrigins = [location.origin];

/**
 * The origins that a job may contact, or undefined for any, when the page's author named the files.
 */
function originsFor({ request: { link, source, work }, forEdits }: Job): string[] | undefined {
  if (!link && !forEdits && source?.kind !== "file") return undefined;
  return link || !work.base ? allowedOrigins : [...allowedOrigins, new URL(work.base).origin];
}

function forgetFailures({ missing, foreign }: Work): void {
  missing.clear();
  foreign.clear();
}

export class Loader {
  progress: { label: string; fraction: number | undefined } | undefined;
  private running: AbortController | undefined;

  constructor(private readonly onProgress: () => void) {}

  /** The signal of the job that is running, if any. */
  get signal(): AbortSignal | undefined {
    return this.running?.signal;
  }

  /** For work that is none of the view's own, and shows no progress. */
  unseen(): Loader {
    return new Loader(() => {});
  }

  start(): AbortSignal {
    this.abort();
    this.running = new AbortController();
    return this.running.signal;
  }

  abort(): void {
    this.running?.abort();
    this.running = this.progress = undefined;
  }

  finish(signal: AbortSignal): void {
    if (signal === this.signal) this.running = this.progress = undefined;
  }

  /**
   * Gives the engine the files that it wants until it wants no more. `done` runs straight after the
   * engine's last answer, so nothing sees the engine and the page out of step. With no files
   * wanted, that is before this returns.
   */
  async complete<Result>(
    job: Job,
    first: Progress,
    done: (diagnostics: Diagnostic[]) => Result,
  ): Promise<Result> {
    const { send, signal, request } = job;
    forgetFailures(request.work);
    let progress = first;
    const pacer = new Pacer();
    while (progress.wanted.length > 0 || progress.pausedAt !== undefined) {
      if (progress.pausedAt !== undefined && (progress === first || pacer.isDue)) {
        this.report(signal, "Reading the scene", progress.pausedAt);
        await pacer.pause();
      }
      await Promise.all(progress.wanted.map(({ name, kind }) => this.supply(job, name, kind)));
      signal.throwIfAborted();
      progress = send("resume");
    }
    this.progress = undefined;
    return done(progress.diagnostics);
  }

  /** Opens a request's scene in the engine, and then calls `done`; or throws a `ViewError`. */
  async open<Result>(job: Job, done: () => Result): Promise<Result> {
    const { source, step, seed, work, base = document.baseURI } = job.request;
    work.base = source?.kind === "file" ? undefined : source?.kind === "text" ? source.base : base;
    work.used.clear();
    let what: { lesson?: string; file?: string } = { file: "scene" };
    let text = "{}";
    if (source?.kind === "lesson") {
      what = { lesson: source.id };
      if (job.send("laterLessons").includes(source.id)) await this.awaitLaterLesson(job, source.id);
    } else if (source && "text" in source && source.text !== undefined) {
      text = source.text;
    } else if (source && source.kind !== "text") {
      const name = source.kind === "url" ? source.address : source.name;
      if (!/^(data|blob):/.test(name)) what = { file: name };
      text = await this.readScene(job, name, what.file ?? "");
    }
    if (text.length > longScene) {
      this.report(job.signal, "Reading the scene", 0);
      await new Pacer().pause();
      job.signal.throwIfAborted();
    }
    return this.complete(job, job.send("open", { ...what, step, seed }, text), (diagnostics) => {
      ViewError.throwIfAny(diagnostics);
      work.text = text;
      // A link to a built-in lesson need not carry that lesson's models.
      work.named = source?.kind === "lesson" ? [] : [...work.used.keys()];
      return done();
    });
  }

  private report(signal: AbortSignal, doing: string, fraction?: number): void {
    if (signal.aborted) return;
    this.progress = { label: `${doing.slice(0, 68)}…`, fraction };
    this.onProgress();
  }

  private async awaitLaterLesson({ signal }: Job, id: string): Promise<void> {
    try {
      await loadLaterLessons();
    } catch (cause) {
      throw ViewError.saying(`Cannot load the lesson "${id}": ${reasonOf(cause)}`);
    }
    signal.throwIfAborted();
  }

  private async readScene(job: Job, name: string, file: string): Promise<string> {
    const { work } = job.request;
    forgetFailures(work);
    try {
      const [blob, url] = await this.obtain(job, name, "text");
      const text = await readText(blob);
      job.signal.throwIfAborted();
      if (url && file === name) work.base = url.href;
      work.used.set(name, blob);
      return text;
    } catch (cause) {
      throw ViewError.saying(`Cannot load "${file}": ${reasonOf(cause)}`, file);
    }
  }

  private async supply(job: Job, name: string, kind: FileKind): Promise<void> {
    try {
      // The reader's script comes while the model does. A failure is met again when it is needed.
      if (kind === "model") loadScript("models").catch(() => {});
      const [blob] = await this.obtain(job, name, kind);
      await this.decodeForEngine(job, name, kind, blob);
    } catch (cause) {
      if (!job.signal.aborted) job.send("supply", { name, kind: "failure" }, reasonOf(cause));
    }
  }

  private async decodeForEngine(job: Job, name: string, kind: FileKind, blob: Blob): Promise<void> {
    const { work } = job.request;
    const materials: MaterialSource = {
      model: name,
      work,
      fetch: async (file, as) => (await this.obtain(job, file, as))[0],
      report: (fraction) => {
        job.signal.throwIfAborted();
        this.report(job.signal, `Reading ${name}`, fraction);
      },
      supplyPicture: (file, picture) => this.decodeForEngine(job, file, "picture", picture),
    };
    const { bytes, ...size } =
      kind === "picture"
        ? await readPicture(blob, (await Engine.shared()).gl)
        : kind === "model"
          ? { bytes: await (await loadScript("models")).read(blob, materials) }
          : { bytes: await readText(blob) };
    job.signal.throwIfAborted();
    work.used.set(name, blob);
    job.send("supply", { name, kind, ...size }, bytes);
  }

  private async obtain(job: Job, name: string, kind: FileKind): Promise<[Blob, URL?]> {
    const { signal } = job;
    const { work } = job.request;
    const report = (fraction?: number): void => this.report(signal, `Loading ${name}`, fraction);
    report();
    const isLesson = job.request.source?.kind === "lesson";
    // Even the first lessons keep their exercises with the later ones.
    if (isLesson && name.includes("/exercises/")) await loadLaterLessons();
    const builtin = isLesson ? laterLessonFile(name) : undefined;
    const brought = builtin ?? (await work.localFiles.get(localFileName(work, name) ?? "")?.read());
    signal.throwIfAborted();
    if (brought) {
      refuseIfLarge(brought.size, kind);
      return [brought];
    }
    try {
      if (!work.base && !/^(https?|data):/.test(name))
        throw new Error("it is not among the files that came with the scene.");
      const url = new URL(name, work.base);
      const origins = originsFor(job);
      if (origins && url.protocol.startsWith("http") && !origins.includes(url.origin)) {
        work.foreign.add(url.origin);
        throw new Error(`it is on ${url.host}, which is not contacted unless you allow it.`);
      }
      // A redirect could lead to an origin that is not allowed.
      const redirect = origins && url.origin === location.origin ? "error" : "follow";
      return [await fetchFile(url, kind, { redirect, signal }, report), url];
    } catch (cause) {
      if (!signal.aborted) work.missing.add(name);
      throw cause;
    }
  }
}
