// What tells one view's saved work from another's, and is the same after a reload.
import type { Request } from "../view/controller";
import { fingerprint } from "./records";

/** Frames with one address share their storage, so each counts its place in its parent. */
function framePath(frame: Window = window): string {
  const { parent } = frame;
  if (parent === frame) return "";
  let place = 0;
  while (place < parent.length && parent[place] !== frame) place++;
  return `${framePath(parent)}${place}/`;
}

/** Only look-alikes are counted, so that adding another figure to the page does not renumber it. */
function elementPath(element: Element): string {
  const root = element.getRootNode() as ParentNode;
  const alike = [...root.querySelectorAll(element.localName)].filter((each) =>
    ["lesson", "src", "id"].every((name) => each.getAttribute(name) === element.getAttribute(name)),
  );
  const outer = root instanceof ShadowRoot ? `${elementPath(root.host)}/` : "";
  return `${outer}${element.id}#${Math.max(0, alike.indexOf(element))}`;
}

export function viewName(view: Element): string {
  return framePath() + elementPath(view);
}

export function sourceName({ link, source }: Request): string {
  if (link) return `link ${fingerprint(link)}`;
  switch (source?.kind) {
    case "lesson":
      return `lesson ${source.id}`;
    case "url":
      return `url ${source.address.length > 200 ? fingerprint(source.address) : source.address}`;
    case "text":
      // An author's correction to the page should not cost readers their edits.
      return source.inPage ? "page" : `text ${fingerprint(source.text)}`;
    default:
      return "none";
  }
}
