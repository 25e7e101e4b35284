import { html, nothing, render, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Diagnostic } from "../api";
import { asSource, isEmpty, type Patch } from "../engine/layers";
import type { EditedObject } from "../engine/messages";
import { hasErrors } from "../errors";
import type { Tool } from "../panels/tools";
import type { Controller } from "../view/controller";
import { chooseFiles } from "../view/drop";
import type { EngineView } from "../view/engine-view";
import { bindingsPanel } from "./bindings";
import { CodeBox } from "./code-box";
import { consolePanel } from "./console";
import { Draft } from "./draft";
import { earlierVersions } from "./earlier";
import type { Place } from "./history";
import { glsl, javaScript, sceneFile } from "./languages";
import type { TextPlace } from "./marks";
import { guessNote, notesPanel, notesSummary } from "./notes";
import { StatePanel } from "./state-panel";
import { type UniformActions, uniformsPanel } from "./uniforms";

type File = Place["file"];

const titles = { vertex: "Vertex", fragment: "Fragment", scene: "Scene", program: "Program" };
const labels = {
  vertex: "Vertex shader",
  fragment: "Fragment shader",
  scene: "Scene file",
  program: "Program",
};
const languages = { vertex: glsl, fragment: glsl, scene: sceneFile, program: javaScript };

/** What the engine last said. It is asked again only when the view has changed. */
interface Facts {
  description: EngineView["description"];
  asked: string;
  sceneFile: string;
  objects: string[];
  object: EditedObject | undefined;
}

export class EditorPanel implements Tool {
  private readonly draft: Draft;
  private readonly code: CodeBox;
  private readonly state = new StatePanel((line) => {
    this.go({ file: "program" });
    this.code.putCursorOn(line);
  });
  private readonly ranges: UniformActions["ranges"] = new Map();
  private place: Place = { object: "", file: "fragment" };
  private facts: Facts | undefined;
  private sceneText = { of: [] as unknown[], text: "" };
  private typed = "";
  private label = "";
  private sentTo: Controller["editorBelow"];
  private follow = false;
  private drawing = false;
  private showing = true;
  private unsaved: boolean | undefined;
  private programVersion: number | undefined;
  private step = "";
  /** The editor goes to an exercise's file once, and is then the reader's to steer. */
  private task = "";

  constructor(
    private readonly container: HTMLElement,
    private readonly controller: Controller,
    private readonly root: ShadowRoot,
  ) {
    // Not at once: CodeMirror cannot be changed while it is reporting a change.
    this.draft = new Draft(controller, () => queueMicrotask(() => this.draw()));
    this.code = new CodeBox(
      root,
      (text) => {
        this.typed = text;
        this.draft.type({ object: this.object?.name ?? "", file: this.file }, text, this.object);
      },
      (line) => {
        if (this.file !== "program") return;
        this.state.follow(line);
        queueMicrotask(() => this.drawState());
      },
    );
    container.addEventListener("keydown", (event) => this.onKey(event));
    container.addEventListener("keydown", (event) => this.checkOnKey(event), true);
    container.addEventListener("beforeinput", (event) => this.onMenuUndo(event));
    // The view says so if nothing can be saved.
    controller.loadPersistence().then(() => this.draw(), controller.onChange);
  }

  update(): void {
    this.showing = true;
    // Not at once: a step that is just starting has yet to get its saved edits.
    queueMicrotask(() => {
      const { engineView, persistence, editorBelow, program } = this.controller;
      if (editorBelow && editorBelow !== this.sentTo) {
        this.label = engineView?.description.label ?? "";
        this.place.object = editorBelow.object;
        this.goTo(editorBelow.file, { line: editorBelow.line, column: Number.POSITIVE_INFINITY });
        this.container.parentElement?.scrollIntoView({ block: "nearest" });
      }
      this.sentTo = editorBelow;
      const { editAt, scrollEditorTo } = this.controller;
      Object.assign(this.controller, { editAt: undefined, scrollEditorTo: 0 });
      if (scrollEditorTo > 0 && !this.container.matches(":focus-within")) {
        this.draw();
        this.code.putCursorOn(scrollEditorTo);
      }
      if (editAt) {
        this.draw();
        this.place.object = editAt.object;
        this.goTo(editAt.file as File, { line: editAt.line, column: Number.POSITIVE_INFINITY });
      }
      const news =
        engineView?.description !== this.facts?.description ||
        program?.version !== this.programVersion;
      if (news || this.unsaved !== persistence?.isFailing()) this.draw();
    });
  }

  hide(): void {
    this.showing = false;
    this.facts = undefined;
    this.code.close();
  }

  private get object(): EditedObject | undefined {
    return this.facts?.object;
  }

  private get files(): File[] {
    if (this.facts?.description.program) return ["program", "scene"];
    return this.object ? ["vertex", "fragment", "scene"] : ["scene"];
  }

