// What web/program/instrument.ts makes the program call.
import { enterLoop, step, turnLoop } from "./guard";
import { lockDown } from "./lockdown";
import { inNextTask } from "./tasks";

export const program = {
  /** Of the call that is about to be made. */
  line: 0,
  /** An exercise's expressions, each in the program's own scope. */
  expressions: [] as (() => unknown)[],
  /** The last exception of this task. WebKit tells a frame with no origin only "Script error." */
  thrown: undefined as { value: unknown } | undefined,
};

function saw(value: unknown): unknown {
  if (!program.thrown) inNextTask(() => (program.thrown = undefined));
  program.thrown = { value };
  return value;
}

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
  saw,
  /** For the value of a `const`, which a `try` block would hide from the lines below. */
  watch<Value>(evaluate: () => Value): Value {
    try {
      return evaluate();
    } catch (thrown) {
      throw saw(thrown);
    }
  },
  step,
  enterLoop,
  turnLoop,
});
