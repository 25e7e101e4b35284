// An exercise's panels: the task with its hints and verdict, and the pictures to compare.
import { html, nothing, type TemplateResult } from "lit";
import type { Check } from "../api";
import type { ExerciseDescription } from "../engine/description";
import { hasErrors, ViewError, wasAborted } from "../errors";
import type { ExerciseHost, ExercisePanels } from "../panels/exercise";
import { icon } from "../panels/icons";
import { listingsPanel } from "../panels/listings";
import type { Controller } from "../view/controller";
import { Attempt } from "./attempt";
import { comparisonPanel } from "./comparison";
import type { Finding } from "./messages";

export class Exercise implements ExercisePanels {
  private current: { of: unknown[]; attempt: Attempt } | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly host: ExerciseHost,
  ) {}

  /** Another step or scene is another attempt. */
  private get attempt(): Attempt {
    const { showing, step, engineView } = this.controller;
    const of = [engineView, showing?.work, step];
    if (!this.current || of.some((each, i) => each !== this.current?.of[i])) {
      this.close();
      this.current = { of, attempt: new Attempt(this.controller) };
    }
    return this.current.attempt;
  }

  close(): void {
    this.current?.attempt.close();
    this.current = undefined;
  }

  async check(): Promise<Check> {
    const { controller, attempt } = this;
    const verdict = await attempt.check().catch((cause: unknown) => {
      throw wasAborted(cause)
        ? ViewError.saying("The view went to another step before it had been checked.")
        : ViewError.from(cause);
    });
    const { passed } = verdict;
    const isStepsOwn = controller.engineView?.description.exercise?.isStepsOwn;
    if (passed && isStepsOwn && attempt === this.current?.attempt)
      controller.editing.noteProgress({ solved: true });
    const findings = verdict.findings.map(({ mistake, message }) => ({ mistake, message }));
    controller.host.dispatchEvent(
      new CustomEvent("check", {
        detail: structuredClone({ passed, findings }),
        bubbles: true,
        composed: true,
      }),
    );
    controller.onChange();
    return { passed, findings };
  }

  comparison(): unknown {
    const { attempt } = this;
    attempt.follow();
    // A program's exercise may have no picture to compare, so no room is kept for one.
    if (!attempt.comparison && this.controller.engineView?.description.program) return nothing;
    return comparisonPanel(attempt.comparison, attempt.circumstances);
  }

  brief(exercise: ExerciseDescription, text: string, isEditing: boolean): TemplateResult {
    const { attempt, controller, host } = this;
    const { solved, hints = 0 } = controller.editing.layers.progress ?? {};
    const hint = (words: string, index: number): TemplateResult =>
      html`<div class="hint"><b>Hint ${index + 1}</b>${host.markdown(words)}</div>`;
    return html`<section class="exercise ${isEditing ? "editing" : ""}" part="exercise" aria-label="Exercise">
      <div class="task prose scrolls" tabindex=${isEditing ? 0 : nothing}>
        ${text ? host.markdown(text) : nothing}${host.markdown(exercise.task)}
        <div class="hints" aria-live="polite">${exercise.hints.slice(0, hints).map(hint)}</div>
        ${attempt.solution ? html`<div class="solution"><b>A solution</b>${listingsPanel(attempt.solution, [])}</div>` : nothing}
      </div>
      <div class="acts">
        ${this.buttons(exercise, hints, isEditing)}
        ${solved ? html`<span class="solved">${icon("tick")}Solved${attempt.verdict?.passed === false ? " before" : ""}</span>` : nothing}
      </div>
      <div role="status">${this.outcome(isEditing)}</div>
    </section>`;
  }

  private buttons(
    { hints }: ExerciseDescription,
    shown: number,
    isEditing: boolean,
  ): TemplateResult {
    const { attempt, controller, host } = this;
    const opensEditor = controller.hasEditor && !isEditing;
    // The panel shows a failure.
    const check = (): unknown => attempt.isChecking || this.check().catch(() => {});
    const hint = (): void => {
      if (shown >= hints.length) return;
      controller.editing.noteProgress({ hints: shown + 1 });
      controller.onChange();
      host.reveal(".hint:last-child");
    };
    const solution = async (): Promise<void> => {
      if (attempt.solution) attempt.solution = undefined;
      else await attempt.showSolution();
      controller.onChange();
      host.reveal(".solution");
    };
    return html`${opensEditor ? html`<button class="primary" part="button" @click=${() => controller.showInEditor()}>Open the editor</button>` : nothing}
      <button class="check ${opensEditor ? "" : "primary"}" part="button" title="Ctrl+Enter" aria-disabled=${attempt.isChecking} @click=${check}>${attempt.isChecking ? "Checking…" : "Check"}</button>
      ${hints.length > 0 ? html`<button part="button" aria-disabled=${shown >= hints.length} @click=${hint}>${shown >= hints.length ? "No more hints" : `Hint ${shown + 1} of ${hints.length}`}</button>` : nothing}
      <button part="button" @click=${solution}>${attempt.solution ? "Hide" : "Show"} the solution</button>`;
  }

  private outcome(isEditing: boolean): unknown {
    const { attempt, controller, host } = this;
    const { verdict, failure, isStale, isChecking } = attempt;
    if (failure) return html`<div class="outcome wrong"><p>${failure}</p></div>`;
    if (!verdict || (verdict.passed && isStale)) return nothing;
    if (verdict.passed) {
      return html`<div class="outcome right ${isChecking ? "stale" : ""}">
        <p><b>Right.</b> It holds in every trial.</p>${isEditing ? host.onward() : nothing}
      </div>`;
    }
    const line = ({ file, object, line }: Finding): unknown =>
      line > 0 && controller.hasEditor && !isStale
        ? html`<button class="way" @click=${() => controller.showInEditor({ object, file, line })}>Go to line ${line}</button>`
        : nothing;
    const isUnnamed =
      !verdict.trial.isCall &&
      verdict.findings.some(({ mistake, line }) => mistake === "other" && line === 0);
    const builds = !hasErrors(controller.diagnostics);
    const canStep =
      builds && isUnnamed && controller.hasEditor && !!attempt.comparison?.pixel && !isStale;
    return html`<div class="outcome wrong scrolls ${isStale || isChecking ? "stale" : ""}" tabindex="0">
      <b>${isStale ? "Before your last change:" : "Not yet."}</b>
      ${verdict.findings.map((each) => html`<div class="finding">${host.markdown(each.message)}${line(each)}</div>`)}
      ${canStep ? html`<button class="way" @click=${() => attempt.stepAtDifference()}>Step at a pixel that differs</button>` : nothing}
    </div>`;
  }
}
