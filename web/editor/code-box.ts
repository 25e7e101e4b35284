import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Diagnostic } from "../api";
import { callLine, marks, offsetOf, showCallLine, showProblems, type TextPlace } from "./marks";

const fromOutside = Annotation.define<boolean>();

// Chromium would carry the old text's colours over in style attributes, which a strict content
// security policy reports as violations.
const replaceSelectionDirectly = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true });
    return true;
  },
});

export interface Text {
  /** Tells one text from another. Each keeps its own cursor. */
  key: string;
  label: string;
  language: Extension;
  contents: string;
}

/** The smallest one change that turns `old` into `now`, so that the cursor and scrolling stay put. */
function changeBetween(old: string, now: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, now.length);
  let from = 0;
  while (from < shorter && old[from] === now[from]) from++;
  let tail = 0;
  while (tail < shorter - from && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  return { from, to: old.length - tail, insert: now.slice(from, now.length - tail) };
}

/** CodeMirror. It has no history of its own, since Undo covers more than text. Tab is left alone. */
export class CodeBox {
  readonly element = document.createElement("div");
  private open: EditorView | undefined;
  private readonly states = new Map<string, EditorState>();
  private key = "";
  private contents = "";
  private problems = "";

  constructor(
    private readonly root: ShadowRoot,
    private readonly onType: (contents: string) => void,
    private readonly onCursor: (line: number) => void,
  ) {
    this.element.className = "code";
  }

  private get view(): EditorView {
    this.open ??= new EditorView({ root: this.root, parent: this.element });
    return this.open;
  }

  /** CodeMirror listens to the window, which would keep a removed view alive. */
  close(): void {
    if (!this.open) return;
    this.states.set(this.key, this.open.state);
    this.open.destroy();
    this.open = undefined;
    this.key = "";
  }

  /** With `follow`, the cursor goes to whatever has changed. */
  show({ key, label, language, contents }: Text, follow: boolean): void {
    const { view } = this;
    if (key !== this.key) {
      this.states.set(this.key, view.state);
      view.setState(this.states.get(key) ?? this.newState(contents, label, language));
      view.scrollDOM.scrollTop = 0;
      this.key = key;
      this.problems = "";
    } else if (contents === this.contents) {
      return;
    }
    this.contents = contents;
    const changes = changeBetween(view.state.doc.toString(), contents.replace(/\r\n?/g, "\n"));
    if (changes.from === changes.to && changes.insert === "") return;
    const anchor = changes.from + changes.insert.length;
    view.dispatch({
      changes,
      annotations: fromOutside.of(true),
      ...(follow ? { selection: { anchor }, scrollIntoView: true } : {}),
    });
    this.problems = "";
  }

  mark(problems: Diagnostic[]): void {
    const key = JSON.stringify(problems);
    if (key === this.problems) return;
    this.problems = key;
    this.view.dispatch({ effects: showProblems.of(problems) });
  }

  markCall(line: number): void {
    const { doc } = this.view.state;
    const { value, from } = this.view.state.field(callLine).iter();
    if (line !== (value ? doc.lineAt(from).number : 0))
      this.view.dispatch({ effects: showCallLine.of(line) });
  }

  goTo(place: TextPlace): void {
    const anchor = offsetOf(this.view.state.doc, place);
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  /** It scrolls only the code, and leaves the focus where it is. */
  putCursorOn(line: number): void {
    const { view } = this;
    const anchor = offsetOf(view.state.doc, { line, column: Number.POSITIVE_INFINITY });
    view.dispatch({ selection: { anchor } });
    const { top, bottom } = view.lineBlockAt(anchor);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + (clientHeight * 5) / 6)
      view.scrollDOM.scrollTop = top - clientHeight / 3;
  }

  private newState(doc: string, label: string, language: Extension): EditorState {
    return EditorState.create({
      doc,
      extensions: [
        language,
        marks,
        callLine,
        lineNumbers(),
        highlightActiveLineGutter(),
        highlightSpecialChars(),
        bracketMatching(),
        keymap.of(defaultKeymap),
        replaceSelectionDirectly,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, selectionSet, transactions, state }) => {
          if (selectionSet) this.onCursor(state.doc.lineAt(state.selection.main.head).number);
          if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
          this.contents = state.doc.toString();
          this.problems = "";
          this.onType(this.contents);
        }),
      ],
    });
  }
}
