// Keeps one view's program running: starts it when its text, size or time calls for that, sends it
// the view's clock, and puts it to sleep when it is out of sight.
import type { Diagnostic, Stats } from "../api";
import type { ProgramRecording } from "../inspector/program-recording";
import { loadScript } from "../lazy";
import type { Controller } from "../view/controller";
import type { EngineView } from "../view/engine-view";
import type { Printed, ProgramView } from "../view/program";
import { type Prepared, prepare } from "./instrument";
import { claimPlace, inTurn, leavePlace, takePlace } from "./places";
import { Run, type RunListener, type Setting } from "./run";
import { Stage, seenOf } from "./stage";
import { approve, unapprovedSource } from "./trust";

const reasonsToWait = {
  link: "This program came in a link. It runs only when you say so, with no network or storage.",
  file: "This program came from a file. It runs only when you say so, with no network or storage.",
  hung: "This program did not finish the last time that it was started.",
};

// In milliseconds.
const newsPause = 10;
const resizePause = 120;
const consoleInterval = 150;
const lookInterval = 1000;

type Timer = "resize" | "news" | "console" | "look";

export class Runner implements ProgramView, RunListener {
  isWaiting = false;
  version = 0;

  private readonly stage = new Stage();
  /** The run whose picture shows, and the one that is starting, to take its place. */
  private shown: Run | undefined;
  private next: Run | undefined;
  private starting: Promise<void> | undefined;
  private ticking: Promise<void> | undefined;
  /** The view's text as it was last read, and the count of its steps' starts. */
  private read: { text: string; starts: number } | undefined;
  /** The last text of this step that parsed. */
  private runnable: Prepared | undefined;
  private syntaxError: Omit<Diagnostic, "file" | "severity"> | undefined;
  private hungBefore = false;
  private isUpdateDue = false;
  private readonly timers = new Map<Timer, number>();

  constructor(private readonly controller: Controller) {
    const picture = controller.picture.element.parentElement as HTMLElement;
    for (const type of ["pointerenter", "focusin"])
      picture.addEventListener(type, () => this.shown && takePlace(this));
    for (const type of ["keydown", "keyup"] as const)
      picture.addEventListener(type, (event) => event.target === picture && this.passOn(event));
  }

  get moves(): boolean {
    return this.shown?.moves ?? false;
  }

  get animated(): boolean {
    return this.shown?.hasMoved ?? false;
  }

  get isBehind(): boolean {
    return this.syntaxError !== undefined;
  }

  get faults(): Diagnostic[] {
    const fault = this.isWaiting ? undefined : (this.syntaxError ?? this.current?.exception);
    return fault ? [{ severity: "error", file: this.file, column: 0, ...fault }] : [];
  }

  get marks(): Diagnostic[] {
    const findings = this.current?.findings ?? [];
    return [...this.faults, ...findings.map((each) => ({ ...each, file: this.file }))];
  }

  /** A lesson or an exercise may draw nothing on purpose, or leave a slip for the reader to find. */
  get diagnostics(): Diagnostic[] {
    const { showing, editing } = this.controller;
    const { page, link, reader } = editing.layers;
    const isEdited = [page, link, reader].some(({ program }) => program !== undefined);
    const isSet =
      showing?.source?.kind === "lesson" || this.controller.engineView?.description.exercise;
    return isSet && !isEdited ? this.faults : this.marks;
  }

  get printed(): Printed[] {
    return this.shown?.printed ?? [];
  }

  get recording(): ProgramRecording | undefined {
    return this.shown?.recording;
  }

  get stats(): Stats {
    return { drawCalls: 0, triangles: 0, bodies: 0, ...this.recording?.cost() };
  }

  /** Not at once: a step that is just starting has yet to get its edits. */
  update(): void {
    if (this.isUpdateDue) return;
    this.isUpdateDue = true;
    queueMicrotask(() => {
      this.isUpdateDue = false;
      this.catchUp();
    });
  }

  async settled(): Promise<void> {
    for (;;) {
      this.catchUp(true);
      // While it plays there is always another frame on its way.
      const work = this.starting ?? (this.controller.paused ? this.ticking : undefined);
      if (!work) return;
      await work;
    }
  }

  snapshot(): ImageData {
    const { engineView, picture } = this.controller;
    return seenOf(this.shown, engineView?.description.background ?? [], picture.size);
  }

  detach(): void {
    this.dropNext();
    this.sleep();
    leavePlace(this);
  }

