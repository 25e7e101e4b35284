import { html, type TemplateResult } from "lit";

// One pattern serves GLSL, JSON, JavaScript and C++ well enough for a listing. Each group is a class.
const token = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[\s\S]*?\*\/|<!--.*?-->)/,
    /(?<key>"[^"]*"(?=:)|<\/?script\b|\bgl_\w+)/,
    /(?<text>"[^"]*")/,
    /(?<keyword>#\w+|\b(?:attribute|uniform|varying|in|out|precision|(?:high|medium|low)p|const|if|else|for|while|do|switch|case|default|break|continue|struct|inout|return|discard|auto|let|var|function|new|class|async|await|true|false|null)\b)/,
    /(?<type>\b(?:void|bool|u?int|float|[biu]?vec[234]|mat[234]|sampler\w+)\b)/,
    /(?<number>\b\d+(?:\.\d*)?(?:e-?\d+)?)/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

/** The whole of the code, in pieces. A plain one has no kind. */
export function piecesOf(code: string): { text: string; kind?: string | undefined }[] {
  const pieces = [];
  let end = 0;
  for (const match of code.matchAll(token)) {
    const kind = Object.entries(match.groups ?? {}).find(([, text]) => text !== undefined)?.[0];
    pieces.push({ text: code.slice(end, match.index) }, { text: match[0], kind });
    end = match.index + match[0].length;
  }
  return [...pieces, { text: code.slice(end) }];
}

export function highlight(code: string): (string | TemplateResult)[] {
  return piecesOf(code).map(({ text, kind }) =>
    kind ? html`<span class="is-${kind}">${text}</span>` : text,
  );
}

/** A sentence that has code between backticks. */
export function withCode(message: string): unknown[] {
  return message.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}
