import { loadScript } from "../lazy";
import type { Controller } from "../view/controller";

// Long enough for a slider, or a burst of typing, to have come to rest.
const quietPeriod = 500;

/** Decides when to ask "why can't I see it?" unprompted. The inspector's script has the answer. */
export class VisibilityHint {
  readonly element = document.createElement("div");
  private seen: string | undefined;
  private checked: { request?: unknown; edit?: string } = {};
  private readonly dismissed = new Set<string>();
  private timer: number | undefined;
  private checking: AbortController | undefined;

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
    const version = description && `${engineView?.id}/${engineView?.revision}`;
    if (version === this.seen) return;
    this.seen = version;
    this.cancel();
    const edits = description && engineView?.send("editCount");
    const edit = `${description?.step}/${edits}`;
    // A program has the debugger's findings in place of this, and it could give an exercise away.
    if (
      !description ||
      description.program ||
      description.exercise ||
      (edits === 0 && request?.source?.kind === "lesson")
    ) {
      this.checked = {};
      this.hide();
    } else if (
      !this.element.hidden ||
      request !== this.checked.request ||
      edit !== this.checked.edit
    ) {
      this.timer = setTimeout(() => this.check(edit).catch(() => {}), quietPeriod);
    }
  }

  /** The user did not ask for the hint, so a failure, such as a missing script, is not reported. */
  private async check(edit: string): Promise<void> {
    this.checking = new AbortController();
    const { signal } = this.checking;
    const inspector = await loadScript("inspector");
    const { engineView, showing: request } = this.controller;
    // Checking draws the view first, and once was already too slow.
    if (!engineView || signal.aborted || engineView.mayHang) return;
    const dismiss = (): void => {
      this.hide();
      this.root.querySelector<HTMLElement>(".picture")?.focus();
    };
    if (request !== this.checked.request) this.dismissed.clear();
    const { element, root } = this;
    const checkAgain = await inspector.showVisibilityHint(
      element,
      root,
      engineView,
      this.dismissed,
      dismiss,
      signal,
    );
    this.checked = { request, edit };
    // A moving object may come into sight without any event, so keep checking.
    const follow = (showing: boolean): void => {
      this.element.hidden = !showing;
      engineView.isWatched ||= showing;
      if (showing && engineView.visible && engineView.moving)
        this.timer = setTimeout(() => checkAgain?.().then(follow, () => {}), quietPeriod);
    };
    follow(!!checkAgain);
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.checking?.abort();
  }

  private hide(): void {
    this.cancel();
    this.element.hidden = true;
  }
}
