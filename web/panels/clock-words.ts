import type { Description } from "../engine/description";

/** The clock's button. A scene may have a Play or Pause of its own, and then the clock is neither. */
export function clockWords({ controls, animated }: Description): {
  stop: string;
  start: string;
  note?: string;
} {
  const rival = animated && controls.find(({ name }) => /\b(play|pause)\b/i.test(name));
  return rival
    ? {
        stop: "Freeze",
        start: "Unfreeze",
        note: `Stops time for the whole picture, whatever “${rival.name}” is set to.`,
      }
    : { stop: "Pause", start: "Play" };
}
