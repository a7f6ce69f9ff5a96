let lastTry = (): Promise<void> => Promise.resolve();

/** Names what must be tried before the process ends unasked. */
export function beforeEnd(task: () => Promise<void>): void {
  lastTry = task;
}

/** Ends the process for a signal, a fault or a closed pipe. With no status, `process.exitCode` stands. */
export function end(status = process.exitCode): void {
  void lastTry().finally(() => process.exit(status));
}
