// What a program needs of its page. Homework that is pasted in brings its own habits.
import type { AnyNode, Program } from "acorn";
import { isFunction, nodesIn } from "./syntax";

export interface Needs {
  hasOwnCanvas: boolean;
  hasOwnGl: boolean;
  /** Such as "webgl", if it calls getContext for WebGL itself. */
  contextKind: string | undefined;
  /** The id by which it looks for its canvas, or "". */
  canvasId: string;
  /** It has an `await` outside any function. */
  awaits: boolean;
}

function namesDeclaredBy(node: AnyNode): string[] {
  const isDeclaration = /^(Variable|Function|Class)Declarat/.test(node.type) && "id" in node;
  const bound = isDeclaration && node.id ? nodesIn(node.id) : [];
  return bound.flatMap((each) => (each.type === "Identifier" ? each.name : []));
}

/** The texts that are passed first to a method of that name. */
function textsGivenTo(nodes: AnyNode[], method: string): string[] {
  return nodes.flatMap((node) => {
    if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return [];
    const [{ property }, [first]] = [node.callee, node.arguments];
    const isCalled = property.type === "Identifier" && property.name === method;
    return isCalled && first?.type === "Literal" ? String(first.value) : [];
  });
}

export function needsOf(tree: Program): Needs {
  const all = nodesIn(tree);
  const outer = nodesIn(tree, (node) => !isFunction(node));
  // A `var` is global even inside a block.
  const declared = [...tree.body, ...outer.filter((node) => "kind" in node && node.kind === "var")]
    .flatMap((node): AnyNode[] =>
      node.type === "VariableDeclaration" ? node.declarations : [node],
    )
    .flatMap(namesDeclaredBy);
  const ids = [
    ...textsGivenTo(all, "getElementById"),
    ...textsGivenTo(all, "querySelector").flatMap(
      (text) => /^(?:canvas)?#(.*)/.exec(text)?.[1] ?? [],
    ),
  ].filter((id) => /^[\w-]+$/.test(id));
  const contextKind = textsGivenTo(all, "getContext").find((kind) => /^[\w-]*webgl2?$/.test(kind));
  return {
    hasOwnCanvas: declared.includes("canvas"),
    hasOwnGl: declared.includes("gl"),
    contextKind,
    canvasId: ids.find((id) => /canvas|gl|^c$/i.test(id)) ?? (contextKind && ids[0]) ?? "",
    awaits: outer.some(
      (node) => node.type === "AwaitExpression" || ("await" in node && node.await),
    ),
  };
}
