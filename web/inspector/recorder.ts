// Listens in on the GL context while the engine draws one frame. So the calls are the real ones, and
// no frame pays for the listening unless it is being recorded.
import type { EngineView } from "../view/engine-view";
import { activeNames, callWords, type Gl, stateWords } from "./gl-words";

/** A clear or a draw call, with the calls that led up to it. */
export interface Step {
  /** Counts from 1. */
  number: number;
  title: string;
  calls: string[];
}

export interface Recording {
  stepCount: number;
  callCount: number;
  /** Those around the one stopped at. */
  steps: Step[];
  /** Of the step stopped at, if it is a draw call. */
  draw: { amount: number; state: [string, string][]; uniforms: [string, number[]][] } | undefined;
  /** As it stands after that step. */
  picture: ImageData;
}

const stepsListed = 12;
const queries = /^(get|is|read|check)/;

type Listener = (name: string, args: unknown[], call: (args: unknown[]) => unknown) => unknown;

function listening<Result>(gl: Gl, listener: Listener, act: () => Result): Result {
  const methods = gl as unknown as Record<string, unknown>;
  const own = { ...methods };
  const replaced: string[] = [];
  for (const name in methods) {
    const method = methods[name];
    if (typeof method !== "function" || queries.test(name)) continue;
    methods[name] = (...args: unknown[]) =>
      listener(name, args, (given) => method.apply(gl, given));
    replaced.push(name);
  }
  try {
    return act();
  } finally {
    for (const name of replaced) {
      if (Object.hasOwn(own, name)) methods[name] = own[name];
      else delete methods[name];
    }
  }
}

function uniformsOf(gl: Gl, program: WebGLProgram): [string, number[]][] {
  return activeNames(gl, program, "uniforms").map((name) => {
    const location = gl.getUniformLocation(program, name);
    const value = location && gl.getUniform(program, location);
    return [name, typeof value === "object" ? Array.from(value ?? [], Number) : [Number(value)]];
  });
}

/**
 * Draws a frame as far as step `stop`, and of that step only `amount` vertices. `labels` come from
 * the draw list, and name its draw calls in order.
 */
export function record(
  engineView: EngineView,
  labels: string[],
  stop: number,
  amount: number,
): Recording {
  const { canvas } = engineView.engine;
  const gl = (canvas.getContext("webgl2") ?? canvas.getContext("webgl")) as Gl;
  const firstListed = Math.max(1, stop - stepsListed / 2);
  const found: Omit<Recording, "picture"> = {
    stepCount: 0,
    callCount: 0,
    steps: [],
    draw: undefined,
  };
  let calls: string[] = [];
  let drawn = 0;

  const listener: Listener = (name, args, call) => {
    const number = found.stepCount + 1;
    const listed = number >= firstListed && number < firstListed + stepsListed;
    found.callCount++;
    if (listed) calls.push(callWords(gl, name, args));
    const draws = /^draw(Arrays|Elements)/.test(name);
    if (!draws && name !== "clear") return call(args);

    found.stepCount++;
    const title = draws ? (labels[drawn++] ?? "") : "Clear";
    if (listed) found.steps.push({ number, title, calls });
    calls = [];
    // A later clear still runs, or the second camera's half would keep the last frame.
    if (!draws || number < stop) return call(args);
    if (number > stop) return undefined;
    const place = name === "drawArrays" ? 2 : 1;
    const whole = Number(args[place]);
    found.draw = {
      amount: whole,
      state: stateWords(gl),
      uniforms: uniformsOf(gl, gl.getParameter(gl.CURRENT_PROGRAM)),
    };
    return call(args.map((each, i) => (i === place ? Math.min(whole, amount) : each)));
  };

  // The engine skips calls that would change nothing, so what it sends depends on the frame before.
  engineView.draw();
  const picture = listening(gl, listener, () => {
    engineView.draw();
    return engineView.snapshot();
  });
  engineView.draw();
  return { ...found, picture };
}
