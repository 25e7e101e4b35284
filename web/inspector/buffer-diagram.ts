// A buffer's first bytes, with each attribute's size, stride and offset laid over them.
import { html, nothing, svg, type TemplateResult } from "lit";
import { counted } from "./numbers";
import type { AttributeState, DrawState } from "./questions";

const width = 400;
const stripHeight = 22;
const rowHeight = 19;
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

/** Attributes that lie far apart in one buffer, each in a block of its own, get a strip each. */
function stretchesOf(feeds: Feed[]): Feed[][] {
  const stretches: Feed[][] = [];
  for (const feed of [...feeds].sort((a, b) => a.attribute.offset - b.attribute.offset)) {
    const first = stretches.at(-1)?.[0]?.attribute;
    if (first && feed.attribute.offset < first.offset + 2 * stepOf(first)) stretches.at(-1)?.push(feed);
    else stretches.push([feed]);
  }
  return stretches;
}

function strip(feeds: Feed[], bufferSize: number): TemplateResult {
  const first = (feeds[0] as Feed).attribute;
  const step = Math.max(...feeds.map(({ attribute }) => stepOf(attribute)));
  const start = first.offset < 2 * step ? 0 : first.offset;
  const reach = Math.max(...feeds.map(({ attribute }) => attribute.offset + attribute.length)) - start;
  const bytes = Math.max(Math.ceil(reach / step) + (step > 32 ? 1 : 2), 3) * step;
  const x = (byte: number): number => 1 + ((width - 2) * (byte - start)) / bytes;
  const held = Math.min(Math.max(bufferSize, start), start + bytes);
  const tickStep = step * Math.ceil(bytes / step / 8);
  const top = 15;

  const cells = ({ attribute, index }: Feed, lane: number) => {
    const { offset, length, size } = attribute;
    const y = top + stripHeight + 4 + lane * rowHeight;
    const shown = Array.from({ length: 8 }, (_, row) => offset + row * stepOf(attribute)).filter(
      (at) => at + length <= start + bytes,
    );
    const numbers = shown.flatMap((at) => Array.from({ length: size }, (_, i) => at + (i * length) / size));
    const cellWidth = x(start + length / size) - x(start);
    const [from, to] = [x(offset), x(offset + stepOf(attribute))];
    return svg`<g class=${colorClass(index)}>
      ${numbers.map(
        (at, i) => svg`<rect class=${at + length / size > bufferSize ? "missing" : "number"} x=${x(at)} y=${top} width=${cellWidth} height=${stripHeight} />
          ${cellWidth >= 9 ? svg`<text class="letter" x=${x(at) + cellWidth / 2} y=${top + 15}>${"xyzw"[i % size]}</text>` : nothing}`,
      )}
      <path class="span" d="M${from} ${y}v9H${to}v-9" />
      ${offset > start ? svg`<path class="lead" d="M${x(start)} ${y + 9}H${from}" />` : nothing}
      <text class="name" x=${Math.min(to + 5, width - 150)} y=${y + 12}>${attribute.name}: ${stepOf(attribute)} bytes on</text>
    </g>`;
  };
  const ticks = Array.from({ length: Math.floor(bytes / tickStep) + 1 }, (_, i) => start + i * tickStep);
  return html`<svg class="bytes" viewBox="0 0 ${width} ${top + stripHeight + 4 + feeds.length * rowHeight}" role="img"
    aria-label="The buffer's bytes from ${start}, and which attribute reads each">
    <rect class="held" x=${x(start)} y=${top} width=${x(held) - x(start)} height=${stripHeight} />
    ${ticks.map(
      (byte, i) => svg`<text class="tick ${i === 0 ? "first" : byte === start + bytes ? "last" : ""}" x=${x(byte)} y="11">${byte}</text>`,
    )}
    ${feeds.map(cells)}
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
