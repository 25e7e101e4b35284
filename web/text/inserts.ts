// Finds the formulas, pictures and colours in a text. Markdown would misread the first and drop the
// others, so each is swapped for a marker before the text is parsed.
import { parse, postprocess, preprocess } from "micromark";
import { gfmTable } from "micromark-extension-gfm-table";
import { formulaPattern } from "./syntax";

export interface Formula {
  kind: "formula";
  tex: string;
  display: boolean;
}

/** A stretch of the text, from `start` up to `end`, and what it stands for. */
export type Insert = Range &
  (Formula | { kind: "picture"; blob: Blob; alt: string } | { kind: "color"; name: string });

interface Range {
  start: number;
  end: number;
}

/** One of micromark's tokens. */
interface Token extends Range {
  type: string;
}

/** Where a dollar sign is only ever a dollar sign. */
const literalTypes = /^(code(Text|Fenced|Indented)|autolink|resource|reference|definition)$/;
const blockTypes = /^(paragraph|atxHeading|setextHeading|tableRow)$/;

/** In the order that they start, so a token comes before those inside it. */
function tokensOf(text: string): Token[] {
  const chunks = preprocess()(text, undefined, true);
  const events = postprocess(
    parse({ extensions: [gfmTable()] })
      .document()
      .write(chunks),
  );
  return events
    .filter(([event]) => event === "enter")
    .map(([, { type, start, end }]) => ({ type, start: start.offset, end: end.offset }));
}

function* tokensInside(tokens: Token[], index: number): Generator<Token> {
  const end = tokens[index]?.end ?? 0;
  for (let token = tokens[++index]; token && token.start < end; token = tokens[++index])
    yield token;
}

/** `![alt](name)` for each of `pictures`, and the address in each `[words](color:name)`. */
function* picturesAndColors(
  text: string,
  tokens: Token[],
  pictures: Map<string, Blob>,
): Generator<Insert> {
  const source = (range?: Range): string => (range ? text.slice(range.start, range.end) : "");
  for (const [index, { type, start, end }] of tokens.entries()) {
    if (type !== "image" && type !== "link") continue;
    const parts = [...tokensInside(tokens, index)];
    // A link's words may hold a picture, whose address comes before the link's own.
    const address = parts.filter((part) => part.type === "resourceDestinationString").at(-1);
    const name = source(address);
    const blob = pictures.get(name);
    if (address && type === "link" && name.startsWith("color:")) {
      yield { ...address, kind: "color", name: name.slice("color:".length) };
    } else if (type === "image" && blob) {
      const alt = source(parts.find((part) => part.type === "labelText"));
      yield { start, end, kind: "picture", blob, alt };
    }
  }
}

/** Inside a block quote, each line of a formula starts with the quote's `>`. */
function withoutQuoteMarks(tex: string, text: string, start: number): string {
  if (!tex.includes("\n")) return tex;
  const line = text.slice(text.lastIndexOf("\n", start) + 1, start);
  const depth = /^[ \t>]*/.exec(line)?.[0].match(/>/g)?.length ?? 0;
  return tex.replace(new RegExp(`\n(?:[ \t]*>){0,${depth}}`, "g"), "\n");
}

/** With no tokens, the text is not Markdown, and a formula may be anywhere in it. */
export function* formulasIn(text: string, tokens: Token[] = []): Generator<Range & Formula> {
  const letters = text.split("");
  const blockEnds = new Set<number>();
  for (const { type, start, end } of tokens) {
    if (blockTypes.test(type)) blockEnds.add(end);
    if (!literalTypes.test(type)) continue;
    for (let at = start; at < end; at++) if (letters[at] === "$") letters[at] = "_";
  }
  const masked = letters.join("");
  const pattern = new RegExp(formulaPattern);
  for (let match = pattern.exec(masked); match; match = pattern.exec(masked)) {
    const [start, end] = [match.index, pattern.lastIndex];
    const display = match.groups?.display !== undefined;
    // A display formula may cross blocks, as Markdown takes its line "+ b" for a list.
    if (!display && match[0].split("").some((_, at) => at > 0 && blockEnds.has(start + at))) {
      pattern.lastIndex = start + 1;
      continue;
    }
    const signs = display ? 2 : 1;
    const tex = withoutQuoteMarks(text.slice(start + signs, end - signs), text, start);
    if (tex.trim()) yield { start, end, kind: "formula", tex, display };
  }
}

/** In order. One that starts inside another, such as a formula in a picture's `alt`, is left out. */
export function insertsIn(text: string, pictures: Map<string, Blob>): Insert[] {
  const tokens = tokensOf(text);
  const found = [...picturesAndColors(text, tokens, pictures), ...formulasIn(text, tokens)];
  const inserts: Insert[] = [];
  for (const insert of found.sort((a, b) => a.start - b.start))
    if (insert.start >= (inserts.at(-1)?.end ?? 0)) inserts.push(insert);
  return inserts;
}
