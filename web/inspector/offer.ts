import { html, nothing, render } from "lit";
import type { Explanation } from "../api";
import { iconButton } from "../panels/icons";
import type { Player } from "../view/player";
import { explanations } from "./explain";
import { ask } from "./questions";
import { adoptStyles } from "./styles";

// Uneven, so that no regular motion is in the same place at all of them.
const secondsAhead = [0, 0.37, 1.1, 2.9, 7.3];
const mostShown = 3;

/** Without those that are only passing behind something, or that the user has turned away from. */
function lastingAbsences(player: Player): Explanation[] {
  let found = explanations(player) ?? [];
  for (const later of player.description.animated ? secondsAhead : [0]) {
    if (found.length === 0) break;
    const absent = new Set(ask(player, "absences", { later })?.map(({ object }) => object));
    found = found.filter(({ object }) => absent.has(object));
  }
  return found;
}

/** Fills the note over the picture, or empties it. True if there is something to say. */
export function offerReasons(
  note: HTMLElement,
  root: ShadowRoot,
  player: Player,
  dismiss: () => void,
): boolean {
  adoptStyles(root);
  const found = lastingAbsences(player);
  const more = found.length - mostShown;
  render(
    found.length === 0
      ? nothing
      : html`<div class="reasons scrolls" tabindex="0" role="group" aria-label="Why can't I see it?">
            ${found.slice(0, mostShown).map(({ object, message }) => html`<p><b>Why can't I see <bdi>${object}</bdi>?</b> ${message}</p>`)}
            ${more > 0 ? html`<p>And ${more} more.</p>` : nothing}
          </div>
          ${iconButton("close", "Hide the explanation", dismiss)}`,
    note,
  );
  return found.length > 0;
}
