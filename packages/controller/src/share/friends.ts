import { replayRecord } from "@poker-dice/core";
import { fingerprint } from "../base/fingerprint.js";
import { isFinished, isFirstAttempt, type Game, type SeededRecord } from "../base/game.js";
import { movesOf } from "../base/line.js";
import type { Context } from "../model/context.js";
import type { Block } from "../model/page.js";
import { markOf } from "../store/names.js";
import { attemptAt, deletedIds } from "../store/slots.js";
import { tagOf } from "./fragment.js";
import { readName, standsAlone } from "./names.js";

/** Somebody else's finished game on a seed, which came as a link or a file. */
export interface Friend {
  readonly game: Game;
  readonly score: number;
  /** Empty if they have none. */
  readonly name: string;
  /** Their name, or else "Friend", numbered if it could be taken for another. */
  readonly label: string;
}

/** The same for one game, whether it came as a link or as a file. Its note is kept under this. */
export function friendKey(record: SeededRecord): string {
  return `options/friend-${fingerprint(`${record.seed} ${tagOf(record)} ${movesOf(record)}`)}`;
}

/** Each friend on a seed once, best score first. */
export async function friendsOn(context: Context, seed: string): Promise<Friend[]> {
  const { played } = await context.library.attempts(seed, true);
  if (played.length === 0) return [];
  const isOwn = await ownGameTest(context, seed);
  const games = new Map(played.map((game) => [friendKey(game.record), game]));
  const named: { game: Game; name: string }[] = [];
  for (const [key, game] of games) {
    const note = await readName(context, key);
    if (!note?.removed && !isOwn(game.record)) named.push({ game, name: note?.name ?? "" });
  }
  const labels = labelsFor(named.map(({ name }) => name || "Friend"));
  return named
    .map((friend, at) => ({
      ...friend,
      score: replayRecord(friend.game.record).getScore(),
      label: labels[at]!,
    }))
    .sort((a, b) => b.score - a.score);
}

function labelsFor(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name) => {
    if (standsAlone(name) && names.indexOf(name) === names.lastIndexOf(name)) return name;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return `${name} ${number}`;
  });
}

/** Tells the player's own games on a seed by their ids, so also after an Undo or a deletion. */
export async function ownGameTest(
  { library, notes }: Context,
  seed: string,
): Promise<(record: SeededRecord) => boolean> {
  const { played, next } = await library.attempts(seed);
  const ids = played.map(({ record }) => record.id);
  for (let attempt = 1; attemptAt(seed, attempt).slot !== next.slot; attempt++)
    ids.push(...deletedIds(await notes.read(markOf(attemptAt(seed, attempt).slot))));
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
export function scoresBlocks(friends: readonly Friend[]): Block[] {
  if (friends.length === 0) return [];
  return [
    {
      kind: "grid",
      title: "Friends on these dice",
      columns: [
        { label: "Name", free: true },
        { label: "Score", numeric: true },
      ],
      rows: friends.map(({ label, score }) => ({ cells: [label, `${score}`] })),
    },
  ];
}
