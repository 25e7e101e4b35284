// The inspector, in a window beside a page's canvas.
import { html, nothing } from "lit";
import { InspectorPanel } from "../inspector/panel";
import { icon } from "../panels/icons";
import { contentBox } from "./canvas-place";
import { FloatingWindow } from "./floating-window";
import { addToLayer, layerRoot, place } from "./layer";
import type { PageFrames } from "./page-frames";
import { PageSubject } from "./page-subject";

export class PageInspector {
  private readonly marks = addToLayer("marks");
  private readonly window = new FloatingWindow(() => this.close());
  private readonly subject: PageSubject;
  private readonly panel: InspectorPanel;

  constructor(private readonly frames: PageFrames) {
    this.subject = new PageSubject(frames, this.marks, () => this.update());
    this.panel = new InspectorPanel(this.window.body, this.subject, layerRoot());
  }

  get isOpen(): boolean {
    return this.window.isOpen;
  }

  open(atWhy: boolean): void {
    if (atWhy) this.panel.openWhy();
    if (this.isOpen) return;
    this.window.open(contentBox(this.frames.canvas));
    this.drawButtons();
    // If the module cannot start, the panel says so.
    this.subject.begin().catch(() => {});
  }

  close(): void {
    this.window.hide();
    this.panel.hide();
    this.subject.end();
  }

  /** The canvas or the browser's window may have moved. */
  follow(canvas: DOMRect): void {
    if (!this.isOpen) return;
    place(this.marks, canvas);
    this.window.keepInSight();
    this.panel.update();
  }

  private update(): void {
    if (!this.isOpen) return;
    this.drawButtons();
    this.follow(contentBox(this.frames.canvas));
    this.panel.showAgain();
  }

  private drawButtons(): void {
    const { subject } = this;
    const { frozen, moving } = subject;
    const toggle = (): void => (frozen ? subject.resume() : subject.stop());
    this.window.draw(
      frozen || moving
        ? html`<button @click=${toggle}>${icon(frozen ? "play" : "pause")}${frozen ? "Resume" : "Freeze"}</button>
            <button @click=${() => subject.stop()}>${icon("frame")}Next frame</button>`
        : nothing,
    );
  }
}
