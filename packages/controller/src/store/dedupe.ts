import { PokerDice } from "@poker-dice/core";
import type { Copy, Game } from "../base/game.js";
import { TYPED_PREFIX } from "../base/seeds.js";
import { finishedFirst, survivor } from "./copies.js";
import { familyIn, keyOf } from "./keys.js";
import type { Entry } from "./listing.js";
import { copyOf, headerOf } from "./stored-game.js";

// The rule in copies.ts is applied again on reading. So it also holds for what a sync tool has
// left, and devices that have the same games agree on them, however they came by them.

/** Each game once, and each seed with one ranked game at most. */
export function dedupe(entries: readonly Entry[]): Entry[] {
  const onSeed = (entry: Entry): string => headerOf(entry, "seed") ?? entry.text;
  const withMoves = ({ slot, text }: Entry): string =>
    slot.startsWith(TYPED_PREFIX) ? text.slice(text.indexOf("\n\n")) : slot;
  const games = inGroups(entries, onSeed, (group) => rankedOnce(withoutCopies(group)));
  return inGroups(games, withMoves, withoutCopies);
}

/** Whether something other than this program has named it, as a sync tool does a conflicted copy. */
export function isStray({ slot }: Entry): boolean {
  return !familyIn(keyOf(slot));
}

/** The game, ranked as its entry is among its seed's. */
export function rankedAmong(game: Game, entries: readonly Entry[]): Game {
  const { outranked } =
    entries.find(({ slot, copies }) => slot === game.slot || copies?.includes(game.slot)) ?? {};
  return outranked === game.record.outranked
    ? game
    : { ...game, record: { ...game.record, outranked } };
}

/** The same for several games, without those that another of them replaces. */
export function survivorsAmong(games: readonly Game[], entries: readonly Entry[]): Game[] {
  const copies = entries.flatMap((entry) => (isStray(entry) ? [] : (entry.copies ?? [])));
  return games
    .filter(({ slot }) => !copies.includes(slot))
    .map((game) => rankedAmong(game, entries));
}

/** Replaying is slow, so only an entry that shares its key with another is looked at. */
function inGroups(
  entries: readonly Entry[],
  keyOf: (entry: Entry) => string,
  change: (group: readonly Entry[]) => Entry[],
): Entry[] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups.values()].flatMap((group) => (group.length > 1 ? change(group) : group));
}

function withoutCopies(group: readonly Entry[]): Entry[] {
  const ids = new Map(group.map((entry) => [entry.slot, headerOf(entry, "game-id")]));
  let games: Entry[] = [];
  // Of equal copies the first stays, which is the one in its proper place.
  for (let entry of group.toSorted((a, b) => Number(isStray(a)) - Number(isStray(b)))) {
    games = games.filter((game) => {
      if (ids.get(game.slot) !== ids.get(entry.slot)) return true;
      const stays = survivor(read(game), read(entry));
      if (!stays) return true;
      const [kept, dropped] = stays === read(game) ? [game, entry] : [entry, game];
      entry = { ...kept, copies: [kept.copies ?? [], dropped.slot, dropped.copies ?? []].flat() };
      return false;
    });
    games.push(entry);
  }
  return games;
}

/** A first attempt that another was finished before is a second one, whatever help that other had. */
function rankedOnce(games: readonly Entry[]): Entry[] {
  const firsts = games.filter((game) => !game.guest && !headerOf(game, "repeated"));
  const finishes = firsts.filter(({ rounds }) => rounds === PokerDice.NUM_ROUNDS);
  const isOutranked = (game: Entry): boolean =>
    finishes.some((rival) => rival !== game && finishedFirst(read(rival), read(game)));
  return games.map((game) =>
    firsts.includes(game) && isOutranked(game) ? { ...game, ranked: false, outranked: true } : game,
  );
}

const parsed = new WeakMap<Entry, Copy>();

function read(entry: Entry): Copy {
  if (!parsed.has(entry)) parsed.set(entry, copyOf(entry));
  return parsed.get(entry)!;
}
