// A student's go at one exercise: the verdict, the pictures, and what they have asked to see.
import type { Diagnostic } from "../api";
import type { Description, Listing } from "../engine/description";
import { hasErrors, placeOf, reasonOf, ViewError, wasAborted } from "../errors";
import { centerOf, flipped } from "../inspector/pixels";
import type { Controller } from "../view/controller";
import { type Comparison, JudgeClient } from "./judge-client";
import type { Verdict } from "./messages";

// In milliseconds. A drag changes the view many times a second.
const pictureInterval = 150;
const narrowestPicture = 200;

const notRun = "This program has not been run. Read it, and press Run first.";

const needsInput =
  "Yours differs after a key, a click or a button. Do that in the picture, and then choose a pixel in Inspect.";

function verdictOnError(error: Diagnostic): Verdict {
  const place = placeOf(error);
  const message = `Yours has an error${place && ` (${place})`}, so it cannot be tried. ${error.message}`;
  const findings = [{ mistake: "other", message, file: "", object: "", line: 0 }];
  return { passed: false, findings, trial: { number: 0, words: "" } };
}

export class Attempt {
  verdict: Verdict | undefined;
  comparison: Comparison | undefined;
  /** The trial that the pictures are of, in words; or "" if they are of the view as it is. */
  circumstances = "";
  solution: Listing[] | undefined;
  /** Why something that was asked for could not be done. */
  failure = "";
  isChecking = false;

  private judge: Promise<JudgeClient> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly open = new AbortController();
  private drawing = new AbortController();
  private timer: number | undefined;
  /** The answer that the verdict is on, and what the pictures are of. */
  private judged = { edits: "", controls: [] as Description["controls"] };
  private drawn: unknown[] = [];
  private hasShownWhere = false;

  constructor(private readonly controller: Controller) {}

  /** The answer has been changed since the verdict. */
  get isStale(): boolean {
    const { judged, answer } = this;
    // A control that the trials do not set is part of the answer.
    const varied = this.verdict?.trial.settings ?? {};
    const settings = ({ controls }: typeof answer): string =>
      JSON.stringify(
        controls
          .filter(({ name, type }) => type !== "button" && !(name in varied))
          .map(({ value }) => value),
      );
    return judged.edits !== answer.edits || settings(judged) !== settings(answer);
  }

  private get answer(): typeof this.judged {
    const { editing, engineView } = this.controller;
    const { page, link, reader } = editing.layers;
    const controls = engineView?.description.controls ?? [];
    return { edits: JSON.stringify([page, link, reader]), controls };
  }

  close(): void {
    this.open.abort();
    clearTimeout(this.timer);
    // Whatever was at work stops at its next slice.
    this.queue.then(async () => (await this.judge)?.close()).catch(() => {});
  }

  /** Draws the pictures again, if the view has changed. */
  follow(): void {
    const { engineView, onScreen, program, loading } = this.controller;
    // A program's are of the exercise's own tries, whatever the view's time.
    const now = [
      engineView?.description.program?.text ?? engineView?.revision,
      program?.isWaiting,
      this.verdict,
    ];
    if (!onScreen || loading || now.every((each, i) => each === this.drawn[i])) return;
    this.timer ??= setTimeout(async () => {
      this.drawn = now;
      this.drawing = new AbortController();
      await this.inTurn(
        (judge, signal) => this.drawPictures(judge, signal),
        this.drawing.signal,
      ).catch((cause: unknown) => this.fail(cause));
      this.timer = undefined;
      if (!this.open.signal.aborted) this.controller.onChange();
    }, pictureInterval);
  }

  async check(): Promise<Verdict> {
    const { controller } = this;
    this.drawing.abort();
    this.drawn = [];
    this.isChecking = true;
    this.failure = "";
    controller.onChange();
    try {
      if (controller.editing.built !== controller.editing.layers.reader)
        await controller.editing.rebuild();
      let { judged } = this;
      this.verdict = await this.inTurn(async (judge, signal) => {
        judged = this.answer;
        const error = controller.engineView?.description.diagnostics.find(
          ({ severity }) => severity === "error",
        );
        if (error) return verdictOnError(error);
        await judge.submit(signal);
        if (!(await this.mayRun(judge))) throw ViewError.saying(notRun);
        return judge.verdict(signal);
      });
      this.judged = judged;
      return this.verdict;
    } catch (cause) {
      this.fail(cause);
      throw cause;
    } finally {
      this.isChecking = false;
      controller.onChange();
    }
  }

