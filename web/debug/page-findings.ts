// The findings for a canvas that cannot be followed.
import type { Canvas } from "../capture/contexts";
import { type Following, hasOtherContext } from "../capture/contexts";
import { nameNumbered } from "../capture/names";
import { pageEvents } from "../capture/page-events";
import type { Finding } from "../inspector/findings";

export function unknown(message: string): Finding {
  return { object: "", cause: "unknown", message, severity: "note" };
}

const putItFirst = "Put its script tag first, before the page's own scripts.";

/** For a canvas that has no recorder. `wasHereFirst` if the page may have used it before we ran. */
export function whyNotFollowed(
  canvas: Canvas | undefined,
  how: Following | undefined,
  wasHereFirst: boolean,
): Finding {
  if (how === "worker")
    return unknown("This canvas is drawn in a worker, where Glassbox cannot follow it.");
  if (how === "late")
    return unknown(
      `glassbox-debug.js was loaded too late, after this canvas got its WebGL context. ${putItFirst}`,
    );
  if (canvas && hasOtherContext(canvas)) return unknown("This canvas does not use WebGL.");
  if (wasHereFirst)
    return unknown(
      `Glassbox has seen no WebGL context. It may have been loaded too late. ${putItFirst}`,
    );
  const { exception, exceptionAt } = pageEvents();
  if (!exception)
    return {
      ...unknown('The page has not asked for a WebGL context, with `canvas.getContext("webgl")`.'),
      cause: "no-draw",
    };
  const site = nameNumbered(exceptionAt);
  const stop = exception.startsWith("Script error")
    ? "with an exception, which the browser's console has"
    : `${site ? `at ${site} ` : ""}with \`${exception.replaceAll("`", "'")}\``;
  return {
    object: "",
    cause: "no-draw",
    message: `Nothing is drawn, because the page's script stopped ${stop}. It had not yet asked for a WebGL context. Mend that first.`,
    severity: "error",
    site,
  };
}