  private get file(): File {
    const { files, place } = this;
    // The one before Scene is the one that is most often wanted.
    return files.includes(place.file) ? place.file : (files.at(-2) ?? "scene");
  }

  private learn(engineView: EngineView): void {
    const { description } = engineView;
    // Choosing an object in the picture chooses it here too.
    if (description.label && description.label !== this.label) this.place.object = "";
    else this.place.object ||= this.object?.name ?? "";
    this.label = description.label;
    const { exercise } = description;
    const task = JSON.stringify([description.step, exercise]);
    if (exercise && task !== this.task)
      this.place = { object: exercise.object, file: exercise.file as File };
    this.task = task;
    const asked = this.place.object;
    if (description === this.facts?.description && asked === this.facts.asked) return;
    const { file, objects, object } = engineView.send("editing", { object: asked });
    this.facts = { description, asked, sceneFile: file, objects, object };
  }

  private textOf(file: File, engineView: EngineView): string {
    const { edits, ahead } = this.draft;
    const { object } = this;
    if (file === "program") {
      const text =
        (ahead ? edits.program : undefined) ?? engineView.description.program?.text ?? "";
      return text === asSource(this.typed) ? this.typed : text;
    }
    if (file !== "scene" && object) {
      const own = ahead ? edits.objects?.[object.name]?.shaders?.[file] : undefined;
      const text = typeof own === "string" ? own : object[file].text;
      return text === asSource(this.typed) ? this.typed : text;
    }
    if (edits.scene !== undefined) return edits.scene;
    // It may be megabytes long, so it is not fetched at every turn.
    const { showing, step, editing } = this.controller;
    const of = [showing, step, editing.layers.page, editing.built?.scene];
    if (of.some((each, index) => each !== this.sceneText.of[index]))
      this.sceneText = { of, text: engineView.send("sceneText") };
    return this.sceneText.text;
  }

  private problemsIn(file: File): Diagnostic[] {
    const { object, facts } = this;
    if (file === "program") return this.controller.program?.marks ?? [];
    if (file !== "scene")
      return object?.problems.filter((each) => each.file === object[file].file) ?? [];
    return facts?.description.diagnostics.filter((each) => each.file === facts.sceneFile) ?? [];
  }

  private draw(): void {
    const { engineView, showing, step } = this.controller;
    // Removing a focused input makes it report a change, in the middle of drawing.
    if (!engineView || !showing || !this.showing || this.drawing) return;
    this.drawing = true;
    this.learn(engineView);
    this.unsaved = this.controller.persistence?.isFailing();
    this.programVersion = this.controller.program?.version;
    if (step !== this.step) this.state.follow(undefined);
    this.step = step;
    const { file, object } = this;
    render(this.template(), this.container);
    this.code.show(
      {
        key: JSON.stringify([step, file, file !== "scene" && object?.name]),
        label: labels[file],
        language: languages[file],
        contents: this.textOf(file, engineView),
      },
      this.follow,
    );
    if (!this.draft.ahead) this.code.mark(this.problemsIn(file));
    this.drawState();
    this.follow = this.drawing = false;
  }

  /** The diagram goes under the picture if that is beside the code, and else under the code. */
  private drawState(): void {
    const { program, underPicture, engineView } = this.controller;
    const text = engineView?.description.program?.text;
    const { element } = this.state;
    if (!program || text === undefined || !this.showing) {
      element.remove();
      return;
    }
    const figure = underPicture.parentElement;
    const isBeside = figure && getComputedStyle(figure).position === "sticky";
    const place = isBeside ? underPicture : this.container.querySelector(".state-place");
    if (element.parentNode !== place) place?.append(element);
    this.state.show(program, text, this.draft.ahead);
    if (this.file === "program") this.code.markCall(this.state.line);
  }

  private go(place: Partial<Place>): void {
    Object.assign(this.place, place);
    this.draw();
  }

  private goTo(file: File, place: TextPlace): void {
    this.go({ file });
    this.code.goTo(place);
  }

  private move(by: -1 | 1): void {
    const place = this.draft.move(by);
    this.follow = place !== undefined;
    this.go(place ?? {});
  }

  private onKey(event: KeyboardEvent): void {
    // Whatever the page does with keys, it should not do while somebody is typing.
    event.stopPropagation();
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    this.move(key === "y" || event.shiftKey ? 1 : -1);
  }

  /** It has to come before CodeMirror, which would put in a line. */
  private checkOnKey(event: KeyboardEvent): void {
    const isAsked = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (!isAsked || !this.facts?.description.exercise) return;
    event.preventDefault();
    event.stopPropagation();
    // The exercise's panel shows a failure.
    this.controller.host.check().catch(() => {});
  }

  private onMenuUndo(event: InputEvent): void {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    this.move(event.inputType === "historyUndo" ? -1 : 1);
  }