  onReport(run: Run, isNotable: boolean): void {
    if (run !== this.shown) return;
    const { engineView } = this.controller;
    if (!run.frame) this.stage.keepPicture(run);
    const isPlaying = run.moves && engineView?.moving;
    if (!isPlaying) this.announce();
    else if (isNotable) this.later("console", consoleInterval, () => this.announce(false));
    // A slip may be mended by a later frame, as when a picture has arrived.
    if (!isPlaying || run.findings.length > 0)
      this.later("look", lookInterval, () => this.look(run));
    this.update();
  }

  onNews(): void {
    this.later("news", newsPause, () => this.update());
  }

  onDragging(): void {
    this.stage.letDragThrough();
  }

  private get file(): string {
    return this.controller.engineView?.description.program?.file ?? "";
  }

  /** The run that shows, if its lines are those of the view's text. */
  private get current(): Run | undefined {
    return this.shown?.program.text === this.read?.text ? this.shown : undefined;
  }

  /** Unless it `isUrgent`, a new size waits for the resizing to pause. */
  private catchUp(isUrgent = false): void {
    const { engineView, showing, picture } = this.controller;
    const program = engineView?.description.program;
    if (!engineView || !showing || !program) {
      this.clear();
      return;
    }
    if (!this.stage.element.parentNode) picture.element.append(this.stage.element);
    this.readText(program.text, engineView.starts);
    if (this.holdBack() || !this.runnable) return;

    engineView.measure();
    const { background } = engineView.description;
    const setting = { size: picture.size, background, seed: showing.seed };
    const latest = this.next ?? this.shown;
    const isResized =
      !latest?.failure && JSON.stringify(latest?.setting) !== JSON.stringify(setting);
    const wantsPlace = this.controller.onScreen && !latest?.failure;
    const hasPlace = wantsPlace && claimPlace(this);
    if (!wantsPlace) leavePlace(this);
    const time = engineView.send("time");

    const isNewText = latest?.program !== this.runnable;
    if (isNewText || (isResized && isUrgent) || this.mustStartAgain(time, hasPlace))
      this.start(this.runnable, setting, engineView);
    else if (isResized) this.later("resize", resizePause, () => this.catchUp(true));
    else this.keepGoing(time, hasPlace);
  }

  /** The run that shows, if nothing is under way. */
  private get idle(): Run | undefined {
    const { next, shown } = this;
    return next || shown?.isBusy || shown?.failure ? undefined : shown;
  }

  /** A program cannot wake, or go back in time, in any other way. */
  private mustStartAgain(time: number, hasPlace: boolean): boolean {
    const run = this.idle;
    if (!run) return false;
    if (run.frame) return run.hasMoved && time < run.time;
    return hasPlace || (run.hasMoved && this.controller.paused && time !== run.time);
  }

  /** One order at a time, so a slow program skips frames and builds up no queue. */
  private keepGoing(time: number, hasPlace: boolean): void {
    const run = this.idle;
    if (!run?.frame) return;
    const isFrameDue = run.isOwedFrame || (run.moves ? time > run.time : run.hasNews);
    if (!hasPlace) this.sleep();
    else if (isFrameDue) this.tick(run.order({ time }));
    else if (run.hasNews) this.tick(run.order({ report: true }));
  }

  private readText(text: string, starts: number): void {
    const { read } = this;
    if (read?.text === text && read.starts === starts) return;
    const { goodReader, goodLink, mayHang = false } = this.controller.editing.layers;
    this.read = { text, starts };
    this.hungBefore = mayHang && !this.next;
    const prepared = prepare(text);
    this.syntaxError = "code" in prepared ? undefined : prepared;
    if (read?.starts !== starts) {
      // The old picture stays until the new one is there, but it must not move.
      this.detach();
      const good = this.syntaxError && (goodReader?.program ?? goodLink?.program);
      const fallback = good ? prepare(good) : undefined;
      this.runnable = fallback && "code" in fallback ? fallback : undefined;
    }
    if ("code" in prepared) this.runnable = prepared;
    if (!this.runnable) this.dropRuns();
    this.announce();
  }

  /** True if it has to wait for Run. */
  private holdBack(): boolean {
    const { controller } = this;
    const why = unapprovedSource(controller) ?? (this.hungBefore ? "hung" : undefined);
    this.stage.askToRun(why && reasonsToWait[why], () => {
      approve(controller);
      this.hungBefore = false;
      controller.host.focus({ preventScroll: true });
      this.catchUp();
    });
    if (this.isWaiting !== !!why) {
      this.isWaiting = !!why;
      if (why) this.dropRuns();
      this.announce();
    }
    return this.isWaiting;
  }

