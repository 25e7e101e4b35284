import { html, nothing, type TemplateResult } from "lit";
import { Loupe } from "./loupe";
import { brief, fixed, hex, primitiveNoun } from "./numbers";
import { beyond, cornerColors, highlight, type Overlay, type Spot } from "./overlay";
import {
  attributeRows,
  hint,
  link,
  numberField,
  row,
  rows,
  swatch,
  unitsHint,
  vector,
} from "./parts";
import { disagreementNote, pixelNotes } from "./pixel-notes";
import { inCss, ratioOf } from "./pixels";
import { colorIn, heaviestCorner, seenAmong } from "./probe";
import type { Fragment, Named, Outcome, PixelHistory, Vec4, Vertex } from "./questions";
import { askScene } from "./scene";
import { windowFromClip } from "./spaces";
import type { ChosenPixel, Tab, TabContext } from "./tab";

type Primitive = NonNullable<PixelHistory["primitive"]>;

const reasons: Record<Outcome, string> = {
  shown: "Shown",
  culled: "Culled",
  discarded: "Discarded by the shader",
  stencil: "Lost on stencil",
  depth: "Lost on depth",
  overdrawn: "Drawn over",
  blended: "Blended under",
};
const mostListed = 12;

function nameOf({ corners, primitive }: Fragment): string {
  return `${primitiveNoun(corners.length)} ${primitive}`;
}

