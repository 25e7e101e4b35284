// Hands a context's logs to their destination, or keeps them until that is there.
import type { Following } from "../inspector/questions";
import type { Effect } from "../inspector/record-calls";
import { type CallLog, lengthOf } from "./call-log";

/** Where a recorder's logs go: into the inspector's module, or out of a program's frame. */
export interface Destination {
  follow(context: number, following: Following): void;
  record(context: number, log: CallLog, followsShowing: boolean): Effect;
  unfollow(context: number): void;
}

export class LogQueue {
  wordsWaiting = 0;
  private destination: Destination | undefined;
  private readonly waiting: [log: CallLog, followsShowing: boolean][] = [];

  constructor(private readonly id: number) {}

  /** Undefined until there is a destination. */
  add(log: CallLog, followsShowing: boolean): Effect | undefined {
    if (this.destination) return this.destination.record(this.id, log, followsShowing);
    this.waiting.push([log.map((piece) => piece.slice()), followsShowing]);
    this.wordsWaiting += lengthOf(log);
    return undefined;
  }

  /** Gives the greatest effect of those that were waiting. */
  start(destination: Destination): Effect {
    this.destination = destination;
    const effects = this.waiting.splice(0).map((each) => destination.record(this.id, ...each));
    return (["begins", "adds"] as const).find((each) => effects.includes(each)) ?? "none";
  }
}
