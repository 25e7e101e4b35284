// Runs a program out of sight and makes some moves on it, for an exercise to judge what it does.
import { ViewError } from "../errors";
import type { Following } from "../inspector/questions";
import type { Burst, Exception, Order, Plain } from "../sandbox/protocol";
import { prepare } from "./instrument";
import { Ending, Sandbox } from "./sandbox";
import { parse } from "./syntax";

export type Move =
  /** Runs the timers that are due at this many seconds, and then one frame. */
  | { time: number }
  /** As `KeyboardEvent.key` has it. */
  | { key: string }
  /** Shares of the canvas, from its top left. */
  | { click: [x: number, y: number] }
  /** A part of a button's text. */
  | { press: string }
  /** An expression, in the program's top-level scope. */
  | { call: string };

export interface Plan {
  width: number;
  height: number;
  seed: string;
  moves: Move[];
}

/** What the start, or one move, has led to. Only a call that returns has a `value`. */
export interface Outcome {
  bursts: Burst[];
  exception: Exception | null;
  value?: Plain;
}

export interface TestRun {
  /** Null if it never got a context. */
  follow: Following | null;
  /** Name 1 comes first, since 0 is the empty one. A call's site is such as "line 12". */
  names: string[];
  start: Outcome;
  moves: Outcome[];
}

/** Any fixed moment will do: this is the start of 2000. */
const date = 946_684_800_000;

const heldUp = "Another program on this page gave no answer, and held this one up. Try again.";

function orderFor(move: Move, expressions: string[]): Order {
  if ("call" in move) return { call: expressions.indexOf(move.call) };
  if (!("key" in move)) return move;
  const { key } = move;
  return { keys: (["keydown", "keyup"] as const).map((type) => ({ type, key })) };
}

/**
 * Once the program has been stopped, every later move has the same exception. It rejects if it is
 * aborted or held up, if an expression does not parse, or if the page's policy lets no program run.
 */
export async function testRun(text: string, plan: Plan, signal?: AbortSignal): Promise<TestRun> {
  signal?.throwIfAborted();
  const { width, height, seed, moves } = plan;
  const expressions = moves.flatMap((move) => ("call" in move ? move.call : []));
  for (const each of expressions) {
    const { error } = parse(`() => (${each}\n)`);
    if (error) throw ViewError.saying(`Cannot call ${each}. ${error.message}`);
  }
  const program = prepare(text, expressions);
  if (!("code" in program)) {
    const failed = { bursts: [], exception: { message: program.message, line: program.line } };
    return { follow: null, names: [], start: failed, moves: moves.map(() => failed) };
  }

  const sandbox = new Sandbox();
  const close = (): void => sandbox.close();
  signal?.addEventListener("abort", close);
  const known: Pick<TestRun, "follow" | "names"> = { follow: null, names: [] };
  let stop: Exception | null = null;
  const make = async (order: Order): Promise<Outcome> => {
    if (stop) return { bursts: [], exception: stop };
    try {
      const { follow, names, bursts, exception, value, isStopped } = await sandbox.order(order);
      known.follow ??= follow;
      known.names = known.names.concat(names);
      if (isStopped) stop = exception;
      return { bursts, exception, ...(value !== undefined && { value }) };
    } catch (cause) {
      signal?.throwIfAborted();
      if (!(cause instanceof Ending) || cause.kind === "blocked") throw ViewError.from(cause);
      if (cause.kind === "heldUp") throw ViewError.saying(heldUp);
      stop = { message: cause.message, line: 0 };
      return { bursts: [], exception: stop };
    }
  };

  try {
    const { code, hasOwnGl, canvasId } = program;
    const size = { width, height, pixelWidth: width, pixelHeight: height };
    const setting = {
      size,
      pixelRatio: 1,
      seed,
      date,
      background: [0, 0, 0],
      wantsPictures: false,
    };
    const start = await make({ start: { code, hasOwnGl, canvasId, ...setting } });
    const outcomes: Outcome[] = [];
    for (const move of moves) outcomes.push(await make(orderFor(move, expressions)));
    return { ...known, start, moves: outcomes };
  } finally {
    signal?.removeEventListener("abort", close);
    close();
  }
}
