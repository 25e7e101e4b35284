// Shows each problem on its own line: a tint, a wavy line under the place, and the message below.
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Diagnostic } from "../api";

export const showProblems = StateEffect.define<Diagnostic[]>();

export type TextPlace = Pick<Diagnostic, "line" | "column">;

export function offsetOf(doc: Text, { line, column }: TextPlace): number {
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
    return problem.message === this.problem.message && problem.severity === this.problem.severity;
  }

  toDOM(): HTMLElement {
    const element = document.createElement("div");
    element.className = `problem-message ${this.problem.severity}`;
    element.textContent = this.problem.message;
    return element;
  }
}

/** A problem, at a place that follows the text until the next compile. */
interface Placed {
  problem: Diagnostic;
  at: number;
}

function decorationsFor(doc: Text, { problem, at }: Placed): Range<Decoration>[] {
  const line = doc.lineAt(at);
  const [word = ""] = /^("[^"]*"|[\w.]+|\S)/u.exec(line.text.slice(at - line.from)) ?? [];
  // The message hangs above the next line. Between a line and its line break, it would make
  // CodeMirror lose the break when it reads what was typed back from the DOM.
  const side = line.number < doc.lines ? -1 : 1;
  const message = Decoration.widget({ widget: new Message(problem), block: true, side });
  const ranges = [
    Decoration.line({ class: `problem-line ${problem.severity}` }).range(line.from),
    message.range(Math.min(line.to + 1, doc.length)),
  ];
  if (problem.column > 0 && word)
    ranges.push(Decoration.mark({ class: "problem-place" }).range(at, at + word.length));
  return ranges;
}

export const marks = StateField.define<Placed[]>({
  create: () => [],
  update(old, { effects, changes, newDoc }) {
    const problems = effects.find((effect) => effect.is(showProblems))?.value as
      | Diagnostic[]
      | undefined;
    if (problems) {
      return problems
        .filter(({ line }) => line > 0)
        .map((problem) => ({ problem, at: offsetOf(newDoc, problem) }));
    }
    return changes.empty
      ? old
      : old.map(({ problem, at }) => ({ problem, at: changes.mapPos(at) }));
  },
  // Made afresh from the places, so that a message is never left in the middle of joined lines.
  provide: (field) =>
    EditorView.decorations.compute([field], (state) =>
      Decoration.set(
        state.field(field).flatMap((placed) => decorationsFor(state.doc, placed)),
        true,
      ),
    ),
});

export const showCallLine = StateEffect.define<number>();

/** The line of the call that the state diagram shows. An edit takes the mark away. */
export const callLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(showCallLine))?.value as number | undefined;
    if (line === undefined) return docChanged ? Decoration.none : old;
    if (line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "call-line" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});
