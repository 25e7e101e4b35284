import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Diagnostic } from "../api";
import { ViewError } from "../errors";
import { cssColor } from "../view/annotations";
import type { Controller } from "../view/controller";
import type { EngineView } from "../view/engine-view";
import { forwardKey } from "../view/input";
import { controlsPanel } from "./controls";
import { openDialog } from "./dialog";
import { openEmbed } from "./embed-dialog";
import { ExerciseSlot } from "./exercise";
import { helpDialog, inputMethods } from "./help";
import { icon, iconButton } from "./icons";
import { listingsPanel } from "./listings";
import { Typesetter } from "./markdown";
import { messagesPanel } from "./messages";
import { noticesPanel, progressBar } from "./notices";
import { predictionPanel } from "./prediction";
import { readoutsPanel } from "./readouts";
import { stepsFooter, stepsHeader } from "./steps";
import { styleSheet } from "./styles";
import { panelsFor, type Side, sidesAmong, tabs } from "./tabs";
import { toolbar } from "./toolbar";
import { type ToolName, ToolSlot } from "./tools";
import { VisibilityHint } from "./visibility-hint";

const contextLost: Diagnostic[] = ViewError.saying(
  "The browser has reset its graphics. The picture will come back as it was; if it does not, reload the page.",
).diagnostics;

const suspended: Diagnostic[] = ViewError.saying(
  "The browser has reset its graphics, perhaps because a loop in this picture's shaders ran too long. Click the picture, or press a key in it, to try again.",
).diagnostics;

/** Arranges a view's picture and panels in its shadow root. */
export class Layout {
  readonly typesetter: Typesetter;
  readonly exercise: ExerciseSlot;
  private named: string | null = null;
  private dismissed = "";
  private readonly tools: Record<ToolName, ToolSlot>;
  private readonly visibilityHint: VisibilityHint;
  /** The student's answer to each question. */
  private readonly guesses = new Map<string, string>();

  constructor(
    private readonly root: ShadowRoot,
    private readonly controller: Controller,
    private readonly goTo: (step: string) => void,
  ) {
    root.adoptedStyleSheets = [styleSheet];
    const slot = (name: ToolName): ToolSlot =>
      new ToolSlot(name, controller, root, () => this.render());
    this.tools = { editor: slot("editor"), inspector: slot("inspector") };
    this.typesetter = new Typesetter(root, () => this.render());
    this.exercise = new ExerciseSlot(controller, {
      markdown: (text) => this.typesetter.markdown(text),
      // With no text panel, the reader has been given this one step.
      onward: () => (panelsFor(this.named, true).has("text") ? this.onward() : nothing),
      reveal: (selector) => this.reveal(selector),
    });
    this.visibilityHint = new VisibilityHint(controller, root);
  }

  /** `named` is the `panels` attribute. */
  render(named = this.named): void {
    this.named = named;
    const { controller } = this;
    const engineView = controller.showing && controller.engineView;
    const isExercise = !!engineView?.description.exercise;
    const panels = panelsFor(named, isExercise);
    const text = panels.has("text") ? engineView : undefined;
    const controls = panels.has("controls") ? engineView : undefined;
    const sides = sidesAmong(panels);
    const side =
      sides.find((each) => each === controller.tab) ??
      sides.find((each) => isExercise && each === "editor") ??
      sides[0];
    const hasBrief = side === "editor" || side === "text";
    controller.hasEditor = panels.has("editor");
    if (side !== "inspector" || !controller.hasEditor) controller.editorBelow = undefined;
    const editsBelow = !!engineView && !!controller.editorBelow;
    this.holdPictureSize(editsBelow);
    if ((text || isExercise) && engineView && controller.showing)
      this.typesetter.setScene(engineView.description, controller.showing.work.used);
    const choose = (chosen: Side): void => {
      controller.tab = chosen;
      this.render();
    };
    render(
      html`<div class="view" tabindex="-1" @keydown=${(event: KeyboardEvent) => forwardKey(controller, event)}>
        <div class="sheet ${side ? "with-side" : controls ? "only-controls" : ""} ${side && side !== "text" ? "with-tool" : ""}">
          ${text ? stepsHeader(text.description.lesson, text.description.step, controller.solved, this.goTo) : nothing}
          <div class="figure ${controls ? "framed" : ""}">
            ${this.picture(engineView)}${noticesPanel(controller, panels.has("editor"), side === "editor" || editsBelow)}${editsBelow ? this.editorBelow() : nothing}${controls ? this.controls(controls, !text, !hasBrief && !controller.hasEditor) : nothing}${isExercise && (controls || side) ? this.exercise.panels?.comparison() : nothing}${side === "editor" && engineView?.description.program && !isExercise ? controller.underPicture : nothing}
          </div>
          ${engineView && side ? tabs(sides, side, choose, side === "text" ? this.text(engineView) : this.tool(side, text), controller.edited) : nothing}
        </div>
      </div>`,
      this.root,
    );
    this.typesetter.paint();
    if (!isExercise) this.exercise.panels?.close();
    for (const [name, slot] of Object.entries(this.tools))
      slot.settle(!!engineView && (name === side || (name === "editor" && editsBelow)));
    this.visibilityHint.consider(panels.has("editor") || panels.has("inspector"));
    if (engineView)
      engineView.isWatched =
        side === "inspector" || isExercise || !this.visibilityHint.element.hidden;
    controller.picture.element.style.background = engineView
      ? cssColor(engineView.description.background)
      : "";
  }

  focusPicture(options?: FocusOptions): void {
    this.root.querySelector<HTMLElement>(".picture")?.focus(options);
  }

