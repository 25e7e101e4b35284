// Asking GL for an error clears it. So each one that we take is kept for the page's own getError().

const contextLost = 0x9242;

export class GlErrors {
  private kept: number[] = [];

  constructor(private readonly gl: WebGLRenderingContextBase) {}

  /** The first of those that GL has, or 0. */
  take(): number {
    const errors = this.drain();
    for (const error of errors) if (!this.kept.includes(error)) this.kept.push(error);
    return errors.find((error) => error !== contextLost) ?? 0;
  }

  /** Runs calls of our own, whose errors are not the page's. Undefined if there was any. */
  apart<Result>(calls: () => Result): Result | undefined {
    this.take();
    const result = calls();
    const errors = this.drain();
    if (errors.includes(contextLost)) this.kept.push(contextLost);
    return errors.length === 0 ? result : undefined;
  }

  /** What getError() would have given, had we not asked. */
  forPage(): number {
    if (this.gl.isContextLost()) this.kept = this.kept.filter((error) => error === contextLost);
    if (this.kept.length === 0) return this.gl.getError();
    this.take();
    return this.kept.shift() ?? 0;
  }

  forget(): void {
    this.kept = [];
  }

  private drain(): number[] {
    const errors: number[] = [];
    for (let error = this.gl.getError(); error !== 0 && !errors.includes(error); ) {
      errors.push(error);
      error = this.gl.getError();
    }
    return errors;
  }
}
