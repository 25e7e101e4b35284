// The calls of one run of a view's program, inside the inspector's module.
import type { PageExplanation } from "../api";
import { runCommand } from "../engine/commands";
import { overBackdrop } from "../view/backdrop";
import { Frame, type InspectorModule } from "./frame";
import { asExplanation, inWords } from "./page-findings";
import { someColorsOf } from "./page-pictures";
import type { Following, PageFacts, Questions, ShaderError } from "./questions";
import { recordCalls } from "./record-calls";

declare module "../view/program" {
  interface ProgramView {
    /** Of the run whose picture shows. */
    readonly recording: ProgramRecording | undefined;
  }
}

/** The part of a frame's report that is of use here. */
export interface Calls {
  follow: Following | null;
  names: string[];
  bursts: { words: Float64Array; followsShowing: boolean }[];
  picture: ImageData | null;
  awaitsFrame: boolean;
  awaitsTimer: boolean;
  hasHadInput: boolean;
  listensForClicks: boolean;
}

const mostNames = 200_000;

let lastId = 0;

export class ProgramRecording {
  /** The GPU's, of the latest frame. */
  picture: ImageData | undefined;

  private readonly id = ++lastId;
  private following: Following | undefined;
  private names: string[] = [];
  private namesSent = 0;
  private hasShownPicture = false;
  private facts: Pick<PageFacts, "isAnimated" | "awaitsTimer" | "hasHadInput" | "listensOnCanvas"> =
    {
      isAnimated: false,
      awaitsTimer: false,
      hasHadInput: false,
      listensOnCanvas: false,
    };
  private exception: { message: string; line: number } | undefined;

  constructor(
    private readonly module: InspectorModule,
    private readonly backdrop: number[],
  ) {}

  /** It throws if the module cannot take them. */
  add(calls: Calls, exception: ProgramRecording["exception"]): void {
    const { follow, names, bursts, picture, awaitsFrame, awaitsTimer, hasHadInput } = calls;
    const isAnimated = this.facts.isAnimated || awaitsFrame;
    this.facts = { isAnimated, awaitsTimer, hasHadInput, listensOnCanvas: calls.listensForClicks };
    this.exception = exception;
    if (names.length > 0) this.names = this.names.concat(names);
    if (this.names.length > mostNames) throw new RangeError("Too many names.");
    if (follow && !this.following && !this.ask("follow", { ...follow, isProgram: true }))
      this.following = follow;
    if (!this.following) return;
    if (this.names.length > this.namesSent)
      this.ask("names", { names: this.names.slice(this.namesSent) });
    this.namesSent = this.names.length;
    for (const { words, followsShowing } of bursts)
      recordCalls(this.module, this.id, [words], followsShowing);
    if (!picture) return;
    this.picture = picture;
    this.hasShownPicture ||= !this.isFlat(picture);
  }

  /** The latest frame. Null if the program has no context. */
  capture(): Frame | null {
    const { exception, picture, backdrop, hasShownPicture } = this;
    const page: PageFacts = {
      ...this.facts,
      exception: exception?.message ?? "",
      exceptionAt: this.names.indexOf(`line ${exception?.line}`) + 1,
      isLoading: false,
      failedPicture: "",
      failedPictureAt: 0,
      isFailedPictureBlocked: false,
      isShown: true,
      backdrop,
      isFlat: picture && this.isFlat(picture),
      hasShownPicture,
    };
    const frame = new Frame(this.module);
    return frame.ask("capture", { context: this.id, page }) && frame;
  }

  /** Reads the latest frame, and closes it. Null if there is none. */
  async read<Answer>(ask: (frame: Frame) => Promise<Answer>): Promise<Answer | null> {
    const frame = this.capture();
    try {
      return frame && (await ask(frame));
    } finally {
      frame?.close();
    }
  }

  /** The drawing buffer's, which the program may have set. */
  get pixels(): { pixelWidth: number; pixelHeight: number } | undefined {
    const { width, height } = this.picture ?? this.following ?? {};
    return width && height ? { pixelWidth: width, pixelHeight: height } : undefined;
  }

  onPage(pixels: ImageData): ImageData {
    const isPremultiplied = this.following?.attributes?.premultipliedAlpha ?? true;
    return overBackdrop(pixels, this.backdrop, isPremultiplied);
  }

  cost(): Questions["cost"][1] | undefined {
    const frame = this.capture();
    const cost = frame?.ask("cost", {});
    frame?.close();
    return cost;
  }

  /** Their `file` is not the program's name. */
  async explain(withNotes: boolean): Promise<PageExplanation[]> {
    const answer = await this.read((frame) => frame.answer("diagnose", { withNotes }));
    return answer?.findings.map((each) => asExplanation(inWords(each))) ?? [];
  }

  shaderErrors(): ShaderError[] {
    return this.ask("shaderErrors", {});
  }

  stateAfter(call: Questions["call"][0]): Questions["call"][1] {
    return this.ask("call", call);
  }

  close(): void {
    this.ask("unfollow", {});
  }

  private ask<About extends keyof Questions>(
    about: About,
    args: Questions[About][0],
  ): Questions[About][1] {
    return runCommand(this.module, this.id, { do: about, ...args });
  }

  private isFlat(picture: ImageData): boolean {
    const seen = new Uint32Array(this.onPage(someColorsOf(picture)).data.buffer);
    return seen.every((pixel) => pixel === seen[0]);
  }
}
