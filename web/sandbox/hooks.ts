// What web/program/instrument.ts makes the program call.
import { enterLoop, step, turnLoop } from "./guard";
import { lockDown } from "./lockdown";

export const program = {
  /** Of the call that is about to be made. */
  line: 0,
  /** An exercise's expressions, each in the program's own scope. */
  expressions: [] as (() => unknown)[],
};

const noArguments: never[] = [];

export const hooks = Object.freeze({
  begin(expressions: (() => unknown)[]): void {
    lockDown();
    program.expressions = expressions;
  },
  /** It wraps a call's last argument, since the call comes straight after that is worked out. */
  at<Value>(line: number, value: Value): Value {
    program.line = line;
    return value;
  },
  /** For a call that has no argument. */
  none(line: number): never[] {
    program.line = line;
    return noArguments;
  },
  step,
  enterLoop,
  turnLoop,
});
