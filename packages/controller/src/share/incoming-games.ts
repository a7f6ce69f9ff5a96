import type { SeededRecord } from "../base/game.js";
import type { Context } from "../model/context.js";
import type { Effect } from "../model/result.js";
import { attemptAt } from "../store/slots.js";
import { parseFragment, type Unreadable } from "./fragment.js";
import {
  byGame,
  friendKey,
  friendNote,
  isLater,
  latest,
  noteOn,
  ownGameTest,
  versionsOf,
} from "./friends.js";
import { broughtBack, mayBeUnread, noteName, withinLimit, type NameNote } from "./names.js";

// What becomes of the games that come in links and files.

/** A friend as they now stand on the leaderboard. */
export interface Guest {
  readonly record: SeededRecord;
  readonly note: NameNote;
  /** This version of their game was not stored before. */
  readonly isNew: boolean;
}

export type Incoming = Guest | "own" | Unreadable;

/** Reads a seed's fragments, and gives what puts each friend on its leaderboard, once. */
export async function receiveGames(
  context: Context,
  seed: string,
  fragments: readonly string[],
  reloaded: boolean,
): Promise<{ incoming: Incoming[]; effects: Effect[] }> {
  if (fragments.length === 0) return { incoming: [], effects: [] };
  const read = fragments.map((fragment) => parseFragment(seed, fragment));
  const incoming: Incoming[] = read.filter((each) => typeof each === "string");
  const effects: Effect[] = [];
  const isOwn = await ownGameTest(context, seed);
  const { played, next } = await context.library.attempts(seed, true);
  let free = 1;
  while (attemptAt(seed, free, true).slot !== next.slot) free++;

  for (const sent of byGame(read.filter((each) => typeof each !== "string"))) {
    const theirs = latest(sent);
    if (isOwn(theirs.record)) {
      incoming.push("own");
      continue;
    }
    const kept = versionsOf(theirs.record, played);
    const isNew = kept.every(({ record }) => isLater(theirs.record, record));
    const { record } = isNew ? theirs : latest(kept);
    if (isNew) {
      const { slot } = attemptAt(seed, free++, true);
      effects.push({ type: "store", game: { slot, record: { ...record, guest: "link" } } });
    }

    const stored = await noteOn(context, [...kept, { record }]);
    const name = sent.map((each) => withinLimit(each.name)).findLast(Boolean);
    const known = stored ?? { at: 0, name: "" };
    let note = known;
    if (known.removed && !reloaded) note = broughtBack(context, known);
    // A link has no time, so a name that the friend has had before is taken for an old link's.
    const former = [...(known.former ?? []), known.name];
    if (
      known.at === 0 &&
      name &&
      !former.includes(name) &&
      (!known.name || !isLater(record, theirs.record))
    )
      note = { at: 0, name, former: former.filter(Boolean) };
    if (note !== known && (stored || !mayBeUnread(context)))
      effects.push(noteName(friendKey(record), note));
    incoming.push({ record, note, isNew });
  }
  return { incoming, effects };
}

/** Puts a friend who was removed back on the leaderboard when their file is opened. */
export async function restoreFriend(context: Context, record: SeededRecord): Promise<Effect[]> {
  const note = await friendNote(context, record);
  return note?.removed ? [noteName(friendKey(record), broughtBack(context, note))] : [];
}
