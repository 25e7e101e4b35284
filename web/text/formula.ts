// TeX to MathML, by way of Temml.
import temml from "temml";
import type { Color } from "../engine/description";
import { markFences } from "./fences";
import type { Formula } from "./inserts";
import { checkLength, limited } from "./limits";
import { scroller } from "./scroller";

/** A node of the tree that Temml builds before it makes elements. */
interface TreeNode {
  type?: string;
  classes?: string[];
  children?: TreeNode[] | null;
  attributes?: Record<string, string>;
  style?: Record<string, string>;
  href?: string;
  toNode(): MathMLElement;
}

/** Temml allows only letters in a colour's name, so each of the scene's names gets such an alias. */
function aliasOf(index: number): string {
  return `scene${index}`.replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
}

function withAliases(tex: string, names: string[]): string {
  return tex.replace(/(\\(?:text)?color\s*)\{([^{}]*)\}/g, (whole, command, name) =>
    names.includes(name) ? `${command}{${aliasOf(names.indexOf(name))}}` : whole,
  );
}

/** Notes the scene's colours, and takes out what does not belong in a view. */
function adapt(tree: TreeNode, names: string[]): void {
  const nameOf = new Map(names.map((name, index) => [aliasOf(index), name]));
  const nodes = [tree];
  for (const node of nodes) {
    const { children, attributes, style, href } = node;
    nodes.push(...(children ?? []));
    if (href) throw new Error("References to equations are not supported");
    if (!attributes || !style) continue;
    for (const value of Object.values({ ...attributes, ...style })) checkLength(value);
    // Temml raises the prime of its own web font. That of a system font is raised already.
    if (node.type === "msup" && children?.[1]?.classes?.includes("tml-prime")) node.type = "mrow";
    const name = nameOf.get(style.color ?? "");
    if (name !== undefined) attributes["data-color"] = name;
    // A content security policy may forbid the attribute `style`, but not the property.
    const [property, value] = attributes.style?.split(/[:;]/) ?? [];
    if (property && value) style[property] = value;
    delete attributes.style;
    delete attributes.id;
  }
}

function toMathMl(tex: string, display: boolean, names: string[]): MathMLElement {
  const [source, limits] = limited(withAliases(tex, names));
  // Temml's `render` refuses a page that has no doctype, and its strings have `style` attributes.
  const tree: TreeNode = temml.__renderToMathMLTree(source, {
    ...limits,
    displayMode: display,
    wrap: "tex",
    throwOnError: true,
  });
  adapt(tree, names);
  return tree.toNode();
}

/** Temml leaves out the thin space before a name such as "cos" after a subscript or a colour. */
function spaceFunctionNames(math: MathMLElement): void {
  for (const sign of math.querySelectorAll("mo")) {
    // U+2061 is the unseen sign of a function's application.
    const name = sign.textContent === "\u2061" ? sign.previousElementSibling : null;
    const before = name?.previousElementSibling ?? name?.closest("mrow")?.previousElementSibling;
    if (before && !before.matches("mo, mspace") && before.parentElement?.matches("mrow"))
      name?.classList.add("spaced");
  }
}

function reasonFor(cause: unknown): string {
  // A TypeError or a RangeError says something about Temml's code, and nothing about the formula.
  if (!(cause instanceof Error) || !/^(Parse)?Error$/.test(cause.name)) return "It cannot be read";
  if (cause.message.includes("Too many expansions")) return "Its macros go on too long";
  return cause.message
    .replace(/ at (position \d+|end of input):.*/s, "")
    .replace("'EOF'", "the end")
    .replace(/\.?\s*$/, "")
    .trim();
}

function faultIn(tex: string, display: boolean, cause: unknown): HTMLElement {
  const fault = document.createElement("span");
  fault.className = display ? "bad-tex display" : "bad-tex";
  const source = Object.assign(document.createElement("code"), { textContent: tex.trim() });
  const message = document.createElement("small");
  message.textContent = `(Bad formula: ${reasonFor(cause)})`;
  fault.append(source, " ", message);
  return fault;
}

/** Never throws: bad TeX gives its source, and what is wrong with it. */
export function typesetFormula(
  { tex, display }: Pick<Formula, "tex" | "display">,
  colors: Record<string, Color>,
): HTMLElement {
  try {
    const math = toMathMl(tex, display, Object.keys(colors));
    markFences(math);
    spaceFunctionNames(math);
    return scroller("span", display ? "display" : "inline", "Formula", math);
  } catch (cause) {
    return faultIn(tex, display, cause);
  }
}
