// What glassbox.js and glassbox-text.js know of each other.
import type { Options } from "micromark";
import type { Color } from "../engine/description";

/** The things in a scene that its text may name. */
export interface SceneParts {
  colors: Record<string, Color>;
  pictures: Map<string, Blob>;
}

/** Reads Markdown as glassbox.js does, with more of micromark's extensions. */
export type ParseMarkdown = (text: string, more?: Options) => DocumentFragment;

export interface TextScript {
  /** Markdown with formulas, tables, colours and pictures. */
  prose(text: string, scene: SceneParts, parse: ParseMarkdown): DocumentFragment;
  /** Text that is not Markdown, with inline formulas. */
  phrase(text: string, scene: SceneParts): DocumentFragment;
  /** Call after each render. Gives the typeset text in `root` its styles and the scene's colours. */
  paint(root: ShadowRoot, scene: SceneParts): void;
}

declare module "../lazy" {
  interface Scripts {
    text: TextScript;
  }
}
