import { html, nothing, render, type TemplateResult } from "lit";
import type { Description } from "../engine/description";
import type { Point } from "../engine/messages";
import { reasonOf } from "../errors";
import { clockWords } from "../panels/clock-words";
import type { Tool } from "../panels/tools";
import type { Controller } from "../view/controller";
import type { EngineView } from "../view/engine-view";
import { centerOf, contextLost, flipped, pixelAt } from "./capture";
import { type InspectorModule, startInspector } from "./frame";
import { FrameTab } from "./frame-tab";
import { Overlay } from "./overlay";
import { hint } from "./parts";
import { PixelTab } from "./pixel-tab";
import { Reading } from "./reading";
import { StepTab } from "./step-tab";
import { adoptStyles } from "./styles";
import type { ChosenPixel, StepTarget, Tab, TabContext } from "./tab";
import { TreeTab } from "./tree-tab";
import { VertexTab } from "./vertex-tab";
import { whyTab } from "./why-tab";

// A drag changes the view many times a second, and each reading waits for the GPU.
const refreshInterval = 90;
const clickSlack = 6;
// In CSS pixels. A line is one pixel wide, which nobody could hit.
const lineReach = 3;

/** The `inspector` panel: its tabs, the pixel that they share, and when to read the view again. */
export class InspectorPanel implements Tool, TabContext {
  readonly overlay = new Overlay();

  private readonly vertexTab = new VertexTab();
  private readonly stepTab = new StepTab();
  private readonly tabs: Tab[] = [
    new PixelTab(),
    this.vertexTab,
    this.stepTab,
    new FrameTab(),
    new TreeTab(),
    whyTab,
  ];
  private open = this.tabs[0] as Tab;
  /**
   * From the picture's middle, as a share of its shorter side. That is how a scene is fitted, so it
   * stays on its object when the picture is resized.
   */
  private place: Point | undefined;
  private snap = false;
  /** After a click, the arrow keys are to step, and not to steer the scene. */
  private takesKeys = false;
  private module: InspectorModule | undefined;
  private current: Reading | undefined;
  /** What the open tab last had to show. */
  private content: TemplateResult | undefined;
  private seen: { description?: Description; size?: string; request?: unknown; step?: number } = {};
  private timer: number | undefined;
  private listening: AbortController | undefined;

  constructor(
    private readonly container: HTMLElement,
    private readonly controller: Controller,
    root: ShadowRoot,
  ) {
    adoptStyles(root);
    // What is stale belongs to an earlier reading, which can no longer be asked anything.
    const holdIfStale = (event: Event): void => {
      if (!(event.target as Element).closest(".stale") || (event as KeyboardEvent).key === "Tab")
        return;
      event.stopPropagation();
      event.preventDefault();
    };
    for (const type of ["keydown", "click", "input", "change"])
      container.addEventListener(type, holdIfStale, true);
    startInspector().then(
      (module) => {
        this.module = module;
        if (this.listening) this.readAgain();
      },
      (cause: unknown) => this.fail(cause),
    );
  }

  get engineView(): EngineView {
    return this.controller.engineView as EngineView;
  }

  get reading(): Reading {
    this.current ??= new Reading(
      this.module as InspectorModule,
      this.engineView,
      () => this.refresh(),
      (cause) => this.fail(cause),
    );
    return this.current;
  }

  get edit(): TabContext["edit"] {
    const { controller } = this;
    if (!controller.hasEditor) return undefined;
    return (place) => {
      this.freeze();
      controller.editorBelow = place;
      controller.onChange();
    };
  }

  update(): void {
    const { picture, showing } = this.controller;
    const { description } = this.engineView;
    const size = JSON.stringify(picture.size);
    if (description === this.seen.description && size === this.seen.size) return;
    if (showing !== this.seen.request || description.step !== this.seen.step) {
      this.place = undefined;
      for (const tab of this.tabs) tab.forget?.();
    }
    this.seen = { description, size, request: showing, step: description.step };
    this.listening ??= this.listen();
    this.overlay.canvas.remove();
    this.container.ariaBusy = "true";
    this.timer ??= setTimeout(() => this.readAgain(), refreshInterval);
  }

  hide(): void {
    this.dropReading();
    this.listening?.abort();
    this.listening = this.seen.description = undefined;
    this.overlay.canvas.remove();
  }

  chosenPixel(): ChosenPixel {
    const { engineView } = this;
    const { width, height } = engineView.picture.size;
    this.place ??= this.shareOf(this.somethingDrawn());
    // The nudge keeps a point that is on a pixel's edge from being rounded into the one before.
    const along = (share: number, side: number): number =>
      Math.min(Math.max(side / 2 + share * Math.min(width, height) + 1e-6, 0), side - 1e-6);
    const pixel = pixelAt(engineView, {
      x: along(this.place.x, width),
      y: along(this.place.y, height),
    });
    return { pixel, point: centerOf(engineView, pixel) };
  }

  readPixel(): ReturnType<TabContext["readPixel"]> {
    const { engineView } = this;
    const { pixel: chosen } = this.chosenPixel();
    const reach = this.snap ? Math.floor(lineReach * engineView.picture.pixelRatio.x) : 0;
    const history = this.reading.history(chosen, reach);
    if (!history) return undefined;
    const pixel = flipped(engineView, { x: history.pixel[0], y: history.pixel[1] });
    return { pixel, point: centerOf(engineView, pixel), history };
  }

