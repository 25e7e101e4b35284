import { html, type TemplateResult } from "lit";

// One pattern serves GLSL, JSON, JavaScript and C++ well enough for a listing. Each group is a class.
const token = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*.*?\*\/|<!--.*?-->)/,
    /(?<key>"[^"]*"(?=:)|<\/?script\b|\bgl_\w+)/,
    /(?<text>"[^"]*")/,
    /(?<keyword>#\w+|\b(?:attribute|uniform|varying|in|out|precision|(?:high|medium|low)p|const|if|else|for|return|discard|auto|true|false|null)\b)/,
    /(?<type>\b(?:void|bool|u?int|float|[biu]?vec[234]|mat[234]|sampler\w+)\b)/,
    /(?<number>\b\d+(?:\.\d*)?(?:e-?\d+)?)/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

export function highlight(code: string): (string | TemplateResult)[] {
  const pieces: (string | TemplateResult)[] = [];
  let end = 0;
  for (const match of code.matchAll(token)) {
    const kind = Object.entries(match.groups ?? {}).find(([, text]) => text !== undefined)?.[0];
    pieces.push(code.slice(end, match.index), html`<span class="is-${kind}">${match[0]}</span>`);
    end = match.index + match[0].length;
  }
  return [...pieces, code.slice(end)];
}
