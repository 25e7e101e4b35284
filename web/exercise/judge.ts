// glassbox-judge.js: the module that judges answers. The other side is
// src/glassbox/wasm/judge/exports.cpp.
import createJudge from "#judge";
import wasmGzip from "#judge-wasm";
import type { CommandModule } from "../engine/commands";
import { instantiate } from "../engine/instantiate";
import { registerScript } from "../lazy";

declare module "../lazy" {
  interface Scripts {
    /** Starts it, the first time. All the views on a page share it. */
    judge: () => Promise<CommandModule>;
  }
}

let starting: Promise<CommandModule> | undefined;

registerScript("judge", () => {
  starting ??= instantiate(createJudge, wasmGzip);
  return starting;
});
