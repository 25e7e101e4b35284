import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { Listing, revealCurrentLine } from "./listing";
import { counted } from "./numbers";
import { paintLegend } from "./paint-legend";
import { hint, link, row, rows } from "./parts";
import { disagreementNote, passLink } from "./pixel-notes";
import { heaviestCorner, seenAmong } from "./probe";
import type { Fragment, Moment, PixelHistory, Run } from "./questions";
import type { RunPlace } from "./reading";
import { askScene } from "./scene";
import { pressKey, stepControls } from "./step-controls";
import { Stepper } from "./stepper";
import type { StepTarget, Tab, TabContext } from "./tab";
import { textureRead } from "./texture-read";
import { valueText } from "./values";
import { variableList } from "./variable-list";

/** The fragment that is seen or, failing that, the last that was shaded. */
function usualFragment(
  { fragments }: PixelHistory,
  flat: boolean,
  object: string | undefined,
): number {
  const seen = seenAmong(fragments, flat);
  if (flat || (seen >= 0 && (object === undefined || fragments[seen]?.object === object)))
    return seen;
  return fragments
    .map((each) => each.outcome !== "culled" && (object === undefined || each.object === object))
    .lastIndexOf(true);
}

function whereabouts({ stack, line, turn, endsLoop, calling }: Moment): TemplateResult {
  const parts = [
    `line ${line}`,
    endsLoop ? "the loop ends" : turn > 0 && `turn ${turn.toLocaleString("en")}`,
  ];
  return html`<p class="whereabouts" aria-live="polite">
    ${stack.map((name) => html`<code>${name}</code> › `)}${parts.filter(Boolean).join(", ")}${calling ? html`, about to call <code>${calling}</code>` : nothing}
  </p>`;
}

function editLink(context: TabContext, run: Run, { line }: Moment): unknown {
  const { edit } = context.subject;
  // The shaders that draw a 2D scene are the engine's own.
  if (!edit || context.reading.camera.flat) return nothing;
  const file = run.isVertex ? "vertex" : "fragment";
  return link("Edit this line", () => {
    context.freeze();
    // The editor lists a pass that has shaders of its own.
    const listed = context.subject.scene?.send("editing", { object: run.camera }).objects;
    edit({ object: listed?.includes(run.camera) ? run.camera : run.object, file, line });
  });
}

/** Steps through the shaders of the chosen pixel, or of any vertex. */
export class StepTab implements Tab {
  readonly title = "Step";
  target: StepTarget = {};

  private steppers = { vertex: new Stepper(), fragment: new Stepper() };
  private readonly listing = new Listing();
  /** By name, so that it lasts through steps and edits. */
  private painted: string | undefined;
  private paintsLastTime = false;
  /** It stays up while the next is painted, so that stepping does not flicker. */
  private picture: ImageData | undefined;
  private revealed: unknown;
  private current: unknown;

  forget(): void {
    this.target = {};
    this.steppers = { vertex: new Stepper(), fragment: new Stepper() };
    this.painted = undefined;
  }

  show(context: TabContext): TemplateResult | undefined {
    const { reading, overlay } = context;
    const chosen = context.readPixel();
    if (!chosen || !reading.frame) return undefined;
    const { history, point } = chosen;
    const place = this.placeIn(history, reading.camera.flat);
    const isUnknown = history.stopped?.isUnknown && !(place && "index" in place);
    const run = place && !isUnknown && reading.run(place);
    if (!place || !run) {
      overlay.sight([point.x, point.y]);
      return hint(
        history.stopped?.message ??
          "Nothing is drawn at that pixel. Click an object, to step through its shaders.",
      );
    }

    const stepper = run.isVertex ? this.steppers.vertex : this.steppers.fragment;
    stepper.follow(reading.frame, run);
    const { moment: wanted, variable, ...lasting } = this.target;
    if (wanted !== undefined) stepper.goTo(wanted);
    if (variable) stepper.goToWriteOf(variable);
    this.target = lasting;

    const fragment = "fragment" in place ? history.fragments[place.fragment] : undefined;
    const heading = this.heading(context, run, place, fragment);
    const { moment } = stepper;
    this.current = moment;
    if (!moment) return html`${heading}${hint("This shader runs no statement.")}`;
    const legend = this.paint(context, stepper.at, moment);
    if (fragment) overlay.sight([point.x, point.y]);

    const changed = context.change(() => {});
    const togglePaint = context.change((name: string) => {
      context.freeze();
      this.painted = name === this.painted ? undefined : name;
    });
    const listing = this.listing.show(
      { run, moment, breakpoints: stepper.breakpoints, hover: stepper.hover },
      {
        toggleBreakpoint: context.change((at) => stepper.toggleBreakpoint(at)),
        goToLine: context.change((at) => stepper.goToShownLine(at)),
        togglePaint,
        hover: (at) => stepper.hoverAt(at) && changed(),
      },
    );
    const variables = variableList(moment.variables, run.isVertex, {
      painted: this.painted,
      togglePaint,
      followVarying:
        fragment && !run.isVertex
          ? context.change((name) => {
              const corner = heaviestCorner(fragment);
              this.target = { place: { ...place, corner }, variable: name };
            })
          : undefined,
    });
    const isSeen = fragment?.outcome === "shown" && !run.isVertex && !reading.camera.flat;
    return html`${heading}
      <div class="debugger" @keydown=${(event: KeyboardEvent) => pressKey(stepper, event) && changed()}>
        ${stepControls(stepper, run.moments, changed)}${listing}
        <div class="runs">${whereabouts(moment)}${editLink(context, run, moment)}</div>
      </div>
      ${this.warnings(context, run, stepper)}
      ${isSeen ? guard([run], () => disagreementNote(context, chosen)) : nothing}${legend}
      ${guard([moment], () => this.thisLine(context, stepper.at, moment))}
      ${variables}`;
  }

