// What tells one view's saved work from another's, even after the page has been rearranged.

import type { Request } from "../loading/request";
import type { Controller } from "../view/controller";
import { type Match, weakest } from "./match";
import { matchPage, pageName } from "./page-address";
import { amendRecord, fingerprint, type Level, type Stored } from "./records";

/** A frame's address, or "" if it is of another origin. Before it loads, its `src` is used. */
function addressOf(frame: Window): string {
  try {
    const element = frame.frameElement as HTMLIFrameElement | null;
    const address = element?.src ? new URL(element.src) : frame.location;
    return pageName(address) + (address.hash.startsWith("#share=") ? address.hash : "");
  } catch {
    return "";
  }
}

/**
 * This frame's place in each frame around it. Only "twins", which have the same address, share
 * saved work.
 */
function frameLevels(frame: Window = window): Level[] {
  const { parent } = frame;
  if (parent === frame) return [];
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index] as Window);
  // A frame in a shadow root is not among its parent's.
  if (!frames.includes(frame)) frames.push(frame);
  const address = addressOf(frame);
  const peers = frames.map((each) => (addressOf(each) === address ? "twin" : ""));
  return [...frameLevels(parent), { index: frames.indexOf(frame), peers }];
}

function rootOf(element: Element): [peers: Element[], host: Element | undefined] {
  const root = element.getRootNode() as ParentNode;
  const peers = root === element ? [element] : [...root.querySelectorAll(element.localName)];
  return [peers, root instanceof ShadowRoot ? root.host : undefined];
}

function elementLevels(element: Element, controller: Controller): Level[] {
  const nameOf = (each: Element): string => {
    if (each.id) return `#${each.id}`;
    const attributes = ["lesson", "src", "vertex", "fragment", "state", "panels", "link"];
    const tags = [...each.querySelectorAll(":scope > script")].map((tag) => tag.outerHTML);
    const given = attributes.map((name) => each.getAttribute(name));
    return fingerprint(JSON.stringify([given, controller.firstStepOf(each), tags]));
  };
  const [peers, host] = rootOf(element);
  const outer = host ? elementLevels(host, controller) : [];
  return [...outer, { index: peers.indexOf(element), peers: peers.map(nameOf) }];
}

/** The view's name in a record's key: its id, and its place among those with the same attributes. */
function elementName(element: Element): string {
  const [peers, host] = rootOf(element);
  const alike = peers.filter((each) =>
    ["lesson", "src", "id"].every((name) => each.getAttribute(name) === element.getAttribute(name)),
  );
  return `${host ? `${elementName(host)}/` : ""}${element.id}#${alike.indexOf(element)}`;
}

function matchLevel(then: Level, now: Level): Match {
  const [was = "", is = ""] = [then.peers[then.index], now.peers[now.index]];
  const twins = ({ peers }: Level, end?: number): number =>
    peers.slice(0, end).filter((each) => each === is).length;
  const sameCount = then.peers.length === now.peers.length;
  const inPlace = sameCount && then.index === now.index;
  const restUnchanged = then.peers.every((each, i) => i === then.index || each === now.peers[i]);

  if (was === is) {
    // What the other frames show is not known until they have loaded.
    if (inPlace && (restUnchanged || is === "twin")) return "same";
    if (twins(then) !== twins(now)) return "unsure";
    return twins(then, then.index) === twins(now, now.index) ? "same" : "other";
  }
  const unnamed = !was.startsWith("#") && !is.startsWith("#");
  if (inPlace && restUnchanged) return unnamed ? "changed" : "unsure";
  // The saved view is still on the page, or this one was there beside it.
  if (now.peers.includes(was) || then.peers.includes(is)) return "other";
  if (inPlace) return unnamed ? "changed" : "unsure";
  return sameCount && !then.peers.includes(now.peers[then.index] ?? "") ? "other" : "unsure";
}

/** A view's place in its page, as it was when its scene was loaded. */
export class Identity {
  readonly page = pageName();
  readonly name: string;
  readonly place: Level[];

  constructor(controller: Controller) {
    const frames = frameLevels();
    this.name = frames.map(({ index }) => `${index}/`).join("") + elementName(controller.host);
    this.place = [...frames, ...elementLevels(controller.host, controller)];
  }

  match({ page, names, record: { place } }: Stored): Match {
    return weakest(matchPage(page, this.page), this.matchView(names[1] ?? "", place));
  }

  /** Whether this view or the record's has an id, or is inside something that has. */
  isToldByIds({ names }: Stored): boolean {
    return [this.name, names[1] ?? ""].some((name) => /[^/]#\d+/.test(name));
  }

  /** Gives a version 1 record the place that it lacks, so that it follows its view from now on. */
  pin(stored: Stored): void {
    const { key, record } = stored;
    if (!record.place && !this.isToldByIds(stored)) amendRecord(key, record, { place: this.place });
  }

  private matchView(name: string, place: Level[] | undefined): Match {
    if (!place) {
      // A record with no place has only the name to go by.
      const unframed = (text: string): string => text.replace(/^(\d+\/)*/, "");
      if (name === this.name) return "same";
      return unframed(name) === unframed(this.name) ? "unsure" : "elsewhere";
    }
    // From the inside out, since the page may be in a frame one day and by itself the next.
    const levels = this.place.map((now, i) => {
      const then = place[i + place.length - this.place.length];
      return then ? matchLevel(then, now) : "unsure";
    });
    return weakest(...levels, place.length === this.place.length ? "same" : "unsure");
  }
}

export function sourceName({ link, source }: Request): string {
  if (link) return `link ${fingerprint(link)}`;
  switch (source?.kind) {
    case "lesson":
      return `lesson ${source.id}`;
    case "url":
      return `url ${source.address.length > 200 ? fingerprint(source.address) : source.address}`;
    case "file":
      return `file ${source.fingerprint}`;
    case "text":
      // An author's correction to the page should not cost readers their edits.
      return source.inPage ? "page" : `text ${fingerprint(source.text)}`;
    default:
      return "none";
  }
}

/**
 * A text or a file that differs may be a later draft of the same scene. One that the page now takes
 * from somewhere else may have been moved, which is "elsewhere" until its objects say so.
 */
export function matchSource(then: string, now: string): Match {
  if (then === now) return "same";
  const kinds = [then, now].map((name) => name.split(" ")[0] ?? "");
  if (kinds.every((kind) => kind === "text") || kinds.every((kind) => kind === "file"))
    return "unsure";
  if (!kinds.every((kind) => ["url", "page", "text"].includes(kind))) return "other";
  const [was, is] = [then, now].map((name) => name.slice(4).replace(/^\.\/|[?#].*/gs, ""));
  return was === is ? "unsure" : "elsewhere";
}
