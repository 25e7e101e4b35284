// Turns a text into elements: the Markdown first, and then what each marker in it stands for.
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import { typesetFormula } from "./formula";
import { formulasIn, type Insert, insertsIn } from "./inserts";
import { oneLine } from "./one-line";
import { showPicture } from "./picture";
import type { ParseMarkdown, SceneParts } from "./script";
import { scroller } from "./scroller";

// A marker is an insert's number between two of these. Unicode keeps it for a program's own use.
const markerSign = "\uFDD0";

/** A marker, with the punctuation that has to stay on its line. */
const markerPattern = /([([\u201C\u2018"']{0,3})\uFDD0(\d+)\uFDD0([)\].,;:!?\u201D\u2019"']{0,3})/;

function withMarkers(text: string, inserts: Insert[]): string {
  const pieces = inserts.map(
    ({ start }, index) =>
      text.slice(inserts[index - 1]?.end ?? 0, start) + markerSign + index + markerSign,
  );
  return pieces.join("") + text.slice(inserts.at(-1)?.end ?? 0);
}

function nodesFor(insert: Insert | undefined, scene: SceneParts, before: string, after: string) {
  if (insert?.kind === "picture") return [before, showPicture(insert.blob, insert.alt), after];
  if (insert?.kind !== "formula") return [before, after];
  const formula = typesetFormula(insert, scene.colors);
  if (!formula.matches(".inline")) return [before, formula, after];
  const unbroken = Object.assign(document.createElement("span"), { className: "unbroken" });
  unbroken.append(before, formula, after);
  return [unbroken];
}

function replaceMarkers(content: DocumentFragment, inserts: Insert[], scene: SceneParts): void {
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    // Splitting gives the pattern's three groups between each piece of text and the next.
    const pieces = text.data.split(markerPattern);
    for (let at = 0; at + 1 < pieces.length; at += 4) {
      const [words = "", before = "", number, after = ""] = pieces.slice(at, at + 4);
      text.before(words, ...nodesFor(inserts[Number(number)], scene, before, after));
    }
    text.data = pieces.at(-1) ?? "";
  }
}

/** A link whose address is a marker was `[words](color:name)`. */
function replaceColorLinks(content: DocumentFragment, inserts: Insert[], scene: SceneParts): void {
  for (const link of content.querySelectorAll("a")) {
    const number = link.getAttribute("href")?.split(encodeURI(markerSign))[1];
    const insert = inserts[Number(number)];
    if (insert?.kind !== "color") continue;
    const words = document.createElement("span");
    if (Object.hasOwn(scene.colors, insert.name)) words.dataset.color = insert.name;
    words.append(...link.childNodes);
    link.replaceWith(words);
  }
}

export function prose(source: string, scene: SceneParts, parse: ParseMarkdown): DocumentFragment {
  // micromark's offsets do not count a byte order mark.
  const text = source.replace(/^\uFEFF/, "").replaceAll(markerSign, "\uFFFD");
  const inserts = insertsIn(text, scene.pictures);
  const content = parse(withMarkers(text, inserts), {
    extensions: [gfmTable()],
    htmlExtensions: [gfmTableHtml()],
  });
  replaceColorLinks(content, inserts, scene);
  replaceMarkers(content, inserts, scene);
  for (const code of content.querySelectorAll("pre > code.language-math")) {
    const tex = code.textContent ?? "";
    code.parentElement?.replaceWith(typesetFormula({ tex, display: true }, scene.colors));
  }
  for (const table of content.querySelectorAll("table")) {
    const place = document.createComment("");
    table.replaceWith(place);
    place.replaceWith(scroller("div", "table", "Table", table));
  }
  return content;
}

export function phrase(source: string, scene: SceneParts): DocumentFragment {
  const text = source.replaceAll(markerSign, "\uFFFD");
  const inserts = [...formulasIn(text)].map((formula) => ({ ...formula, display: false }));
  const content = new DocumentFragment();
  content.append(withMarkers(text, inserts).replaceAll("\\$", "$"));
  replaceMarkers(content, inserts, scene);
  for (const math of content.querySelectorAll("math")) math.ariaLabel = oneLine(math);
  return content;
}
