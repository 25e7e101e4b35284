// Long work in a WebAssembly module is done a slice at a time, so that the page goes on answering.

/** Unlike a timer, a message is not held back for 4 ms. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}

/** Says when a long job has had the main thread for long enough. */
export class Pacer {
  private until = performance.now() + 20;

  get isDue(): boolean {
    return performance.now() >= this.until;
  }

  async pause(): Promise<void> {
    const start = performance.now();
    // Timers and frames that fell due during the slice are queued behind the first message.
    await breathe();
    await breathe();
    // Beside a scene whose frames are slow, a short slice would hardly get on.
    const now = performance.now();
    this.until = now + Math.min(Math.max(now - start, 20), 100);
  }
}

/** Calls `slice` until it gives something. The first call is made before this returns. */
export async function workInSlices<Result>(
  slice: () => Result | null,
  signal?: AbortSignal,
): Promise<Result> {
  for (const pacer = new Pacer(); ; ) {
    signal?.throwIfAborted();
    const result = slice();
    if (result !== null) return result;
    if (pacer.isDue) await pacer.pause();
  }
}