  async showSolution(): Promise<void> {
    await this.inTurn(async (judge, signal) => {
      await judge.submit(signal);
      this.solution = judge.solution();
    }).catch((cause: unknown) => this.fail(cause));
    this.controller.onChange();
  }

  /** If the view as it is shows no difference, it is first set up as the trial that failed. */
  async stepAtDifference(): Promise<void> {
    const { controller } = this;
    const { number, state, settings = {} } = this.verdict?.trial ?? {};
    this.drawing.abort();
    await this.inTurn(async (judge, signal) => {
      controller.paused = true;
      const { width, height, pixelWidth, pixelHeight } = controller.picture.size;
      const compare = async (trial?: number) => {
        await judge.submit(signal);
        return judge.compare(
          { width: pixelWidth, height: pixelHeight, trial, isForView: true },
          signal,
        );
      };
      let found = await compare();
      if (!found?.pixel && state) {
        for (const [name, value] of Object.entries(settings)) controller.setControl(name, value);
        controller.engineView?.sendAndRefresh("restoreState", {}, JSON.stringify(state));
        found = await compare();
      }
      if (judge.isProgram) {
        if (!found?.pixel && number) found = await compare(number);
        if (found?.pixel) {
          if (found.time === null) throw ViewError.saying(needsInput);
          controller.seek(found.time);
        }
        await controller.programSettled();
      }
      if (found?.pixel) {
        // The solution may have given its canvas a size of its own.
        const size = { width, height, pixelWidth: found.size[0], pixelHeight: found.size[1] };
        controller.showStepAt(
          centerOf(size, flipped(size, { x: found.pixel[0], y: found.pixel[1] })),
        );
      } else this.failure = "From here, no pixel that yours draws differs from the target.";
    }).catch((cause: unknown) => this.fail(cause));
    controller.onChange();
  }

  private fail(cause: unknown): void {
    if (!wasAborted(cause)) this.failure = reasonOf(cause);
  }

  /** The solution and the mistakes come from the same place as the answer, and wait for the same Run. */
  private async mayRun(judge: JudgeClient): Promise<boolean> {
    if (!judge.isProgram) return true;
    const { controller } = this;
    await controller.programSettled();
    return !!controller.engineView?.description.program && controller.program?.isWaiting === false;
  }

  /** The start and the solution are the same up to there. It may be a long way down. */
  private showWhereToWrite(judge: JudgeClient): void {
    const { controller } = this;
    if (this.hasShownWhere || controller.edited) return;
    this.hasShownWhere = true;
    const code = judge.solution().find(({ language }) => language !== "json");
    controller.scrollEditorTo = 1 + (code?.changed.indexOf(true) ?? -1);
    controller.onChange();
  }

  private async drawPictures(judge: JudgeClient, signal: AbortSignal): Promise<void> {
    // The last good pictures stay, as the view's own does.
    const { engineView, program } = this.controller;
    const isBehind = hasErrors(engineView?.description.diagnostics ?? []) || program?.isBehind;
    if (isBehind && this.comparison) return;
    await judge.submit(signal);
    this.showWhereToWrite(judge);
    if (!(await this.mayRun(judge))) return;
    const unit = Math.round(
      Math.max(this.controller.picture.size.pixelWidth, 3 * narrowestPicture) / 9,
    );
    const size = { width: 3 * unit, height: 2 * unit };
    let shown = await judge.compare(size, signal);
    let circumstances = "";
    const trial = this.verdict?.trial;
    if (shown?.differing === 0 && trial?.number) {
      const failed = await judge.compare({ ...size, trial: trial.number }, signal);
      if (failed?.differing) [shown, circumstances] = [failed, trial.words];
    }
    this.comparison = shown;
    this.circumstances = circumstances;
  }

  private inTurn<Result>(
    act: (judge: JudgeClient, signal: AbortSignal) => Promise<Result>,
    ...signals: AbortSignal[]
  ): Promise<Result> {
    const signal = AbortSignal.any([this.open.signal, ...signals]);
    const done = this.queue.then(async () => {
      signal.throwIfAborted();
      this.judge ??= JudgeClient.open(this.controller);
      const judge = await this.judge.catch((cause: unknown) => {
        // The next try may find the network back.
        this.judge = undefined;
        throw cause;
      });
      signal.throwIfAborted();
      return act(judge, signal);
    });
    this.queue = done.catch(() => {});
    return done;
  }
}
