import type { Controller } from "@poker-dice/controller";

/** Longer than any throw takes. After it, a phone that was left on the table may sleep. */
const IDLE_MS = 10 * 60_000;

/** Keeps the screen on between the throws of a game with the player's own dice. */
export function keepAwake(controller: Controller): void {
  let isWanted = false;
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  let idle: ReturnType<typeof setTimeout> | undefined;

  function set(awake: boolean): void {
    lock = lock
      .then(async (held) => {
        if (!awake) return void (await held?.release());
        return held?.released === false ? held : navigator.wakeLock.request();
      })
      // The browser may lack it or refuse, and the game is none the worse.
      .catch(() => undefined);
  }

  function renew(): void {
    clearTimeout(idle);
    set(isWanted);
    if (isWanted) idle = setTimeout(set, IDLE_MS, false);
  }

  controller.subscribe(({ ownDice, activity, result, closed, late }) => {
    isWanted = ownDice && activity === "play" && !result && !closed;
    if (late === undefined) renew();
  });
  // The browser lets go whenever the tab is hidden.
  document.addEventListener("visibilitychange", () => document.hidden || renew());
}
