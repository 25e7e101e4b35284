// A window over the page, which can be moved and resized by pointer or by keys.
import { html, render } from "lit";
import { iconButton } from "../panels/icons";
import { addToLayer, place, windowSize } from "./layer";

const margin = 8;
const least = { width: 360, height: 200 };
const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};

function within(value: number, low: number, high: number): number {
  return Math.max(Math.min(value, high), low);
}

export class FloatingWindow {
  readonly body = Object.assign(document.createElement("div"), { className: "inspector" });
  private readonly element = addToLayer("window");
  private box = { left: 0, top: 0, width: 0, height: 0 };

  constructor(private readonly close: () => void) {
    const { element } = this;
    element.role = "dialog";
    element.ariaLabel = "Glassbox inspector";
    element.hidden = true;
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      close();
    });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  /** It first opens where it hides the least of the canvas, and later where it was left. */
  open(canvas: DOMRect): void {
    const { width, height } = windowSize();
    if (this.box.width === 0) {
      const wide = Math.min(
        width < 1200 && canvas.width > width / 2 ? 400 : 480,
        width - 2 * margin,
      );
      const isNarrow = width < 700;
      const tall = isNarrow
        ? Math.max(height - canvas.bottom - 2 * margin, 0.5 * height)
        : Math.min(760, height - 2 * margin);
      const isOnLeft = canvas.left > width - canvas.right + 1;
      this.box = {
        left: isOnLeft ? margin : Math.min(canvas.right + 48, width - wide - margin),
        top: isNarrow ? height - tall - margin : margin,
        width: wide,
        height: tall,
      };
    }
    this.element.hidden = false;
    this.keepInSight();
  }

  hide(): void {
    this.element.hidden = true;
  }

  keepInSight(): void {
    const { width, height } = windowSize();
    const { box } = this;
    box.width = within(box.width, Math.min(least.width, width), width);
    box.height = within(box.height, Math.min(least.height, height), height);
    box.left = within(box.left, 0, width - box.width);
    box.top = within(box.top, 0, height - 44);
    place(this.element, box);
  }

  /** `buttons` go in its title bar. */
  draw(buttons: unknown): void {
    const move = this.handlers((x, y) => {
      this.box.left += x;
      this.box.top += y;
    });
    const resize = this.handlers((x, y) => {
      this.box.width += x;
      this.box.height += y;
    });
    render(
      html`<div class="title-bar">
          <button class="grip" aria-label="Glassbox. Drag, or use the arrow keys, to move this window" @pointerdown=${move.drag} @keydown=${move.press}>Glassbox</button>
          ${buttons}${iconButton("close", "Close the inspector", this.close)}
        </div>
        <div class="window-body">${this.body}</div>
        <button class="corner-grip" aria-label="Drag, or use the arrow keys, to resize this window" @pointerdown=${resize.drag} @keydown=${resize.press}></button>`,
      this.element,
    );
  }

  private handlers(shift: (x: number, y: number) => void) {
    return {
      drag: (down: PointerEvent): void => {
        const grip = down.currentTarget as HTMLElement;
        const start = { ...this.box };
        grip.setPointerCapture(down.pointerId);
        grip.onpointermove = ({ clientX, clientY }) => {
          this.box = { ...start };
          shift(clientX - down.clientX, clientY - down.clientY);
          this.keepInSight();
        };
        grip.onlostpointercapture = () => {
          grip.onpointermove = null;
        };
      },
      press: (event: KeyboardEvent): void => {
        const by = arrows[event.key];
        if (!by) return;
        event.preventDefault();
        shift(...by);
        this.keepInSight();
      },
    };
  }
}
