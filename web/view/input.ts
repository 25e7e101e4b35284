// Forwards pointers, the wheel and keys to the engine, and takes from the page only what it uses.
import type { Picked } from "../engine/messages";
import type { EngineView } from "./engine-view";
import type { Picture } from "./picture";

export interface InputTarget {
  readonly picture: Picture;
  readonly engineView: EngineView | undefined;
  announcePick(picked: Picked): void;
  noteHandlesMoved(): void;
}

function movedSideways(from: PointerEvent, to: PointerEvent): boolean {
  return Math.abs(to.clientX - from.clientX) > Math.max(6, Math.abs(to.clientY - from.clientY));
}

export function forwardPointers(target: InputTarget): void {
  const surface = target.picture.element;
  const pressed = new Set<number>();
  /**
   * Where a single finger landed. It is ignored until it moves sideways, since it may be scrolling
   * the page.
   */
  let landed: PointerEvent | undefined;

  const send = (phase: "down" | "move" | "up" | "cancel", event: PointerEvent): void => {
    target.engineView?.measure();
    const sender = phase === "move" ? "sendAndRedraw" : "sendAndRefresh";
    const picked = target.engineView?.[sender]("pointer", {
      phase,
      id: event.pointerId,
      touch: event.pointerType === "touch",
      ...target.picture.pointOf(event),
    });
    if (picked) target.announcePick(picked);
    if (phase === "move" && pressed.size > 0) target.noteHandlesMoved();
  };
  const overHandle = (at: { clientX: number; clientY: number }, touch: boolean): boolean =>
    target.engineView?.send("overHandle", { ...target.picture.pointOf(at), touch }) ?? false;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed.add(event.pointerId);
    const lone = event.pointerType === "touch" && pressed.size === 1;
    landed = lone && !overHandle(event, true) ? event : undefined;
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    send("down", event);
  });
  surface.addEventListener("pointermove", (event) => {
    if (landed?.pointerId === event.pointerId && !movedSideways(landed, event)) return;
    landed = undefined;
    const held = pressed.has(event.pointerId);
    if (held || (target.engineView?.description.followsPointer && !target.engineView.suspended))
      send("move", event);
    if (!held) surface.style.cursor = overHandle(event, false) ? "move" : "";
  });
  surface.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId)) send("up", event);
  });
  surface.addEventListener("pointercancel", (event) => {
    if (pressed.delete(event.pointerId)) send("cancel", event);
  });

  // One finger scrolls the page, unless it lands on a handle. Two fingers move the camera.
  surface.addEventListener(
    "touchstart",
    (event) => {
      const [first, second] = event.targetTouches;
      const ours = second
        ? target.engineView?.description.navigable
        : first && overHandle(first, true);
      if (ours && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  // A plain turn of the wheel scrolls the page. A trackpad's pinch arrives with Ctrl held.
  surface.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      const pixels =
        event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      const factor = 2 ** (-Math.max(-50, Math.min(pixels, 50)) / 100);
      if (
        target.engineView?.sendAndRedraw("zoomAt", { ...target.picture.pointOf(event), factor })
      ) {
        event.preventDefault();
      }
    },
    { passive: false },
  );
}

function hasOwnUse(focused: Element, key: string): boolean {
  if (focused.closest(".tool, select")) return true;
  if (key === " " || key === "Enter") return focused.matches("button, input, summary, a");
  return /^(Arrow|Home|End)/.test(key) && focused.matches("input, .scrolls");
}

export function forwardKey(target: InputTarget, event: KeyboardEvent): void {
  const focused = event.target as Element;
  const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
  // Keys in slotted content belong to the page. So do those on a hidden slide, which keeps the
  // focus.
  if (!root.contains(focused) || root.host.closest("[hidden]")) return;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (hasOwnUse(focused, event.key)) {
    // A slide deck cannot see into the shadow root, so it would cancel the key and turn the page.
    event.stopPropagation();
    return;
  }

  const answer = target.engineView?.sendAndRefresh("key", { key: event.key });
  if (!answer?.used) return;
  event.preventDefault();
  // A slide deck listens for the same arrows.
  event.stopPropagation();
  target.noteHandlesMoved();
  if (answer.picked) target.announcePick(answer.picked);
}