  private template(): TemplateResult {
    const { object } = this;
    // On a phone, the view's own warning is out of sight of the code.
    return html`${this.chooser()}
      ${this.unsaved ? html`<p class="status faulty">Not saved: storage is full or turned off.</p>` : nothing}
      ${this.code.element}
      ${this.status()} ${this.facts?.description.program ? this.programPanels() : nothing} ${this.actions()}
      ${notesPanel(object?.notes ?? [], (file, place) => this.goTo(file, place))}
      ${object ? this.inputs(object) : nothing}
      ${earlierVersions(this.controller.persistence?.earlier() ?? [])}`;
  }

  private programPanels(): TemplateResult {
    const goTo = (line: number): void => this.goTo("program", { line, column: 0 });
    return html`${consolePanel(this.controller.program?.printed ?? [], goTo)}<div class="state-place"></div>`;
  }

  private chooser(): TemplateResult {
    const { object } = this;
    const names = new Set([...(this.facts?.objects ?? []), ...(object ? [object.name] : [])]);
    const choose = (event: Event): void =>
      this.go({ object: (event.target as HTMLSelectElement).value });
    const button = (file: File): TemplateResult => html`<button
      part="button"
      class=${hasErrors(this.problemsIn(file)) ? "faulty" : ""}
      aria-label=${labels[file]}
      aria-pressed=${file === this.file}
      @click=${() => this.go({ file })}
    >${titles[file]}</button>`;
    return html`<div class="row">
      <div class="files" role="group" aria-label="File">${this.files.map(button)}</div>
      ${
        names.size > 1 && this.file !== "scene"
          ? html`<select class="objects" aria-label="Object" @change=${choose}>
              ${[...names].map((name) => html`<option value=${name} .selected=${live(name === object?.name)}>${name}</option>`)}
            </select>`
          : nothing
      }
    </div>`;
  }

  private status(): TemplateResult {
    const { file, object } = this;
    for (const where of [file, ...this.files]) {
      const errors = this.problemsIn(where).filter(({ severity }) => severity === "error");
      const [first] = errors;
      if (!first) continue;
      const hasRun = where === "program" && !this.controller.program?.isBehind;
      return html`<p class="status faulty">
        ${hasRun ? "The program has an error." : "The last good picture is showing."}
        <button @click=${() => this.goTo(where, first)}>Go to the ${errors.length > 1 ? `first of ${errors.length} errors` : "error"}</button>
      </p>`;
    }
    if (file === "program") {
      const isWaiting = this.controller.program?.isWaiting;
      return html`<p class="status">${isWaiting ? "Press Run, on the picture, to start it." : "It runs again as you type."}</p>`;
    }
    const automatic = file !== "scene" && object?.[file].automatic;
    if (automatic) return html`<p class="status">Written for you, to suit the other shader.</p>`;
    const notes = file === "scene" ? undefined : notesSummary(object?.notes ?? [], this.container);
    return html`<p class="status">${notes ?? "The picture follows as you type."}</p>`;
  }

  private actions(): TemplateResult {
    const { draft, controller } = this;
    const { persistence } = controller;
    const button = (label: string, enabled: boolean, act: () => void): TemplateResult =>
      html`<button part="button" aria-disabled=${!enabled} @click=${() => enabled && act()}>${label}</button>`;
    const share = (): void => {
      persistence?.share().catch((cause: unknown) => controller.fail(cause));
    };
    return html`<div class="row">
      ${button("Undo", draft.history.canUndo, () => this.move(-1))}
      ${button("Redo", draft.history.canRedo, () => this.move(1))}
      ${button("Reset edits", !isEmpty(draft.edits), () => draft.reset())}
      <span class="spacer"></span>
      ${button("Open…", true, () => chooseFiles(controller.host))}
      ${this.root.querySelector(".toolbar") ? nothing : button("Share", !!persistence, share)}
      ${button("Export", !!persistence, () => persistence?.export())}
    </div>`;
  }

  private inputs(object: EditedObject): TemplateResult {
    const own: Patch = this.draft.edits.objects?.[object.name] ?? {};
    const localNames = [...(this.controller.showing?.work.localFiles.keys() ?? [])];
    const pictures = localNames.filter((name) =>
      /\.(a?png|jpe?g|gif|webp|avif|bmp|svg)$/i.test(name),
    );
    return html`${uniformsPanel(object.uniforms, {
      set: (name, value) =>
        this.draft.patch(object.name, { uniforms: { [name]: value } }, value ? name : ""),
      ranges: this.ranges,
      isSet: (name) => (own.uniforms?.[name] ?? null) !== null,
    })}
    ${guessNote(object.notes)}
    ${bindingsPanel(object, own, pictures, (change) => this.draft.patch(object.name, change))}`;
  }
}
