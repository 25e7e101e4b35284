// One view's dealings with the judge: hands its answer in, and sees the judge's jobs through.
import { bytesIn, type CommandModule, runCommand } from "../engine/commands";
import type { Listing } from "../engine/description";
import type { Send } from "../engine/messages";
import { ViewError } from "../errors";
import { loadScript } from "../lazy";
import { workInSlices } from "../slices";
import type { Controller } from "../view/controller";
import type { Ask, Messages, Outcome, Pictures, Verdict } from "./messages";
import { slipsFor } from "./program-slips";
import { runForJudge } from "./test-runs";

export interface Comparison extends Omit<Pictures, "bytes"> {
  target: ImageData;
  yours: ImageData;
  difference: ImageData;
}

let lastId = 0;

/** It does one thing at a time. */
export class JudgeClient {
  private readonly id = ++lastId;
  private readonly ask: Ask = (name, args, payload) =>
    runCommand(this.module, this.id, { do: name, ...args }, payload);

  private constructor(
    private readonly module: CommandModule,
    private readonly controller: Controller,
  ) {}

  static async open(controller: Controller): Promise<JudgeClient> {
    return new JudgeClient(await (await loadScript("judge"))(), controller);
  }

  close(): void {
    this.ask("close");
  }

  /** The rest are about the answer that was last handed in. */
  async submit(signal: AbortSignal): Promise<void> {
    const { engineView, showing: request, loader } = this.controller;
    const submission = engineView?.send("submission");
    if (!request || !submission) throw ViewError.saying("This step has no exercise.");
    // The judge is given the very files that the view has read, and changes nothing that it knows.
    const read = [...request.work.used].map(
      ([name, blob]) => [name, { read: async () => blob }] as const,
    );
    const work = {
      ...request.work,
      localFiles: new Map([...request.work.localFiles, ...read]),
      used: new Map(),
      materialFiles: new Map(),
      missing: new Set<string>(),
      foreign: new Set<string>(),
    };
    await loader
      .unseen()
      .complete(
        { send: this.ask as Send, request: { ...request, work }, signal, forEdits: true },
        this.ask("submit", { submission, seed: request.seed }),
        ViewError.throwIfAny,
      );
  }

  get isProgram(): boolean {
    return this.ask("program") !== null;
  }

  solution(): Listing[] {
    return this.ask("solution");
  }

  async verdict(signal: AbortSignal): Promise<Verdict> {
    const program = this.ask("program");
    const slips = program ? slipsFor(program, await loadScript("program")) : [];
    this.ask("judge", { slips });
    return (await this.finish(signal)).verdict as Verdict;
  }

  /** Undefined if the exercise has no picture to compare. */
  async compare(
    asked: Messages["pictures"][0],
    signal: AbortSignal,
  ): Promise<Comparison | undefined> {
    this.ask("pictures", asked);
    const { pictures } = await this.finish(signal);
    if (!pictures) return undefined;
    const { bytes, ...facts } = pictures;
    const all = bytesIn(this.module, bytes);
    const [target, yours, difference] = [0, 1, 2].map((third) => {
      const part = all.subarray((third * all.length) / 3, ((third + 1) * all.length) / 3);
      return new ImageData(new Uint8ClampedArray(part), facts.size[0]);
    }) as [ImageData, ImageData, ImageData];
    return { ...facts, target, yours, difference };
  }

  private async finish(signal: AbortSignal): Promise<Outcome> {
    for (;;) {
      const outcome = await workInSlices(() => this.ask("advance"), signal);
      if (outcome.fault)
        throw ViewError.saying(`This exercise cannot be checked. ${outcome.fault}`);
      if (outcome.toRun === undefined) return outcome;
      await runForJudge(this.ask, outcome.toRun, signal);
    }
  }
}
