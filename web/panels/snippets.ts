// The HTML that puts a view, exactly as it stands, into another page.
import { shippedUrl } from "../lazy";
import type { Request } from "../loading/request";

export interface Snippets {
  element: string;
  /** Undefined for a scene that has no address. */
  iframe: string | undefined;
}

export interface Shown {
  request: Request;
  /** For a view with edits or dropped files, which no other attribute can hold. */
  link: string | undefined;
  panels: string;
  /** The panel that is open. Empty for the first. */
  tab: string;
  paused: boolean;
  title: string;
  height: number;
}

function escapeAttribute(value: string): string {
  const escaped = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  // JSON is easier to read in single quotes.
  return value.includes('"') ? `'${escaped.replaceAll("'", "&#39;")}'` : `"${escaped}"`;
}

function tag(name: string, attributes: [string, string | true][], content = ""): string {
  const written = attributes.map(([key, value]) =>
    value === true ? key : `${key}=${escapeAttribute(value)}`,
  );
  return `<${[name, ...written].join(" ")}>${content}</${name}>`;
}

function attributesOf({ request, link, panels, tab, paused }: Shown): [string, string | true][] {
  const { source, step, seed, state } = request;
  const attributes: [string, string | true][] = [];
  if (link) {
    return [
      ["panels", panels],
      ["link", link],
    ];
  }
  if (source?.kind === "lesson") attributes.push(["lesson", source.id]);
  if (source?.kind === "url")
    attributes.push(["src", new URL(source.address, document.baseURI).href]);
  if (step) attributes.push(["step", step]);
  if (panels !== "controls") attributes.push(["panels", panels]);
  if (tab) attributes.push(["tab", tab]);
  attributes.push(["seed", seed]);
  if (paused) attributes.push(["paused", true]);
  // Every state has its version, so one key alone means that nothing has been changed.
  if (state && Object.keys(JSON.parse(state)).length > 1) attributes.push(["state", state]);
  return attributes;
}

export function snippetsFor(shown: Shown): Snippets {
  const attributes = attributesOf(shown);
  const script = tag("script", [["src", shippedUrl("glassbox.js").href]]);
  const { source } = shown.request;
  if (source?.kind === "text" && !shown.link) {
    // JSON has a "<" only inside a string or a comment, where this escape keeps a tag from forming.
    const scene = tag(
      "script",
      [["type", "application/json"]],
      source.text.replaceAll("<", "\\u003c"),
    );
    return { element: `${script}\n${tag("glassbox-view", attributes, scene)}`, iframe: undefined };
  }

  const address = shippedUrl("embed.html");
  for (const [key, value] of attributes) {
    // Servers refuse long queries, but never see a fragment.
    if (key === "link") address.hash = `share=${value}`;
    else address.searchParams.set(key, value === true ? "" : value);
  }
  return {
    element: `${script}\n${tag("glassbox-view", attributes)}`,
    iframe: tag("iframe", [
      ["src", address.href],
      ["title", shown.title || "Glassbox"],
      ["width", "100%"],
      // embed.html leaves a pixel all round.
      ["height", String(shown.height + 2)],
      ["frameborder", "0"],
      ["allowfullscreen", true],
    ]),
  };
}
