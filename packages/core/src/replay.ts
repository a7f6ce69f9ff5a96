import { categoryLabel } from "./categories.js";
import { fairDealer } from "./fair-dealer.js";
import { firstDealer } from "./first-dealer.js";
import type { Outcome, Refusal } from "./outcome.js";
import { PokerDice, type DiceSource } from "./poker-dice.js";
import { RecordFault, type GameRecord, type Roll, type Round } from "./record.js";
import { seedIn } from "./seed.js";

/**
 * Plays a record into a fresh engine, which then deals the rolls to come from the record's seed, by
 * the dealer that the game began with.
 * @throws RangeError if the record is illegal, which one from `parseRecord` never is.
 */
export function replayRecord(record: GameRecord): PokerDice {
  const seed = record.seed === undefined ? undefined : seedIn(record.seed);
  // The record's own dice take the place of those thrown here, so no dealer need work for them.
  let deal: DiceSource | undefined = () => 1;
  const game = new PokerDice(
    seed ? (...at) => (deal ??= dealerOf(record, seed))(...at) : undefined,
  );
  for (const round of record.rounds) replayRound(game, round);
  deal = undefined;
  return game;
}

/** Whether the record has a seed, and that seed dealt every die thrown. */
export function followsSeed(record: GameRecord): boolean {
  return record.seed !== undefined && dealt(dealerOf(record, seedIn(record.seed)), record);
}

/** The fair dealer, unless the record's dice are the first dealer's. */
function dealerOf(record: GameRecord, seed: string): DiceSource {
  const [fair, first] = [fairDealer(seed), firstDealer(seed)];
  const opens = (deal: DiceSource, round: number): boolean =>
    (record.rounds[round - 1]?.rolls[0]?.dice ?? []).every(
      (face, k) => face === deal(round, 1, k + 1),
    );
  // Both may open with the same faces, but hardly in the same order.
  if (dealt(first, record)) return dealt(fair, record) && opens(fair, 1) ? fair : first;
  // A typed game that was played on has dealt dice only in its later rounds.
  const last = record.rounds.length;
  return opens(first, last) && !opens(fair, last) ? first : fair;
}

function dealt(deal: DiceSource, { rounds }: GameRecord): boolean {
  return rounds.every(({ rolls }, round) =>
    rolls.every(({ dice }, roll) => {
      const kept = heldFaces(rolls[roll - 1]);
      const thrown = dice.slice(kept.length).map((_, k) => deal(round + 1, roll + 1, k + 1));
      return missingFace([...kept, ...thrown], dice) === undefined;
    }),
  );
}

/** Plays one round through the engine's own moves, so that the engine judges what is legal. */
export function replayRound(game: PokerDice, { rolls, category }: Round): void {
  if (game.getNumRolls() > 0) throw new RecordFault("the round before this one has no category");
  rolls.forEach(({ dice, held }, index) => {
    insist(game.rollDice());
    const missing = missingFace(heldFaces(rolls[index - 1]), dice);
    if (missing) throw new RecordFault(`a held ${missing} is missing from roll ${index + 1}`);
    game.setDice(dice);
    game.getDice().forEach((die, position) => die.setHeld(held[position] ?? false));
  });
  if (category) insist(game.checkCategory(category), `${categoryLabel(category)} is `);
}

const CAUSES: Readonly<Record<Refusal, string>> = {
  "game-over": `a game has only ${PokerDice.NUM_ROUNDS} rounds`,
  "no-rolls-left": `a round has at most ${PokerDice.MAX_ROLLS} rolls`,
  "all-held": "every die is held, so there is nothing to roll",
  "blank-dice": "scored without a roll",
  "category-used": "used twice",
};

function insist(outcome: Outcome, subject = ""): void {
  if (!outcome.ok) throw new RecordFault(subject + CAUSES[outcome.reason]);
}

function heldFaces(roll: Roll | undefined): number[] {
  return roll?.dice.filter((_, position) => roll.held[position]) ?? [];
}

/** A face that `wanted` has more often than `dice` does. Positions do not matter. */
function missingFace(wanted: readonly number[], dice: readonly number[]): number | undefined {
  const count = (faces: readonly number[], face: number): number =>
    faces.filter((other) => other === face).length;
  return wanted.find((face) => count(wanted, face) > count(dice, face));
}
