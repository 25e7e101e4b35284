import type { TemplateResult } from "lit";
import type { Point } from "../engine/messages";
import type { EngineView } from "../view/engine-view";
import type { Findings } from "./findings";
import type { Reading } from "./reading";
import type { Still, StillSource } from "./still";

export interface EditorPlace {
  object: string;
  file: "vertex" | "fragment";
  line: number;
}

/** What the inspector looks at: one of our views, or a canvas of somebody else's page. */
export interface Subject extends StillSource {
  /** Only a view has one. */
  readonly scene: EngineView | undefined;
  /** The picture is no longer the one that was read, though that is the one to be shown. */
  readonly hasMovedOn: boolean;
  /** The first changes with the picture. The rest change when it is a picture of something else. */
  readonly version: [picture: unknown, ...scene: unknown[]];
  /** It lies exactly over the picture. */
  readonly overlayParent: HTMLElement;
  /** Opens an editor. Undefined if there is none. */
  readonly edit: ((place: EditorPlace) => void) | undefined;
  /** Why a `Still` has no frame. */
  readonly absence: string;

  /** Stops it at a still that it has given; or, without one, where it is now. */
  stop(at?: Still): void;
  movingNote(reading: Reading, stopAndRead: () => void): TemplateResult | undefined;
  /** Calls `listener` with each press and release over the picture, and where in it that is. */
  onPointer(listener: (event: PointerEvent, point: Point) => void, signal: AbortSignal): void;
  /** One of these points, or any other, at which something is drawn. */
  somethingDrawn(reading: Reading, points: Point[]): Point | undefined;
  /** Undefined while they are being worked out. */
  findings(reading: Reading): Findings | undefined;
  /** What Why? has for a heading, for no findings, and for its last word. */
  readonly why: { heading: string; allIsWell: string; about: string };
}
