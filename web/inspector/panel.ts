import { html, nothing, render, type TemplateResult } from "lit";
import type { Point, Size } from "../engine/messages";
import { reasonOf } from "../errors";
import type { Tool } from "../panels/tools";
import { type InspectorModule, startInspector } from "./frame";
import { FrameTab } from "./frame-tab";
import { Overlay } from "./overlay";
import { hint } from "./parts";
import { PixelTab } from "./pixel-tab";
import { centerOf, flipped, pixelAt, ratioOf } from "./pixels";
import type { Pair } from "./questions";
import { Reading } from "./reading";
import { askScene } from "./scene";
import { StateTab } from "./state-tab";
import { StepTab } from "./step-tab";
import { adoptStyles } from "./styles";
import type { Subject } from "./subject";
import type { ChosenPixel, StepTarget, Tab, TabContext } from "./tab";
import { tabList } from "./tab-list";
import { VertexTab } from "./vertex-tab";
import { whyTab } from "./why-tab";

// A drag changes the view many times a second, and each reading waits for the GPU.
const refreshInterval = 90;
const clickSlack = 6;
// In CSS pixels. A line is one pixel wide, which nobody could hit.
const lineReach = 3;

/** The inspector's tabs, the pixel that they share, and when to read the picture again. */
export class InspectorPanel implements Tool, TabContext {
  readonly overlay = new Overlay();

  private readonly vertexTab = new VertexTab();
  private readonly stepTab = new StepTab();
  private readonly stateTab = new StateTab();
  private readonly tabs: Tab[];
  private open: Tab = new PixelTab();
  /** The pass whose render target is looked at, and the place on the canvas to go back to. */
  private entered: { pass: number; size: string; from: Point | undefined } | undefined;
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
  private seen: { picture?: unknown; size?: string; scene: unknown[] } = { scene: [] };
  private timer: number | undefined;
  private listening: AbortController | undefined;

  constructor(
    private readonly container: HTMLElement,
    readonly subject: Subject,
    root: ShadowRoot,
    sceneTabs: Tab[] = [],
  ) {
    this.tabs = [
      this.open,
      this.vertexTab,
      this.stepTab,
      new FrameTab(),
      this.stateTab,
      ...sceneTabs,
      whyTab,
    ];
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

  get reading(): Reading {
    if (!this.current) {
      this.current = new Reading(
        this.module as InspectorModule,
        this.subject,
        () => this.refresh(),
        (cause) => this.fail(cause),
      );
      this.current.enter(this.entered?.pass);
      // In another frame, that pass may draw into something else.
      const { pixelWidth, pixelHeight } = this.current.size;
      if (
        this.entered &&
        (this.current.pass === undefined || this.entered.size !== `${pixelWidth} ${pixelHeight}`)
      ) {
        this.current.enter(undefined);
        [this.place, this.entered] = [this.entered.from, undefined];
      }
    }
    return this.current;
  }

  update(): void {
    const [picture, ...scene] = this.subject.version;
    const size = JSON.stringify(this.subject.size);
    if (picture === this.seen.picture && size === this.seen.size) return;
    if (scene.some((each, i) => each !== this.seen.scene[i])) {
      this.place = this.entered = undefined;
      for (const tab of this.tabs) tab.forget?.();
    }
    this.seen = { picture, size, scene };
    this.listening ??= this.listen();
    this.overlay.canvas.remove();
    this.container.ariaBusy = "true";
    this.timer ??= setTimeout(() => this.readAgain(), refreshInterval);
  }

  /** The picture is the same, but has stopped or begun to move. */
  showAgain(): void {
    if (this.current && this.timer === undefined) queueMicrotask(() => this.refresh());
  }

  openWhy(): void {
    this.open = whyTab;
    this.content = undefined;
    if (this.current) this.refresh();
  }

  /** Opens Step on what shows at a point of the picture. */
  stepAt(point: Point): void {
    this.place = this.shareOf(point);
    this.snap = false;
    this.stepTab.target = {};
    this.open = this.stepTab;
    this.content = undefined;
    if (this.moving) this.subject.stop();
    this.readAgain();
  }

  hide(): void {
    this.dropReading();
    this.listening?.abort();
    this.listening = this.seen.picture = undefined;
    this.overlay.canvas.remove();
  }

  chosenPixel(): ChosenPixel {
    const { size } = this.reading;
    const { width, height } = size;
    this.place ??= this.shareOf(this.somethingDrawn());
    // The nudge keeps a point that is on a pixel's edge from being rounded into the one before.
    const along = (share: number, side: number): number =>
      Math.min(Math.max(side / 2 + share * Math.min(width, height) + 1e-6, 0), side - 1e-6);
    const pixel = pixelAt(size, {
      x: along(this.place.x, width),
      y: along(this.place.y, height),
    });
    return { pixel, point: centerOf(size, pixel) };
  }

  readPixel(): ReturnType<TabContext["readPixel"]> {
    const { size } = this.reading;
    const { pixel: chosen } = this.chosenPixel();
    const reach = this.snap ? Math.floor(lineReach * ratioOf(size).x) : 0;
    const history = this.reading.history(chosen, reach);
    if (!history) return undefined;
    const pixel = flipped(size, { x: history.pixel[0], y: history.pixel[1] });
    return { pixel, point: centerOf(size, pixel), history };
  }

  choosePixel(pixel: Point): void {
    const { pixelWidth, pixelHeight } = this.reading.size;
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= pixelWidth || pixel.y >= pixelHeight) return;
    this.choose(centerOf(this.reading.size, pixel), false);
    this.refresh();
  }