  shown(container: HTMLElement, afterClick: boolean): void {
    if (afterClick)
      container.querySelector<HTMLElement>(".stepped")?.focus({ preventScroll: true });
    if (this.current !== this.revealed) revealCurrentLine(container);
    this.revealed = this.current;
  }

  private placeIn(history: PixelHistory, flat: boolean): RunPlace | undefined {
    const { place, object } = this.target;
    if (place && "index" in place) return place;
    // After an edit, the pixel may have other fragments.
    const kept = place && history.fragments[place.fragment] ? place.fragment : undefined;
    const fragment = kept ?? usualFragment(history, flat, object);
    return fragment >= 0 ? { fragment, corner: place?.corner } : undefined;
  }

  private heading(
    context: TabContext,
    run: Run,
    place: RunPlace,
    fragment: Fragment | undefined,
  ): TemplateResult {
    // Many bodies of a 2D scene are one draw.
    const body =
      context.reading.camera.flat &&
      context.subject.scene &&
      askScene(context.subject.scene, "bodies", context.chosenPixel().point).at(-1);
    const name = html`<b><bdi>${body || run.object}</bdi></b>`;
    if ("index" in place || !fragment)
      return html`<p>The vertex shader of ${name}${"index" in place ? `, for vertex ${place.index}` : ""}.</p>`;
    const choice = (label: string, corner?: number): TemplateResult => {
      const choose = context.change(() => {
        this.target = { place: { fragment: place.fragment, corner } };
      });
      return html`<button aria-pressed=${live(corner === place.corner)} @click=${choose}>${label}</button>`;
    };
    const unseen = ["shown", "blended"].includes(fragment.outcome) ? "" : ", not seen here";
    return html`<div class="runs">
      <span>${name}${unseen}</span>
      <span>${choice("Pixel")}${fragment.corners.map((index, corner) => choice(`Vertex ${index}`, corner))}</span>
    </div>`;
  }

  private warnings(context: TabContext, { stopped, hazards }: Run, stepper: Stepper): unknown {
    const firsts = hazards.filter(
      ({ line }, i) => hazards.findIndex((each) => each.line === line) === i,
    );
    const links = firsts.slice(0, 8).map(
      ({ line, moment }) =>
        html` ${link(
          `line ${line}`,
          context.change(() => stepper.goTo(moment)),
        )}`,
    );
    return html`${stopped ? html`<p class="finding">${stopped}</p>` : nothing}
      ${hazards.length > 0 ? html`<p><b class="odd">${counted(hazards.length, "hazard")}:</b>${links}</p>` : nothing}`;
  }

  private thisLine(context: TabContext, at: number, { expressions, reads }: Moment): unknown {
    const { frame } = context.reading;
    if (expressions.length + reads.length === 0) return nothing;
    const pictures = reads.map((_, read) => {
      const answer = frame?.ask("texture", { at, read });
      return answer ? frame?.image(answer.image, answer.width) : undefined;
    });
    return html`<h3>How this line is worked out</h3>
      ${reads.map((read, i) => textureRead(read, pictures[i], read.source ? passLink(context, read.source) : nothing))}
      ${rows(expressions.map((each) => row(html`<code>${each.name}</code>`, valueText(each))))}`;
  }

  /** Paints the chosen variable over the picture, and gives its legend. */
  private paint(context: TabContext, at: number, moment: Moment): unknown {
    const { reading, overlay } = context;
    if (context.moving) this.stopPainting();
    const { painted: name } = this;
    const part = moment.variables.flatMap(({ parts }) => parts).find((each) => each.name === name);
    if (name === undefined || !part) this.picture = undefined;
    if (name === undefined) return nothing;
    const stop = link(
      "Stop painting",
      context.change(() => this.stopPainting()),
    );
    if (!part)
      return html`<div class="legend"><p><code>${name}</code> is not in scope at this line. ${stop}</p></div>`;

    const time = this.paintsLastTime || moment.times === 1 ? 0 : moment.time;
    const painted = reading.slowly("paint", { at, variable: name, time }, (answer, frame) => {
      this.picture = frame.image(answer.image, reading.size.pixelWidth);
      return answer;
    });
    if (this.picture) overlay.image(this.picture);
    const toggle = context.change(() => {
      this.paintsLastTime = !this.paintsLastTime;
    });
    const which = html`<p><label><input type="checkbox" .checked=${this.paintsLastTime} @change=${toggle} />
      This line runs more than once. Paint the last time for each pixel, in place of time ${moment.time.toLocaleString("en")}</label></p>`;
    return html`<div class="legend" aria-live="polite">
      ${paintLegend(name, part.value.length, moment.line, painted)}
      ${moment.times > 1 ? which : nothing}<p>${stop}</p>
    </div>`;
  }

  private stopPainting(): void {
    this.painted = undefined;
  }
}
