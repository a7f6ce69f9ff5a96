import { setTimeout as sleep } from "node:timers/promises";
import { now } from "./clock.js";
import type { Input } from "./input.js";

// A terminal does not say that a key is repeating, so it is told by the clock.

/** The same input again within this time is a bounce, or a held key's repeat. */
const REPEAT_MS = 100;
/** The longest that a keyboard waits before a held key's first repeat. */
const FIRST_REPEAT_MS = 1000;

/** These make no move, and are meant to be held. */
export const MOVES_ABOUT = /^(Up|Down|Left|Right|(Shift\+)?Tab|(Page|Wheel)(Up|Down))$/;

interface Arrival {
  readonly input: Input;
  readonly at: number;
  /** The time since the input before, if that was the same. */
  readonly gap: number;
  next?: Arrival;
}

/** Returns a function to tell of each input as it arrives. What that returns says if it was meant. */
export function watchRepeats(): (input: Input) => () => Promise<boolean> {
  let last: Arrival | undefined;
  return (input) => {
    const at = now();
    const same = JSON.stringify(input) === JSON.stringify(last?.input);
    const arrival = { input, at, gap: same ? at - last!.at : Infinity };
    if (last) last.next = arrival;
    last = arrival;
    return () => isMeant(arrival);
  };
}

async function isMeant(arrival: Arrival): Promise<boolean> {
  const { input, gap } = arrival;
  if (gap < REPEAT_MS) return false;
  if (!("key" in input) || gap > FIRST_REPEAT_MS) return true;
  // A second press, or a held key's first repeat? Only that has two more hard on its heels.
  const second = await repeatOf(arrival);
  return !(second && (await repeatOf(second)));
}

async function repeatOf(arrival: Arrival): Promise<Arrival | undefined> {
  if (!arrival.next) await sleep(Math.max(0, arrival.at + REPEAT_MS - now()));
  return arrival.next && arrival.next.gap < REPEAT_MS ? arrival.next : undefined;
}
