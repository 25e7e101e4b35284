// A shader's source, with the values of a run beside its lines.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { piecesOf, withCode } from "../panels/highlight";
import { counted } from "./numbers";
import type { Hover, LineValues, Moment, Run, Shown } from "./questions";
import { valueText } from "./values";

interface Token {
  text: string;
  kind: string | undefined;
  /** In characters, from 1. */
  column: number;
}

export interface ListingState {
  run: Run;
  moment: Moment;
  breakpoints: Set<number>;
  hover: Hover | null;
}

export interface ListingActions {
  toggleBreakpoint(line: number): void;
  goToLine(line: number): void;
  togglePaint(name: string): void;
  /** With no place, the pointer has left the code. */
  hover(place?: { line: number; column: number }): void;
}

function tokenise(source: string): Token[][] {
  const lines: Token[][] = [[]];
  let column = 1;
  for (const piece of piecesOf(source.trimEnd())) {
    for (const [text] of piece.text.matchAll(/\r\n?|\n|\d+\.\d*|\w+|[ \t]+|[\s\S]/gu)) {
      if (/^[\r\n]/.test(text)) {
        lines.push([]);
        column = 1;
      } else {
        lines.at(-1)?.push({ text, kind: piece.kind, column });
        column += [...text].length;
      }
    }
  }
  return lines;
}

function code(tokens: Token[], line: number, hover: Hover | null): TemplateResult[] {
  const isHovered = (column: number): boolean =>
    !!hover &&
    (line > hover.from[0] || column >= hover.from[1]) &&
    (line < hover.to[0] || column < hover.to[1]);
  // The tip hangs from the end of the expression that leaves it the more room.
  const marked = hover?.to[0] === line ? tokens.filter(({ column }) => isHovered(column)) : [];
  const isLate = (marked[0]?.column ?? 0) > 32;
  const anchor = marked.at(isLate ? -1 : 0);
  const tip =
    hover &&
    html`<span class="tip ${isLate ? "late" : ""}" role="tooltip"><i>${hover.shown.type}</i> ${valueText(hover.shown, true)}</span>`;
  return tokens.map(
    (token) =>
      html`${token === anchor ? tip : nothing}<span data-column=${token.column} class="${token.kind ? `is-${token.kind}` : ""} ${isHovered(token.column) ? "hovered" : ""}">${token.text}</span>`,
  );
}

function chip(shown: Shown): TemplateResult {
  const { name } = shown;
  const isVariable = /^\w/.test(name);
  return html`<span data-variable=${isVariable ? name : nothing} title=${isVariable ? "Paint this over the object" : nothing}>${name ? html`<i>${name}</i> ` : nothing}${valueText(shown)}</span> `;
}

function valuesBeside({ values, turn, endsLoop, isAhead }: LineValues): TemplateResult {
  return html`<span class="values ${isAhead ? "ahead" : ""}">
    ${values.map(chip)}
    ${turn > 0 ? html`<span class="turn">${endsLoop ? "ends" : `turn ${turn.toLocaleString("en")}`}</span>` : nothing}
  </span>`;
}

export class Listing {
  private source = "";
  private lines: Token[][] = [];

  show({ run, moment, breakpoints, hover }: ListingState, act: ListingActions): TemplateResult {
    if (run.source !== this.source) [this.source, this.lines] = [run.source, tokenise(run.source)];
    const valuesByLine = new Map(moment.lines.map((each) => [each.line, each]));

    const lineOf = (target: EventTarget | null): number =>
      Number((target as Element).closest<HTMLElement>(".code-line")?.dataset.line);
    const onOver = ({ target }: PointerEvent): void => {
      const column = Number((target as HTMLElement).dataset.column);
      act.hover(column ? { line: lineOf(target), column } : undefined);
    };
    const onClick = ({ target }: MouseEvent): void => {
      const variable = (target as Element).closest<HTMLElement>("[data-variable]")?.dataset
        .variable;
      if ((target as Element).closest(".gutter")) act.toggleBreakpoint(lineOf(target));
      else if (valuesByLine.has(lineOf(target))) act.goToLine(lineOf(target));
      if (variable) act.togglePaint(variable);
    };

    const row = (tokens: Token[], index: number): unknown => {
      const line = index + 1;
      const values = valuesByLine.get(line);
      const hazards = run.hazards.filter((each) => each.line === line);
      const hovered = hover && line >= hover.from[0] && line <= hover.to[0] ? hover : null;
      const [isNow, breaks] = [line === moment.line, breakpoints.has(line)];
      return guard(
        [tokens, values, run, hovered, isNow, breaks],
        () => html`<div class="code-line ${hazards.length > 0 ? "hazardous" : ""}" data-line=${line} aria-current=${isNow ? "step" : nothing}>
          <button class="gutter" tabindex="-1" aria-pressed=${breaks} aria-label="Breakpoint on line ${line}">${line}</button>
          <div class="written">
            <code>${guard([tokens, hovered], () => code(tokens, line, hovered))}</code>
            ${values ? valuesBeside(values) : nothing}
            ${hazards.map(({ kind, message }) => html`<p class="hazard"><b>${kind}</b> ${withCode(message)}</p>`)}
          </div>
        </div>`,
      );
    };
    return html`<div
      class="stepped"
      tabindex="0"
      role="application"
      aria-label="The shader, of ${counted(this.lines.length, "line")}. Down and Up step over and back, Right and Left into and out. B sets a breakpoint, and Shift with Down or Up runs to one."
      @pointerover=${onOver}
      @pointerleave=${(event: PointerEvent) => event.pointerType !== "touch" && act.hover()}
      @click=${onClick}
    >${this.lines.map(row)}</div>`;
  }
}

/** Scrolls the listing, and nothing around it, to its current line. */
export function revealCurrentLine(container: HTMLElement): void {
  const listing = container.querySelector<HTMLElement>(".stepped");
  const line = listing?.querySelector<HTMLElement>("[aria-current]");
  if (!listing || !line) return;
  const margin = 40;
  const top = line.offsetTop - listing.scrollTop;
  if (top < margin || top + line.offsetHeight + margin > listing.clientHeight)
    listing.scrollTop = line.offsetTop - listing.clientHeight / 4;
}

/** Where a line has gone to after an edit. One inside the edited part keeps its number. */
export function followLine(line: number, before: string, after: string): number {
  const [old, now] = [before, after].map((source) => source.split("\n")) as [string[], string[]];
  const sameFromEnd = old
    .slice(line - 1)
    .every((text, i, rest) => now.at(i - rest.length) === text);
  const sameFromStart = old.slice(0, line).every((text, i) => now[i] === text);
  return sameFromEnd && !sameFromStart ? line + now.length - old.length : line;
}
