import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { highlight } from "../panels/highlight";
import { bufferDiagram, colorClass, stepOf } from "./buffer-diagram";
import type { Frame } from "./frame";
import { brief, briefTuple, counted } from "./numbers";
import { Overlay } from "./overlay";
import { hint, link, scrubber, uniformValue } from "./parts";
import { seenAmong } from "./probe";
import type { AttributeState, DrawState } from "./questions";
import type { Tab, TabContext } from "./tab";

const rowsListed = 8;
const pictureSide = 96;

function withoutBuffer({ name, type, enabled, constant }: AttributeState): TemplateResult {
  return html`<p class="feed unfed">
    <span><code>${type} <b>${name}</b></code></span>
    <span>${enabled ? html`<b class="odd">Enabled, with no data</b>` : `Disabled, so every vertex has ${briefTuple(constant)}`}</span>
  </p>`;
}

function picture(pixels: ImageData | undefined, label: string): unknown {
  if (!pixels) return html`<span class="thumbnail"></span>`;
  return guard([pixels], () => {
    const scale = pictureSide / Math.max(pixels.width, pixels.height);
    const [width, height] = [pixels.width, pixels.height].map((side) =>
      Math.max(side * scale, 12),
    ) as [number, number];
    const marks = new Overlay();
    marks.reset({
      width,
      height,
      pixelWidth: Math.round(2 * width),
      pixelHeight: Math.round(2 * height),
    });
    marks.stretched(pixels);
    marks.canvas.role = "img";
    marks.canvas.ariaLabel = label;
    return html`<span class="thumbnail">${marks.canvas}</span>`;
  });
}

function uniformSection(
  { subject: { scene } }: TabContext,
  { object, uniforms }: DrawState,
): unknown {
  if (uniforms.length === 0) return nothing;
  const bound = scene?.send("editing", { object }).object;
  const roles = new Map(
    bound?.name === object ? bound.uniforms.map(({ name, role }) => [name, role]) : [],
  );
  const entry = (uniform: DrawState["uniforms"][number]): TemplateResult => {
    const { name, type, count, source, site } = uniform;
    const role = roles.get(name);
    const origin = {
      scene: role && role !== "none" ? `bound as ${role}` : "set by the scene",
      block: "from a uniform buffer",
      call: site ? `set at ${site}` : "set at a line that was not watched",
      never: html`<b class="odd">never set</b>`,
    }[source];
    return html`<li>
      <span><code>${type} <b>${name}</b>${count > 1 ? `[${count}]` : ""}</code><span class="site">${origin}</span></span>
      ${uniformValue(uniform)}
    </li>`;
  };
  return html`<h3>Uniforms</h3><ul class="uniform-list">${uniforms.map(entry)}</ul>`;
}

function textureSection(
  context: TabContext,
  { samplers }: DrawState,
  pictures: ImageData[],
): unknown {
  if (samplers.length === 0) return nothing;
  const entry = ({ name, unit, texture }: DrawState["samplers"][number]): TemplateResult => {
    const title = html`<p><code><b>${name}</b></code> reads unit ${unit}</p>`;
    if (!texture)
      return html`<div class="texture"><div>${title}<p class="odd">It has no complete texture, and gives black.</p></div></div>`;
    const { size, target, filters, wraps, pass } = texture;
    return html`<div class="texture">
      ${picture(pictures[texture.picture], `The texture of ${name}`)}
      <div>
        ${title}
        <p>${size.slice(0, size[2] === 1 ? 2 : 3).join(" × ")}${target === "TEXTURE_CUBE_MAP" ? ", its +x face" : ""}</p>
        ${hint(html`${[...new Set(filters)].join(", ")}<br />${[...new Set(wraps)].join(", ")}`)}
        ${pass === null ? nothing : html`<p>${link("Go into the pass that drew it", () => context.enterPass(pass))}</p>`}
      </div>
    </div>`;
  };
  return html`<h3>Textures</h3>${samplers.map(entry)}`;
}

function targetSection(context: TabContext, { target }: DrawState, pictures: ImageData[]): unknown {
  if (!target) return nothing;
  const names = [
    ...Array<string>(target.colors).fill("Colour"),
    ...(target.hasDepth ? ["Depth"] : []),
  ];
  const own = pictures.slice(-names.length);
  return html`<h3>It draws into a render target of ${target.size.join(" × ")}</h3>
    <div class="texture">${names.map((name, i) => html`<figure>${picture(own[i], name)}<figcaption>${name}</figcaption></figure>`)}</div>
    <p>${link("Go into this pass", () => context.enterPass(target.pass))}</p>`;
}

/** All that one draw is given: buffers, uniforms, textures, and its target. */
export class StateTab implements Tab {
  readonly title = "State";
  /** Left undefined, it is the draw that shows at the chosen pixel. */
  chosen: { number: number } | { object: string } | undefined;
  private firstRow = 0;

