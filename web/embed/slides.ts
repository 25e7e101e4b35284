import type { GlassboxView } from "../api";

const pagingMethods: Record<string, string> = { PageDown: "next", PageUp: "prev" };

/** Stops and starts with a reveal.js slide, and hands the deck the keys that a clicker sends. */
export function followSlides(view: GlassboxView): void {
  let inDeck = false;
  let stoppedBySlide = false;

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || (data !== "slide:start" && data !== "slide:stop")) return;
    inDeck = true;
    if (data === "slide:start") {
      if (stoppedBySlide) view.play();
      stoppedBySlide = false;
    } else {
      stoppedBySlide ||= !view.paused;
      view.pause();
      // Otherwise a frame that nobody can see would go on taking the deck's keys.
      if (document.hasFocus()) parent.focus();
    }
  });

  addEventListener("keydown", (event) => {
    const method = pagingMethods[event.key];
    if (!method || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // Sent to any host, since a deck that opens on this slide starts it before the frame can hear.
    parent.postMessage(JSON.stringify({ method }), "*");
    if (inDeck) event.preventDefault();
  });
}
