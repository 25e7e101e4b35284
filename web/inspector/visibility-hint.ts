import { html, nothing, render, type TemplateResult } from "lit";
import type { Explanation } from "../api";
import { withCode } from "../panels/highlight";
import { iconButton } from "../panels/icons";
import type { EngineView } from "../view/engine-view";
import { findings } from "./explain";
import { adoptStyles } from "./styles";

const mostChecked = 8;

/**
 * Seconds from now at which to look again: close together at first, to catch a quick turn, and then
 * ever further apart, to catch a slow orbit. A costly scene gets fewer, since each runs its vertices again.
 */
function momentsAhead(engineView: EngineView): number[] {
  if (!engineView.description.animated) return [0];
  const { drawCalls, triangles } = engineView.send("stats");
  const affordable = Math.floor(500 / (drawCalls + triangles / 500));
  return Array.from(
    { length: Math.max(3, Math.min(affordable, 16)) },
    (_, i) => 0.25 * i * 1.2 ** i,
  );
}

const namesOf = (found: { object: string }[]): string[] => found.map(({ object }) => object);

function among(found: Explanation[], others: { object: string }[]): Explanation[] {
  const names = new Set(namesOf(others));
  return found.filter(({ object }) => names.has(object));
}

/** Without those that are only passing out of sight, or that the user has turned away from. */
async function lasting(
  engineView: EngineView,
  absent: Explanation[],
  signal: AbortSignal,
): Promise<Explanation[]> {
  let found = absent;
  for (const later of momentsAhead(engineView)) {
    if (found.length === 0) break;
    found = among(
      found,
      (await findings(engineView, { later, names: namesOf(found) }, signal)).found,
    );
  }
  return found;
}

function reasons(found: Explanation[], complete: boolean, dismiss: () => void): TemplateResult {
  // Some of a crowd are always out of sight, which is no reason to cover the rest.
  const mostShown = complete ? 3 : 1;
  const more = found.length - mostShown;
  return html`<div class="reasons scrolls" tabindex="0" role="group" aria-label="Why can't I see it?">
      ${found.slice(0, mostShown).map(({ object, message }) => html`<p><b>Why can't I see <bdi>${object}</bdi>?</b> ${withCode(message)}</p>`)}
      ${more > 0 ? html`<p>And ${complete ? "" : "at least "}${more} more.</p>` : nothing}
    </div>
    ${iconButton("close", "Hide the explanation", dismiss)}`;
}

/**
 * Fills the note over the picture, or empties it. If it has something to say, it returns a function
 * that takes back whatever has stopped being so, and tells whether anything is left. `dismissed`
 * keeps what the reader has closed, which is not said again for as long as it stays so.
 */
export async function showVisibilityHint(
  note: HTMLElement,
  root: ShadowRoot,
  engineView: EngineView,
  dismissed: Set<string>,
  onDismiss: () => void,
  signal: AbortSignal,
): Promise<(() => Promise<boolean>) | undefined> {
  adoptStyles(root);
  const answer = await findings(engineView, { limit: mostChecked }, signal);
  let found = await lasting(engineView, answer.found, signal);
  // In a crowd, some object or other is always hidden, so one "no" goes for them all.
  const topics =
    answer.more > 0 ? ["a crowd"] : found.map(({ object, cause }) => `${cause} ${object}`);
  if (topics.every((topic) => dismissed.has(topic))) found = [];
  for (const topic of dismissed) if (!topics.includes(topic)) dismissed.delete(topic);
  const dismiss = (): void => {
    for (const topic of topics) dismissed.add(topic);
    onDismiss();
  };
  const show = (): boolean => {
    signal.throwIfAborted();
    render(found.length > 0 ? reasons(found, answer.more === 0, dismiss) : nothing, note);
    return found.length > 0;
  };
  const checkAgain = async (): Promise<boolean> => {
    const before = found;
    found = among((await findings(engineView, { names: namesOf(before) }, signal)).found, before);
    // A screen reader reads out every change, so new figures alone are not worth one.
    const same = before.every(({ cause }, index) => cause === found[index]?.cause);
    return same || show();
  };
  return show() ? checkAgain : undefined;
}
