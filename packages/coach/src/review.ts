import { PokerDice, replayRecord, type GameRecord } from "@poker-dice/core";
import { findOption, judge, type Decision } from "./decision.js";
import { positionOf, usedBits, type Choice } from "./position.js";
import type { RoundPlan } from "./round-plan.js";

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

  for (const { rolls, category } of record.rounds) {
    const { used, singles } = positionOf(game);
    const banked = game.getScore();
    plan.start(usedBits(used), singles);

    for (const [index, { dice, held }] of rolls.entries()) {
      const hold = dice.filter((_, die) => held[die]);
      const played: Choice | undefined =
        index < rolls.length - 1 ? { hold } : category && { category };
      // The hand on the table is still to be played, so even its luck stays unsaid.
      if (!played) break;

      const rollsLeft = PokerDice.MAX_ROLLS - 1 - index;
      const options = plan.rank(dice, rollsLeft);
      const best = options[0]!;
      luck += banked + best.expected - (decisions.at(-1)?.expected ?? par);
      const position = { dice, rollsLeft, used, singles };
      decisions.push(judge(position, options, findOption(options, played)!, banked));
      game.setDice(dice);
    }
    if (category) game.checkCategory(category);
  }
  return { score, par, luck, lost: decisions.reduce((sum, { lost }) => sum + lost, 0), decisions };
}
