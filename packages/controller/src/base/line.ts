import type { GameRecord } from "@poker-dice/core";
import { fingerprint } from "./fingerprint.js";
import type { World } from "./seeds.js";

// A line of play is a game's moves from its first roll.

/** Keeps a record far below the size that can be read. Past it, a merge may keep a game twice. */
const MAX_UNDONE = 2000;

/** Hexadecimal digits, as letters that no release can take for dice or a category. */
const DIGITS = "bdgjkmnpqrtvwxyz";

/** Every command asks for a game's moves several times, and its rounds never change. */
const lines = new WeakMap<GameRecord["rounds"], readonly string[]>();

/** Each roll, with the holds before it, and each scoring. Holds count once they are rolled on. */
export function movesOf({ rounds }: GameRecord): readonly string[] {
  if (!lines.has(rounds)) lines.set(rounds, rounds.flatMap(movesIn));
  return lines.get(rounds)!;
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

/** Stands for a line in a record's `undone`, so it must never change. */
export function digestOf(moves: readonly string[]): string {
  return fingerprint(moves.join(""))
    .slice(0, 8)
    .replace(/./g, (digit) => DIGITS[parseInt(digit, 16)]!);
}

/** How often `undone` has a word. A line's last move may have been made and taken back many times. */
export function timesUndone({ undone = [] }: GameRecord, word: string): number {
  return undone.filter((each) => each === word).length;
}

export function withUndone<T extends GameRecord>(record: T, words: readonly string[]): T {
  if (words.length === 0) return record;
  return { ...record, undone: [...(record.undone ?? []), ...words].slice(0, MAX_UNDONE).sort() };
}

// Two devices may make the same move, and an Undo takes back only the one that it saw. So each
// making has a stamp: two letters for the move's place in its line, and six at random.

export function freshStamp(place: number, world: World): string {
  return spell([place, ...world.randomBytes(3)]);
}

/** The stamps of a record's moves from that place on, without those that it has taken back. */
export function stampsFrom(record: GameRecord, place: number): string[] {
  const first = spell([Math.max(0, place)]);
  return (record.stamps ?? []).filter((stamp) => stamp > first && !timesUndone(record, stamp));
}

/** The letters sort as the bytes do. */
function spell(bytes: readonly number[]): string {
  return bytes.map((byte) => DIGITS[byte >> 4]! + DIGITS[byte & 15]!).join("");
}
