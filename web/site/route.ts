/** What the address names: "#torus/lighting". A fragment works from disk, where a path would not. */
export interface Route {
  lesson: string;
  step: string;
}

export function currentRoute(): Route {
  const [lesson = "", step = ""] = location.hash.slice(1).split("/");
  return { lesson, step };
}

export function addressOf({ lesson, step }: Route): string {
  return `#${lesson}/${step}`;
}
