// Has a program show each exception to the hooks as it passes, since not every browser tells of it.
import type { AnyNode } from "acorn";
import { hooksName as hooks } from "../sandbox/protocol";
import { isFunction, nodesIn } from "./syntax";
import { afterDirectives, type Wrap } from "./wraps";

const [tryStart, tryEnd] = ["try{", `}catch(${hooks}$thrown){throw ${hooks}.saw(${hooks}$thrown)}`];

/** A block would narrow the scope of what these declare, so each is watched a statement at a time. */
function isWatchedInParts(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (node.type === "Program") return true;
  const isBody = node.type === "BlockStatement" && !!parent && isFunction(parent);
  return isBody && node.body.some(({ type }) => type === "FunctionDeclaration");
}

function watchedStatement(node: AnyNode): Wrap[] {
  if (/^(Function|Class)Declaration/.test(node.type) || "directive" in node) return [];
  if (node.type !== "VariableDeclaration" || node.kind === "var")
    return [[node.start, tryStart, node.end, tryEnd]];
  return [];
}

/** A function would lose its name, and an `await` cannot move into another function. */
function watchedValue(node: AnyNode): Wrap[] {
  const waits = nodesIn(node, (each) => !isFunction(each)).some(({ type }) =>
    /^(Await|Yield)/.test(type),
  );
  if (waits || isFunction(node) || node.type === "ClassExpression") return [];
  return [[node.start, `${hooks}.watch(()=>(`, node.end, "))"]];
}

/** `path` leads down from the whole program to the parent of `node`. */
export function watchesOf(node: AnyNode, path: AnyNode[]): Wrap[] {
  const [parent, ...above] = path.slice(-4).reverse() as [AnyNode, ...AnyNode[]];
  if (isWatchedInParts(parent, above[0])) return watchedStatement(node);
  if (parent.type === "VariableDeclarator" && node === parent.init)
    return above[1] && isWatchedInParts(above[1], above[2]) ? watchedValue(node) : [];
  if (node.type !== "BlockStatement" || !isFunction(parent) || isWatchedInParts(node, parent))
    return [];
  return [[afterDirectives(node.body, node.start + 1), `;${tryStart}`, node.end - 1, tryEnd]];
}
