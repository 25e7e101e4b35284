import { loadScript } from "../lazy";
import type { Controller } from "../view/controller";

// Long enough for a slider, or a burst of typing, to have come to rest.
const quietPeriod = 500;

/** Decides when to ask "why can't I see it?" unprompted. The inspector's script has the answer. */
export class VisibilityHint {
  readonly element = document.createElement("div");
  private seen: unknown;
  private checked: { request?: unknown; edit?: string } = {};
  private timer: number | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly root: ShadowRoot,
  ) {
    this.element.className = "offer";
    this.element.role = "status";
    this.element.hidden = true;
  }

  /** Call after each render of the view. Schedules a check if the scene has changed. */
  consider(wanted: boolean): void {
    const { engineView, showing: request } = this.controller;
    const description = wanted && request ? engineView?.description : undefined;
    if (description === this.seen) return;
    this.seen = description;
    clearTimeout(this.timer);
    const edits = description && engineView?.send("editCount");
    const edit = `${description?.step}/${edits}`;
    if (!description || (edits === 0 && request?.source?.kind === "lesson")) {
      this.checked = {};
      this.show(false);
    } else if (
      !this.element.hidden ||
      request !== this.checked.request ||
      edit !== this.checked.edit
    ) {
      this.timer = setTimeout(() => this.check(edit), quietPeriod);
    }
  }

  private async check(edit: string): Promise<void> {
    const { seen } = this;
    // The user did not ask for the hint, so a missing script is not reported.
    const inspector = await loadScript("inspector").catch(() => undefined);
    const { engineView, showing: request } = this.controller;
    if (!inspector || !engineView || seen !== this.seen) return;
    // Checking draws the scene many times over, and once was already too slow.
    if (engineView.mayHang) return;
    this.checked = { request, edit };
    const dismiss = (): void => {
      this.show(false);
      this.root.querySelector<HTMLElement>(".picture")?.focus();
    };
    const checkAgain = inspector.showVisibilityHint(this.element, this.root, engineView, dismiss);
    // A moving object may come into sight without any event, so keep checking.
    const follow = (showing: boolean): void => {
      this.show(showing);
      if (
        showing &&
        engineView.visible &&
        engineView.description.moves &&
        !engineView.description.paused
      )
        this.timer = setTimeout(() => follow(!!checkAgain?.()), quietPeriod);
    };
    follow(!!checkAgain);
  }

  private show(showing: boolean): void {
    clearTimeout(this.timer);
    this.element.hidden = !showing;
  }
}