  private find(selector: string): HTMLElement {
    return this.root.querySelector(selector) as HTMLElement;
  }

  private picture(engineView: EngineView | undefined): TemplateResult {
    const stopped = engineView?.suspended
      ? suspended
      : engineView?.engine.contextLost && contextLost;
    const diagnostics = stopped || this.controller.diagnostics;
    const blank = this.controller.failed && !engineView?.engine.hasWebGl;
    const key = JSON.stringify(diagnostics);
    if (key !== this.dismissed) this.dismissed = "";
    const dismiss = (): void => {
      this.dismissed = key;
      this.render();
      this.focusPicture();
    };
    // "application" makes a screen reader pass the keys through.
    return html`<div class="stage">
      <div
        class="picture"
        part="picture"
        tabindex="0"
        role="application"
        aria-roledescription="interactive picture"
        aria-label=${engineView?.description.description ?? (blank ? "No picture" : "Loading")}
        aria-describedby="ways"
      >
        ${this.controller.picture.element}
        <div class="label ${engineView?.description.label ? "named" : ""}" part="label" role="status" dir="auto">${engineView?.description.label ?? ""}</div>
      </div>
      ${blank ? html`<slot class="fallback"></slot>` : nothing}
      <span id="ways" hidden>${engineView ? inputMethods(engineView.description).map((way) => `${way.join(": ")} `) : ""}</span>
      ${progressBar(this.controller)}
      ${this.visibilityHint.element}
      ${messagesPanel(this.dismissed ? [] : diagnostics, dismiss)}
    </div>`;
  }

  private controls(
    engineView: EngineView,
    withReadouts: boolean,
    withTask: boolean,
  ): TemplateResult {
    return html`<div class="dashboard">${toolbar(this.controller, engineView, {
      help: () =>
        openDialog(this.find(".view"), "Mouse and keys", helpDialog(engineView.description)),
      share: () => this.attempt(async () => (await this.controller.loadPersistence()).share()),
      embed: () => this.attempt(() => openEmbed(this.controller, this.find(".view"))),
      fullScreen: () => this.toggleFullScreen(),
    })}
    ${controlsPanel(engineView.description.controls, (name, value) => this.controller.setControl(name, value))}
    ${withReadouts ? readoutsPanel(engineView.readouts) : nothing}
    ${withTask ? this.exercise.brief(false) : nothing}</div>`;
  }

  /** So that the inspector's pixel is still the same one when the editor opens. */
  private holdPictureSize(holds: boolean): void {
    const picture = this.root.querySelector<HTMLElement>(".picture");
    if (!picture || holds === (picture.style.aspectRatio !== "")) return;
    const { width, height } = picture.getBoundingClientRect();
    picture.style.aspectRatio = holds ? `${width} / ${height}` : "";
    this.find(".stage").style.flex = holds ? "none" : "";
  }

  private editorBelow(): TemplateResult {
    const close = (): void => {
      this.controller.editorBelow = undefined;
      this.render();
      this.focusPicture();
    };
    return html`<div class="editor-below">${this.tools.editor.content()}${iconButton("close", "Close the editor", close)}</div>`;
  }

  /** The step's prose stays above the editor, since it says what to type. */
  private tool(name: ToolName, lesson: EngineView | undefined): TemplateResult {
    if (name === "editor" && this.controller.engineView?.description.exercise)
      return html`${this.exercise.brief(true)}${this.tools.editor.content()}`;
    const prose = name === "editor" && lesson?.description.text;
    return html`${
      prose
        ? html`<details class="brief" open>
            <summary>${icon("down")}Lesson text</summary>
            ${keyed(prose, html`<div class="prose scrolls" part="text" tabindex="0">${this.typesetter.markdown(prose)}</div>`)}
          </details>`
        : nothing
    }${this.tools[name].content()}`;
  }

  private text(engineView: EngineView): TemplateResult {
    const { lesson, step, text, prediction, listings, diagnostics, exercise } =
      engineView.description;
    const guess = (option: string): void => {
      this.guesses.set(prediction?.question ?? "", option);
      this.render();
    };
    const show = (): void => {
      this.controller.showPrediction();
      this.reveal(".picture");
    };
    return html`<div class="text" part="text">
      ${exercise ? this.exercise.brief(false) : html`<div class="prose">${this.typesetter.markdown(text)}</div>`}
      ${readoutsPanel(engineView.readouts)}
      ${prediction ? predictionPanel(prediction, this.guesses.get(prediction.question), guess, show, this.typesetter) : nothing}
      ${keyed(`${lesson.title}/${step}`, listingsPanel(listings, diagnostics))}
      ${text || exercise || listings.length > 0 || engineView.readouts.length > 0 ? nothing : html`<p>This scene has no lesson text.</p>`}
      ${this.onward()}
    </div>`;
  }

  private onward(): unknown {
    const { engineView, showsDroppedScene } = this.controller;
    if (!engineView) return nothing;
    const { lesson, step } = engineView.description;
    if (showsDroppedScene && lesson.steps.length === step + 1) return nothing;
    return stepsFooter(lesson, step, (id) => {
      this.goTo(id);
      this.reveal(".steps");
      this.focusPicture({ preventScroll: true });
    });
  }

  private reveal(selector: string): void {
    this.root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  private attempt(act: () => Promise<void>): void {
    act().catch((cause: unknown) => this.controller.fail(cause));
  }

  private toggleFullScreen(): void {
    const view = this.find(".view");
    // iPhones, and frames without `allowfullscreen`, can only fill the window.
    if (!document.fullscreenEnabled) view.toggleAttribute("data-fills-window");
    else if (this.root.fullscreenElement) document.exitFullscreen();
    else view.requestFullscreen();
  }
}
