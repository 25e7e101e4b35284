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
