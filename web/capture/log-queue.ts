// Hands a context's logs to the inspector's module, in order.
import { enter, runCommand } from "../engine/commands";
import type { InspectorModule } from "../inspector/frame";
import { CallLog } from "./call-log";
import { takeUnsentNames } from "./names";

/** What a burst did to the latest frame. The other side is `Recording::Effect`. */
export const effects = ["none", "adds", "begins"] as const;
export type Effect = (typeof effects)[number];

export function sendNames(module: InspectorModule): void {
  const names = takeUnsentNames();
  if (names.length > 0) runCommand(module, 0, { do: "names", names });
}

/**
 * A steady page sets the same things in every frame. Of a run of such frames only the last two
 * matter, so the rest are dropped here, and the module never has to carry them out.
 */
export class LogQueue {
  private module: InspectorModule | undefined;
  private waiting: CallLog[] = [];
  private readonly spare: CallLog[] = [];
  private last = { key: 0, length: 0, effect: "none" as Effect, repeats: 0 };

  constructor(
    private readonly id: number,
    private readonly preservesPicture: boolean,
  ) {}

  /** Of those that wait for the module to start. */
  get wordsWaiting(): number {
    return this.waiting.reduce((sum, { length }) => sum + length, 0);
  }

  emptyLog(): CallLog {
    return this.spare.pop()?.clear() ?? new CallLog();
  }

  /** Undefined until the module has started. */
  add(log: CallLog): Effect | undefined {
    const { last } = this;
    const replacesPicture = log.followsShowing && (log.hasClear || !this.preservesPicture);
    const isRepeat = log.key === last.key && log.length === last.length && replacesPicture;
    last.repeats = isRepeat ? last.repeats + 1 : 0;
    last.key = log.key;
    last.length = log.length;
    this.waiting.push(log);
    if (!this.module) return undefined;
    if (last.repeats < 3 || last.effect !== "begins") return this.flush();
    if (this.waiting.length > 2) this.spare.push(this.waiting.shift() as CallLog);
    return "begins";
  }

  start(module: InspectorModule): Effect {
    this.module = module;
    return this.flush();
  }

  /** Gives the greatest effect of those that it sends. */
  flush(): Effect {
    const { module } = this;
    if (!module) return "none";
    let greatest = 0;
    sendNames(module);
    for (const log of this.waiting.splice(0)) {
      const effect = enter(module, () => {
        const address = module._placeForCalls(log.length);
        new Float64Array(module.HEAPU8.buffer, address, log.length).set(log.words.subarray(0, log.length));
        return module._recordCalls(this.id, log.followsShowing);
      });
      greatest = Math.max(greatest, effect);
      if (this.spare.length < 3) this.spare.push(log);
    }
    this.last.effect = effects[greatest] as Effect;
    return this.last.effect;
  }
}
