// A buffer's first bytes, with each attribute's size, stride and offset laid over them.
import { html, nothing, svg, type TemplateResult } from "lit";
import { counted } from "./numbers";
import type { AttributeState, DrawState } from "./questions";

const width = 400;
const lanesTop = 28;
const cellHeight = 18;
const laneHeight = 46;
const colors = 6;

export function stepOf({ stride, length }: AttributeState): number {
  return stride || length;
}

/** The same attribute has the same colour in the diagram and in the table. */
export function colorClass(index: number): string {
  return `feed-${index % colors}`;
}

interface Feed {
  attribute: AttributeState;
  index: number;
}

/** The bytes from `start` to `end` are drawn, at `x`. The buffer has `held`. */
interface Scale {
  x: (byte: number) => number;
  start: number;
  end: number;
  held: number;
}

/** Attributes that lie far apart in one buffer, each in a block of its own, get a strip each. */
function stretchesOf(feeds: Feed[]): Feed[][] {
  const stretches: Feed[][] = [];
  for (const feed of [...feeds].sort((a, b) => a.attribute.offset - b.attribute.offset)) {
    const first = stretches.at(-1)?.[0]?.attribute;
    if (first && feed.attribute.offset < first.offset + 2 * stepOf(first))
      stretches.at(-1)?.push(feed);
    else stretches.push([feed]);
  }
  return stretches;
}

/** One attribute's numbers, under the bytes that they are read from. */
function lane({ attribute, index }: Feed, y: number, { x, start, end, held }: Scale): unknown {
  const { name, offset, length, size } = attribute;
  const step = stepOf(attribute);
  const cellWidth = x(start + length / size) - x(start);
  const cell = (_: unknown, i: number): unknown => {
    const [row, component] = [Math.floor(i / size), i % size];
    const at = offset + row * step + (component * length) / size;
    if (at + length / size > end) return nothing;
    // Where one vertex runs into the next, they take turns above and below.
    const [top, height] =
      step < length ? [y + ((row % 2) * cellHeight) / 2, cellHeight / 2] : [y, cellHeight];
    const kind = at + length / size > held ? "missing" : row % 2 ? "number odd-row" : "number";
    return svg`<rect class=${kind} x=${x(at)} y=${top} width=${cellWidth} height=${height} />
      ${cellWidth >= 9 && step >= length ? svg`<text class="letter" x=${x(at) + cellWidth / 2} y=${y + 13}>${"xyzw"[component]}</text>` : nothing}`;
  };
  const [from, to, under] = [x(offset), x(offset + step), y + cellHeight + 3];
  return svg`<g class=${colorClass(index)}>
    ${Array.from({ length: size * Math.min(Math.ceil((end - offset) / step), 32) }, cell)}
    ${offset > start ? svg`<path class="lead" d="M${x(start)} ${y + cellHeight / 2}H${from}" />` : nothing}
    <path class="span" d="M${from} ${under}v7H${to}v-7" />
    <text class="name" x=${to < width / 2 ? to + 5 : Math.min(from + 6, width / 2)} y=${under + (to < width / 2 ? 11 : 19)}>${step} bytes to the next ${name}</text>
  </g>`;
}

function strip(feeds: Feed[], held: number): TemplateResult {
  const first = (feeds[0] as Feed).attribute;
  const step = Math.max(...feeds.map(({ attribute }) => stepOf(attribute)));
  const start = first.offset < 2 * step ? 0 : first.offset;
  const reach =
    Math.max(...feeds.map(({ attribute }) => attribute.offset + attribute.length)) - start;
  const bytes = Math.max(Math.ceil(reach / step) + 1, step > 16 ? 2 : 3) * step;
  const x = (byte: number): number => 1 + ((width - 2) * (byte - start)) / bytes;
  const scale = { x, start, end: start + bytes, held };
  const ticks = Array.from({ length: bytes / step + 1 }, (_, i) => start + i * step);
  return html`<svg class="bytes" viewBox="0 0 ${width} ${lanesTop + feeds.length * laneHeight}" role="img"
    aria-label="The buffer's bytes from ${start}, and which attribute reads each">
    <rect class="held" x=${x(start)} y="15" width=${x(Math.min(Math.max(held, start), scale.end)) - x(start)} height="7" />
    ${ticks.map(
      (byte) => svg`<path class="rule" d="M${x(byte)} 13v11" />
        <text class="tick ${byte === start ? "first" : byte === scale.end ? "last" : ""}" x=${x(byte)} y="10">${byte === start ? `byte ${byte}` : byte}</text>`,
    )}
    ${feeds.map((feed, i) => lane(feed, lanesTop + i * laneHeight, scale))}
  </svg>`;
}

function pointer({ attribute, index }: Feed): TemplateResult {
  const { name, type, size, numberType, normalized, stride, offset, divisor, site } = attribute;
  const facts = [
    `size ${size}`,
    `${numberType}${normalized ? ", normalised" : ""}`,
    `stride ${stride}`,
    `offset ${offset}`,
    divisor > 0 && (divisor === 1 ? "one for each instance" : `divisor ${divisor}`),
  ];
  return html`<p class="feed ${colorClass(index)}">
    <span><code>${type} <b>${name}</b></code> ${site ? html`<span class="site">${site}</span>` : nothing}</span>
    <span>${facts.filter(Boolean).join(" · ")}</span>
  </p>`;
}

export function bufferDiagram({ buffers, attributes }: DrawState, number: number): unknown {
  const feeds = attributes.flatMap((attribute, index) =>
    attribute.enabled && attribute.buffer === number ? { attribute, index } : [],
  );
  const buffer = buffers[number];
  if (!buffer || feeds.length === 0) return nothing;
  return html`<figure class="buffer">
    <figcaption>
      <b>Buffer ${number + 1}</b>, ${counted(buffer.size, "byte")}
      ${buffer.site ? html`<span class="site">${buffer.site}</span>` : nothing}
    </figcaption>
    ${stretchesOf(feeds).map((each) => html`${strip(each, buffer.size)}${each.map(pointer)}`)}
  </figure>`;
}
