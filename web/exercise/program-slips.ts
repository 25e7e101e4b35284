// The classic slips, in JavaScript. Those in a program's shaders are found by the judge, which
// reads GLSL but not this.
import type { AnyNode, CallExpression } from "acorn";
import type { ProgramScript } from "../view/controller";
import type { ProgramSlip } from "./messages";

type Edit = [node: AnyNode, text: string];
type Change = [mistake: keyof typeof causes, ...edits: [Edit, ...Edit[]]];

const causes = {
  order: "a product is taken in another order",
  degrees: "an angle in degrees is used where radians are wanted",
  transposed: "a matrix is transposed: WebGL takes its numbers column by column",
  sign: "a sign is wrong",
};

const trigonometry = /^(sin|cos|tan)$/;

// Each has to be run in a frame of its own.
const mostInEachDirection = 12;

/** `nodes` are those of `all` that may be changed. */
function changesIn(text: string, nodes: AnyNode[], all: AnyNode[], mends: boolean): Change[] {
  const source = (node: AnyNode): string => text.slice(node.start, node.end);
  const swapped = (a: AnyNode, b: AnyNode): [Edit, Edit] => [
    [a, source(b)],
    [b, source(a)],
  ];
  const calls = (name: RegExp, among = nodes): CallExpression[] =>
    among.filter(
      (node): node is CallExpression =>
        node.type === "CallExpression" &&
        name.test(
          source(node.callee.type === "MemberExpression" ? node.callee.property : node.callee),
        ),
    );
  const changes: Change[] = [];

  for (const { callee, arguments: given } of calls(/mul|times|product|compose/i)) {
    const owner = callee.type === "MemberExpression" ? callee.object : undefined;
    const [left, right] = given.length === 1 ? [owner, given[0]] : given.slice(-2);
    if (left && right) changes.push(["order", ...swapped(left, right)]);
  }
  const moves = calls(/translat|rotat|scal/i);
  for (const [index, move] of moves.entries()) {
    const next = moves[index + 1];
    if (next && /^[\s;,]*$/.test(text.slice(move.end, next.start)) && next.start >= move.end)
      changes.push(["order", ...swapped(move, next)]);
  }

  const anglesOf = (name: RegExp, among = nodes): AnyNode[] =>
    calls(name, among).flatMap(({ arguments: [first] }) => first ?? []);
  // An angle may be worked out on one line, and used on others that are the same in both versions.
  const words = new Set(nodes.flatMap((node) => (node.type === "Identifier" ? node.name : [])));
  const usesOf = (word: string): AnyNode[] =>
    anglesOf(trigonometry, all).filter((each) => source(each) === word);
  const factor = mends ? "Math.PI / 180" : "180 / Math.PI";
  for (const angles of [
    anglesOf(trigonometry),
    ...[...words].map(usesOf),
    ...anglesOf(/rotat/i).map((each) => [each]),
  ]) {
    const [first, ...rest] = angles.map((each): Edit => [each, `(${source(each)}) * ${factor}`]);
    if (first) changes.push(["degrees", first, ...rest]);
  }

  for (const node of nodes) {
    const entries =
      node.type === "ArrayExpression" ? node.elements.flatMap((each) => each ?? []) : [];
    const side = Math.sqrt(entries.length);
    const [first, ...rest] = entries.map(
      (each, i): Edit => [each, source(entries[(i % side) * side + Math.floor(i / side)] ?? each)],
    );
    // Four numbers may as well be a colour, but not if the middle two are opposites, as in a turn.
    const [, upper, lower] = entries.map(source);
    const isTurn = side === 2 && (upper === `-${lower}` || lower === `-${upper}`);
    if (first && (isTurn || side === 3 || side === 4)) changes.push(["transposed", first, ...rest]);
  }

  for (const node of nodes) {
    if (node.type === "UnaryExpression" && node.operator === "-")
      changes.push(["sign", [node, `(${source(node.argument)})`]]);
    const isSum = node.type === "BinaryExpression" || node.type === "AssignmentExpression";
    if (isSum && /^[-+]=?$/.test(node.operator))
      changes.push(["sign", [node.right, `(-(${source(node.right)}))`]]);
  }
  for (const angle of anglesOf(/rotat/i)) changes.push(["sign", [angle, `(-(${source(angle)}))`]]);
  return changes;
}

function edited(text: string, edits: Edit[]): string {
  const backwards = [...edits].sort(([a], [b]) => b.start - a.start);
  return backwards.reduce(
    (now, [{ start, end }, part]) => now.slice(0, start) + part + now.slice(end),
    text,
  );
}

/** Only the lines that the other version does not have are changed. */
function slipsIn(
  text: string,
  other: string,
  mends: boolean,
  script: ProgramScript,
): ProgramSlip[] {
  const { tree } = script.parse(text);
  const lines = text.split("\n").map((line) => line.trim());
  const shared = new Set(other.split("\n").map((line) => line.trim()));
  const isOwn = ({ loc }: AnyNode): boolean =>
    !!loc && lines.slice(loc.start.line - 1, loc.end.line).some((line) => !shared.has(line));
  const nodes = tree ? script.nodesIn(tree) : [];
  return changesIn(text, nodes.filter(isOwn), nodes, mends)
    .slice(0, mostInEachDirection)
    .map(([mistake, ...edits]) => {
      const line = (mends && edits[0][0].loc?.start.line) || 0;
      const message = `Yours is what you get if ${causes[mistake]}.${line ? ` Look at line ${line}.` : ""}`;
      return { mistake, message, line, text: edited(text, edits), mends };
    });
}

/** Those that mend the answer come first, since they point at the student's own line. */
export function slipsFor(
  { answer, solution }: { answer: string; solution: string },
  script: ProgramScript,
): ProgramSlip[] {
  return [...slipsIn(answer, solution, true, script), ...slipsIn(solution, answer, false, script)];
}
