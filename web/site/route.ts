/** What the address names: "#torus/lighting". A fragment works from disk, where a path would not. */
export interface Route {
  lesson: string;
  step: string;
}

export function currentRoute(): Route {
  const [lesson = "", step = ""] = location.hash.slice(1).split("/");
  return { lesson, step };
}

/** What follows "#share=", if that is how the address ends. */
export function sharedLink(): string | undefined {
  return /^#share(?:=|%3D)(.*)/i.exec(location.hash)?.[1];
}

export function addressOf({ lesson, step }: Route): string {
  return `#${lesson}/${step}`;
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
  const distances = items.map((item) => editDistance(id.toLowerCase(), item.id));
  const least = Math.min(...distances);
  return least <= id.length / 3 ? items[distances.indexOf(least)] : undefined;
}
