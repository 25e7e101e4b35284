// What the page had written inside a view when it was edited. The view's place alone cannot tell an
// author's correction from another figure that has taken the same place.
import { type Layer, shaderTexts } from "../engine/layers";
import type { Request } from "../loading/request";
import type { Match } from "./match";
import { fingerprint } from "./records";
import { isObject } from "./type-guards";

/**
 * Hashes of the scene and the shaders in the view's script tags. A record stores them as `basis`.
 */
export interface PageFingerprints {
  scene: string;
  shaders: string;
  /** A hash of both without their numbers and hex colours, plus the route in a single-page site. */
  outline: string;
}

export function pageFingerprintsOf({ source, tagShaders = {} }: Request): PageFingerprints {
  const scene = source?.kind === "text" && source.inPage ? source.text : "";
  const shaders = Object.values(tagShaders).join("\n");
  const words = (scene + shaders).replace(/#[\da-f]+|[-\d.\s]+/gi, "");
  return {
    scene: fingerprint(scene),
    shaders: fingerprint(shaders),
    outline: fingerprint(words && words + location.hash),
  };
}

/** `edits` is left out if they have not been read. `place` is how well the view's place matches. */
export function matchFingerprints(
  then: unknown,
  now: PageFingerprints,
  place: Match,
  edits?: Layer,
): Match {
  if (!isObject(then)) return "same";
  // An edit that stands in for what the author has since changed would hide the change.
  const hidesScene =
    then.scene !== now.scene && (!edits || (edits.scene ?? edits.program) !== undefined);
  const hidesShaders = then.shaders !== now.shaders && (!edits || shaderTexts(edits).length > 0);
  const replaced = place === "changed" && then.outline !== now.outline;
  return hidesScene || hidesShaders || replaced ? "unsure" : "same";
}
