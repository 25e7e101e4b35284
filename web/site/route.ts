/** What the address names: "#torus/lighting". A fragment works from disk, where a path would not. */
export interface Route {
  lesson: string;
  step: string;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function routeOf(address: string): Route {
  const [lesson = "", step = ""] = address.slice(1).split("/").map(decoded);
  return { lesson, step };
}

/** An instructor's ids may have any characters in them. */
export function addressOf({ lesson, step }: Route): string {
  return `#${encodeURIComponent(lesson)}/${encodeURIComponent(step)}`;
}

/** What follows "#share=", if that is how the address ends. */
export function sharedLink(): string | undefined {
  return /^#share(?:=|%3D)(.*)/i.exec(location.hash)?.[1];
}

/** The course file that the address or the page names. With none, it is the built-in course. */
export function courseAddress(): string | undefined {
  const inPage = document.querySelector("link[rel=course]")?.getAttribute("href");
  return new URLSearchParams(location.search).get("course") || inPage || undefined;
}

/** Levenshtein's distance: how many letters must be put in, taken out or changed. */
function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 1; row <= from.length; row++) {
    const costs = [row];
    for (let column = 1; column <= to.length; column++) {
      const change = (above[column - 1] ?? 0) + (from[row - 1] === to[column - 1] ? 0 : 1);
      costs.push(Math.min(change, (above[column] ?? 0) + 1, (costs[column - 1] ?? 0) + 1));
    }
    above = costs;
  }
  return above[to.length] ?? 0;
}

/** The one with this id, or else the one that it is most likely a slip for. */
export function closest<Item extends { id: string }>(items: Item[], id: string): Item | undefined {
  const exact = items.find((item) => item.id === id);
  if (exact) return exact;
  const distances = items.map((item) => editDistance(id.toLowerCase(), item.id.toLowerCase()));
  const least = Math.min(...distances);
  return least <= id.length / 3 ? items[distances.indexOf(least)] : undefined;
}
