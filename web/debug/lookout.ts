// Decides when to look for an error unasked, and when one is sure enough to be told.

import { cancel, later, now } from "../capture/timers";
import type { Finding } from "../inspector/findings";

/** No later frame can mend these. */
const lasting = ["shader-error", "texture-blocked"];
const firstWait = 250;
/** A page's first frames may lack what it is still loading, so an error must be seen twice. */
const secondWait = 900;
const longestWait = 30_000;
/** Looking may take this share of the page's time. */
const share = 0.02;

export class Lookout {
  private timer: number | undefined;
  private due = Number.POSITIVE_INFINITY;
  private earliest = 0;
  private wait = 10_000;
  private isLooking = false;
  private hasChanged = false;
  private suspected: string | undefined;

  /** `look` gives the root cause, if there is one. `isSecondLook` asks it to take more care. */
  constructor(
    private readonly look: (isSecondLook: boolean) => Promise<Finding | undefined>,
    private readonly tell: (finding: Finding | undefined) => void,
  ) {}

  /** The page has drawn again. A steady one is looked at less and less often. */
  noteFrame(): void {
    if (this.due === Number.POSITIVE_INFINITY) this.schedule(this.wait);
  }

  /** It has done something new. */
  noteChange(): void {
    if (this.isLooking) this.hasChanged = true;
    else if (this.suspected === undefined)
      this.schedule(Math.max(firstWait, this.earliest - now()));
  }

  private schedule(wait: number): void {
    if (now() + wait >= this.due) return;
    cancel(this.timer);
    this.due = now() + wait;
    this.timer = later(() => this.run(), wait);
  }

  private async run(): Promise<void> {
    const start = now();
    const { suspected } = this;
    this.isLooking = true;
    this.hasChanged = false;
    // What cannot be read just now, as with a lost context, is no error of the page's.
    const found = await this.look(suspected !== undefined).catch(() => undefined);
    this.isLooking = false;
    this.due = Number.POSITIVE_INFINITY;
    this.suspected = undefined;
    this.earliest = now() + Math.min((now() - start) / share, longestWait);
    this.wait = Math.min(2 * this.wait, longestWait);

    const isSure =
      !found ||
      found.severity === "note" ||
      lasting.includes(found.cause) ||
      found.cause === suspected;
    if (isSure) this.tell(found);
    if (!isSure && suspected === undefined) {
      this.suspected = found.cause;
      this.schedule(secondWait);
    } else if (this.hasChanged) this.noteChange();
  }
}
