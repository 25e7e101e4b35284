// Records one WebGL context. A burst is the calls that the page makes before it next returns to the
// browser; each goes on to the inspector's module, which works out what they did.
import { reasonOf } from "../errors";
import type { Following, WantedTexture } from "../inspector/questions";
import type { Effect } from "../inspector/record-calls";
import { countNextStep, type Instant, instantNow, wasShownBetween } from "./animation";
import type { Attention } from "./attention";
import {
  type CallLog,
  callNames,
  finish,
  numberOfCall,
  paints,
  write,
  writeTo,
  writing,
} from "./call-log";
import { GlErrors } from "./gl-errors";
import { type Destination, LogQueue } from "./log-queue";
import { unrecorded } from "./patching";
import { type Gl, isWebGl2, readCanvas, readTexture } from "./read-back";
import { currentSite } from "./sites";
import { Numbered } from "./stamps";
import { now } from "./timers";

const mark = 0;
const forget = numberOfCall("forget");
const resize = numberOfCall("resize");
const readPixels = numberOfCall("readPixels");
const readBack = numberOfCall("readBack");
const notAsked = -1;
/** Until the module has started, logs can only wait. */
const mostWordsWaiting = 100_000_000;

/** What is being found out about one call. */
interface Watch {
  site: number;
  asksForError: boolean;
}

/** What calls are recorded for: where they go, and which of them are watched closely. */
export interface Purpose {
  destination(): Promise<Destination>;
  attention(): Attention;
}

let lastId = 0;

function unfollow([opening, id]: [Promise<Destination>, number]): void {
  opening.then(
    (destination) => destination.unfollow(id),
    () => {},
  );
}

const contextCollector = new FinalizationRegistry(unfollow);

export class Recorder {
  /** The context, with the browser's own methods. */
  readonly gl: Gl;
  readonly errors: GlErrors;
  attention: Attention;
  /** What the module knows it by. */
  readonly id = ++lastId;
  /** Settles when the destination has all the calls so far. */
  readonly started: Promise<void>;
  /** Why nothing is being recorded, or "". */
  stopped = "";
  /** The GPU's picture of the latest frame, if that was watched. */
  picture: ImageData | undefined;
  keepsPictures = true;
  /** Called after each burst. `wasWatched` if that was because the page did something new. */
  onBurst: (effect: Effect, wasWatched: boolean) => void = () => {};

  private queue: LogQueue;
  private log: CallLog | undefined;
  private readonly opening: Promise<Destination>;
  private destination: Destination | undefined;
  private size: [number, number];
  private lastPaint: Instant | undefined;
  private began = instantNow();
  /** GL has no error that came from an earlier call. */
  private isDrained = false;
  private readonly textures = new Map<number, WeakRef<WebGLTexture>>();
  private collected: number[] = [];
  private readonly collector = new FinalizationRegistry((id: number) => {
    this.textures.delete(id);
    this.collected.push(id);
  });

  constructor(
    readonly context: Gl,
    private readonly purpose: Purpose,
  ) {
    this.attention = purpose.attention();
    this.opening = purpose.destination();
    this.gl = unrecorded(context);
    this.errors = new GlErrors(this.gl);
    this.size = [context.drawingBufferWidth, context.drawingBufferHeight];
    this.queue = new LogQueue(this.id);
    contextCollector.register(context, [this.opening, this.id]);
    const follow = this.followMessage();
    this.started = this.opening.then((destination) => {
      this.destination = destination;
      this.follow(follow);
    });
    this.started.catch((cause: unknown) =>
      this.stop(`Glassbox could not start: ${reasonOf(cause)}`),
    );
  }

  /** Call before the browser's own method. `depth` counts our wrappers between the page and here. */
  before(depth: number, isRare = false): Watch {
    this.log ??= this.beginBurst();
    const { attention } = this;
    if (isRare) attention.rouse();
    const site = attention.spendStack() ? currentSite(depth + 1) : 0;
    const asksForError = attention.spendErrorAt(site);
    if (asksForError && !this.isDrained) this.errors.take();
    this.isDrained = false;
    return { site, asksForError };
  }

  /** Call before writing. Gives the call's error, if GL was asked. */
  after({ site, asksForError }: Watch, writesOnlyIfRefused = false): number {
    // The browser's method may have run the page's code, as by a valueOf().
    this.log ??= this.beginBurst();
    const error = asksForError ? this.errors.take() : notAsked;
    this.isDrained = asksForError;
    writeTo(this.log);
    writing.context = this.attention.watchesCalls ? undefined : this.context;
    writing.site = site;
    if (writesOnlyIfRefused ? error > 0 : site !== 0 || asksForError) write(mark, [site, error]);
    return error;
  }

