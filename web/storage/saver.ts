import type { Notice } from "../view/persistence";
import { isHalfSaved, type Stored, writeRecord } from "./records";

type Save = () => Promise<unknown>;

/** Carries out a view's saves, and remembers each one that failed until it succeeds. */
export class Saver {
  private readonly newest = new Map<string, Save>();
  private readonly failed = new Set<string>();
  private running: Promise<unknown> = Promise.resolve();

  constructor(private readonly onChange: () => void) {}

  /** A later save with the same `name` takes this one's place. Those that failed are tried again. */
  save(name: string, save: Save): void {
    this.newest.set(name, save);
    this.attempt(new Set([...this.failed, name]));
  }

  /** A save that failed before a reload has still to be made good. */
  finish(stored: Stored): void {
    if (isHalfSaved(stored)) this.save(stored.key, () => writeRecord(stored.key, stored.record));
  }

  /** Resolves when the saves so far have ended, one way or the other. */
  finished(): Promise<unknown> {
    return this.running;
  }

  get failing(): boolean {
    return this.failed.size > 0;
  }

  notices(): Notice[] {
    if (!this.failing) return [];
    return [
      [
        "Your edits are not being kept: this browser's storage is full or turned off here. " +
          "Use Share or Export before you leave.",
        ["Try again", () => this.attempt(this.failed)],
      ],
    ];
  }

  private attempt(names: Set<string>): void {
    const attempts = [...names].map(async (name) => {
      const save = this.newest.get(name);
      const kept = await save?.().then(
        () => true,
        () => false,
      );
      if (!save || this.newest.get(name) !== save) return;
      const warned = this.failing;
      if (kept) {
        this.newest.delete(name);
        this.failed.delete(name);
      } else {
        this.failed.add(name);
      }
      if (warned !== this.failing) this.onChange();
    });
    this.running = Promise.all([this.running, ...attempts]).then(() => {});
  }
}
