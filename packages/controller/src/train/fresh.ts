import {
  diceToHold,
  positionOf,
  type Choice,
  type Coach,
  type Option,
  type Position,
} from "@poker-dice/coach";
import { PokerDice, seededDice, type GameRecord } from "@poker-dice/core";
import { fixedPoints, pointsFor } from "../base/categories.js";
import { withHand, withScoring } from "../base/game.js";
import { freshSeed } from "../base/seeds.js";
import { expectedOf } from "../coaching/outlook.js";
import { focusesOf } from "../coaching/strength.js";
import type { Focus } from "../model/command.js";
import type { Coached } from "../model/context.js";
import type { Puzzle } from "../model/state.js";

/** The best choice must beat the obvious one by this much. */
const MARGIN = 1;
/** Games to look through for a position of one kind, before any will do. */
const PATIENCE = 40;

/** A position from a well-played game on fresh dice, in which the obvious choice is wrong. */
export function freshPuzzle({ coach, host }: Coached, focus?: Focus): Puzzle {
  for (let games = 0; ; games++) {
    const puzzles = puzzlesIn(coach, freshSeed(host), games < PATIENCE ? focus : undefined);
    const puzzle = puzzles[host.randomBytes(1)[0]! % puzzles.length];
    if (puzzle) return puzzle;
  }
}

function puzzlesIn(coach: Coach, seed: string, focus: Focus | undefined): Puzzle[] {
  const game = new PokerDice(seededDice(seed));
  const puzzles: Puzzle[] = [];
  let record: GameRecord = { rounds: [] };
  while (game.rollDice().ok) {
    record = withHand(record, game);
    const position = positionOf(game);
    const options = coach.rank(position);
    const [best, played] = [options[0]!, obviousChoice(position, options)];
    const cost = best.expected - expectedOf(options, played);
    if (
      cost >= MARGIN &&
      (!focus || focusesOf({ played, best, round: record.rounds.length }).includes(focus))
    )
      puzzles.push({ record, cost, own: false });

    if ("category" in best) {
      game.checkCategory(best.category);
      record = withScoring(record, best.category);
    } else {
      diceToHold(position.dice, best.hold).forEach((held, at) => game.getDice()[at]!.setHeld(held));
      record = withHand(record, game);
    }
  }
  return puzzles;
}

/**
 * What a newcomer does: takes a combination that is there, or the most points when the rolls are spent;
 * and otherwise holds the commonest face, the higher of two.
 */
function obviousChoice({ dice, rollsLeft }: Position, options: readonly Option[]): Choice {
  const { category } = options
    .flatMap((option) => ("category" in option ? option : []))
    .sort((a, b) => pointsFor(dice, b.category) - pointsFor(dice, a.category))[0]!;
  const alike = (face: number): number[] => dice.filter((other) => other === face);
  const hold = alike(dice.toSorted((a, b) => alike(b).length - alike(a).length || b - a)[0]!);
  const isMade = fixedPoints(category) !== undefined && pointsFor(dice, category) > 0;
  const mayGrow = hold.length >= 3 && new Set(dice).size > 2;
  return rollsLeft === 0 || hold.length === dice.length || (isMade && !mayGrow)
    ? { category }
    : { hold };
}
