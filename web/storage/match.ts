// How sure it is that saved work belongs to a view.

/**
 * From the surest down. Work is put back for "same" and for "changed", which is the same place in a
 * page that its author has corrected. It is offered for "unsure", and only listed for "elsewhere".
 */
const matches = ["same", "changed", "unsure", "elsewhere", "other"] as const;

export type Match = (typeof matches)[number];

export function weakest(...found: Match[]): Match {
  return matches[Math.max(0, ...found.map((each) => matches.indexOf(each)))] as Match;
}

/** For sorting, the surest first. */
export function compare(a: Match, b: Match): number {
  return matches.indexOf(a) - matches.indexOf(b);
}

export function isSure(match: Match): boolean {
  return match === "same" || match === "changed";
}
