import { isEmpty, type Layers, type Shaders } from "../engine/layers";
import type { Work } from "./work";

/** Where a scene comes from. A "file" is one of the work's `localFiles`, unless `text` is given. */
export type Source =
  | { kind: "lesson"; id: string }
  | { kind: "url"; address: string }
  | { kind: "file"; name: string; text?: string | undefined; fingerprint?: string }
  | { kind: "text"; text: string; base: string; inPage?: boolean };

/** All that it takes to show something in a view. */
export interface Request {
  /**
   * Numbers the page's requests. A request that is derived from another, as by a drop, keeps its
   * number.
   */
  serial: number;
  source: Source | undefined;
  step: string;
  seed: string;
  /** The time, camera and controls to restore, as in the `state` attribute. */
  state: string | null;
  work: Work;
  /** The text of a shared link. It overrides the other fields, and may come from anyone. */
  link?: string | null;
  /** What names in a link's edits resolve against, where its scene has no address. */
  base?: string | undefined;
  /** The shaders in the page's script tags. They apply only to the first step, and only once. */
  tagShaders?: Shaders | undefined;
  tagsGiven?: boolean;
  /**
   * Fills in the fields that must be waited for, such as script tags. It is cleared once it has
   * run.
   */
  complete?: ((request: Request, signal: AbortSignal) => Promise<void>) | undefined;
}

/** The steps that have any layer. */
export function changedSteps({ work, step }: Request, thisStepOnly = false): [string, Layers][] {
  return [...work.steps].filter(
    ([id, { page, link, reader }]) =>
      !isEmpty(page, link, reader) && (id === step || !thisStepOnly),
  );
}
