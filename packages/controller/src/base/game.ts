import {
  followsSeed,
  makeRecord,
  PokerDice,
  replayRecord,
  seededDice,
  type Category,
  type GameRecord,
  type Roll,
} from "@poker-dice/core";
import { hasOwnDice } from "./seeds.js";

// Records never change: each move makes a new one, so undoing and saving need no bookkeeping.

export interface SeededRecord extends GameRecord {
  readonly seed: string;
  /** Another game on its seed was finished first. This is found on reading, and never stored. */
  readonly outranked?: boolean;
}

/** A game as it was at one time, here or on another device. */
export interface Copy {
  readonly record: SeededRecord;
  /** Milliseconds since 1970. */
  readonly saved: number;
}

export interface StoredCopy extends Copy {
  readonly text: string;
}

/** One attempt at a seed. */
export interface Game {
  /** Where it is stored, or will be once it is rolled. */
  readonly slot: string;
  readonly record: SeededRecord;
  /** What storage held when this window last looked. Anything else there is another window's work. */
  readonly stored?: StoredCopy;
}

export function isStarted({ rounds }: GameRecord): boolean {
  return rounds.length > 0;
}

/** Whether the game has changes that are not stored. */
export function needsSaving({ record, stored }: Game): boolean {
  return stored ? makeRecord(record) !== makeRecord(stored.record) : isStarted(record);
}

export function isFinished({ rounds }: GameRecord): boolean {
  return rounds[PokerDice.NUM_ROUNDS - 1]?.category !== undefined;
}

/** The category just taken, until the next roll. */
export function lastScoring({ rounds }: GameRecord): Category | undefined {
  return rounds.at(-1)?.category;
}

/** Whether there are dice on the table that are still to be scored. */
export function hasHand(record: GameRecord): boolean {
  return isStarted(record) && !lastScoring(record);
}

const dealt = new WeakMap<GameRecord, boolean>();

/** Whether its seed deals a game's dice. Every move asks this several times, and it hashes each roll. */
export function isDealt(record: GameRecord): boolean {
  if (!dealt.has(record)) dealt.set(record, !hasOwnDice(record) && followsSeed(record));
  return dealt.get(record)!;
}

/** Whether a new game on its seed has the same dice. It has not, if the first dealer began this one. */
export function hasSeedsDice(record: GameRecord): boolean {
  if (!isDealt(record)) return false;
  const deal = seededDice(record.seed!);
  return record.rounds.every(({ rolls }, round) => {
    const { dice } = rolls[0]!;
    return `${dice.toSorted()}` === `${dice.map((_, die) => deal(round + 1, 1, die + 1)).sort()}`;
  });
}

export function whyNotShare(record: SeededRecord): string | undefined {
  if (!isFinished(record)) return "Finish the game first. Then you can share it.";
  return record.guest && "Only your own games can be shared.";
}

/** Whether the player came to these dice fresh, on this device and on any other. */
export function isFirstAttempt({ repeated, outranked }: Partial<SeededRecord>): boolean {
  return !repeated && !outranked;
}

/** Why the game does not rank, if it does not. */
export function whyPractice(record: GameRecord): string | undefined {
  if (hasOwnDice(record)) return "own dice";
  if (record.hinted) return "hint used";
  if (!isDealt(record)) return "own dice";
  if (record.guest) return "not yours";
  return isFirstAttempt(record) ? undefined : "played before";
}

/** Whether it can be set against other people's: a first attempt at a seed's dice, without help. */
export function isFair(record: GameRecord): boolean {
  return isDealt(record) && !record.hinted && isFirstAttempt(record);
}

export function isRanked(record: GameRecord): boolean {
  return isFinished(record) && !whyPractice(record);
}

/** Whether it would rank, were it the only game on its seed. */
export function isFairFinish(record: GameRecord): boolean {
  const alone = { ...record, outranked: false };
  return isRanked(alone);
}

/** The total after each round. */
export function totalsOf({ rounds }: GameRecord): number[] {
  return rounds.map((_, at) => replayRecord({ rounds: rounds.slice(0, at + 1) }).getScore());
}

export function rollsLeft(engine: PokerDice): number {
  return engine.gameOver() ? 0 : PokerDice.MAX_ROLLS - engine.getNumRolls();
}

/** The hand as the table shows it. `order` gives each shown die's position in the record. */
export function shownHand(
  engine: PokerDice,
  sort: boolean,
): Roll & { readonly order: readonly number[] } {
  const { dice, held } = handOf(engine);
  const order = [...dice.keys()].sort((a, b) => (sort ? dice[a]! - dice[b]! : 0));
  return { order, dice: order.map((at) => dice[at]!), held: order.map((at) => held[at]!) };
}

function handOf(engine: PokerDice): Roll {
  const dice = engine.getDice();
  return { dice: dice.map((die) => die.getValue()), held: dice.map((die) => die.isHeld()) };
}

/** The record with the engine's hand as the round's latest roll: a new one, or one with new holds. */
export function withHand<T extends GameRecord>(record: T, engine: PokerDice): T {
  const round = engine.getNumRounds();
  const earlier = record.rounds[round]?.rolls.slice(0, engine.getNumRolls() - 1) ?? [];
  return {
    ...record,
    rounds: [...record.rounds.slice(0, round), { rolls: [...earlier, handOf(engine)] }],
  };
}

/** The record with its last round scored in `category`, or not scored. Any earlier finish is given up. */
export function withScoring<T extends GameRecord>(record: T, category: Category | undefined): T {
  const { rolls } = record.rounds.at(-1)!;
  const rounds = record.rounds.with(-1, category ? { rolls, category } : { rolls });
  return { ...record, rounds, finished: undefined };
}

/** The record with these holds on its latest roll. A die that is not listed is released. */
export function withHolds<T extends GameRecord>(record: T, held: readonly boolean[]): T {
  const { rolls } = record.rounds.at(-1)!;
  const { dice } = rolls.at(-1)!;
  const roll = { dice, held: dice.map((_, at) => held[at] ?? false) };
  return { ...record, rounds: record.rounds.with(-1, { rolls: rolls.with(-1, roll) }) };
}

/** The game as it stood when a decision was to be made, with the holds that were then made. */
export function upTo(
  { rounds }: GameRecord,
  { round, roll }: { round: number; roll: number },
): GameRecord {
  return {
    rounds: [...rounds.slice(0, round - 1), { rolls: rounds[round - 1]!.rolls.slice(0, roll) }],
  };
}
