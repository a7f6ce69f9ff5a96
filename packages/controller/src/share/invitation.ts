import { replayRecord } from "@poker-dice/core";
import { isFinished, type SeededRecord } from "../base/game.js";
import { count, listed, sentences } from "../base/words.js";
import type { Arrival, Guest } from "./arrivals.js";
import { caveatOf } from "./caveat.js";
import type { Unreadable } from "./fragment.js";
import { standsAlone } from "./names.js";

export const UNREADABLE: Readonly<Record<Unreadable, string>> = {
  damaged: "The link was cut short or altered, so your friend's game cannot be read.",
  "other-rules": "Your friend's game was played under other rules, so it cannot be compared.",
};

/**
 * What came of some links, in words.
 * @param elsewhere How many more were for other games.
 */
export function invitation(
  arrivals: readonly Arrival[],
  elsewhere: number,
  mine: SeededRecord,
): string {
  const guests = arrivals.filter((arrival) => typeof arrival !== "string");
  const [best] = guests.filter(({ note }) => !note.removed).sort((a, b) => scoreOf(b) - scoreOf(a));
  const dare = best && dareOf(best, mine);
  if (arrivals.length > 1 || elsewhere > 0) return sentences(tally(arrivals, elsewhere), dare);
  const [only] = arrivals;
  if (only === "own") return "That link is to your own game.";
  if (typeof only === "string") return `${UNREADABLE[only]} You can still play its seed.`;
  return dare ?? "";
}

function dareOf(guest: Guest, mine: SeededRecord): string {
  const { name } = guest.note;
  const caveat = caveatOf(guest.record, mine);
  return sentences(
    `${standsAlone(name) ? name : "Your friend"} scored ${scoreOf(guest)}${caveat ? `, but ${caveat.long}` : ""}.`,
    !isFinished(mine) && "Can you beat it?",
  );
}

function tally(arrivals: readonly Arrival[], elsewhere: number): string {
  const all = (...kinds: Arrival[]): number =>
    arrivals.filter((arrival) => kinds.includes(arrival)).length;
  const taken = arrivals.filter((arrival) => typeof arrival !== "string").length;
  const reasons = Object.entries({
    [elsewhere === 1 ? "for another game" : "for other games"]: elsewhere,
    "under other rules": all("other-rules"),
    unreadable: all("damaged"),
    "of your own": all("own"),
  }).flatMap(([reason, number]) => (number > 0 ? `${number} ${reason}` : []));
  return sentences(
    `Took ${count(taken, "link")}.`,
    reasons.length > 0 && `Left out ${listed(reasons)}.`,
  );
}

function scoreOf({ record }: Guest): number {
  return replayRecord(record).getScore();
}