  forget(): void {
    this.chosen = undefined;
    this.firstRow = 0;
  }

  show(context: TabContext): TemplateResult | undefined {
    const { reading } = context;
    const { frame } = reading;
    const history = this.chosen || reading.camera.flat ? null : context.readPixel()?.history;
    if (!frame || history === undefined) return undefined;
    const seen = history?.fragments[seenAmong(history.fragments, false)];
    const state = frame.ask(
      "state",
      this.chosen ?? (seen ? { object: seen.object, camera: seen.camera } : { number: 1 }),
    );
    if (!state) return hint("This frame has no draw.");

    const { number, count, attributes, buffers, samplers, target, site, unknown } = state;
    const pictures =
      (samplers.length > 0 || target) && !unknown
        ? reading.slowly("thumbnails", { number }, (answer) =>
            answer.pictures.map(({ image, width }) => frame.image(image, width)),
          )
        : [];
    const choose = context.change((to: number) => {
      context.freeze();
      this.chosen = { number: to };
      this.firstRow = 0;
    });
    const unfed = attributes.filter(({ enabled, buffer }) => !enabled || buffer === null);
    return html`${count > 1 ? scrubber("Draw", number, 1, count, choose) : nothing}
      <p class="call">
        <span><b><bdi>${state.object}</bdi></b> ${site ? html`<span class="site">${site}</span>` : nothing}</span>
        <code>${highlight(state.call)}</code>
      </p>
      ${state.batchInstance === null ? nothing : hint(`That one call draws a batch of objects that look alike. Each is listed here by itself, and this one is instance ${state.batchInstance}.`)}
      ${state.isRefused ? html`<p class="finding">GL refused this draw. Why? has the reason.</p>` : nothing}
      ${unknown ? html`<p class="finding">It depends on ${unknown}, so some of what follows is unknown.</p>` : nothing}
      ${attributes.length > 0 ? html`<h3>Which buffer feeds which attribute</h3>` : nothing}
      ${buffers.map((_, i) => bufferDiagram(state, i))}${unfed.map(withoutBuffer)}
      ${unknown ? nothing : this.table(context, frame, state)}
      ${uniformSection(context, state)}${textureSection(context, state, pictures ?? [])}
      ${targetSection(context, state, pictures ?? [])}`;
  }

  private table(context: TabContext, frame: Frame, state: DrawState): unknown {
    const fed = state.attributes.flatMap((attribute, index) =>
      attribute.enabled && attribute.buffer !== null ? { attribute, index } : [],
    );
    const rowsOf = (attribute: AttributeState): number => {
      const room =
        (state.buffers[attribute.buffer ?? 0]?.size ?? 0) - attribute.offset - attribute.length;
      return room < 0 ? 0 : Math.floor(room / stepOf(attribute)) + 1;
    };
    const vertices = Math.max(state.vertices, ...fed.map(({ attribute }) => rowsOf(attribute)));
    const last = Math.max(vertices, state.indices ?? 0) - 1;
    if (last < 0 || (fed.length === 0 && state.indices === null)) return nothing;
    const from = Math.min(this.firstRow, last);
    const { columns = [], indices = [] } =
      frame.ask("rows", { number: state.number, from, count: rowsListed }) ?? {};
    const cell = ({ attribute, index }: (typeof fed)[number], i: number): TemplateResult => {
      const value = columns[index]?.[i];
      const isNeeded = attribute.divisor === 0 && from + i < state.vertices;
      return html`<td>${value ? value.map(brief).join(", ") : isNeeded ? html`<b class="odd">past the end</b>` : nothing}</td>`;
    };
    const listed = Array.from(
      { length: Math.max(Math.min(rowsListed, vertices - from), 0) },
      (_, i) => i,
    );
    const go = context.change((to: number) => {
      this.firstRow = to;
    });
    return html`<h3>The buffers, as the draw reads them</h3>
      ${last >= rowsListed ? scrubber("Row", from, 0, last, go) : nothing}
      <div class="sideways" tabindex="0" role="group" aria-label="The buffers' rows">
        <table class="rows contest buffer-rows">
          <thead><tr><th scope="col">Row</th>${fed.map(({ attribute, index }) => html`<th scope="col" class=${colorClass(index)}><code>${attribute.name}</code></th>`)}</tr></thead>
          <tbody>${listed.map((i) => html`<tr><th scope="row">${from + i}</th>${fed.map((each) => cell(each, i))}</tr>`)}</tbody>
        </table>
      </div>
      ${state.indices === null ? nothing : html`<p><b>${counted(state.indices, "index", "indices")}</b>${indices.length > 0 ? `, from ${from}: ${indices.join(", ")}${from + indices.length < state.indices ? ", …" : ""}` : ""}</p>`}`;
  }
}
