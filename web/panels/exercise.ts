// The interface of glassbox-exercise.js, and the place in a view that waits for it.
import { html, nothing } from "lit";
import type { Check } from "../api";
import type { ExerciseDescription } from "../engine/description";
import { reasonOf } from "../errors";
import { loadScript } from "../lazy";
import type { Controller } from "../view/controller";

/** What the panels need of the view's layout. */
export interface ExerciseHost {
  markdown(text: string): unknown;
  /** The way on to the next step. */
  onward(): unknown;
  reveal(selector: string): void;
}

export interface ExercisePanels {
  /** The step's text and its task, the buttons, and the verdict. */
  brief(exercise: ExerciseDescription, text: string, isEditing: boolean): unknown;
  comparison(): unknown;
  check(): Promise<Check>;
  /** The view shows no exercise now. */
  close(): void;
}

declare module "../lazy" {
  interface Scripts {
    exercise: { open(controller: Controller, host: ExerciseHost): ExercisePanels };
  }
}

const loading = "Loading…";

export class ExerciseSlot {
  panels: ExercisePanels | undefined;
  /** Undefined until the script is asked for. */
  private status: string | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly host: ExerciseHost,
  ) {}

  async load(): Promise<ExercisePanels> {
    const script = await loadScript("exercise");
    this.panels ??= script.open(this.controller, this.host);
    return this.panels;
  }

  brief(isEditing: boolean): unknown {
    const { controller } = this;
    const { exercise, text = "" } = controller.engineView?.description ?? {};
    if (!exercise) return nothing;
    if (this.panels) return this.panels.brief(exercise, text, isEditing);
    if (this.status === undefined) this.loadForPanel();
    return html`<p role="status">${this.status}</p>
      ${this.status === loading ? nothing : html`<button part="button" @click=${() => this.loadForPanel()}>Try again</button>`}`;
  }

  private async loadForPanel(): Promise<void> {
    this.status = loading;
    await this.load().catch((cause: unknown) => {
      this.status = reasonOf(cause);
    });
    this.controller.onChange();
  }
}
