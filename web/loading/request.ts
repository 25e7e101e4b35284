import { isEmpty, type Layers, type Shaders } from "../engine/layers";
import type { Work } from "./work";

/** Where a scene comes from. A "file" is among those that were brought, unless its text is here. */
export type Source =
  | { kind: "lesson"; id: string }
  | { kind: "url"; address: string }
  | { kind: "file"; name: string; text?: string | undefined; fingerprint?: string }
  | { kind: "text"; text: string; base: string; inPage?: boolean };

/** All that it takes to show something in a view. */
export interface Request {
  /** Counts the page's requests. One that is made from another, as a drop's is, has the same. */
  serial: number;
  source: Source | undefined;
  step: string;
  seed: string;
  /** What the user had done, to be put back. */
  state: string | null;
  work: Work;
  /** What Share made. It overrules all the rest, and nobody vouches for it. */
  link?: string | null;
  /** What names in a link's edits resolve against, where its scene has no address. */
  base?: string | undefined;
  /** Those in the page's tags. They are for the step that it starts at, and are given to it once. */
  tagShaders?: Shaders | undefined;
  tagsGiven?: boolean;
  /** Only on a request that is new: fills in what takes time to find out. */
  complete?: ((request: Request, signal: AbortSignal) => Promise<void>) | undefined;
}

/** The steps that have any layer. */
export function changedSteps({ work, step }: Request, thisStepOnly = false): [string, Layers][] {
  return [...work.steps].filter(
    ([id, { page, link, reader }]) =>
      !isEmpty(page, link, reader) && (id === step || !thisStepOnly),
  );
}
