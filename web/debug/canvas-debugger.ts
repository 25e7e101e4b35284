// All that the debugger does for one canvas.
import type { PageDebugger } from "../api";
import { type Canvas, followingOf } from "../capture/contexts";
import { Recorder } from "../capture/recorder";
import { pause } from "../capture/timers";
import { refuseOddCorner } from "../errors";
import type { Finding } from "../inspector/findings";
import { asExplanation, inWords } from "../inspector/page-findings";
import { probeFrame, traceFrame, withoutBackticks } from "../inspector/probe";
import { Badge } from "./badge";
import { contentBox } from "./canvas-place";
import { Lookout } from "./lookout";
import { unknown, whyNotFollowed } from "./page-findings";
import { type Captured, PageFrames } from "./page-frames";
import { PageInspector } from "./page-inspector";

const logError = console.error.bind(console);
const logNote = console.info.bind(console);

export class CanvasDebugger {
  readonly api: PageDebugger = {
    probe: async (x, y) =>
      Number.isFinite(x + y)
        ? this.read(({ frame, size }) => probeFrame(frame, size, { x, y }))
        : null,
    trace: async (x, y, { corner } = {}) => {
      refuseOddCorner(corner);
      return Number.isFinite(x + y)
        ? this.read(({ frame, size }) => traceFrame(frame, size, { x, y }, corner))
        : null;
    },
    explain: async () => (await this.explain()).map(asExplanation),
    open: () => void this.open(),
  };
  readonly lookout = new Lookout(
    (isSecondLook) => this.rootCause(isSecondLook),
    (finding) => this.tell(finding),
  );

  /** Undefined until the canvas has a recorder. */
  frames: PageFrames | undefined;

  private badge: Badge | undefined;
  private inspector: PageInspector | undefined;
  private told: Finding | undefined;
  private readonly logged = new Set<string>();

  /** `wasHereFirst` if the page may have used the canvas before glassbox-debug.js ran. */
  constructor(
    readonly canvas: Canvas,
    private readonly wasHereFirst: boolean,
  ) {}

  /** The canvas has got a context, or turns out to have one that cannot be followed. */
  noteContext(): void {
    const recorder = followingOf(this.canvas);
    if (recorder instanceof Recorder) this.frames = new PageFrames(this.canvas, recorder);
    this.frames?.listeners.add((wasWatched) => {
      if (wasWatched) this.lookout.noteChange();
      else this.lookout.noteFrame();
    });
    this.lookout.noteChange();
  }

  /** Keeps the badge and the marks by the canvas. One that is not in the page has neither. */
  followCanvas(): void {
    const box = contentBox(this.canvas);
    if (box.width > 0 && !this.badge && (followingOf(this.canvas) || this.told)) {
      this.badge = new Badge(() => this.open());
      this.badge.say(this.told);
    } else if (box.width === 0) {
      this.badge?.remove();
      this.badge = undefined;
    }
    this.badge?.placeBy(box);
    this.inspector?.follow(box);
  }

  /** False if there is nothing to inspect. */
  private open(): boolean {
    const { frames } = this;
    if (!frames) {
      this.tell(this.notFollowed());
      return false;
    }
    this.inspector ??= new PageInspector(frames);
    this.inspector.open(this.told !== undefined);
    this.badge?.hideCard();
    return true;
  }

  private notFollowed(): Finding {
    return whyNotFollowed(this.canvas, followingOf(this.canvas), this.wasHereFirst);
  }

  /** A script may ask before the page has begun. */
  private async firstFrame(): Promise<PageFrames | undefined> {
    for (let waited = 0; waited < 3000 && document.readyState !== "complete"; waited += 20)
      await pause(20);
    await this.frames?.started;
    for (let waited = 0; waited < 200 && !this.frames?.count; waited += 20) await pause(20);
    return this.frames;
  }

  private async read<Answer>(ask: (captured: Captured) => Promise<Answer>): Promise<Answer> {
    const frames = this.frames?.count ? this.frames : await this.firstFrame();
    if (!frames) throw new Error(withoutBackticks(this.notFollowed().message));
    const captured = await frames.captureWhole();
    try {
      return await ask(captured);
    } finally {
      captured.frame.close();
    }
  }

  private async explain(): Promise<Finding[]> {
    const frames = await this.firstFrame().catch(() => this.frames);
    if (!frames) return [this.notFollowed()];
    await frames.watchNext("calls");
    if (frames.absence) return [unknown(frames.absence)];
    const { findings } = await this.read(({ frame }) =>
      frame.answer("diagnose", { withNotes: true }),
    );
    return findings.map(inWords);
  }

  private async rootCause(isSecondLook: boolean): Promise<Finding | undefined> {
    const { frames } = this;
    if (contentBox(this.canvas).width === 0) return undefined;
    if (!frames) {
      const finding = this.notFollowed();
      return finding.severity === "error" || finding.cause === "unknown" ? finding : undefined;
    }
    const module = await frames.started.catch(() => undefined);
    if (!module || frames.recorder.stopped) return unknown(frames.recorder.stopped);
    await frames.watchNext(isSecondLook ? "calls" : "picture");
    // Reading textures back takes long, and is needed only where something looks wrong.
    const captured = frames.capture(module, frames.mayBeBlank || isSecondLook);
    if (!captured) return undefined;
    try {
      const { findings } = await captured.frame.answer("diagnose", { withNotes: false });
      return findings.filter(({ isError }) => isError).map(inWords)[0];
    } finally {
      captured.frame.close();
    }
  }

  private tell(finding: Finding | undefined): void {
    this.told = finding;
    this.followCanvas();
    this.badge?.say(finding);
    if (this.inspector?.isOpen) this.badge?.hideCard();
    const key = `${finding?.cause} ${finding?.site}`;
    if (!finding || this.logged.has(key)) return;
    this.logged.add(key);
    const log = finding.severity === "error" ? logError : logNote;
    log(
      `Glassbox${finding.site ? ` (${finding.site})` : ""}: ${withoutBackticks(finding.message)}`,
    );
  }
}
