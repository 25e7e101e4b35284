// Keeps a scroll position for each entry of the history. The browser would restore it by itself, but
// before the lesson had loaded, while the page was still too short to scroll.
const storageKey = "glassbox-scroll";

function stored(): Record<string, number> {
  try {
    return { ...JSON.parse(sessionStorage.getItem(storageKey) ?? "{}") };
  } catch {
    return {};
  }
}

const positions = stored();
/** The entry that is on screen. Undefined while one is being put back. */
let showing: string | undefined;

history.scrollRestoration = "manual";
addEventListener("scroll", () => {
  if (showing && showing === history.state?.entry) positions[showing] = scrollY;
});
addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(positions));
  } catch {
    // Without storage, a reload starts at the top.
  }
});

/** After each change of address. An entry that was visited before goes back to where it was left. */
export async function restoreScroll(laidOut: Promise<unknown>): Promise<void> {
  const entry: string = history.state?.entry ?? Math.random().toString(36).slice(2);
  history.replaceState({ ...history.state, entry }, "");
  const position = positions[entry];
  if (position !== undefined) {
    showing = undefined;
    await laidOut;
    if (history.state?.entry !== entry) return;
    scrollTo(0, position);
  }
  showing = entry;
  positions[entry] = scrollY;
}
