// Reads a program's text. Browsers give no line for a syntax error, or each another.
import { type AnyNode, type Program, parse as parseWithAcorn } from "acorn";

/** Lines and columns count from 1. */
export interface SyntaxFault {
  message: string;
  line: number;
  column: number;
}

export type Parsed =
  { tree: Program; error?: undefined } | { tree?: undefined; error: SyntaxFault };

export function parse(text: string): Parsed {
  try {
    const options = { locations: true, allowAwaitOutsideFunction: true, allowHashBang: false };
    return { tree: parseWithAcorn(text, { ecmaVersion: "latest", ...options }) };
  } catch (cause) {
    const { message, loc, pos = 0 } = cause as Error & { loc?: SyntaxFault; pos?: number };
    const [found] = /^([\w$]+|\S)/u.exec(text.slice(pos, pos + 40)) ?? [];
    const words = message
      .replace(/ \(\d+:\d+\)$/, "")
      .replace(
        /^Unexpected token$/,
        found ? `Unexpected “${found}”` : "The program ends too soon. Is a bracket still open?",
      )
      .replace(
        /^'import' and 'export' may.*/,
        "A program is one file, so it cannot import or export",
      );
    return {
      error: {
        message: `SyntaxError: ${words}${words.endsWith("?") ? "" : "."}`,
        line: loc?.line ?? 0,
        column: loc ? loc.column + 1 : 0,
      },
    };
  }
}

export function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 0;
}

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((each) => typeof each?.type === "string")
    .sort((a, b) => a.start - b.start);
}

export function isFunction(node: AnyNode): node is Extract<AnyNode, { params: unknown }> {
  return "params" in node;
}

/** Every node, each before its children. Those of a node that fails `enters` are left out. */
export function nodesIn(root: AnyNode, enters = (_: AnyNode) => true): AnyNode[] {
  const found: AnyNode[] = [];
  const visit = (node: AnyNode): void => {
    found.push(node);
    if (enters(node)) childrenOf(node).forEach(visit);
  };
  visit(root);
  return found;
}
