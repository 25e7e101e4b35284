// What the page and the judge say to each other. The other side is the table in
// src/glassbox/wasm/judge/messages.cpp. tests/browser/messages.test.mjs fails if the two differ.
import type { Bytes } from "../engine/commands";
import type { ControlValue, Listing } from "../engine/description";
import type { Messages as EngineMessages, FileProgress, None } from "../engine/messages";

export interface Finding {
  mistake: string;
  /** Markdown. */
  message: string;
  /** Where in the student's code: "vertex", "fragment", "program", or "" if that is not known. */
  file: string;
  object: string;
  line: number;
}

export interface Verdict {
  passed: boolean;
  findings: Finding[];
  /** One that shows what is wrong. A scene's has what it takes to set a view up in the same way. */
  trial: {
    number: number;
    words: string;
    /** It is of a program's function, and has no picture. */
    isCall?: boolean;
    state?: object;
    settings?: Record<string, ControlValue>;
  };
}

export interface Pictures {
  /** The target, the answer and their difference, one above another. */
  bytes: Bytes;
  size: [number, number];
  /** False if the target is only one of many right answers. */
  mustMatch: boolean;
  differing: number;
  /** When a program's view shows this picture, if its clock alone can take it there. */
  time: number | null;
  /** One that differs and that the answer has drawn, from the bottom left. */
  pixel: [number, number] | null;
}

/** Something that is done to a program. */
export interface Try {
  time?: number;
  key?: string;
  click?: [number, number];
  press?: string;
  call?: string | string[];
  says?: string;
}

/** A program with a classic slip made in it; or, if it `mends`, taken out of it. */
export interface ProgramSlip {
  mistake: string;
  message: string;
  line: number;
  text: string;
  mends: boolean;
}

/** A program, and the size of the page that it is to run in. */
export interface RunOrder {
  text: string;
  page: [number, number];
}

/** What a job has come to. Null means that there is more to do. */
export interface Outcome {
  verdict?: Verdict;
  pictures?: Pictures | null;
  /** It cannot go on until it is told what this program does. */
  toRun?: RunOrder;
  /** The exercise itself is wrong. */
  fault?: string;
}

/** Each message's arguments, then its answer. */
export interface Messages {
  submit: [{ submission: object; seed: string }, FileProgress];
  supply: EngineMessages["supply"];
  resume: [None, FileProgress];
  close: [None, null];

  solution: [None, Listing[]];
  /** Null for a scene. */
  program: [None, { tries: Try[]; solution: string; answer: string } | null];
  judge: [{ slips: ProgramSlip[] }, null];
  /** With no trial, it is the view as it is now. A program has this size only if it `isForView`. */
  pictures: [
    { trial?: number | undefined; width: number; height: number; isForView?: boolean },
    null,
  ];
  advance: [None, Outcome | null];

  turn: [{ fault: string; line: number; value: unknown }, null];
  burst: [{ followsShowing: boolean }, null];
  ran: [{ follow: object | null; names: string[] }, null];
}

export type Ask = <Name extends keyof Messages>(
  name: Name,
  args?: Messages[Name][0],
  payload?: string | Uint8Array | Uint8ClampedArray,
) => Messages[Name][1];
