// One run of a program's text, from its start: its frame while it has one, and all that it has done.
import type { Diagnostic } from "../api";
import type { ProgramRecording } from "../inspector/program-recording";
import { type Exception, mostConsoleLines, type Order, type Start } from "../sandbox/protocol";
import type { Printed } from "../view/program";
import type { Prepared } from "./instrument";
import type { CheckedReport } from "./reports";
import { Ending, Sandbox } from "./sandbox";
import { whereWritten } from "./shader-lines";

export type Setting = Pick<Start, "size" | "background" | "seed">;

export interface RunListener {
  /** `isNotable` if there is more to it than another frame. */
  onReport(run: Run, isNotable: boolean): void;
  onNews(): void;
  onDragging(): void;
}

export class Run {
  /** In seconds, of its last frame. */
  time = 0;
  /** With the top row first, as the GPU drew it. */
  picture: ImageData | undefined;
  isPremultiplied = true;
  /** The first. */
  exception: Exception | undefined;
  /** What the debugger has found wrong. */
  findings: Omit<Diagnostic, "file">[] = [];
  readonly printed: Printed[] = [];
  /** Why it would be of no use to run the same text again. */
  failure: Ending["kind"] | "endless" | undefined;
  hasMoved = false;
  hasNews = false;
  /** It was still, and has asked for a frame. It gets that one even while the view is paused. */
  isOwedFrame = false;
  listensForKeys = false;
  /** Undefined if the inspector's script could not be loaded. */
  recording: ProgramRecording | undefined;
  isDisposed = false;

  private sandbox: Sandbox | undefined;
  private awaits = false;

  constructor(
    readonly program: Prepared,
    readonly setting: Setting,
    private readonly listener: RunListener,
  ) {}

  /** While it is live. */
  get frame(): HTMLIFrameElement | undefined {
    return this.sandbox?.ending ? undefined : this.sandbox?.element;
  }

  get moves(): boolean {
    return this.awaits && !!this.frame;
  }

  get isBusy(): boolean {
    return this.sandbox?.isBusy ?? false;
  }

  /** Runs its top level at time 0, and then one frame at `time`. */
  async start(parent: HTMLElement | undefined, time: number): Promise<void> {
    const { code, hasOwnGl, canvasId } = this.program;
    const sandbox = new Sandbox(parent);
    this.sandbox = sandbox;
    sandbox.onEnd = (ending) => this.fail(ending);
    sandbox.onSignal = (signal) => {
      if (signal === "dragging") return this.listener.onDragging();
      this.hasNews = true;
      this.listener.onNews();
    };
    const start = { ...this.setting, code, hasOwnGl, canvasId };
    await this.order({
      start: { ...start, pixelRatio: devicePixelRatio, date: Date.now(), wantsPictures: true },
    });
    await this.order({ time });
  }

  /** It never rejects. */
  async order(order: Order): Promise<void> {
    if ("time" in order) this.time = order.time;
    this.hasNews = false;
    try {
      const report = await this.sandbox?.order(order);
      if (report && !this.isDisposed) this.take(report, "time" in order);
    } catch (cause) {
      // Anything else is the inspector's refusal of the calls, as for want of memory.
      const ending = cause instanceof Ending ? cause : new Ending("flooded");
      if (ending.kind !== "closed") this.fail(ending);
    }
  }

  /** Asks the debugger. True if its findings have changed. */
  async look(): Promise<boolean> {
    const { recording } = this;
    const found = (await recording?.explain(false).catch(() => [])) ?? [];
    const shaders = (recording?.shaderErrors() ?? []).map(({ site, source, line, message }) => {
      const written = whereWritten(this.program.tree, source, line);
      return {
        severity: "error" as const,
        message: (written || !line ? message : `Line ${line} of the shader: ${message}`).replaceAll(
          "`",
          "",
        ),
        line: written ?? Number(site.replace(/\D/g, "")),
        column: 0,
      };
    });
    // A shader error and an exception are each told once, in their own words.
    const slips = found
      .filter(({ severity }) => severity === "error")
      .filter(
        ({ cause }) =>
          cause !== (shaders.length > 0 ? "shader-error" : this.exception && "no-draw"),
      )
      .map(({ message, line }) => ({ severity: "warning" as const, message, line, column: 0 }));
    const before = JSON.stringify(this.findings);
    this.findings = [...shaders, ...slips];
    return JSON.stringify(this.findings) !== before;
  }

  /** Gives up its frame and its context, and keeps what it has drawn and said. */
  sleep(): void {
    this.sandbox?.close();
  }

  dispose(): void {
    this.isDisposed = true;
    this.sleep();
    this.recording?.close();
  }

  private take(report: CheckedReport, isFrame: boolean): void {
    const { follow, picture, exception, isStopped } = report;
    const awaits = report.awaitsFrame || report.awaitsTimer;
    const isNotable = report.console.length > 0 || awaits !== this.awaits;
    this.isOwedFrame = awaits && !isFrame && (this.isOwedFrame || !this.awaits);
    this.awaits = awaits;
    // Many a still program asks for one frame, to draw in.
    this.hasMoved ||= awaits && isFrame;
    this.listensForKeys = report.listensForKeys;
    if (follow) this.isPremultiplied = follow.attributes?.premultipliedAlpha ?? true;
    this.picture = picture ?? this.picture;
    this.exception = (isStopped ? exception : (this.exception ?? exception)) ?? undefined;
    for (const line of report.console) this.print(line);
    this.recording?.add(report, this.exception);
    if (isStopped) {
      this.failure = "endless";
      this.sleep();
    }
    this.listener.onReport(this, isNotable);
  }

  private print({ level, text, line }: Omit<Printed, "count">): void {
    const last = this.printed.at(-1);
    if (last?.text === text && last.line === line) last.count++;
    else this.printed.push({ level, text, line, count: 1 });
    if (this.printed.length > mostConsoleLines) this.printed.shift();
  }

  private fail({ kind, message }: Ending): void {
    if (this.failure) return;
    this.failure = kind;
    this.exception = { message, line: 0 };
    this.print({ level: "error", text: message, line: 0 });
    this.sleep();
    this.listener.onReport(this, true);
  }
}
