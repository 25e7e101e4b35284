// Colours for GLSL, JavaScript and scene files. They use the classes of the lessons' listings.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

type Rule = [pattern: RegExp, token: string | null];

/** With `quoted`, those rules hold between backticks. */
function language(rules: Rule[], quoted?: Rule[]): Extension {
  const stream = StreamLanguage.define({
    startState: () => ({ inComment: false, inBackticks: false }),
    token(text, state) {
      if (quoted && !state.inComment && text.eat("`")) {
        state.inBackticks = !state.inBackticks;
        return "string";
      }
      if (state.inComment || text.match("/*")) {
        state.inComment = !text.match(/^.*?\*\//);
        if (state.inComment) text.skipToEnd();
        return "comment";
      }
      if (text.match(state.inBackticks ? /^\/\/[^`]*/ : /^\/\/.*/)) return "comment";
      for (const [pattern, token] of (state.inBackticks && quoted) || rules)
        if (text.match(pattern)) return token;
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

const glslRules: Rule[] = [
  [
    /^(#\s*\w+|attribute|uniform|varying|in|out|inout|flat|layout|precision|(high|medium|low)p|const|struct|if|else|for|while|do|switch|case|break|continue|return|discard|true|false)\b/,
    "keyword",
  ],
  [/^(void|bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|sampler\w+)\b/, "typeName"],
  [/^gl_\w+/, "propertyName"],
  [/^[a-z_]\w*/i, null],
  number,
];

export const glsl = language(glslRules);

// What a program has between backticks is nearly always a shader.
export const javaScript = language(
  [
    [/^("([^"\\]|\\.)*"?|'([^'\\]|\\.)*'?)/, "string"],
    [
      /^(const|let|var|function|class|extends|new|this|if|else|for|of|in|while|do|switch|case|default|break|continue|return|throw|try|catch|finally|async|await|typeof|instanceof|true|false|null|undefined)\b/,
      "keyword",
    ],
    [/^[A-Z][A-Z\d_]+\b/, "propertyName"],
    [/^[A-Z][\w$]*/, "typeName"],
    [/^[a-z_$][\w$]*/, null],
    number,
  ],
  [[/^\\./, null], ...glslRules],
);

export const sceneFile = language([
  [/^"([^"\\]|\\.)*"(?=\s*:)/, "propertyName"],
  [/^"([^"\\]|\\.)*"?/, "string"],
  [/^(true|false|null)\b/, "keyword"],
  number,
]);
