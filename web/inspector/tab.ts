import type { TemplateResult } from "lit";
import type { Point } from "../engine/messages";
import type { EngineView } from "../view/engine-view";
import type { Overlay } from "./overlay";
import type { PixelReading } from "./probe";

/** What the tabs share. */
export interface TabContext {
  readonly engineView: EngineView;
  readonly overlay: Overlay;
  /** The chosen pixel, as the view now stands. */
  readPixel(): PixelReading;
  /** In the screen's own pixels, from the top left. */
  choosePixel(pixel: Point): void;
  followVertex(object: string, index: number): void;
  /** Makes a handler that changes a tab's state, and then shows the tab afresh. */
  change<Args extends unknown[]>(act: (...args: Args) => void): (...args: Args) => void;
}

export interface Tab {
  readonly title: string;
  /** Asks the engine what it needs to, marks the overlay, and gives the tab's content. */
  show(context: TabContext): TemplateResult;
}
