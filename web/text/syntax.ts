// How to tell a formula from a price. glassbox.js uses this too, to know when it needs typesetting.

/**
 * `$$…$$`, or `$…$` with no space just inside either end. Neither may hold a blank line, touch a
 * letter or a digit, or run into a code span. Only letters that have a capital and a small form
 * count, since Chinese and Japanese put no spaces round a formula. The signs in `($)`, `"$"` and
 * `${HOME}` are left alone as well.
 */
export const formulaPattern =
  /(?<![\p{LC}\d$\\])(?:\$\$(?!\$)(?<display>(?:\\.|(?!\$\$|\n\s*\n)[^\\`])+)\$\$|\$(?![\s),"'])(?:\\.|(?!\n\s*\n)[^\\`$])+(?<!\s)\$)(?![\p{LC}\d${])/gsu;

export function mayHaveFormula(text: string): boolean {
  return text.search(formulaPattern) >= 0;
}

/** The line under a table's heading, such as `| --- | :-: |`. */
export const tableRulePattern = /^(?=.*\|)(?=.*-)[-|:> \t]+$/m;
