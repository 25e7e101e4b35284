// Adds the calls of web/sandbox/hooks.ts to a program's text: a guard in every loop and function,
// a mark on every call, and a look at exceptions as they pass. No line is added, so the lines stay the student's.
import type { AnyNode, Program } from "acorn";
import { hooksName as hooks } from "../sandbox/protocol";
import { type Needs, needsOf } from "./needs";
import { childrenOf, isFunction, lineOf, parse, type SyntaxFault } from "./syntax";
import { watchesOf } from "./watches";
import { afterDirectives, type Wrap } from "./wraps";

function isLoop(
  node: AnyNode,
): node is Extract<AnyNode, { type: `${"For" | "While" | "DoWhile"}${string}` }> {
  return /^(For|While|DoWhile)/.test(node.type);
}

function withoutLabels(node: AnyNode): AnyNode {
  return node.type === "LabeledStatement" ? withoutLabels(node.body) : node;
}

function marked(line: number, node: AnyNode): Wrap {
  const { start, end } = node.type === "SpreadElement" ? node.argument : node;
  return [start, ` ${hooks}.at(${line},(`, end, "))"];
}

/** What goes round `node`, for being the part of `parent` that it is. */
function guardsAndMarksOf(node: AnyNode, parent: AnyNode): Wrap[] {
  const { start, end } = node;
  const line = lineOf(parent);
  const wraps: Wrap[] = [];
  if (isLoop(parent) && node === parent.body)
    wraps.push([start, `{${hooks}.turnLoop(${line});`, end, "}"]);
  // A label has to stay next to its loop.
  if (isLoop(withoutLabels(node)) && parent.type !== "LabeledStatement")
    wraps.push([start, `{${hooks}.enterLoop(${lineOf(withoutLabels(node))});`, end, "}"]);
  if (isFunction(parent) && node === parent.body) {
    const step = `${hooks}.step(${line})`;
    if (node.type !== "BlockStatement") wraps.push([start, `(${step},`, end, ")"]);
    else wraps.push([afterDirectives(node.body, start + 1), `;${step};`, end, ""]);
  }
  if (parent.type === "CallExpression" && node === parent.arguments.at(-1))
    wraps.push(marked(lineOfCall(parent), node));
  if (node.type === "CallExpression" && node.arguments.length === 0)
    wraps.push([end - 1, `...${hooks}.none(${lineOfCall(node)})`, end - 1, ""]);
  if (parent.type === "ThrowStatement") wraps.push(marked(line, node));
  // Giving a canvas a size wipes it, so that is recorded as a call is.
  if (parent.type === "AssignmentExpression" && node === parent.right && isSize(parent.left))
    wraps.push(marked(line, node));
  return wraps;
}

/** In a chain of calls, it is the line of the method's name. */
function lineOfCall({ callee }: { callee: AnyNode }): number {
  return lineOf(callee.type === "MemberExpression" ? callee.property : callee);
}

function isSize(target: AnyNode): boolean {
  if (target.type !== "MemberExpression" || target.property.type !== "Identifier") return false;
  return ["width", "height"].includes(target.property.name);
}

function instrumented(text: string, tree: Program, expressions: string[]): string {
  // An expression's own line breaks would move the program down, so it is written after the end.
  const insertions: [at: number, text: string][] = [
    [afterDirectives(tree.body, 0), `;${hooks}.begin(${hooks}$expressions());`],
  ];
  const path: AnyNode[] = [];
  const visit = (parent: AnyNode): void => {
    path.push(parent);
    for (const node of childrenOf(parent)) {
      const wraps = [...watchesOf(node, path), ...guardsAndMarksOf(node, parent)];
      for (const [start, before] of wraps) insertions.push([start, before]);
      visit(node);
      for (const [, , end, after] of wraps.reverse()) insertions.push([end, after]);
    }
    path.pop();
  };
  visit(tree);
  // The sort is stable, so what is put in at one place keeps its nesting.
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([at, added], i) => added + text.slice(at, insertions[i + 1]?.[0]));
  const list = expressions.map((each) => `() => (${each}\n)`).join();
  return `${text.slice(0, insertions[0]?.[0])}${pieces.join("")}
;function ${hooks}$expressions() { return [${list}]; }`;
}

export interface Prepared extends Needs {
  text: string;
  tree: Program;
  code: string;
}

/** `expressions` are compiled in with it, where they can see its top-level names. */
export function prepare(text: string, expressions: string[] = []): Prepared | SyntaxFault {
  const { tree, error } = parse(text);
  if (!tree) return error;
  try {
    const needs = needsOf(tree);
    const code = instrumented(text, tree, expressions);
    return { ...needs, text, tree, code: needs.awaits ? `(async () => {${code}})();` : code };
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    return { message: "The program is nested too deeply to be read.", line: 0, column: 0 };
  }
}
