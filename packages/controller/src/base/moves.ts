import type { GameRecord } from "@poker-dice/core";

/** Every command asks for a game's moves several times, and its rounds never change. */
const cache = new WeakMap<GameRecord["rounds"], readonly string[]>();

/** Each roll, with the holds before it, and each scoring. Holds count once they are rolled on. */
export function movesOf({ rounds }: GameRecord): readonly string[] {
  if (!cache.has(rounds)) cache.set(rounds, rounds.flatMap(movesIn));
  return cache.get(rounds)!;
}

function movesIn({ rolls, category }: GameRecord["rounds"][number]): string[] {
  const thrown = rolls.map(({ dice }, index) => `${rolls[index - 1]?.held ?? ""} ${dice};`);
  return category ? [...thrown, category] : thrown;
}

/** How many moves two records share before they part. */
export function sharedMoves(a: GameRecord, b: GameRecord): number {
  const [ours, theirs] = [movesOf(a), movesOf(b)];
  const parting = ours.findIndex((move, at) => move !== theirs[at]);
  return parting < 0 ? ours.length : parting;
}

/** Whether `later` has every move of `earlier`. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return sharedMoves(later, earlier) === movesOf(earlier).length;
}

/** Whether two records differ in nothing but their headers. */
export function hasSameMoves(a: GameRecord, b: GameRecord): boolean {
  const all = (record: GameRecord): string =>
    `${movesOf(record)} ${record.rounds.at(-1)?.rolls.at(-1)?.held}`;
  return all(a) === all(b);
}

export function countRolls({ rounds }: GameRecord): number {
  return rounds.reduce((sum, { rolls }) => sum + rolls.length, 0);
}
