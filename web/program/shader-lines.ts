// Finds the line of a program on which a line of one of its shaders is written.
import type { AnyNode, Program } from "acorn";
import { lineOf, nodesIn } from "./syntax";

interface Written {
  text: string;
  line: number;
}

function linesWrittenBy(node: AnyNode): Written[] {
  const first = lineOf(node);
  if (node.type === "TemplateElement") {
    return node.value.raw
      .split("\n")
      .flatMap((each, i) => each.split("\\n").map((text) => ({ text, line: first + i })));
  }
  const isText = node.type === "Literal" && typeof node.value === "string";
  return isText ? `${node.value}`.split("\n").map((text) => ({ text, line: first })) : [];
}

function withoutBlanks(lines: Written[]): Written[] {
  return lines.map(({ text, line }) => ({ text: text.trim(), line })).filter(({ text }) => text);
}

/** Undefined if no string of the program has that line whole, as when it is put together. */
export function whereWritten(tree: Program, shader: string, line: number): number | undefined {
  const written = withoutBlanks(
    nodesIn(tree)
      .flatMap(linesWrittenBy)
      .sort((a, b) => a.line - b.line),
  );
  const wanted = withoutBlanks(shader.split("\n").map((text, i) => ({ text, line: i + 1 })));
  const place = wanted.findIndex((each) => each.line === line);
  // Two shaders may both have the line, so the one wins whose neighbours match too.
  const likeness = (at: number): number =>
    wanted.filter(({ text }, i) => written[at + i - place]?.text === text).length;
  const [best] = [...written.keys()]
    .filter((at) => written[at]?.text === wanted[place]?.text)
    .sort((a, b) => likeness(b) - likeness(a));
  return best === undefined ? undefined : written[best]?.line;
}
