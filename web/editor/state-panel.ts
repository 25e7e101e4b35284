// GL's state just after the call under the cursor.
import { html, nothing, render, type TemplateResult } from "lit";
import type { ProgramRecording } from "../inspector/program-recording";
import type { StateDiagram } from "../inspector/questions";
import { withCode } from "../panels/highlight";
import { icon } from "../panels/icons";
import type { ProgramView } from "../view/program";
import { stateBoxes } from "./state-boxes";

export class StatePanel {
  readonly element = document.createElement("section");
  /** The line of the call that is shown, or 0. */
  line = 0;

  private diagram: StateDiagram | null = null;
  /** The cursor's line; or, after the buttons, a call, since a line may run many times. */
  private asked: { line: number; call?: number } | undefined;
  private seen: unknown[] = [];
  private recording: ProgramRecording | undefined;

  constructor(private readonly moveCursor: (line: number) => void) {
    this.element.className = "gl-state";
    this.element.setAttribute("part", "state");
    this.element.ariaLabel = "GL's state";
  }

  /** With no line, it shows the program's last call. */
  follow(line: number | undefined): void {
    if (line !== this.asked?.line) this.asked = line === undefined ? undefined : { line };
  }

  /** `isAhead` if the text has changed since it ran. */
  show(program: ProgramView, text: string, isAhead: boolean): void {
    const { recording, version, isBehind } = program;
    if (recording !== this.recording && this.asked) this.asked = { line: this.asked.line };
    this.recording = recording;
    const isStale = isAhead || isBehind;
    const seen = [recording, version, this.asked, isStale];
    if (seen.every((each, i) => each === this.seen[i])) return;
    this.seen = seen;
    this.element.classList.toggle("stale", isBehind);
    if (isStale && this.diagram) {
      this.line = 0;
      return;
    }
    const { line, call } = this.asked ?? { line: 0, call: 2 ** 30 };
    const before = this.diagram?.call;
    this.diagram = recording?.stateAfter(call === undefined ? { line } : { call }) ?? null;
    this.line = this.diagram?.line ?? 0;
    render(this.template(text, program.isWaiting), this.element);
    if (this.diagram?.call !== before) this.revealChange();
  }

  private step(by: number): void {
    const call = (this.diagram?.call ?? 0) + by;
    const line = Math.max(this.recording?.stateAfter({ call })?.line ?? 0, 1);
    this.asked = { line, call };
    this.moveCursor(line);
  }

  /** It scrolls only itself, and never the page. */
  private revealChange(): void {
    const boxes = this.element.querySelector(".boxes");
    const changed = boxes?.querySelector("mark")?.closest(".box")?.getBoundingClientRect();
    if (!boxes || !changed) return;
    const { top, bottom } = boxes.getBoundingClientRect();
    boxes.scrollTop += Math.min(Math.max(changed.bottom + 4 - bottom, 0), changed.top - 4 - top);
  }

  private template(text: string, isWaiting: boolean): TemplateResult {
    const { diagram } = this;
    if (!diagram?.count) {
      return html`<p class="absent">GL's state shows here once the program has ${isWaiting ? "been run" : "made a WebGL call, unless it has to be stopped"}.</p>`;
    }
    const { call, count, line, name, summary, isRefused, isCutOff } = diagram;
    const button = (label: string, by: number, enabled: boolean): TemplateResult =>
      html`<button class="icon" part="button" aria-label=${label} title=${label} aria-disabled=${!enabled}
        @click=${() => enabled && this.step(by)}>${icon(by < 0 ? "previous" : "next")}</button>`;
    const subject =
      name === "resize" ? "It" : html`<code>${name === "other" ? "A call" : `gl.${name}`}</code>`;
    return html`<header>
        ${button("Previous call", -1, call >= 0)}${button("Next call", 1, call < count - 1)}
        <p class=${isRefused ? "refused" : ""} aria-live="polite">
          ${call < 0 ? html`<b>Before the first call.</b> This is the state that GL starts in.` : html`<b>After line ${line}.</b> ${subject} ${withCode(summary)}`}
          ${isCutOff && call === count - 1 ? "Later calls were not kept." : nothing}
        </p>
      </header>
      <div class="boxes" tabindex="0" role="group" aria-label="State">${stateBoxes(diagram, text)}</div>`;
  }
}
