// The badge by a canvas, and the card in which it says what is wrong.
import { html, nothing, render, type TemplateResult } from "lit";
import type { Finding } from "../inspector/findings";
import { withCode } from "../panels/highlight";
import { iconButton } from "../panels/icons";
import { addToLayer, place, windowSize } from "./layer";

const badgeSide = 30;
const box = "M10 2.5l6.5 3.7v7.6L10 17.5l-6.5-3.7V6.2zM3.5 6.2L10 10l6.5-3.8M10 10v7.5";
const alert = "M10 4v7.5M10 15.5v.1";
const gap = 6;
const cardWidth = 380;

export class Badge {
  private readonly badge = addToLayer("badge");
  private readonly card = addToLayer("card");
  private finding: Finding | undefined;
  private dismissed: string | undefined;

  /** If `open` gives false, there is nothing to inspect, and the badge only shows its card again. */
  constructor(private readonly open: () => boolean) {
    this.card.role = "status";
    // A click must not take the focus, and with it the space bar, from the page.
    this.badge.addEventListener("mousedown", (event) => event.preventDefault());
    this.draw();
  }

  say(finding: Finding | undefined): void {
    this.finding = finding;
    this.draw();
  }

  hideCard(): void {
    this.dismissed = this.key;
    this.draw();
  }

  /** Outside the canvas where there is room, so that it hides none of the picture. */
  placeBy(canvas: DOMRect): void {
    const { width, height } = windowSize();
    const isInSight =
      canvas.width > 0 &&
      canvas.bottom > 0 &&
      canvas.top < height &&
      canvas.right > 0 &&
      canvas.left < width;
    this.badge.hidden = this.card.hidden = !isInSight;
    const beside = document.elementsFromPoint(
      canvas.right + gap + badgeSide,
      Math.max(canvas.top, 0) + gap,
    );
    const isBeside =
      canvas.right + gap + badgeSide <= width &&
      !beside.some(({ localName }) => localName === "canvas");
    const isAbove = !isBeside && canvas.top >= gap + badgeSide;
    const left = isBeside
      ? canvas.right + gap
      : Math.min(canvas.right, width) - badgeSide - (isAbove ? 0 : gap);
    const top = isAbove
      ? canvas.top - gap - badgeSide
      : Math.max(canvas.top + (isBeside ? 0 : gap), gap);
    place(this.badge, { left, top });

    const wide = Math.min(cardWidth, width - 2 * gap);
    const underBadge = {
      left: Math.max(left + badgeSide - wide, gap),
      top: top + badgeSide + 2 * gap,
    };
    const room = 150;
    const spot =
      left + badgeSide + 2 * gap + wide <= width
        ? { left: left + badgeSide + gap, top }
        : canvas.bottom + gap + room <= height
          ? { ...underBadge, top: canvas.bottom + gap }
          : canvas.left >= wide + 2 * gap
            ? { left: canvas.left - gap - wide, top }
            : underBadge;
    place(this.card, { ...spot, width: wide });
    this.card.style.maxHeight = `${Math.max(height - spot.top - gap, 120)}px`;
  }

  remove(): void {
    this.badge.remove();
    this.card.remove();
  }

  private get key(): string | undefined {
    return this.finding && `${this.finding.cause} ${this.finding.site}`;
  }

  private readonly press = (): void => {
    this.dismissed = this.open() ? this.key : undefined;
    this.draw();
  };

  private draw(): void {
    const { finding } = this;
    const isError = finding?.severity === "error";
    const label = isError
      ? "Glassbox has found an error. Inspect this canvas"
      : "Inspect this canvas with Glassbox";
    render(
      html`<button class=${isError ? "alarm" : ""} aria-label=${label} title=${label} @click=${this.press}>${html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${isError ? alert : box} /></svg>`}</button>`,
      this.badge,
    );
    render(finding && this.key !== this.dismissed ? this.message(finding) : nothing, this.card);
  }

  private message({ severity, site, message, cause }: Finding): TemplateResult {
    const isError = severity === "error";
    return html`<div class="says ${severity}">
      <p class="heading">
        <b>${isError ? "Glassbox found what is wrong" : "Glassbox cannot follow this"}</b>
        ${iconButton("close", "Hide this message", () => this.hideCard())}
      </p>
      <p>${withCode(message)}</p>
      ${isError ? html`<p class="heading"><span>${site ? html`<code>${site}</code> · ` : nothing}${cause}</span><button @click=${this.press}>Inspect</button></p>` : nothing}
    </div>`;
  }
}
