import {
  followsSeed,
  makeRecord,
  PokerDice,
  type Category,
  type GameRecord,
  type Roll,
} from "@poker-dice/core";

// Records never change: each move makes a new one, so undoing and saving need no bookkeeping.

export type SeededRecord = GameRecord & { readonly seed: string };

/** One attempt at a seed. */
export interface Game {
  /** Where it is stored, or will be once it is rolled. */
  readonly slot: string;
  readonly record: SeededRecord;
  /** What storage held when this window last looked. Anything else there is another window's work. */
  readonly stored?: { readonly text: string; readonly record: GameRecord };
}

export function isStarted({ rounds }: GameRecord): boolean {
  return rounds.length > 0;
}

/** Whether the game has moves that are not stored. */
export function needsSaving({ record, stored }: Game): boolean {
  return isStarted(record) && (!stored || makeRecord(record) !== makeRecord(stored.record));
}

export function isFinished({ rounds }: GameRecord): boolean {
  return rounds[PokerDice.NUM_ROUNDS - 1]?.category !== undefined;
}

/** The category just taken, until the next roll. */
export function lastScoring({ rounds }: GameRecord): Category | undefined {
  return rounds.at(-1)?.category;
}

/** Why the game does not rank, if it does not. */
export function whyPractice(record: GameRecord): string | undefined {
  if (record.hinted) return "hint used";
  if (!followsSeed(record)) return "own dice";
  return record.repeated ? "seed replayed" : undefined;
}

export function isRanked(record: GameRecord): boolean {
  return isFinished(record) && !whyPractice(record);
}

export function rollsLeft(engine: PokerDice): number {
  return engine.gameOver() ? 0 : PokerDice.MAX_ROLLS - engine.getNumRolls();
}

export function handOf(engine: PokerDice): Roll {
  const dice = engine.getDice();
  return { dice: dice.map((die) => die.getValue()), held: dice.map((die) => die.isHeld()) };
}

/** The record with the engine's hand as the round's latest roll: a new one, or one with new holds. */
export function withHand(record: SeededRecord, engine: PokerDice): SeededRecord {
  const round = engine.getNumRounds();
  const earlier = record.rounds[round]?.rolls.slice(0, engine.getNumRolls() - 1) ?? [];
  return {
    ...record,
    rounds: [...record.rounds.slice(0, round), { rolls: [...earlier, handOf(engine)] }],
  };
}

/** The record with its last round scored in `category`, or not scored. */
export function withScoring(record: SeededRecord, category: Category | undefined): SeededRecord {
  const { rolls } = record.rounds.at(-1)!;
  return { ...record, rounds: record.rounds.with(-1, category ? { rolls, category } : { rolls }) };
}

/** Whether `later` is the same game as `earlier`, as far on or further. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return movesOf(later).startsWith(movesOf(earlier));
}

/** Holds count once they are rolled on; until then the player may still change them. */
function movesOf({ rounds }: GameRecord): string {
  return rounds
    .flatMap(({ rolls, category }) => [
      ...rolls.map(({ dice }, index) => `${rolls[index - 1]?.held ?? ""} ${dice};`),
      category ?? "",
    ])
    .join("");
}
