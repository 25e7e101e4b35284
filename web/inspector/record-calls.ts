// Gives a burst of WebGL calls to the inspector's module.
import { enter } from "../engine/commands";
import type { InspectorModule } from "./frame";

/** What a burst did to the latest frame. The other side is `Recording::Effect`. */
const effects = ["none", "adds", "begins"] as const;
export type Effect = (typeof effects)[number];

export function recordCalls(
  module: InspectorModule,
  context: number,
  pieces: Float64Array[],
  followsShowing: boolean,
): Effect {
  return enter(module, () => {
    let address = module._placeForCalls(pieces.reduce((sum, { length }) => sum + length, 0));
    for (const piece of pieces) {
      new Float64Array(module.HEAPU8.buffer, address, piece.length).set(piece);
      address += piece.byteLength;
    }
    return effects[module._recordCalls(context, followsShowing)] as Effect;
  });
}
