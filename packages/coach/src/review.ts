import { PokerDice, replayRecord, type GameRecord } from "@poker-dice/core";
import { gradeOf, type Grade } from "./grade.js";
import { positionOf, usedBits, type Choice, type Option, type Position } from "./position.js";
import { SAME, type RoundPlan } from "./round-plan.js";

/** What the player did with one roll. */
export interface Decision {
  readonly round: number;
  readonly roll: number;
  readonly dice: readonly number[];
  /** What the player faced, as `Coach.rank` takes it. */
  readonly position: Position;
  readonly played: Choice;
  readonly best: Choice;
  /** Expected points given up. */
  readonly lost: number;
  readonly grade: Grade;
  /** Whether the grade is any but `best`. */
  readonly mistake: boolean;
  /** The expected final score once the choice was made. */
  readonly expected: number;
}

/** A game's result, split up: `par + luck - lost` is the score, or the expected one until it ends. */
export interface Review {
  readonly score: number;
  readonly par: number;
  /** What the rolls added to the expected final score, up to the last decision. */
  readonly luck: number;
  readonly lost: number;
  readonly decisions: readonly Decision[];
}

export function review(record: GameRecord, plan: RoundPlan): Review {
  const score = replayRecord(record).getScore();
  const par = plan.start(0, 0).value();
  const game = new PokerDice();
  const decisions: Decision[] = [];
  let luck = 0;

  for (const [round, { rolls, category }] of record.rounds.entries()) {
    const { used, singles } = positionOf(game);
    const banked = game.getScore();
    plan.start(usedBits(used), singles);

    for (const [index, { dice, held }] of rolls.entries()) {
      const hold = dice.filter((_, position) => held[position]).sort();
      const played: Choice | undefined =
        index < rolls.length - 1 ? { hold } : category && { category };
      // The hand on the table is still to be played, so even its luck stays unsaid.
      if (!played) break;

      const rollsLeft = PokerDice.MAX_ROLLS - 1 - index;
      const options = plan.rank(dice, rollsLeft);
      const best = options[0]!;
      const { expected } = options.find((option) => nameOf(option) === nameOf(played))!;
      const lost = best.expected - expected < SAME ? 0 : best.expected - expected;
      luck += banked + best.expected - (decisions.at(-1)?.expected ?? par);
      decisions.push({
        round: round + 1,
        roll: index + 1,
        dice,
        position: { dice, rollsLeft, used, singles },
        played,
        best: lost > 0 ? choiceOf(best) : played,
        lost,
        grade: gradeOf(lost),
        mistake: gradeOf(lost) !== "best",
        expected: banked + expected,
      });
      game.setDice(dice);
    }
    if (category) game.checkCategory(category);
  }
  return { score, par, luck, lost: decisions.reduce((sum, { lost }) => sum + lost, 0), decisions };
}

function nameOf(choice: Choice): string {
  return "hold" in choice ? choice.hold.join("") : choice.category;
}

function choiceOf(option: Option): Choice {
  return "hold" in option ? { hold: option.hold } : { category: option.category };
}
