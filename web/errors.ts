import type { Diagnostic, GlassboxError } from "./api";

export function placeOf({ file, line, column }: Diagnostic): string {
  return [file, line > 0 && `line ${line}`, column > 0 && `column ${column}`]
    .filter(Boolean)
    .join(", ");
}

export function hasErrors(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some((each) => each.severity === "error");
}

export class ViewError extends Error implements GlassboxError {
  constructor(readonly diagnostics: Diagnostic[]) {
    super(
      diagnostics
        .map((each) => [placeOf(each), each.message].filter(Boolean).join(": "))
        .join("\n"),
    );
  }

  static saying(message: string, file = ""): ViewError {
    return new ViewError([{ severity: "error", message, file, line: 0, column: 0 }]);
  }

  static from(cause: unknown): ViewError {
    // Each script has its own copy of this class, so `instanceof ViewError` would not do.
    const ours = cause instanceof Error && "diagnostics" in cause;
    return ours ? (cause as ViewError) : ViewError.saying(reasonOf(cause));
  }

  static throwIfAny(diagnostics: Diagnostic[]): void {
    if (hasErrors(diagnostics)) throw new ViewError(diagnostics);
  }
}

/** Whether a job ended only because a newer one took its place. */
export function wasAborted(cause: unknown): boolean {
  return cause instanceof DOMException && cause.name === "AbortError";
}

export function reasonOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

export function refuseOddCorner(corner: number | undefined): void {
  if (corner !== undefined && ![0, 1, 2].includes(corner))
    throw new RangeError("trace() takes a corner of 0, 1 or 2.");
}