  choosePixel(pixel: Point): void {
    const { pixelWidth, pixelHeight } = this.controller.picture.size;
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= pixelWidth || pixel.y >= pixelHeight) return;
    this.choose(centerOf(this.engineView, pixel), false);
    this.refresh();
  }

  followVertex(object: string, index: number): void {
    this.vertexTab.chosen = { object, index };
    this.switchTo(this.vertexTab);
  }

  step(target: StepTarget, pixel?: Point): void {
    if (pixel) this.choose(centerOf(this.engineView, pixel), false);
    this.freeze();
    this.stepTab.target = target;
    this.switchTo(this.stepTab);
  }

  freeze(): void {
    if (!this.moving) return;
    this.controller.seek(this.reading.time);
    // The picture is now the one that was read, so there is no need to read it again.
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  change<Args extends unknown[]>(act: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      act(...args);
      this.refresh();
    };
  }

  get moving(): boolean {
    return this.engineView.moving;
  }

  private listen(): AbortController {
    const listening = new AbortController();
    const { picture } = this.controller;
    let pressed: PointerEvent | undefined;
    const onDown = (event: PointerEvent): void => {
      pressed = event;
    };
    const onUp = (event: PointerEvent): void => {
      if (!pressed || event.button !== 0) return;
      const moved = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY);
      if (moved > clickSlack) return;
      // The pixel would be something else by the time that it had been read.
      if (this.moving) this.controller.paused = true;
      this.choose(picture.pointOf(event), true);
      this.takesKeys = true;
      this.readAgain();
    };
    picture.element.addEventListener("pointerdown", onDown, { signal: listening.signal });
    picture.element.addEventListener("pointerup", onUp, { signal: listening.signal });
    return listening;
  }

  private shareOf({ x, y }: Point): Point {
    const { width, height } = this.controller.picture.size;
    const shorter = Math.min(width, height);
    return { x: (x - width / 2) / shorter, y: (y - height / 2) / shorter };
  }

  private choose(point: Point, snap: boolean): void {
    this.freeze();
    this.place = this.shareOf(point);
    this.snap = snap;
    this.vertexTab.chosen = undefined;
    this.stepTab.target = {};
  }

  /** So that the panel opens on an example, and not on an empty page. */
  private somethingDrawn(): Point {
    const [left, top, width, height] = this.reading.camera.viewport;
    const spiral = (turn: number): Point => {
      const radius = 0.07 * Math.sqrt(turn + 0.3) * Math.min(width, height);
      const goldenAngle = 2.4;
      return {
        x: left + width / 2 + radius * Math.cos(turn * goldenAngle - 1),
        y: top + height / 2 + radius * Math.sin(turn * goldenAngle - 1),
      };
    };
    this.snap = true;
    // Each try draws the scene, and its shaders may be what made the browser reset its graphics.
    const until = this.engineView.suspended ? 0 : performance.now() + 300;
    for (let turn = 0; turn < 32 && performance.now() < until; turn++) {
      if (this.engineView.send("pick", spiral(turn)) !== null) return spiral(turn);
    }
    return spiral(0);
  }

  private switchTo(tab: Tab): void {
    if (tab !== this.open) this.content = undefined;
    this.open = tab;
    if (this.moving) this.readAgain();
    else this.refresh();
    this.container.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')?.focus();
  }

  private dropReading(): void {
    clearTimeout(this.timer);
    this.current?.close();
    this.timer = this.current = undefined;
  }

  private readAgain(): void {
    this.dropReading();
    this.refresh();
  }

  private fail(cause: unknown): void {
    this.draw(hint(reasonOf(cause)));
    this.container.ariaBusy = "false";
  }

  private refresh(): void {
    if (!this.controller.engineView || !this.module) return;
    // The view has changed since it was read.
    if (this.timer !== undefined) this.dropReading();
    const { picture } = this.controller;
    if (!this.current) this.engineView.drawIfStale();
    this.overlay.reset(picture.size);
    const { reading } = this;
    const content = reading.showing(() => this.open.show(this));
    this.content = content ?? (reading.busy ? this.content : hint(contextLost));
    this.draw(this.content ?? hint("Working…"));
    if (content) {
      this.open.shown?.(this.container, this.takesKeys);
      this.takesKeys = false;
    }
    if (this.moving) this.overlay.canvas.remove();
    else picture.element.append(this.overlay.canvas);
    this.container.ariaBusy = String(this.timer !== undefined || reading.busy);
    this.container.querySelector(".findings")?.classList.toggle("stale", !content && reading.busy);
  }

  private draw(content: TemplateResult): void {
    const { title } = this.open;
    const note =
      this.current && this.controller.engineView && this.moving ? this.movingNote() : nothing;
    render(
      html`${this.tabList()}<div class="findings" role="tabpanel" aria-label=${title}>${note}${content}</div>`,
      this.container,
    );
  }

  private movingNote(): TemplateResult {
    const pause = (): void => {
      this.controller.paused = true;
      this.dropReading();
      this.switchTo(this.open);
    };
    return html`<p class="moving">
      <span>The scene has moved on since this was read, at ${this.reading.time.toFixed(1)} s.</span>
      <button @click=${pause}>${clockWords(this.engineView.description).stop} and read</button>
    </p>`;
  }

  private tabList(): TemplateResult {
    const { tabs, open } = this;
    const onKey = (event: KeyboardEvent): void => {
      const at = tabs.indexOf(open);
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[
        event.key
      ];
      if (to === undefined) return;
      event.preventDefault();
      this.switchTo(tabs.at(to) ?? open);
    };
    return html`<div class="inspector-tabs" role="tablist" aria-label="Inspector" @keydown=${onKey}>
      ${tabs.map(
        (tab) =>
          html`<button role="tab" aria-selected=${tab === open} tabindex=${tab === open ? 0 : -1} @click=${() => this.switchTo(tab)}>${tab.title}</button>`,
      )}
    </div>`;
  }
}
