// What happens on the page, apart from WebGL, that bears on why a picture is missing.
import type { PageFacts } from "../inspector/questions";
import { animation } from "./animation";
import { writing } from "./call-log";
import { lastThrown } from "./calls";
import { numberOfName } from "./names";
import { afterSetting, replaceMethod } from "./patching";
import { currentSite, fileNamed, siteIn } from "./sites";
import { later, now } from "./timers";

type Events = Omit<
  PageFacts,
  "isShown" | "listensOnCanvas" | "backdrop" | "isFlat" | "hasShownPicture"
>;

const events: Events = {
  exception: "",
  exceptionAt: 0,
  isLoading: false,
  failedPicture: "",
  failedPictureAt: 0,
  isFailedPictureBlocked: false,
  hasHadInput: false,
  isAnimated: false,
  awaitsTimer: false,
};
/** The pictures that a script has asked for, and where. */
const loading = new Map<HTMLImageElement, number>();

let lastTimerDue = 0;
const listening = new WeakSet<EventTarget>();
const presses = ["click", "mousedown", "mouseup", "pointerdown", "pointerup", "touchstart"];

export function listensOn(canvas: EventTarget): boolean {
  return listening.has(canvas) || presses.some((type) => Reflect.get(canvas, `on${type}`));
}

/** A page that has drawn nothing yet may be waiting for one of these. */
function watchWaiting(onChange: () => void): void {
  replaceMethod(
    window,
    "setTimeout",
    (native) =>
      function (...args) {
        const isStarting = document.readyState !== "complete" || window.event?.type === "load";
        const delay = typeof args[1] === "number" && args[1] <= 10_000 ? args[1] : 0;
        if (isStarting && delay >= 100 && now() + delay > lastTimerDue) {
          lastTimerDue = now() + delay;
          later(onChange, delay + 50);
        }
        return native.apply(this, args);
      },
  );
  replaceMethod(
    EventTarget.prototype,
    "addEventListener",
    (native) =>
      function (...args) {
        if (this instanceof HTMLCanvasElement && presses.includes(args[0])) listening.add(this);
        return native.apply(this, args);
      },
  );
}

export function pageEvents(): Events {
  for (const image of loading.keys()) if (!image.src) loading.delete(image);
  return {
    ...events,
    isLoading: loading.size > 0,
    isAnimated: animation.isUsed,
    awaitsTimer: now() < lastTimerDue,
  };
}

function watchPictures(onChange: () => void): void {
  function settle(this: HTMLImageElement, { type }: Event): void {
    // One that is in the page is there for its own sake.
    if (
      type === "error" &&
      !events.failedPicture &&
      !this.isConnected &&
      this.getAttribute("src")
    ) {
      events.failedPicture = fileNamed(this.src);
      events.failedPictureAt = loading.get(this) ?? 0;
      events.isFailedPictureBlocked = this.crossOrigin !== null && this.src.startsWith("file:");
    }
    loading.delete(this);
    onChange();
  }
  afterSetting(HTMLImageElement.prototype, "src", (image) => {
    if (image.loading === "lazy") return;
    loading.set(image, currentSite(2));
    for (const type of ["load", "error"]) image.addEventListener(type, settle);
  });
}

export function watchPageEvents(onChange: () => void): void {
  const noteException = (message: string, site: number): void => {
    if (events.exception) return;
    events.exception = message.replace(/^Uncaught /, "");
    events.exceptionAt = site;
    onChange();
  };
  const siteOf = (error: unknown): number =>
    error instanceof Error ? siteIn(String(error.stack), 0) : 0;
  addEventListener("error", ({ message, error, filename, lineno }) => {
    if (!message || message.includes("ResizeObserver")) return;
    if (!filename && lastThrown.message) return noteException(lastThrown.message, lastThrown.site);
    // Of an exception in a file on disk, the browser tells nothing. The last call is then the best clue.
    const reported = filename ? numberOfName(`${fileNamed(filename)}:${lineno}`) : writing.site;
    noteException(message, siteOf(error) || reported);
  });
  addEventListener("unhandledrejection", ({ reason }) =>
    noteException(
      // Any other object's toString() is the page's own code.
      `(in promise) ${reason instanceof Error || typeof reason === "string" ? reason : {}.toString.call(reason)}`,
      siteOf(reason),
    ),
  );
  for (const type of ["pointerdown", "keydown", "wheel", "input"]) {
    const note = ({ target }: Event): void => {
      events.hasHadInput ||= (target as Element).localName !== "glassbox-debug";
    };
    addEventListener(type, note, { capture: true, passive: true });
  }
  watchPictures(onChange);
  watchWaiting(onChange);
}
