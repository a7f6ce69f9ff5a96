import {
  followsSeed,
  makeRecord,
  PokerDice,
  replayRecord,
  type Category,
  type GameRecord,
  type Roll,
} from "@poker-dice/core";
import { digestOf, freshStamp, movesOf, sharedMoves, stampsFrom, withUndone } from "./line.js";
import { hasOwnDice, type World } from "./seeds.js";

// Records never change: each move makes a new one, so undoing and saving need no bookkeeping.

export interface SeededRecord extends GameRecord {
  readonly seed: string;
  /** Another game on its seed was finished first. This is found on reading, and never stored. */
  readonly outranked?: boolean;
}

/** A game as storage held it at one time. */
export interface Version {
  readonly text: string;
  readonly record: SeededRecord;
  /** Milliseconds since 1970. */
  readonly saved: number;
  /** It was written by a release that did not record what Undo took back. */
  readonly forgetful?: boolean;
}

/** One attempt at a seed. */
export interface Game {
  /** Where it is stored, or will be once it is rolled. */
  readonly slot: string;
  readonly record: SeededRecord;
  /** What storage held when this window last looked. Anything else there is another window's work. */
  readonly stored?: Version;
}

export function isStarted({ rounds }: GameRecord): boolean {
  return rounds.length > 0;
}

/** Whether it has been rolled, even if every move has since been taken back. */
export function wasStarted(record: GameRecord): boolean {
  return isStarted(record) || record.undone !== undefined;
}

/** Whether the game has moves that are not stored. */
export function needsSaving({ record, stored }: Game): boolean {
  return wasStarted(record) && (!stored || makeRecord(record) !== makeRecord(stored.record));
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
  if (record.guest) return "opened file";
  return isFirstAttempt(record) ? undefined : "seed replayed";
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

/** The record with its last round scored in `category`, or not scored. */
export function withScoring<T extends GameRecord>(record: T, category: Category | undefined): T {
  const { rolls } = record.rounds.at(-1)!;
  return { ...record, rounds: record.rounds.with(-1, category ? { rolls, category } : { rolls }) };
}

/**
 * The record with `rounds` in place of its own. It records each move that is thereby taken back, so
 * that no older version of the game can bring one back.
 */
export function takenBack<T extends GameRecord>(record: T, rounds: GameRecord["rounds"]): T {
  const [moves, kept] = [movesOf(record), sharedMoves(record, { rounds })];
  const lines = moves.map((_, at) => digestOf(moves.slice(0, at + 1))).slice(kept);
  return withUndone({ ...record, rounds }, [...lines, ...stampsFrom(record, kept)]);
}

/** The stamps of the moves that can still be taken back: the last, or any if the player gave the dice. */
export function stampsInReach(record: GameRecord): string[] {
  const mayBeTyped = record.id === undefined;
  return stampsFrom(record, mayBeTyped || hasOwnDice(record) ? 0 : movesOf(record).length - 1);
}

/** The game with a stamp on its last move, if that has been made here since `before`. */
export function stamped(game: Game, before: GameRecord | undefined, world: World): Game {
  const { record } = game;
  const place = before ? movesOf(before).length : 0;
  if (movesOf(record).length !== place + 1 || stampsFrom(record, place).length > 0) return game;
  const stamps = [...stampsInReach(record), freshStamp(place, world)];
  return { ...game, record: { ...record, stamps } };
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