/** Just outside each corner; round a primitive too small for that, evenly spaced on a ring. */
function badgePlaces(corners: Spot[], center: Spot): Spot[] {
  const cramped = corners.some((a, i) =>
    corners.slice(0, i).some((b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 45),
  );
  if (!cramped) return corners.map((corner) => beyond(center, corner, 20));
  const angles = corners.map(([x, y]) => Math.atan2(y - center[1], x - center[0]));
  const reach = 30 + Math.max(...corners.map(([x, y]) => Math.hypot(x - center[0], y - center[1])));
  const spacing = (2 * Math.PI) / corners.length;
  const ranks = angles.map(
    (angle, i) => angles.filter((other, j) => other < angle || (other === angle && j < i)).length,
  );
  const start =
    angles.reduce((sum, angle, i) => sum + angle - spacing * (ranks[i] ?? 0), 0) / corners.length;
  return ranks.map((rank) => [
    center[0] + reach * Math.cos(start + spacing * rank),
    center[1] + reach * Math.sin(start + spacing * rank),
  ]);
}

function markPrimitive(
  overlay: Overlay,
  shown: Fragment,
  vertices: Vertex[],
  viewport: Vec4,
  outline: Spot[],
): void {
  const mean = (axis: 0 | 1): number =>
    outline.reduce((sum, spot) => sum + spot[axis], 0) / outline.length;
  const inView = vertices.flatMap(({ clip }, i) => {
    const [x, y, z, w] = clip;
    const corner = windowFromClip(clip, viewport);
    return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= w ? { corner, i } : [];
  });
  const places = badgePlaces(
    inView.map(({ corner }) => corner),
    [mean(0), mean(1)],
  );
  for (const [at, { corner, i }] of inView.entries()) {
    const place = places[at] ?? corner;
    const color = cornerColors[i] ?? highlight;
    overlay.outline([[corner, place]], color, 1);
    overlay.badge(place, String(shown.corners[i]), color);
  }
  overlay.outline([outline], highlight);
}

function vertexSection(context: TabContext, shown: Fragment, vertices: Vertex[]): TemplateResult {
  // An instance's matrices are the same at each corner, and would push the rest out of sight.
  const isShared = ({ value }: Named, place: number): boolean =>
    value.length > 4 && vertices.every((each) => `${each.attributes[place]?.value}` === `${value}`);
  const shared = vertices[0]?.attributes.filter(isShared) ?? [];
  return html`<h3>${vertices.length === 1 ? "Its vertex" : "Its vertices, and the weight of each here"}</h3>
    ${vertices.map((vertex, i) => {
      const index = shown.corners[i] ?? 0;
      const weight = shown.weights[i] ?? 0;
      return html`<div class="corner corner-${i}">
        <div class="heading">
          <button title="Follow it from its buffer to the window" @click=${() => context.followVertex(shown.object, index, shown.instance ?? 0)}>Vertex ${index}</button>
          <svg class="weight" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><rect width=${Math.max(weight, 0) || 0} height="1" /></svg>
          <span class="value">${fixed(weight)}</span>
        </div>
        ${attributeRows(vertex.attributes.filter((each, place) => !isShared(each, place)))}
      </div>`;
    })}
    ${shared.length > 0 ? html`<details><summary>The matrices that each of them has</summary>${attributeRows(shared)}</details>` : nothing}`;
}

function varyingSection(
  context: TabContext,
  fragment: number,
  shown: Fragment,
  { varyings, vertices }: Primitive,
): TemplateResult | typeof nothing {
  if (varyings.length === 0) return nothing;
  const corner = heaviestCorner(shown);
  return html`<h3>Varyings here</h3>
    ${hint("Each is its vertices' values, mixed by those weights, which allow for perspective. Open one to see them.")}
    <div>${varyings.map(
      ({ name, value }, which) => html`<details class="varying">
        <summary><code>${name}</code>${vector(value)}</summary>
        ${rows(vertices.map((each, i) => row(`${fixed(shown.weights[i] ?? 0)} × vertex ${shown.corners[i]}`, vector(each.varyings[which]?.value ?? []))))}
        <p>${link("The line that wrote it", () => context.step({ place: { fragment, corner }, variable: name }))}</p>
      </details>`,
    )}</div>`;
}

function contestSection(
  context: TabContext,
  fragments: Fragment[],
): TemplateResult | typeof nothing {
  if (fragments.every((each) => each.outcome === "shown")) return nothing;
  const listed = fragments.filter((each, i) => i < mostListed || each.outcome === "shown");
  const line = (fragment: Fragment): TemplateResult => {
    const fate = fragment.outcome;
    const step = (): void => context.step({ place: { fragment: fragments.indexOf(fragment) } });
    return html`<tr class=${fate === "shown" ? "marked" : ""}>
      <td><bdi>${fragment.object}</bdi>, ${nameOf(fragment)}</td>
      <td>${fixed(fragment.depth, 4)}</td>
      <td>${fate === "culled" || fate === "discarded" ? nothing : swatch(fragment.color)} ${fate === "culled" ? reasons[fate] : link(reasons[fate], step, "Step through its shader")}</td>
    </tr>`;
  };
  return html`<h3>Every fragment here, in drawing order</h3>
    <table class="rows contest">
      <thead><tr><th scope="col">From</th><th scope="col">Depth</th><th scope="col">Fate</th></tr></thead>
      <tbody>${listed.map(line)}</tbody>
    </table>
    ${listed.length < fragments.length ? hint(`And ${fragments.length - listed.length} more.`) : nothing}`;
}

function bodySection(bodies: string[]): TemplateResult {
  const topFirst = [...bodies].reverse();
  return html`<h3>Every body here, from the top down</h3>
    ${rows(topFirst.slice(0, mostListed).map((name, i) => row(html`<bdi>${name}</bdi>`, i === 0 ? "Shown" : "Drawn over", i === 0)))}
    ${bodies.length > mostListed ? hint(`And ${bodies.length - mostListed} more.`) : nothing}
    ${hint("A 2D scene has no depth test: what the walk draws later is on top. Tree has each body's matrices.")}`;
}

export class PixelTab implements Tab {
  readonly title = "Pixel";
  private readonly loupe = new Loupe();

  show(context: TabContext): TemplateResult | undefined {
    const { subject, reading, overlay } = context;
    if (subject.scene && reading.camera.flat) {
      const chosen = context.chosenPixel();
      const bodies = askScene(subject.scene, "bodies", chosen.point);
      return html`${this.specimen(context, chosen, [], bodies.at(-1))}${bodies.length > 0 ? bodySection(bodies) : nothing}`;
    }
    const chosen = context.readPixel();
    if (!chosen) return undefined;
    const { history } = chosen;
    const { fragments, primitive } = history;
    const index = seenAmong(fragments, false);
    const shown = fragments[index];
    const notes = html`${disagreementNote(context, chosen)}${pixelNotes(context, history)}`;
    if (history.stopped?.isUnknown)
      return html`${this.specimen(context, chosen, [], "Unknown")}${notes}`;
    if (!shown || !primitive)
      return html`${this.specimen(context, chosen, [], undefined)}${notes}${contestSection(context, fragments)}`;

    const viewport = inCss(reading.size, primitive.viewport);
    const outline = primitive.outline.map((clip) => windowFromClip(clip, viewport));
    const specimen = this.specimen(
      context,
      chosen,
      outline,
      shown.object,
      `, ${shown.instance === null ? "" : `instance ${shown.instance}, `}${nameOf(shown)}`,
    );
    markPrimitive(overlay, shown, primitive.vertices, viewport, outline);
    return html`${specimen}${notes}
      ${vertexSection(context, shown, primitive.vertices)}${varyingSection(context, index, shown, primitive)}
      <h3>What the fragment shader wrote</h3>
      ${rows(row(html`${swatch(shown.color)} RGBA`, vector(shown.color)))}
      <p>${link("Step through it, line by line", () => context.step({}))}</p>
      ${contestSection(context, fragments)}`;
  }

  private specimen(
    context: TabContext,
    { pixel, point }: ChosenPixel,
    outline: Spot[],
    object: string | undefined,
    detail = "",
  ): TemplateResult {
    const { picture, seen, size } = context.reading;
    if (!picture || !seen) return html``;
    const ratio = ratioOf(size);
    const color = colorIn(picture, pixel);
    context.overlay.sight([point.x, point.y]);
    const inOwnPixels = outline.map(([x, y]): Spot => [x * ratio.x, y * ratio.y]);
    this.loupe.show(seen, pixel, inOwnPixels, (to) => context.choosePixel(to));
    return html`<div class="specimen">
      ${this.loupe.element}
      <div>
        <p class="what" aria-live="polite"><b><bdi>${object ?? "Background"}</bdi></b>${detail}</p>
        <p>${swatch(colorIn(seen, pixel))} <code>${hex(color)}</code>${color[3] < 1 ? `, alpha ${brief(color[3])}` : ""}</p>
        <div class="fields">
          ${numberField("x", pixel.x, picture.width - 1, (x) => context.choosePixel({ ...pixel, x }))}
          ${numberField("y", pixel.y, picture.height - 1, (y) => context.choosePixel({ ...pixel, y }))}
        </div>
        ${hint(`Click any pixel of the picture.${unitsHint(ratio)}`)}
      </div>
    </div>`;
  }
}
