// A browser gives a page 8 to 16 GL contexts, and takes the oldest back without asking. So only so
// many programs keep a frame, and only a few start at a time.

const mostLive = 8;
const mostStarting = 3;

export interface Tenant {
  /** It may have gained or lost its place. */
  update(): void;
}

/** The one that was used longest ago comes first. */
const live = new Set<Tenant>();
const queued = new Set<Tenant>();

/** Whether it has a place. If not, it is told when one comes free. */
export function claimPlace(tenant: Tenant): boolean {
  if (live.size < mostLive) live.add(tenant);
  if (live.has(tenant)) queued.delete(tenant);
  else queued.add(tenant);
  return live.has(tenant);
}

/** For the program that the reader has turned to. */
export function takePlace(tenant: Tenant): void {
  const hadOne = live.delete(tenant);
  const [oldest] = live;
  if (oldest && live.size === mostLive) {
    live.delete(oldest);
    oldest.update();
  }
  live.add(tenant);
  if (!hadOne) tenant.update();
}

export function leavePlace(tenant: Tenant): void {
  queued.delete(tenant);
  if (live.delete(tenant)) for (const each of queued) each.update();
}

let starting = 0;
const turns: (() => void)[] = [];

export async function inTurn(start: () => Promise<void>): Promise<void> {
  while (starting === mostStarting) await new Promise<void>((go) => turns.push(go));
  starting++;
  try {
    await start();
  } finally {
    starting--;
    turns.shift()?.();
  }
}
