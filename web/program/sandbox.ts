// The view's end of one program's frame: gives it orders, and gives up on it if it does not answer.
import type { Order, Signal } from "../sandbox/protocol";
import { blockedByPolicy, fillWithFrames } from "./frames";
import { type CheckedReport, checked } from "./reports";

/** For what the guard cannot stop, such as a regular expression or a shader that never ends. */
const patienceInSeconds = 12;
const mostSignalsInSecond = 500;

const endings = {
  blocked: blockedByPolicy,
  hung: `The program gave no answer for ${patienceInSeconds} seconds, so it was stopped.`,
  heldUp:
    "This program had to be stopped along with another that gave no answer. Press Reset to run it again.",
  left: "The program tried to go to another page, so it was stopped. A program here has no network.",
  flooded: "The program sent more than a view can take, so it was stopped.",
  closed: "The program was closed.",
};

// A page's frames may share one process. After a hang, the browser ends that only once they have
// all gone, and a frame that came too soon would join it and hang too.
const open = new Set<Sandbox>();
const recoveryInMilliseconds = 3000;
let recoveredAt = 0;

/** Why a frame has ended. */
export class Ending extends Error {
  constructor(readonly kind: keyof typeof endings) {
    super(endings[kind]);
  }
}

interface Awaited<Value> {
  resolve(value: Value): void;
  reject(ending: Ending): void;
}

export class Sandbox {
  readonly element = document.createElement("iframe");
  ending: Ending | undefined;
  onSignal: (signal: Signal) => void = () => {};
  /** Not called for `close`. */
  onEnd: (ending: Ending) => void = () => {};

  private port: MessagePort | undefined;
  private readonly unsent: Order[] = [];
  private readonly unanswered: Awaited<CheckedReport>[] = [];
  private readonly listening = new AbortController();
  private readonly watchdog = setInterval(() => this.countSecond(), 1000);
  private silentSeconds = 0;
  private signals = 0;
  private outer: "loading" | "loaded" | "running" = "loading";

  /** It starts out of sight. With no parent, it stays so. */
  constructor(parent?: HTMLElement) {
    const { element } = this;
    element.title = "The program's picture";
    element.inert = true;
    if (!parent)
      element.style.cssText = "position: fixed; inset: 0; opacity: 0; pointer-events: none";
    const { signal } = this.listening;
    addEventListener("message", (event) => this.hearFromWindow(event), { signal });
    element.addEventListener("load", () => {
      if (this.outer === "loading") this.outer = "loaded";
    });
    open.add(this);
    const wait = recoveredAt - performance.now();
    if (wait > 0) setTimeout(() => this.load(parent), wait);
    else this.load(parent);
  }

  get isBusy(): boolean {
    return this.unanswered.length > 0;
  }

  /** It rejects with an `Ending`. */
  order(order: Order): Promise<CheckedReport> {
    return new Promise((resolve, reject) => {
      if (this.ending) return reject(this.ending);
      this.unanswered.push({ resolve, reject });
      if (this.port) this.port.postMessage(order);
      else this.unsent.push(order);
    });
  }

  close(): void {
    this.end("closed");
  }

  private load(parent: HTMLElement = document.documentElement): void {
    if (this.ending) return;
    try {
      fillWithFrames(this.element);
      parent.append(this.element);
    } catch {
      this.end("blocked");
    }
  }

  private end(kind: Ending["kind"]): void {
    if (this.ending) return;
    this.ending = new Ending(kind);
    clearInterval(this.watchdog);
    this.listening.abort();
    this.port?.close();
    this.element.remove();
    for (const { reject } of this.unanswered.splice(0)) reject(this.ending);
    open.delete(this);
    if (kind === "hung") {
      recoveredAt = performance.now() + recoveryInMilliseconds;
      for (const other of [...open]) other.end("heldUp");
    }
    if (kind !== "closed") this.onEnd(this.ending);
  }

  /** Seconds are counted one by one, so a page that was itself held up does not blame the frame. */
  private countSecond(): void {
    this.signals = 0;
    this.silentSeconds = this.isBusy ? this.silentSeconds + 1 : 0;
    if (this.outer === "loaded" && this.silentSeconds > 1) this.end("blocked");
    else if (this.silentSeconds > patienceInSeconds) this.end("hung");
  }

  private hearFromWindow({ source, data, ports: [port] }: MessageEvent): void {
    const outer = this.element.contentWindow;
    if (!outer) return;
    if (source === outer && data === "running") this.outer = "running";
    else if (source === outer && data === "left") this.end("left");
    else if (!this.port && port && outer.length > 0 && source === outer[0]) {
      this.port = port;
      port.onmessage = (event) => this.hearFromProgram(event.data);
      for (const order of this.unsent.splice(0)) port.postMessage(order);
    }
  }

  private hearFromProgram(message: unknown): void {
    if (message === "news" || message === "dragging") {
      if (++this.signals > mostSignalsInSecond) this.end("flooded");
      else this.onSignal(message);
      return;
    }
    this.silentSeconds = 0;
    try {
      const report = checked(message);
      (this.unanswered.shift() as Awaited<CheckedReport>).resolve(report);
    } catch {
      this.end("flooded");
    }
  }
}
