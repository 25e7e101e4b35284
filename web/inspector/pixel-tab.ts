import { html, nothing, type TemplateResult } from "lit";
import { Loupe } from "./loupe";
import { fixed, hex, primitiveNoun } from "./numbers";
import { beyond, cornerColors, highlight, type Overlay, type Spot } from "./overlay";
import { hint, numberField, row, rows, swatch, vector } from "./parts";
import { clipOf, colorIn, type PixelReading, varyingsAt, varyingsOf } from "./probe";
import { type Fate, type Fragment, whyUnanswered } from "./questions";
import { windowFromClip } from "./spaces";
import type { Tab, TabContext } from "./tab";

const reasons: Record<Fate, string> = {
  shown: "Shown",
  culled: "Culled",
  discarded: "Discarded by the shader",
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
  { shown, vertices, scene }: PixelReading,
  outline: Spot[],
): void {
  const mean = (axis: 0 | 1): number =>
    outline.reduce((sum, spot) => sum + spot[axis], 0) / outline.length;
  const inView = vertices.flatMap((vertex, i) => {
    const [x, y, z, w] = clipOf(vertex);
    const corner = windowFromClip(clipOf(vertex), scene);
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
    overlay.badge(place, String(shown?.corners[i]), color);
  }
  overlay.outline([outline], highlight);
}

function vertexSection(
  context: TabContext,
  shown: Fragment,
  { vertices }: PixelReading,
): TemplateResult {
  return html`<h3>${vertices.length === 1 ? "Its vertex" : "Its vertices, and the weight of each here"}</h3>
    ${vertices.map((vertex, i) => {
      const index = shown.corners[i] ?? 0;
      const weight = shown.weights[i] ?? 0;
      return html`<div class="corner corner-${i}">
        <div class="heading">
          <button title="Follow it from its buffer to the window" @click=${() => context.followVertex(shown.object, index)}>Vertex ${index}</button>
          <svg class="weight" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><rect width=${Math.max(weight, 0) || 0} height="1" /></svg>
          <span class="value">${fixed(weight)}</span>
        </div>
        ${rows(vertex.attributes.map(({ name, value }) => row(html`<code>${name}</code>`, vector(value))))}
      </div>`;
    })}`;
}

function varyingSection(shown: Fragment, reading: PixelReading): TemplateResult | typeof nothing {
  const varyings = [...varyingsAt(reading)];
  if (varyings.length === 0) return nothing;
  const corners = reading.vertices.map(varyingsOf);
  return html`<h3>Varyings here</h3>
    ${hint("Each is its vertices' values, mixed by those weights, which allow for perspective. Open one to see them.")}
    <div>${varyings.map(
      ([name, value]) => html`<details class="varying">
        <summary><code>${name}</code>${vector(value)}</summary>
        ${rows(corners.map((each, i) => row(`${fixed(shown.weights[i] ?? 0)} × vertex ${shown.corners[i]}`, vector(each.get(name) ?? []))))}
      </details>`,
    )}</div>`;
}

function contestSection(fragments: Fragment[]): TemplateResult | typeof nothing {
  if (fragments.every((each) => each.fate === "shown")) return nothing;
  const listed = fragments.filter((each, i) => i < mostListed || each.fate === "shown");
  const line = (fragment: Fragment): TemplateResult => {
    const fate = fragment.fate;
    return html`<tr class=${fate === "shown" ? "marked" : ""}>
      <td><bdi>${fragment.object}</bdi>, ${nameOf(fragment)}</td>
      <td>${fixed(fragment.depth, 4)}</td>
      <td>${fate === "culled" || fate === "discarded" ? nothing : swatch(fragment.color)} ${reasons[fate]}</td>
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

  show(context: TabContext): TemplateResult {
    const { engineView, overlay } = context;
    const reading = context.readPixel();
    const { shown, fragments, bodies, pixel, point, scene } = reading;
    const picture = engineView.snapshot();
    const color = colorIn(picture, pixel);

    const outline = shown?.outline.map((clip) => windowFromClip(clip, scene)) ?? [];
    overlay.sight([point.x, point.y]);
    if (shown) markPrimitive(overlay, reading, outline);
    const inDevicePixels = ([x, y]: Spot): Spot => [
      (x * (pixel.x + 0.5)) / point.x,
      (y * (pixel.y + 0.5)) / point.y,
    ];
    this.loupe.show(picture, pixel, outline.map(inDevicePixels), (to) => context.choosePixel(to));

    const object =
      fragments || engineView.suspended
        ? (shown?.object ?? bodies.at(-1))
        : engineView.send("pick", point);
    return html`<div class="specimen">
        ${this.loupe.element}
        <div>
          <p class="what" aria-live="polite"><b><bdi>${object ?? "Background"}</bdi></b>${shown ? `, ${nameOf(shown)}` : ""}</p>
          <p>${swatch(color)} <code>${hex(color)}</code></p>
          <div class="fields">
            ${numberField("x", pixel.x, picture.width - 1, (x) => context.choosePixel({ ...pixel, x }))}
            ${numberField("y", pixel.y, picture.height - 1, (y) => context.choosePixel({ ...pixel, y }))}
          </div>
          ${hint("Click any pixel of the picture.")}
        </div>
      </div>
      ${fragments ? nothing : hint(whyUnanswered(engineView))}
      ${
        shown
          ? html`${vertexSection(context, shown, reading)}${varyingSection(shown, reading)}
              <h3>What the fragment shader wrote</h3>
              ${rows(row(html`${swatch(shown.color)} RGBA`, vector(shown.color)))}`
          : nothing
      }
      ${contestSection(fragments ?? [])}${bodies.length > 0 ? bodySection(bodies) : nothing}`;
  }
}
