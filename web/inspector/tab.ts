import type { TemplateResult } from "lit";
import type { Point } from "../engine/messages";
import type { Overlay } from "./overlay";
import type { Pair, PixelHistory } from "./questions";
import type { Reading, RunPlace } from "./reading";
import type { Subject } from "./subject";

export interface ChosenPixel {
  /** In the picture's own pixels, from the top left. */
  pixel: Point;
  /** Its centre, in CSS pixels. */
  point: Point;
}

/** Where Step is to open: a run, and in it a moment or the last write of a variable. */
export interface StepTarget {
  /** Left out, it is a fragment of the chosen pixel: the one that is seen, or this object's. */
  place?: RunPlace;
  object?: string;
  moment?: number;
  variable?: string;
}

/** What the tabs share. */
export interface TabContext {
  readonly subject: Subject;
  readonly overlay: Overlay;
  readonly reading: Reading;
  /** Then nothing is shown over the picture. */
  readonly moving: boolean;
  chosenPixel(): ChosenPixel;
  /** The same, or a line that is close by. Undefined while it is being worked out. */
  readPixel(): (ChosenPixel & { history: PixelHistory }) | undefined;
  choosePixel(pixel: Point): void;
  followVertex(object: string, index: number, instance?: number): void;
  /** `pixel` is counted as GL counts. */
  step(target: StepTarget, pixel?: Pair): void;
  showState(object: string): void;
  /** Looks at a pass's render target in place of the canvas, at a pixel counted as GL counts. */
  enterPass(pass: number | undefined, pixel?: Pair): void;
  /** Stops a playing scene where it was read, so that what is drawn over it can be seen. */
  freeze(): void;
  /** Makes a handler that changes a tab's state, and then shows the tab afresh. */
  change<Args extends unknown[]>(act: (...args: Args) => void): (...args: Args) => void;
}

export interface Tab {
  readonly title: string;
  /**
   * Asks what it needs to, marks the overlay, and gives the tab's content; or nothing, while it
   * waits for a slow answer.
   */
  show(context: TabContext): TemplateResult | undefined;
  /** Its content is now in the page. */
  shown?(container: HTMLElement, afterClick: boolean): void;
  /** The view has gone to another step or scene. */
  forget?(): void;
}
