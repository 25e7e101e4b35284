import { html, nothing, render, type TemplateResult } from "lit";
import type { Description } from "../engine/description";
import type { Point } from "../engine/messages";
import { clockWords } from "../panels/clock-words";
import type { Tool } from "../panels/tools";
import type { Controller } from "../view/controller";
import type { EngineView } from "../view/engine-view";
import { FrameTab } from "./frame-tab";
import { Overlay } from "./overlay";
import { PixelTab } from "./pixel-tab";
import { type PixelReading, readPixel } from "./probe";
import { ask } from "./questions";
import { adoptStyles } from "./styles";
import type { Tab, TabContext } from "./tab";
import { TreeTab } from "./tree-tab";
import { VertexTab } from "./vertex-tab";
import { WatchTab } from "./watch-tab";
import { whyTab } from "./why-tab";

// A drag changes the view many times a second, and each reading waits for the GPU.
const refreshInterval = 90;
const clickSlack = 6;

/** The `inspector` panel: its tabs, the pixel that they share, and when to read the view again. */
export class InspectorPanel implements Tool, TabContext {
  readonly overlay = new Overlay();

  private readonly pixelTab = new PixelTab();
  private readonly vertexTab = new VertexTab();
  private readonly tabs: Tab[] = [
    this.pixelTab,
    this.vertexTab,
    new WatchTab(),
    new FrameTab(),
    new TreeTab(),
    whyTab,
  ];
  private open: Tab = this.pixelTab;
  private point: Point | undefined;
  private snap = false;
  private reading: PixelReading | undefined;
  private seen: { description?: Description; size?: string; request?: unknown; step?: number } = {};
  private timer: number | undefined;
  private listening: AbortController | undefined;

  constructor(
    private readonly container: HTMLElement,
    private readonly controller: Controller,
    root: ShadowRoot,
  ) {
    adoptStyles(root);
  }

  get engineView(): EngineView {
    return this.controller.engineView as EngineView;
  }

  update(): void {
    const { picture, showing } = this.controller;
    const { description } = this.engineView;
    const size = JSON.stringify(picture.size);
    if (description === this.seen.description && size === this.seen.size) return;
    if (showing !== this.seen.request || description.step !== this.seen.step)
      this.point = undefined;
    this.seen = { description, size, request: showing, step: description.step };
    this.listening ??= this.listen();
    this.overlay.canvas.remove();
    this.container.ariaBusy = "true";
    this.timer ??= setTimeout(() => this.refresh(), refreshInterval);
  }

  hide(): void {
    clearTimeout(this.timer);
    this.listening?.abort();
    this.timer = this.listening = this.seen.description = undefined;
    this.overlay.canvas.remove();
    if (this.controller.engineView) ask(this.engineView, "release", {});
  }

  readPixel(): PixelReading {
    const { width, height } = this.controller.picture.size;
    if (!this.point || this.point.x >= width || this.point.y >= height)
      this.point = this.somethingDrawn();
    this.reading ??= readPixel(
      this.engineView,
      this.controller.picture.pixelRatio,
      this.point,
      this.snap,
    );
    return this.reading;
  }

  choosePixel({ x, y }: Point): void {
    const { pixelRatio, size } = this.controller.picture;
    if (x < 0 || y < 0 || x >= size.pixelWidth || y >= size.pixelHeight) return;
    this.choose({ x: (x + 0.5) / pixelRatio.x, y: (y + 0.5) / pixelRatio.y }, false);
  }

  followVertex(object: string, index: number): void {
    this.vertexTab.chosen = { object, index };
    this.switchTo(this.vertexTab);
  }

  change<Args extends unknown[]>(act: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      act(...args);
      this.refresh();
    };
  }

  private get moving(): boolean {
    return this.engineView.description.moves && !this.engineView.description.paused;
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
      if (moved <= clickSlack) this.choose(picture.pointOf(event), true);
    };
    picture.element.addEventListener("pointerdown", onDown, { signal: listening.signal });
    picture.element.addEventListener("pointerup", onUp, { signal: listening.signal });
    return listening;
  }

  private choose(point: Point, snap: boolean): void {
    this.point = { x: Math.max(point.x, 0), y: Math.max(point.y, 0) };
    this.snap = snap;
    this.vertexTab.chosen = undefined;
    // The pixel would be something else by the time that it had been read.
    if (this.moving) this.controller.paused = true;
    this.refresh();
  }

  /** So that the panel opens on an example, and not on an empty page. */
  private somethingDrawn(): Point {
    const [left, top, width, height] = ask(this.engineView, "scene", {}).viewport;
    const spiral = (turn: number): Point => {
      const radius = 0.07 * Math.sqrt(turn + 0.3) * Math.min(width, height);
      const goldenAngle = 2.4;
      return {
        x: left + width / 2 + radius * Math.cos(turn * goldenAngle - 1),
        y: top + height / 2 + radius * Math.sin(turn * goldenAngle - 1),
      };
    };
    this.snap = true;
    const candidates = Array.from({ length: this.engineView.suspended ? 0 : 32 }, (_, turn) =>
      spiral(turn),
    );
    return candidates.find((point) => this.engineView.send("pick", point) !== null) ?? spiral(0);
  }

  private switchTo(tab: Tab): void {
    this.open = tab;
    this.refresh();
    this.container.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
  }

  private refresh(): void {
    clearTimeout(this.timer);
    this.timer = this.reading = undefined;
    if (!this.controller.engineView) return;
    const { picture } = this.controller;
    this.engineView.drawIfStale();
    this.overlay.reset(picture.size);
    const content = this.open.show(this);
    render(
      html`${this.tabList()}
        <div class="findings" role="tabpanel" aria-label=${this.open.title}>${this.moving ? this.movingNote() : nothing}${content}</div>`,
      this.container,
    );
    if (this.moving) this.overlay.canvas.remove();
    else picture.element.append(this.overlay.canvas);
    this.container.ariaBusy = String(this.timer !== undefined);
  }

  private movingNote(): TemplateResult {
    const pause = (): void => {
      this.controller.paused = true;
      this.switchTo(this.open);
    };
    return html`<p class="moving">
      <span>The scene has moved on since this was read, at ${this.engineView.time.toFixed(1)} s.</span>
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
