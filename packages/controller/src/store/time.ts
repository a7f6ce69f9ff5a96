/** Two good clocks differ by less. */
const SLACK_MS = 60_000;

/**
 * A stored time, for telling which of two is later. One in the future came from a wrong clock, and
 * all that is known of it is that it has passed, so it goes before every other.
 */
export function clampTime(time: number, now: number): number {
  return time > now + SLACK_MS ? time - Number.MAX_SAFE_INTEGER : time;
}
