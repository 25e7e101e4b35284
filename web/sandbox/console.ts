// The program's console and exceptions, and plain words for what the sandbox has refused it.
import { guard } from "./guard";
import { program } from "./hooks";
import { noteException, print } from "./news";
import { linesBefore } from "./protocol";
import { asText } from "./values";

const noNetwork = "A program here has no network, so it cannot load or send anything.";
const hidden = "There was an exception at or after this line. This browser does not say what.";
const noStorage = "A program here has no storage and no cookies, and cannot reach the page.";

/** The innermost line that is the program's, and not our own script's. */
function lineOf(thrown: unknown): number {
  const { stack = "", line = 0 } = Object(thrown) as { stack?: string; line?: number };
  const inStack = [...`${stack}`.matchAll(/:(\d+):\d+\)?$/gm)].map((match) => Number(match[1]));
  const found = [...inStack, line].find((each) => each > linesBefore);
  return found ? found - linesBefore : program.line;
}

function wordsFor(thrown: unknown): string {
  const text = thrown instanceof Error ? String(thrown) : `Thrown: ${asText(thrown, 1)}`;
  if (/^SecurityError/.test(text)) return `${noStorage} (${text})`;
  const isNetwork = /^(NetworkError|TypeError: (Failed to fetch|NetworkError|Load failed))/;
  return isNetwork.test(text) ? `${noNetwork} (${text})` : text;
}

export function reportThrown(thrown: unknown): void {
  if (guard.isStopped) return;
  noteException({ message: wordsFor(thrown), line: lineOf(thrown) });
}

/** An exception in one callback must not keep the next from running. */
export function attempt(callback: () => void): void {
  try {
    callback();
  } catch (thrown) {
    reportThrown(thrown);
  }
}

function wordsForViolation({
  effectiveDirective,
  blockedURI,
}: SecurityPolicyViolationEvent): string {
  if (effectiveDirective.startsWith("style"))
    return "This page's content security policy forbids that style. Set `element.style` instead.";
  if (/^(inline|eval|wasm-eval)$/.test(blockedURI))
    return "A program here cannot run text as code. For a button, use `addEventListener`.";
  if (effectiveDirective === "img-src" && /^(data|blob)/.test(blockedURI))
    return "This page's content security policy forbids that picture. It needs `img-src data: blob:`.";
  return effectiveDirective === "img-src"
    ? `${noNetwork} For a picture, use a data: URL, an array or a 2D canvas.`
    : noNetwork;
}

/** The sandbox refuses these anyway, but with an exception that has no line. */
function refuseStorage(): void {
  const names = [
    [window, "localStorage"],
    [window, "sessionStorage"],
    [document, "cookie"],
  ] as const;
  for (const [owner, name] of names) {
    const refuse = (): never => {
      throw Object.assign(new Error(`${name} cannot be used.`), { name: "SecurityError" });
    };
    Object.defineProperty(owner, name, { get: refuse, set: refuse, configurable: true });
  }
}

export function watchConsole(): void {
  refuseStorage();
  const printer =
    (level: Parameters<typeof print>[0]) =>
    (...values: unknown[]): void => {
      const { line } = program;
      print(level, values.map((each) => asText(each)).join(" "), line);
    };
  const [log, warn, error] = [printer("log"), printer("warn"), printer("error")];
  const assert = (isTrue: unknown, ...values: unknown[]): void => {
    if (!isTrue) error("Assertion failed.", ...values);
  };
  Object.assign(console, { log, info: log, debug: log, dir: log, table: log, warn, error, assert });
  // The sandbox shows no dialogs, and homework often tells of a failure with one.
  window.alert = warn;

  addEventListener("error", (event) => {
    event.preventDefault();
    const isHidden = event.error === null && /^Script error/.test(event.message);
    if (!isHidden) reportThrown(event.error);
    else if (program.thrown) reportThrown(program.thrown.value);
    else if (!guard.isStopped) noteException({ message: hidden, line: program.line });
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reportThrown(event.reason);
  });
  addEventListener("securitypolicyviolation", (event) =>
    print("warn", wordsForViolation(event), Math.max(event.lineNumber - linesBefore, 0)),
  );
}
