import { replayRecord } from "@poker-dice/core";
import { isFair, isFinished, type SeededRecord } from "../base/game.js";
import { count, listed, sentences } from "../base/words.js";
import type { Incoming, Guest } from "./incoming-games.js";
import { caveatOf } from "./caveat.js";
import type { Unreadable } from "./fragment.js";
import { standsAlone } from "./names.js";

export const UNREADABLE: Readonly<Record<Unreadable, string>> = {
  damaged: "The link was cut short or altered, so your friend's game cannot be read.",
  "other-rules": "Your friend's game was played under other rules, so it cannot be compared.",
};

/**
 * What came of some links, in words.
 * @param elsewhere What came of those that were for other seeds.
 */
export function invitation(
  incoming: readonly Incoming[],
  elsewhere: readonly Incoming[],
  mine: SeededRecord,
): string {
  const guests = incoming.filter((game) => typeof game !== "string");
  const [best] = guests
    .filter(({ note }) => !note.removed)
    .sort((a, b) => Number(isFair(b.record)) - Number(isFair(a.record)) || scoreOf(b) - scoreOf(a));
  const dare = best && dareOf(best, mine);
  if (incoming.length > 1 || elsewhere.length > 0)
    return sentences(tally(incoming, elsewhere), dare);
  const [only] = incoming;
  if (only === "own") return "That link is to your own game.";
  if (typeof only === "string") return `${UNREADABLE[only]} You can still play its seed.`;
  return dare ?? "";
}

function dareOf(guest: Guest, mine: SeededRecord): string {
  const { name } = guest.note;
  const caveat = caveatOf(guest.record, mine);
  return sentences(
    `${standsAlone(name) ? name : "Your friend"} scored ${scoreOf(guest)}${caveat ? `, but ${caveat.long}` : ""}.`,
    !isFinished(mine) && isFair(guest.record) && "Can you beat it?",
  );
}

function tally(here: readonly Incoming[], elsewhere: readonly Incoming[]): string {
  const all = [...here, ...elsewhere];
  const kept = (incoming: readonly Incoming[]): number =>
    incoming.filter((game) => typeof game !== "string").length;
  const reasons = Object.entries({
    "other-rules": "under other rules",
    damaged: "unreadable",
    own: "of your own",
  }).flatMap(([kind, reason]) => {
    const { length } = all.filter((game) => game === kind);
    return length > 0 ? `${length} ${reason}` : [];
  });
  return sentences(
    `Kept ${count(kept(all), "game")} from friends.`,
    kept(elsewhere) > 0 && "Any for another day or seed waits until you open that.",
    reasons.length > 0 && `Left out ${listed(reasons)}.`,
  );
}

function scoreOf({ record }: Guest): number {
  return replayRecord(record).getScore();
}
