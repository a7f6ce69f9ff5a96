import { PokerDice, type GameRecord } from "@poker-dice/core";

/** How far a round may have moved, as lines were added or removed above it. */
const DRIFT = 3;

/**
 * How much of a record's dice another has too, from 0 to 1. Holds and categories do not count, since
 * they are what a correction changes most.
 */
export function diceFound({ rounds }: GameRecord, within: GameRecord): number {
  const shares = rounds.flatMap(({ rolls }, round) => {
    const near = within.rounds.slice(Math.max(0, round - DRIFT), round + DRIFT + 1);
    const hands = near.flatMap((each) => each.rolls.map(({ dice }) => handOf(dice)));
    return rolls.map(({ dice }, roll) => {
      if (hands.includes(handOf(dice))) return 1;
      const there = within.rounds[round]?.rolls[roll]?.dice ?? [];
      // Any two rolls have about one die alike.
      const alike = dice.filter((face, at) => face === there[at]).length;
      return Math.max(0, alike - 1) / PokerDice.NUM_DICE;
    });
  });
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

function handOf(dice: readonly number[]): string {
  return dice.toSorted().join("");
}
