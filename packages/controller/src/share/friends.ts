import { replayRecord } from "@poker-dice/core";
import { fingerprint } from "../base/fingerprint.js";
import { isFinished, isFirstAttempt, type Game, type SeededRecord } from "../base/game.js";
import { movesOf } from "../base/moves.js";
import type { Context } from "../model/context.js";
import type { Block } from "../model/page.js";
import { tombstoneKey } from "../store/keys.js";
import { attemptAt, deletedIds } from "../store/slots.js";
import { withCaveat } from "./caveat.js";
import { tagOf } from "./fragment.js";
import { readName, standsAlone, type NameNote } from "./names.js";

/** Somebody else's finished game on a seed, which came as a link or a file. */
export interface Friend {
  readonly game: Game;
  readonly score: number;
  /** Empty if they have none. */
  readonly name: string;
  /** Their name, or else "Friend", numbered if it could be taken for another. It stays as others come. */
  readonly label: string;
}

/** A game, stored or not. A friend who undoes their last scoring and rolls on makes a second version. */
interface Recorded {
  readonly record: SeededRecord;
}

/** The same for one version, whether it came as a link or as a file. Its note is kept under this. */
export function friendKey(record: SeededRecord): string {
  return `options/friend-${fingerprint(`${record.seed} ${tagOf(record)} ${movesOf(record)}`)}`;
}

/** Each friend on a seed once, best score first. */
export async function friendsOn(context: Context, seed: string): Promise<Friend[]> {
  const { played } = await context.library.attempts(seed, true);
  if (played.length === 0) return [];
  const isOwn = await ownGameTest(context, seed);
  const friends: Friend[] = [];
  let place = 0;
  for (const versions of byGame(played)) {
    const game = latest(versions);
    // A replay is no further friend, so it takes no number.
    const isFirst = !versions.every(({ record }) => record.repeated);
    if (isFirst) place++;
    const { name = "", removed } = (await noteOn(context, versions)) ?? {};
    if (removed || isOwn(game.record)) continue;
    const earlier = friends.filter((friend) => !friend.game.record.repeated);
    const label = isFirst ? labelFor(name, place, earlier) : standsAlone(name) ? name : "Friend";
    friends.push({ game, name, label, score: replayRecord(game.record).getScore() });
  }
  return friends.sort((a, b) => b.score - a.score);
}

/** The number is a friend's place in the order of arrival, which nobody who comes later can change. */
function labelFor(name: string, place: number, earlier: readonly Friend[]): string {
  const word = name || "Friend";
  let label = standsAlone(name) || (!name && place === 1) ? word : `${word} ${place}`;
  for (let number = place; earlier.some((friend) => friend.label === label); number++)
    label = `${word} ${number}`;
  return label;
}

/** The versions of each game, in the order in which the games first came. */
export function byGame<T extends Recorded>(all: readonly T[]): T[][] {
  const games = new Map<string, T[]>();
  for (const version of all) {
    const identity = identityOf(version.record);
    games.set(identity, [...(games.get(identity) ?? []), version]);
  }
  return [...games.values()];
}

export function versionsOf<T extends Recorded>(record: SeededRecord, all: readonly T[]): T[] {
  const identity = identityOf(record);
  return all.filter((other) => identityOf(other.record) === identity);
}

/** A tag is short enough for two people to share, but Undo cannot change any round but the last. */
function identityOf(record: SeededRecord): string {
  return `${tagOf(record)} ${movesOf({ rounds: record.rounds.slice(0, -1) })}`;
}

/** Undo takes back no roll, and a game that has stopped ranking never ranks again. */
export function isLater(a: SeededRecord, b: SeededRecord): boolean {
  const progress = (record: SeededRecord): number =>
    record.rounds.at(-1)!.rolls.length + Number(!!record.hinted) + Number(!isFirstAttempt(record));
  return progress(a) > progress(b);
}

export function latest<T extends Recorded>(versions: readonly T[]): T {
  return versions.reduce((best, each) => (isLater(best.record, each.record) ? best : each));
}

/** The last word on a friend, whichever version of their game it was said of. */
export async function noteOn(
  context: Context,
  versions: readonly Recorded[],
): Promise<NameNote | undefined> {
  let last: NameNote | undefined;
  for (const key of new Set(versions.map(({ record }) => friendKey(record)))) {
    const note = await readName(context, key);
    if (note && note.at >= (last?.at ?? 0)) last = note;
  }
  return last;
}

/** The note on the friend whose game this is. */
export async function friendNote(
  context: Context,
  record: SeededRecord,
): Promise<NameNote | undefined> {
  const { played } = await context.library.attempts(record.seed, true);
  return noteOn(context, [...versionsOf(record, played), { record }]);
}

/** Tells the player's own games on a seed by their ids, so also after an Undo or a deletion. */
export async function ownGameTest(
  { library, notes }: Context,
  seed: string,
): Promise<(record: SeededRecord) => boolean> {
  const { played, next } = await library.attempts(seed);
  const ids = played.map(({ record }) => record.id);
  for (let attempt = 1; attemptAt(seed, attempt).slot !== next.slot; attempt++)
    ids.push(...deletedIds(await notes.read(tombstoneKey(attemptAt(seed, attempt).slot))));
  // Games from before there were ids all have one tag, so they go by their moves.
  const tags = ids.flatMap((id) => (id ? tagOf({ id }) : []));
  return (record) =>
    tags.includes(tagOf(record)) ||
    played.some((game) => friendKey(game.record) === friendKey(record));
}

/** Of the player's games on a seed, the finished one that stands for them: the first. */
export function firstFinished(played: readonly Game[]): Game | undefined {
  const finished = played.filter(({ record }) => isFinished(record));
  return finished.find(({ record }) => isFirstAttempt(record)) ?? finished[0];
}

/** All that is told of friends' games until the player has finished that seed too. */
export function scoresBlocks(friends: readonly Friend[], mine: SeededRecord): Block[] {
  if (friends.length === 0) return [];
  return [
    {
      kind: "grid",
      title: "Friends",
      columns: [
        { label: "Name", free: true },
        { label: "Score", numeric: true },
      ],
      rows: friends.map(({ label, score, game }) => ({
        cells: [withCaveat(label, game.record, mine), `${score}`],
      })),
    },
  ];
}
