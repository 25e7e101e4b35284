// Waits for the browser's next task. A frame that is out of sight has its timers held back, but
// not its messages.

const { port1, port2 } = new MessageChannel();
const post = port2.postMessage.bind(port2);
const waiting: (() => void)[] = [];
port1.onmessage = () => waiting.shift()?.();

export function inNextTask(then: () => void): void {
  waiting.push(then);
  post(0);
}

/** By then every promise that could go on has done so. */
export function nextTask(): Promise<void> {
  return new Promise(inNextTask);
}
