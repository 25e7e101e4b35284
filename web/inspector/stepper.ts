import type { Frame } from "./frame";
import { followLine } from "./listing";
import type { Hover, Moment, Move, Run } from "./questions";

/** The debugger's place in one shader, and its breakpoints. Both last from one run to the next. */
export class Stepper {
  at = 0;
  breakpoints = new Set<number>();
  hover: Hover | null = null;
  /** Null for a run that has no statement. */
  moment: Moment | null = null;

  private run: Run | undefined;
  private frame: Frame | undefined;

  /** In another run, such as after an edit or at another pixel, it stays on its line. */
  follow(frame: Frame, run: Run): void {
    const { run: before, moment } = this;
    if (run === before) return;
    [this.frame, this.run] = [frame, run];
    const moved = (line: number): number => followLine(line, before?.source ?? "", run.source);
    const isSameShader = run.object === before?.object || run.source === before?.source;
    this.breakpoints = new Set(isSameShader ? [...this.breakpoints].map(moved) : []);
    if (!moment || !isSameShader) this.goTo(0);
    else if (run.source === before.source && run.moments === before.moments) this.goTo(this.at);
    else this.goToLine(moved(moment.line), moment.time);
  }

  goTo(at: number): void {
    this.at = Math.max(Math.min(at, (this.run?.moments ?? 0) - 1), 0);
    this.moment = this.frame?.ask("moment", { at: this.at }) ?? null;
    this.hover = null;
  }

  goToLine(line: number, time = 1): void {
    this.goTo(this.frame?.ask("seek", { line, time }) ?? 0);
  }

  goToWriteOf(variable: string): void {
    this.goTo(this.frame?.ask("seek", { variable }) ?? 0);
  }

  move(how: Move, breakpoints = [...this.breakpoints]): void {
    this.goTo(this.frame?.ask("move", { at: this.at, how, breakpoints }) ?? 0);
  }

  /** A line in a loop runs many times. This goes to the last time before now, or else the next. */
  goToShownLine(line: number): void {
    const shown = this.moment?.lines.find((each) => each.line === line);
    if (line === this.moment?.line) return;
    this.move(shown?.isAhead ? "run" : "run-back", [line]);
    // A statement that makes a call stops first at the call, which may be on a later line.
    if (this.moment?.line !== line) this.goToLine(line);
  }

  toggleBreakpoint(line: number): void {
    if (!this.breakpoints.delete(line)) this.breakpoints.add(line);
  }

  /** True if that is a change. */
  hoverAt(place: { line: number; column: number } | undefined): boolean {
    const before = JSON.stringify(this.hover);
    this.hover = (place && this.frame?.ask("hover", { at: this.at, ...place })) ?? null;
    return JSON.stringify(this.hover) !== before;
  }
}
