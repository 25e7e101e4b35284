// What a program puts in the picture's box: its last picture, its frame over that, or a Run button.
import { html, nothing, render } from "lit";
import type { Pixels } from "../engine/messages";
import { icon } from "../panels/icons";
import { overBackdrop } from "../view/backdrop";
import type { Run } from "./run";

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

/** What a person sees of a run: its canvas over the background, stretched to the picture's size. */
export function seenOf(run: Run | undefined, background: number[], size: Pixels): ImageData {
  const { pixelWidth: width, pixelHeight: height } = size;
  const drawn = run?.picture ?? new ImageData(width, height);
  const seen = overBackdrop(drawn, background, run?.isPremultiplied ?? true);
  if (seen.width === width && seen.height === height) return seen;
  const [small, large] = [canvasOf(seen.width, seen.height), canvasOf(width, height)];
  small.putImageData(seen, 0, 0);
  large.drawImage(small.canvas, 0, 0, width, height);
  return large.getImageData(0, 0, width, height);
}

export class Stage {
  readonly element = document.createElement("div");
  private readonly still = canvasOf(1, 1);
  private readonly prompt = document.createElement("div");
  private dragTimer: number | undefined;

  constructor() {
    this.element.className = "program";
    this.element.append(this.still.canvas, this.prompt);
    // The picture would capture the pointer, and the button would get no click.
    this.prompt.addEventListener("pointerdown", (event) => event.stopPropagation());
  }

  /** It shows while the run has no frame, and until a new frame has been painted. */
  keepPicture(run: Run | undefined): void {
    const seen = run?.picture && seenOf(run, run.setting.background, run.setting.size);
    Object.assign(this.still.canvas, { width: seen?.width ?? 1, height: seen?.height ?? 1 });
    if (seen) this.still.putImageData(seen, 0, 0);
  }

  /** With no reason, it takes the button away. */
  askToRun(reason: string | undefined, run: () => void): void {
    render(
      reason
        ? html`<div class="run"><button part="button" @click=${run}>${icon("play")}Run</button><p>${reason}</p></div>`
        : nothing,
      this.prompt,
    );
  }

  /** A frame would swallow the drop, so for a moment it lets the pointer through to the view. */
  letDragThrough(): void {
    this.element.classList.add("dragging");
    clearTimeout(this.dragTimer);
    this.dragTimer = setTimeout(() => this.element.classList.remove("dragging"), 1000);
  }
}
