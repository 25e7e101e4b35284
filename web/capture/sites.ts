// Finds the line of the page's own JavaScript that made a call.
import { numberOfName } from "./names";

// Chromium's "at name (url:1:2)" and "at url:1:2", and the others' "name@url:1:2".
const stackFrame = /^(?:\s*at (?:async )?(?:.*? \()?|[^@]*@)(.+):(\d+):\d+\)?$/;
// A call that one of these makes is put down to the line that called it.
const library =
  /\.min\.js$|\/node_modules\/|\/(three|pixi|twgl|regl|babylon|p5)([.-][\w.-]*)?\.m?js$|\/(webgl|cuon)-(utils|debug)\.js$|\/initShaders\d?\.js$/i;
const mostStacksKept = 5000;

const known = new Map<string, number>();

/** From the page's own folder, if it is inside that. */
export function fileNamed(url: string): string {
  const address = url.replace(/[?#].*/, "");
  const folder = location.href.replace(/[?#].*/, "").replace(/[^/]*$/, "");
  if (address === folder) return "index.html";
  if (/^(data|blob):/.test(address)) return address.slice(0, 24);
  const path = address.startsWith(folder)
    ? address.slice(folder.length)
    : address.replace(/.*\//, "");
  // A query's decoder is lenient with a stray %, where decodeURIComponent throws.
  return new URLSearchParams(`=${path.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? path;
}

/** `skipped` counts the frames at the top of the stack that are ours. */
export function siteIn(stack: string, skipped: number): number {
  const all = stack.split("\n").flatMap((line) => {
    const [, url, number] = stackFrame.exec(line) ?? [];
    return url ? { url: url.replace(/.*\), /, "").replace(/[?#].*/, ""), number } : [];
  });
  // WebKit drops the frame of a tail call, so ours are told by their file where it is theirs alone.
  const others = all.filter(({ url }) => url !== ownUrl);
  const frames = others.length > 0 && others.length < all.length ? others : all.slice(skipped);
  const isOwn = ({ url }: { url: string }): boolean =>
    !library.test(url) && (!/^https?:/.test(url) || url.startsWith(`${location.origin}/`));
  const frame = frames.find(isOwn) ?? frames[0];
  return frame ? numberOfName(`${fileNamed(frame.url)}:${frame.number}`) : 0;
}

const script = document.currentScript;
const ownUrl = script instanceof HTMLScriptElement ? script.src.replace(/[?#].*/, "") : "";

/** A view's program says which line it is at, so no stack need be read. */
export const marked: { site?: () => number } = {};

/** The site of the call that is under way. `depth` counts our own functions between it and here. */
export function currentSite(depth: number): number {
  if (marked.site) return marked.site();
  const errors = Error as { stackTraceLimit?: number | undefined };
  const limit = errors.stackTraceLimit;
  if (limit !== undefined) errors.stackTraceLimit = 24;
  const stack = String(new Error().stack);
  if (limit !== undefined) errors.stackTraceLimit = limit;
  let site = known.get(stack);
  if (site === undefined) {
    if (known.size === mostStacksKept) known.clear();
    site = siteIn(stack, depth + 1);
    known.set(stack, site);
  }
  return site;
}