  followVertex(object: string, index: number, instance = 0): void {
    this.vertexTab.chosen = { object, index, instance };
    this.switchTo(this.vertexTab);
  }

  showState(object: string): void {
    this.enterPass(undefined);
    this.freeze();
    this.stateTab.chosen = { object };
    this.switchTo(this.stateTab);
  }

  enterPass(pass: number | undefined, pixel?: Pair): void {
    if (pass === this.reading.pass && !pixel) return;
    this.freeze();
    const from = this.entered ? this.entered.from : this.place;
    this.reading.enter(pass);
    const { pixelWidth, pixelHeight } = this.reading.size;
    this.entered =
      pass === undefined ? undefined : { pass, from, size: `${pixelWidth} ${pixelHeight}` };
    for (const tab of this.tabs) tab.forget?.();
    this.place = pass === undefined ? from : undefined;
    if (pixel) this.chooseAsGl(pixel);
    this.switchTo(this.open === this.stepTab ? this.open : (this.tabs[0] as Tab));
  }

  step(target: StepTarget, pixel?: Pair): void {
    if (pixel) this.chooseAsGl(pixel);
    this.freeze();
    this.stepTab.target = target;
    this.switchTo(this.stepTab);
  }

  freeze(): void {
    if (!this.moving) return;
    this.subject.stop(this.reading.still);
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
    return this.subject.moving;
  }

  private listen(): AbortController {
    const listening = new AbortController();
    let pressed: PointerEvent | undefined;
    this.subject.onPointer((event, point) => {
      if (event.type === "pointerdown") pressed = event;
      if (event.type === "pointerdown" || !pressed || event.button !== 0) return;
      const moved = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY);
      pressed = undefined;
      if (moved > clickSlack) return;
      // The pixel would be something else by the time that it had been read.
      const isStale = this.moving;
      if (isStale) this.subject.stop();
      this.choose(point, true);
      this.takesKeys = true;
      if (isStale || this.subject.scene) this.readAgain();
      else this.refresh();
    }, listening.signal);
    return listening;
  }

  private shareOf({ x, y }: Point): Point {
    const { width, height } = this.subject.size;
    const shorter = Math.min(width, height);
    return { x: (x - width / 2) / shorter, y: (y - height / 2) / shorter };
  }

  private choose(point: Point, snap: boolean): void {
    this.freeze();
    this.place = this.shareOf(point);
    this.snap = snap;
    this.vertexTab.chosen = this.stateTab.chosen = undefined;
    this.stepTab.target = {};
  }

  private chooseAsGl([x, y]: Pair): void {
    const { size } = this.reading;
    this.choose(centerOf(size, flipped(size, { x, y })), false);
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
    const points = Array.from({ length: 32 }, (_, turn) => spiral(turn));
    return this.subject.somethingDrawn(this.reading, points) ?? spiral(0);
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
    if (!this.listening || !this.module) return;
    // The picture has changed since it was read.
    if (this.timer !== undefined) this.dropReading();
    const { reading, subject, overlay } = this;
    overlay.reset(sharp(reading.size));
    const content = reading.showing(() => {
      // Where the canvas does not show the picture that is read, the overlay must.
      const covers = reading.pass !== undefined || subject.hasMovedOn;
      const seen = covers || (!subject.scene && this.open !== whyTab) ? reading.seen : null;
      if (seen && covers) overlay.image(seen);
      return seen === undefined ? undefined : this.open.show(this);
    });
    this.content = content ?? (reading.busy ? this.content : hint(subject.absence));
    this.draw(this.content ?? hint("Working…"));
    if (content) {
      this.open.shown?.(this.container, this.takesKeys);
      this.takesKeys = false;
    }
    if (this.moving) overlay.canvas.remove();
    else subject.overlayParent.append(overlay.canvas);
    this.container.ariaBusy = String(this.timer !== undefined || reading.busy);
    this.container.querySelector(".findings")?.classList.toggle("stale", !content && reading.busy);
  }

  private draw(content: TemplateResult): void {
    const { current, open } = this;
    const note = !current
      ? nothing
      : this.moving
        ? this.subject.movingNote(current, () => this.stopAndRead())
        : current.pass !== undefined && this.passNote(current);
    render(
      html`${tabList(this.tabs, open, (tab) => this.switchTo(tab))}
        <div class="findings" role="tabpanel" aria-label=${open.title}>${note || nothing}${content}</div>`,
      this.container,
    );
  }

  private stopAndRead(): void {
    this.subject.stop();
    this.dropReading();
    this.switchTo(this.open);
  }

  private passNote({ size, pass = 0 }: Reading): TemplateResult {
    const { scene } = this.subject;
    const name = scene ? html`<b><bdi>${askScene(scene, "camera", { pass }).name}</bdi></b>, ` : "";
    return html`<p class="moving">
      <span>This is ${name}a render target of ${size.pixelWidth} × ${size.pixelHeight}, stretched over the canvas.</span>
      <button @click=${() => this.enterPass(undefined)}>Back to the canvas</button>
    </p>`;
  }
}

/** Marks must be sharp, however few pixels the picture has. */
function sharp(size: Size): Size {
  const ratio = ratioOf(size);
  if (Math.min(ratio.x, ratio.y) >= 0.99) return size;
  const [pixelWidth, pixelHeight] = [size.width, size.height].map((side) =>
    Math.ceil(side * devicePixelRatio),
  ) as Pair;
  return { ...size, pixelWidth, pixelHeight };
}