  private start(program: Prepared, setting: Setting, engineView: EngineView): void {
    this.dropNext();
    const run = new Run(program, setting, this);
    const isNew = program !== this.shown?.program;
    const noteEnd = isNew ? this.noteStart(run) : undefined;
    this.next = run;
    this.starting = inTurn(async () => {
      // Without the inspector a program still runs, but nothing is known of its calls.
      const inspector = await loadScript("inspector").catch(() => undefined);
      run.recording = await inspector?.recordProgram(setting.background).catch(() => undefined);
      if (run.isDisposed) return;
      const { element } = this.stage;
      await run.start(element.isConnected ? element : undefined, engineView.send("time"));
      if (!run.isDisposed) this.show(run);
    }).then(async () => {
      noteEnd?.();
      if (run.isDisposed) return;
      // A heavy shader's findings are not waited for.
      await Promise.race([this.look(run), new Promise((go) => setTimeout(go, lookInterval))]);
      if (run !== this.shown || this.next) return;
      this.starting = undefined;
      // Its first frame may lack what it is still getting ready.
      if (run.moves) this.later("look", lookInterval, () => this.look(run));
    });
  }

  /**
   * Saves that an edited program has begun, so that after a killed tab it is not run again unasked.
   * What it returns saves how that went.
   */
  private noteStart(run: Run): (() => void) | undefined {
    const { controller } = this;
    const { editing, showing, step } = controller;
    const { reader } = editing.layers;
    if (!showing || reader.program !== run.program.text) return undefined;
    editing.note({ mayHang: true });
    return () => {
      const layers = showing.work.steps.get(step);
      if (layers?.reader !== reader) return;
      const mayHang = run.failure === "hung";
      const works = !run.isDisposed && !run.exception && layers.goodReader?.scene === reader.scene;
      const found = works ? { mayHang, goodReader: reader } : { mayHang };
      if (editing.layers === layers) editing.note(found);
      else showing.work.steps.set(step, { ...layers, ...found });
    };
  }

  private show(run: Run): void {
    const hadFocus = this.shown?.frame?.matches(":focus-within");
    this.shown?.dispose();
    this.shown = run;
    this.next = undefined;
    this.stage.keepPicture(run);
    if (run.frame?.parentNode === this.stage.element) run.frame.inert = false;
    else run.sleep();
    if (hadFocus) this.controller.host.focus({ preventScroll: true });
    this.announce();
  }

  private async look(run: Run): Promise<void> {
    if (run === this.shown && (await run.look())) this.announce(false);
  }

  private tick(done: Promise<void>): void {
    const ticking = done.then(() => {
      if (this.ticking === ticking) this.ticking = undefined;
    });
    this.ticking = ticking;
  }

  /** While the picture has the focus, and not the frame inside it. */
  private passOn(event: KeyboardEvent): void {
    const { type, key, code, keyCode, shiftKey, repeat, ctrlKey, metaKey, altKey } = event;
    const { shown } = this;
    const isPages = /^(Tab|Escape|Page|F\d)/.test(key) || ctrlKey || metaKey || altKey;
    if (!shown?.frame || !shown.listensForKeys || isPages) return;
    event.preventDefault();
    // A slide deck listens for the same keys.
    event.stopPropagation();
    const passed = { type: type as "keydown" | "keyup", key, code, keyCode, shiftKey, repeat };
    this.tick(shown.order({ keys: [passed] }));
  }

  /** With `isNewPicture`, the inspector reads it again. */
  private announce(isNewPicture = true): void {
    this.version++;
    if (isNewPicture) this.controller.engineView?.refresh();
    else this.controller.onChange();
  }

  /** Does nothing if that timer is already set. */
  private later(timer: Timer, milliseconds: number, act: () => void): void {
    if (this.timers.has(timer)) return;
    const run = (): void => {
      this.timers.delete(timer);
      act();
    };
    this.timers.set(timer, setTimeout(run, milliseconds));
  }

  private sleep(): void {
    const { shown } = this;
    if (!shown?.frame) return;
    this.stage.keepPicture(shown);
    shown.sleep();
    this.announce();
  }

  private dropNext(): void {
    this.next?.dispose();
    this.next = this.starting = undefined;
  }

  private dropRuns(): void {
    this.dropNext();
    this.shown?.dispose();
    this.shown = undefined;
    this.stage.keepPicture(undefined);
    leavePlace(this);
  }

  private clear(): void {
    if (!this.read) return;
    this.dropRuns();
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.timers.clear();
    this.stage.element.remove();
    this.read = this.runnable = this.syntaxError = undefined;
    this.isWaiting = false;
  }
}
