/** Milliseconds on a clock that never goes back. `performance` would be one more module to load at the start. */
export function now(): number {
  return process.uptime() * 1000;
}
