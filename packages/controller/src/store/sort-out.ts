import { PokerDice } from "@poker-dice/core";
import type { Game, Version } from "../base/game.js";
import type { Entry } from "./listing.js";
import { familyIn, keyOf } from "./names.js";
import { headerOf, versionOf } from "./stored-game.js";
import { precedes, supersedes } from "./versions.js";

// The rule is applied again on reading. So it also holds for what a sync tool or an older release
// has left, and devices that have the same games agree on them, however they came by them.

type Reader = (entry: Entry) => Version;

/** Each game once, and each seed with one ranked game at most. */
export function sortOut(entries: readonly Entry[]): Entry[] {
  const seeds = new Map<string, Entry[]>();
  for (const entry of entries) {
    const seed = headerOf(entry, "seed") ?? entry.text;
    if (!seeds.get(seed)?.push(entry)) seeds.set(seed, [entry]);
  }
  return [...seeds.values()].flatMap((group) => {
    if (group.length === 1) return group;
    // Replaying is slow, so headers settle all that they can.
    const versions = new Map<string, Version>();
    const read: Reader = (entry) =>
      versions.get(entry.text) ?? versions.set(entry.text, versionOf(entry)).get(entry.text)!;
    return rankedOnce(withoutCopies(group, read), read);
  });
}

/** Whether something other than this program has named it, as a sync tool does a conflicted copy. */
export function isStray({ slot }: Entry): boolean {
  return !familyIn(keyOf(slot));
}

/** The game, ranked as its entry is among its seed's, once they are sorted out. */
export function rankedAmong(game: Game, entries: readonly Entry[]): Game {
  const { outranked } =
    entries.find(({ slot, copies }) => slot === game.slot || copies?.includes(game.slot)) ?? {};
  return outranked === game.record.outranked
    ? game
    : { ...game, record: { ...game.record, outranked } };
}

/** The same for several games, without those that have given way to another of them. */
export function survivorsAmong(games: readonly Game[], entries: readonly Entry[]): Game[] {
  const copies = entries.flatMap((entry) => (isStray(entry) ? [] : (entry.copies ?? [])));
  return games
    .filter(({ slot }) => !copies.includes(slot))
    .map((game) => rankedAmong(game, entries));
}

function withoutCopies(group: readonly Entry[], read: Reader): Entry[] {
  const ids = new Map(group.map((entry) => [entry.slot, headerOf(entry, "game-id")]));
  const covers = (a: Entry, b: Entry): boolean =>
    mayCover(a, b, ids.get(a.slot), ids.get(b.slot)) && supersedes(read(a), read(b));
  const slotsOf = ({ slot, copies = [] }: Entry): string[] => [slot, ...copies];
  let games: Entry[] = [];
  for (const entry of group.toSorted(byPreference)) {
    const cover = games.find((game) => covers(game, entry));
    const covered = cover ? [entry] : games.filter((game) => covers(entry, game));
    const kept = cover ?? entry;
    games = [
      ...games.filter((game) => game !== kept && !covered.includes(game)),
      { ...kept, copies: [...(kept.copies ?? []), ...covered.flatMap(slotsOf)] },
    ];
  }
  return games;
}

/** A guest's game never hides the player's own, and without ids it takes more to be a copy. */
function mayCover(a: Entry, b: Entry, idOfA?: string, idOfB?: string): boolean {
  if (a.guest && !b.guest) return false;
  if (idOfA !== undefined && idOfB !== undefined) return idOfA === idOfB;
  if (a.guest !== b.guest || (a.guest && idOfA !== idOfB)) return false;
  // Two later attempts may well begin alike.
  return isStray(a) || isStray(b) || !headerOf(a, "repeated");
}

/** Of equal versions: the player's own, one that is listed, the latest, and one in its proper place. */
function byPreference(a: Entry, b: Entry): number {
  const distance = ({ guest }: Entry): number => [undefined, "file", "link"].indexOf(guest);
  return distance(a) - distance(b) || b.saved - a.saved || Number(isStray(a)) - Number(isStray(b));
}

/** A first attempt that another was finished before is a second one, whatever help that other had. */
function rankedOnce(games: readonly Entry[], read: Reader): Entry[] {
  const claims = games.filter((game) => !game.guest && !headerOf(game, "repeated"));
  const finishes = claims.filter(({ rounds }) => rounds === PokerDice.NUM_ROUNDS);
  const isOutranked = (game: Entry): boolean =>
    finishes.some((rival) => rival !== game && precedes(read(rival), read(game)));
  return games.map((game) =>
    claims.includes(game) && isOutranked(game) ? { ...game, ranked: false, outranked: true } : game,
  );
}
