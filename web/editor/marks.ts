// Shows each problem on its own line: a tint, a wavy line under the place, and the message below.
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Diagnostic } from "../api";

export const showProblems = StateEffect.define<Diagnostic[]>();

export function offsetOf(doc: Text, { line, column }: Diagnostic): number {
  const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  // Columns count characters, and offsets count UTF-16 units.
  const before = [...text.slice(0, 2 * column)].slice(0, Math.max(0, column - 1));
  return from + before.join("").length;
}

class Message extends WidgetType {
  constructor(private readonly problem: Diagnostic) {
    super();
  }

  override eq({ problem }: Message): boolean {
    return problem.message === this.problem.message;
  }

  toDOM(): HTMLElement {
    const element = document.createElement("div");
    element.className = `problem-message ${this.problem.severity}`;
    element.textContent = this.problem.message;
    return element;
  }
}

function decorationsFor(doc: Text, problem: Diagnostic): Range<Decoration>[] {
  const at = offsetOf(doc, problem);
  const line = doc.lineAt(at);
  const [word = ""] = /^("[^"]*"|[\w.]+|\S)/u.exec(line.text.slice(at - line.from)) ?? [];
  const ranges = [
    Decoration.line({ class: `problem-line ${problem.severity}` }).range(line.from),
    Decoration.widget({ widget: new Message(problem), block: true, side: 1 }).range(line.to),
  ];
  if (problem.column > 0 && word)
    ranges.push(Decoration.mark({ class: "problem-place" }).range(at, at + word.length));
  return ranges;
}

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, newDoc }) {
    const problems = effects.find((effect) => effect.is(showProblems))?.value as
      | Diagnostic[]
      | undefined;
    if (!problems) return old.map(changes);
    const placed = problems.filter(({ line }) => line > 0);
    return Decoration.set(
      placed.flatMap((problem) => decorationsFor(newDoc, problem)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
