// Text may come from anybody's link, so no formula may hang the page or fill it.
import type { Options } from "temml";

const mostLetters = 5000;
const mostTokens = 100_000;
const mostExpansions = 1000;

/** About 20 em, in each unit that Temml writes. */
const longest: Record<string, number> = {
  em: 20,
  ex: 46,
  pt: 240,
  px: 320,
  mm: 85,
  cm: 8.5,
  in: 3.3,
};

/** The part of Temml that expands macros. A macro that is a function is given it. */
interface Expander {
  pushTokens(tokens: unknown[]): void;
}

/** Temml counts expansions, but a few of them can make millions of tokens. */
function countTokens(expander: Expander): string {
  const push = expander.pushTokens.bind(expander);
  let count = 0;
  expander.pushTokens = (tokens) => {
    count += tokens.length;
    if (count > mostTokens) throw new Error("It is too long");
    push(tokens);
  };
  return "";
}

/** What to give Temml, so that it throws before it has done too much. */
export function limited(tex: string): [string, Options] {
  if (tex.length > mostLetters) throw new Error("It is too long");
  const macros = { "\\countTokens": countTokens };
  return [`\\countTokens ${tex}`, { macros, maxExpand: mostExpansions, trust: false }];
}

/** Temml's own `maxSize` misses negative lengths and the spacing of rows. */
export function checkLength(value: unknown): void {
  const [, number, unit = ""] = /^[+-]?([\d.]+(?:e\+\d+)?)([a-z]+)$/.exec(`${value}`) ?? [];
  if (Number(number) > (longest[unit] ?? Number.POSITIVE_INFINITY))
    throw new Error("A length in it is too large");
}