  /** Whatever goes wrong in writing a call down, the page must not feel it. */
  record(watch: Watch, writeCall: () => void): void {
    try {
      this.after(watch);
      writeCall();
    } catch (cause) {
      this.stop(`Glassbox has stopped recording. ${reasonOf(cause)}`);
    }
  }

  /** The page has copied its picture, as with toDataURL(). */
  noteRead(): void {
    if (!this.log) return;
    writeTo(this.log);
    write(readPixels, []);
  }

  /** Gives a new object its number. */
  number(object: object | null): number {
    if (!object) return 0;
    const id = ++lastId;
    Numbered.stamp(object, id);
    this.collector.register(object, id);
    if (object instanceof WebGLTexture) this.textures.set(id, new WeakRef(object));
    return id;
  }

  get isLost(): boolean {
    return this.context.drawingBufferWidth === 0;
  }

  get isWatching(): boolean {
    return this.log !== undefined && this.attention.watchesCalls;
  }

  get hasNewSize(): boolean {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = this.context;
    return (width !== this.size[0] || height !== this.size[1]) && !this.isLost;
  }

  /** A new size wipes the canvas. */
  noteSize(site = 0): void {
    this.size = [this.context.drawingBufferWidth, this.context.drawingBufferHeight];
    this.log ??= this.beginBurst();
    writeTo(this.log);
    if (site !== 0) write(mark, [site, notAsked]);
    write(resize, this.size);
  }

  /** Gives the module these textures, as the GPU has them now. */
  readBack(wanted: WantedTexture[]): void {
    for (const each of wanted) {
      const texture = this.textures.get(each.id)?.deref();
      if (!texture || !this.gl.isTexture(texture)) continue;
      const bytes = this.errors.apart(() => readTexture(this.gl, texture, each));
      if (!bytes) continue;
      const log: CallLog = [];
      writeTo(log);
      write(readBack, [each.id, each.face ?? 0], { kind: "Pixels", bytes });
      this.queue.add(finish(log), false);
    }
  }

  /** A lost context's objects are gone, and so may our copies go. */
  release(): void {
    this.picture = undefined;
    unfollow([this.opening, this.id]);
  }

  /** A restored context has none of its old objects or state. */
  restart(): void {
    this.log = this.picture = this.lastPaint = writing.context = undefined;
    this.errors.forget();
    this.attention = this.purpose.attention();
    this.size = [this.context.drawingBufferWidth, this.context.drawingBufferHeight];
    this.queue = new LogQueue(this.id);
    this.follow(this.followMessage());
  }

  private followMessage(): Following {
    const [width, height] = this.size;
    const attributes = this.gl.getContextAttributes();
    return {
      calls: callNames,
      isWebGl2: isWebGl2(this.gl),
      attributes,
      width,
      height,
    };
  }

  private follow(message: Following): void {
    if (!this.destination) return;
    this.destination.follow(this.id, message);
    this.onBurst(this.queue.start(this.destination), true);
  }

  private stop(reason: string): void {
    this.stopped = reason;
    this.queue = new LogQueue(this.id);
    unfollow([this.opening, this.id]);
    this.onBurst("none", true);
  }

  private beginBurst(): CallLog {
    const log: CallLog = [];
    this.log = log;
    this.began = instantNow();
    writeTo(log);
    this.attention.beginBurst(now());
    this.isDrained = false;
    for (const id of this.collected.splice(0)) write(forget, [id]);
    if (this.hasNewSize) this.noteSize();
    queueMicrotask(() => this.endBurst());
    return log;
  }

  /** It is called by itself, but a question may come first. */
  endBurst(): void {
    const { log, attention } = this;
    if (!log) return;
    this.log = undefined;
    finish(log);
    if (this.stopped || this.isLost) return;
    try {
      const effect = this.queue.add(
        log,
        !this.lastPaint || wasShownBetween(this.lastPaint, this.began),
      );
      // Until the module has started, only the calls' names can tell.
      const hasPainted = effect ? effect !== "none" : paints(log);
      if (hasPainted) {
        this.lastPaint = this.began;
        if (!this.began.inCallback) countNextStep();
        const isSeen = this.keepsPictures && attention.closeness !== "none";
        this.picture = isSeen ? this.errors.apart(() => readCanvas(this.gl)) : undefined;
      }
      attention.endBurst(now(), hasPainted);
      if (effect) this.onBurst(effect, attention.isRoused);
      else if (this.queue.wordsWaiting > mostWordsWaiting)
        this.stop("The page uploaded more than 800 MB before Glassbox had started.");
    } catch (cause) {
      this.stop(`Glassbox has stopped recording. ${reasonOf(cause)}`);
    }
  }
}
