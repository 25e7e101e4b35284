// Colours for GLSL and for scene files. They use the classes of the lessons' listings.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

type Rule = [pattern: RegExp, token: string | null];

function language(rules: Rule[]): Extension {
  const stream = StreamLanguage.define({
    startState: () => ({ inComment: false }),
    token(text, state) {
      if (state.inComment || text.match("/*")) {
        state.inComment = !text.match(/^.*?\*\//);
        if (state.inComment) text.skipToEnd();
        return "comment";
      }
      if (text.match(/^\/\/.*/)) return "comment";
      for (const [pattern, token] of rules) if (text.match(pattern)) return token;
      text.next();
      return null;
    },
    languageData: { commentTokens: { line: "//" } },
  });
  return [stream, colours];
}

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, class: "is-comment" },
    { tag: tags.keyword, class: "is-keyword" },
    { tag: tags.typeName, class: "is-type" },
    { tag: tags.propertyName, class: "is-key" },
    { tag: tags.string, class: "is-text" },
    { tag: tags.number, class: "is-number" },
  ]),
);

const number: Rule = [/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i, "number"];

export const glsl = language([
  [
    /^(#\s*\w+|attribute|uniform|varying|in|out|inout|flat|layout|precision|(high|medium|low)p|const|struct|if|else|for|while|do|switch|case|break|continue|return|discard|true|false)\b/,
    "keyword",
  ],
  [/^(void|bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|sampler\w+)\b/, "typeName"],
  [/^gl_\w+/, "propertyName"],
  [/^[a-z_]\w*/i, null],
  number,
]);

export const sceneFile = language([
  [/^"([^"\\]|\\.)*"(?=\s*:)/, "propertyName"],
  [/^"([^"\\]|\\.)*"?/, "string"],
  [/^(true|false|null)\b/, "keyword"],
  number,
]);
