import { reasonOf, ViewError } from "../errors";
import { Bridge } from "./bridge";
import { outOfMemory } from "./commands";
import { DrawingBuffer } from "./drawing-buffer";
import type { Pixels } from "./messages";

/** What the engine needs of a view. */
export interface Drawable {
  readonly visible: boolean;
  /** Whether it has something new to draw, or is moving. */
  readonly wantsFrame: boolean;
  /**
   * Reads its size from the page. All views do this before any draws, so layout is worked out once.
   */
  measure(): void;
  frame(now: number): void;
  draw(): void;
  /** Called once, before the `refresh` that follows a lost context. */
  onContextLost(): void;
  /** Its picture is out of date, or the state of the context has changed. */
  refresh(): void;
  /** Shows the GL canvas itself, or with null goes back to showing copies of it. */
  showCanvas(canvas: HTMLCanvasElement | null): void;
}

/**
 * The page's one engine, GL canvas and frame loop. Browsers allow a page only a handful of contexts,
 * so views take turns on this one and copy the result. A view that is alone on screen is handed the
 * canvas itself, which saves the copy.
 */
export class Engine {
  private static starting: Promise<Engine> | undefined;

  static shared(): Promise<Engine> {
    Engine.starting ??= Bridge.start().then(
      (bridge) => new Engine(bridge),
      (cause: unknown) => {
        if (cause instanceof RangeError) throw ViewError.saying(outOfMemory);
        throw ViewError.saying(
          "This picture needs WebAssembly, which this browser lacks, has turned off, or is " +
            `forbidden by the page to use. (${reasonOf(cause)})`,
        );
      },
    );
    return Engine.starting;
  }

  // It starts at 1 × 1, which is quick to make. The first picture resizes it anyway.
  readonly canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  readonly hasWebGl: boolean;
  readonly buffer: DrawingBuffer;
  contextLost = false;

  readonly gl: WebGLRenderingContext | null;
  private readonly views = new Set<Drawable>();
  private holder: Drawable | undefined;
  private lastDrawn: Drawable | undefined;
  private frameRequested = false;

  private constructor(readonly bridge: Bridge) {
    this.hasWebGl = bridge.startRendering(this.canvas);
    this.gl = this.hasWebGl
      ? (this.canvas.getContext("webgl2") ?? this.canvas.getContext("webgl"))
      : null;
    this.buffer = new DrawingBuffer(this.canvas, this.gl);
    this.canvas.addEventListener("webglcontextlost", (event) => {
      // Unless the event is cancelled, the browser never restores the context.
      event.preventDefault();
      this.noticeLoss();
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      // After a real reset of the GPU, Chromium copies nothing from the canvas until it is resized.
      this.canvas.width = 1;
      this.setContextLost(!bridge.startRendering(this.canvas));
    });
    // Zooming and rescaled slides change the pixel ratio without changing any element's size.
    addEventListener("resize", () => this.refreshAll());
    document.addEventListener("visibilitychange", () => this.refreshAll());
    addEventListener("beforeprint", () => {
      this.lendCanvasTo(undefined);
      for (const view of this.views) view.draw();
    });
  }

  join(view: Drawable): void {
    this.views.add(view);
    this.wake();
  }

  leave(view: Drawable): void {
    this.views.delete(view);
    if (this.holder === view) {
      this.holder = undefined;
      view.showCanvas(null);
    }
  }

  /**
   * Checks for a lost context. Its event comes late, and until then every shader would seem not to
   * compile.
   */
  noticeLoss(): void {
    if (this.contextLost || !this.gl?.isContextLost()) return;
    this.bridge.stopRendering();
    for (const view of this.views) view.onContextLost();
    this.setContextLost(true);
  }

  /** Asks for a frame if any view needs one. */
  wake(): void {
    if (this.frameRequested || !this.onScreen().some((each) => each.wantsFrame)) return;
    this.frameRequested = true;
    requestAnimationFrame((now) => this.frame(now));
  }

  /** Gets the canvas ready for a view's picture, which may have to do with fewer pixels. */
  prepare(view: Drawable, wanted: Pixels): { held: boolean; granted: Pixels } {
    if (this.views.size === 1 && this.views.has(view)) this.lendCanvasTo(view);
    if (this.holder !== view) this.lendCanvasTo(undefined);
    const held = this.holder === view;
    const granted = this.buffer.fit(wanted, held);
    this.lastDrawn = view;
    // Once the page has had a chance to paint, the browser may have cleared the drawing buffer.
    queueMicrotask(() => {
      this.lastDrawn = undefined;
    });
    return { held, granted };
  }

  /** Whether the canvas is sure to hold this view's last frame. */
  stillShows(view: Drawable): boolean {
    return this.lastDrawn === view;
  }

  private onScreen(): Drawable[] {
    return [...this.views].filter((each) => each.visible);
  }

  private frame(now: number): void {
    const onScreen = this.onScreen();
    const due = onScreen.filter((each) => each.wantsFrame);
    for (const view of due) view.measure();
    if (due.length > 0) this.lendCanvasTo(onScreen.length === 1 ? onScreen[0] : undefined);
    for (const view of due) {
      try {
        view.frame(now);
      } catch (cause) {
        // One view's trouble must not stop the loop for the others.
        reportError(cause);
      }
    }
    this.frameRequested = false;
    this.wake();
  }

  private lendCanvasTo(view: Drawable | undefined): void {
    const previous = this.holder;
    if (previous === view) return;
    this.holder = undefined;
    previous?.showCanvas(null);
    // The view that loses the canvas needs a copy of its picture to show instead.
    if (this.views.size > 1) previous?.draw();
    else this.wake();
    this.holder = view;
    view?.showCanvas(this.canvas);
  }

  private setContextLost(lost: boolean): void {
    this.contextLost = lost;
    this.refreshAll();
  }

  private refreshAll(): void {
    for (const view of this.views) view.refresh();
  }
}
