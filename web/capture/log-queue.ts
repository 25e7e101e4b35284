// Hands a context's logs to the inspector's module, or keeps them until that has started.
import { enter, runCommand } from "../engine/commands";
import type { InspectorModule } from "../inspector/frame";
import type { CallLog } from "./call-log";
import { takeUnsentNames } from "./names";

/** What a burst did to the latest frame. The other side is `Recording::Effect`. */
const effects = ["none", "adds", "begins"] as const;
export type Effect = (typeof effects)[number];

export function sendNames(module: InspectorModule): void {
  const names = takeUnsentNames();
  if (names.length > 0) runCommand(module, 0, { do: "names", names });
}

function lengthOf(log: CallLog): number {
  return log.reduce((sum, { length }) => sum + length, 0);
}

export class LogQueue {
  wordsWaiting = 0;
  private module: InspectorModule | undefined;
  private readonly waiting: [log: CallLog, followsShowing: boolean][] = [];

  constructor(private readonly id: number) {}

  /** Undefined until the module has started. */
  add(log: CallLog, followsShowing: boolean): Effect | undefined {
    if (this.module) return effects[this.send(this.module, log, followsShowing)];
    this.waiting.push([log.map((piece) => piece.slice()), followsShowing]);
    this.wordsWaiting += lengthOf(log);
    return undefined;
  }

  /** Gives the greatest effect of those that were waiting. */
  start(module: InspectorModule): Effect {
    this.module = module;
    let greatest = 0;
    for (const each of this.waiting.splice(0))
      greatest = Math.max(greatest, this.send(module, ...each));
    return effects[greatest] as Effect;
  }

  private send(module: InspectorModule, log: CallLog, followsShowing: boolean): number {
    sendNames(module);
    return enter(module, () => {
      let address = module._placeForCalls(lengthOf(log));
      for (const piece of log) {
        new Float64Array(module.HEAPU8.buffer, address, piece.length).set(piece);
        address += piece.byteLength;
      }
      return module._recordCalls(this.id, followsShowing);
    });
  }
}
