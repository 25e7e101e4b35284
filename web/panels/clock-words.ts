import type { Description } from "../engine/description";

/**
 * Labels for the clock's button. They are Freeze and Unfreeze if the scene has its own Play or
 * Pause.
 */
export function clockWords({ controls, animated }: Description): {
  stop: string;
  start: string;
  note?: string;
} {
  const ownButton = animated && controls.find(({ name }) => /\b(play|pause)\b/i.test(name));
  return ownButton
    ? {
        stop: "Freeze",
        start: "Unfreeze",
        note: `Stops time for the whole picture, whatever “${ownButton.name}” is set to.`,
      }
    : { stop: "Pause", start: "Play" };
}
