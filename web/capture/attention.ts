// Finding a call's line takes hundreds of times as long as the call, and asking GL for its error
// thousands. So only some calls are watched so closely: those of a page's first frames, those that
// follow a change or a rest, and those that somebody has asked about.

/** For a frame: nothing; the GPU's picture of it; or that, and each call's line and error. */
export type Closeness = "none" | "picture" | "calls";

const mostStacks = 20_000;
const mostErrors = 2_000;
const mostErrorsAtSite = 24;
/** The share of each that comes back in a second. */
const recovery = 0.01;
const restLength = 150;

export class Attention {
  /** For the burst that is under way. */
  closeness: Closeness = "none";
  /** It is watched for what the page has done, and not only because somebody asked. */
  isRoused = false;

  private asked: Closeness = "none";
  private framesLeft = 2;
  private stacks = mostStacks;
  private errors = mostErrors;
  private readonly askedAt = new Map<number, number>();
  private lastBurst = Number.NEGATIVE_INFINITY;

  /** For the next frame. */
  ask(closeness: Closeness): void {
    if (closeness === "calls" || this.asked === "none") this.asked = closeness;
    if (closeness === "calls") [this.stacks, this.errors] = [mostStacks, mostErrors];
  }

  beginBurst(now: number): void {
    const rest = now - this.lastBurst;
    if (this.askedAt.size > 0) this.askedAt.clear();
    const share = Math.min((rest / 1000) * recovery, 1);
    this.stacks = Math.min(this.stacks + share * mostStacks, mostStacks);
    this.errors = Math.min(this.errors + share * mostErrors, mostErrors);
    this.isRoused = this.framesLeft > 0 || (rest > restLength && this.canAfford());
    this.closeness = this.isRoused ? "calls" : this.asked;
  }

  /** The page is making or loading something, so its next frame may be a new kind. */
  rouse(): void {
    if (!this.canAfford()) return;
    this.closeness = "calls";
    this.isRoused = true;
    this.framesLeft = Math.max(this.framesLeft, 1);
  }

  endBurst(now: number, hasPainted: boolean): void {
    this.lastBurst = now;
    if (!hasPainted) return;
    this.framesLeft = Math.max(this.framesLeft - 1, 0);
    if (this.closeness === "calls" || this.closeness === this.asked) this.asked = "none";
    // For reading its picture.
    if (this.closeness === "calls") this.spendErrors(50);
  }

  spendStack(): boolean {
    if (this.closeness !== "calls" || this.stacks < 1) return false;
    this.stacks--;
    return true;
  }

  /** A line that is run a thousand times in a frame mostly fares the same each time. */
  spendErrorAt(site: number): boolean {
    const asked = this.askedAt.get(site) ?? 0;
    if (asked >= mostErrorsAtSite || !this.spendErrors(1)) return false;
    this.askedAt.set(site, asked + 1);
    return true;
  }

  spendErrors(count: number): boolean {
    if (this.closeness !== "calls" || this.errors < count) return false;
    this.errors -= count;
    return true;
  }

  /** Whether a picture that is being uploaded is worth decoding now. */
  spendOnPicture(texels: number): boolean {
    return texels <= 2 ** 20 && this.spendErrors(5 + texels / 2 ** 14);
  }

  /** Whether anything more can be found out about this burst's calls. */
  get watchesCalls(): boolean {
    return this.closeness === "calls" && this.stacks >= 1;
  }

  private canAfford(): boolean {
    return this.errors > mostErrors / 10 && this.stacks > mostStacks / 10;
  }
}
