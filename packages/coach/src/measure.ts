import { CATEGORIES, PokerDice, seededDice, type Category } from "@poker-dice/core";
import { findOption, judge, lossOf, type Decision } from "./decision.js";
import { gradeOf } from "./grade.js";
import { indexOf } from "./holds.js";
import { playOut } from "./play.js";
import { usedBits, type Choice, type Option, type Position } from "./position.js";
import type { RoundPlan } from "./round-plan.js";

/** A position, and what its dice score in each open category. */
export interface BotPosition extends Position {
  readonly points: Readonly<Partial<Record<Category, number>>>;
}

/** A way to play, for `Coach.measure`. Any `Strategy` is one. */
export type Bot = (position: BotPosition) => Choice;

/** How well a bot plays. */
export interface Measurement {
  readonly games: number;
  readonly meanScore: number;
  /** Par less the mean points lost: what the mean score tends to, known with far less noise. */
  readonly strength: number;
  /** That of `strength`. One game gives no idea of it, so it is then `Infinity`. */
  readonly standardError: number;
  /** Its ten worst different mistakes, worst first, each with the seed of its game. */
  readonly costliest: readonly (Decision & { readonly seed: string })[];
}

const COSTLIEST = 10;

export function measure(bot: Bot, games: number, plan: RoundPlan): Measurement {
  if (!Number.isInteger(games) || games < 1) {
    throw new RangeError(`games is a whole number from 1 up, not ${games}.`);
  }
  let costliest: Measurement["costliest"] = [];
  let [scores, losses, squares] = [0, 0, 0];

  for (let number = 1; number <= games; number++) {
    const seed = `d6-measure-${number}`;
    const game = new PokerDice(seededDice(seed));
    let lost = 0;
    playOut(game, (position) => {
      const options = plan
        .start(usedBits(position.used), position.singles)
        .rank(position.dice, position.rollsLeft);
      const played = decide(bot, position, options, plan);
      const loss = lossOf(options, played);
      lost += loss;
      if (gradeOf(loss) !== "best" && loss > (costliest[COSTLIEST - 1]?.lost ?? 0)) {
        const mistake = { ...judge(position, options, played, game.getScore()), seed };
        costliest = [...costliest, mistake]
          .sort((a, b) => b.lost - a.lost)
          .filter((each, at, all) => all.findIndex((other) => isRepeat(other, each)) === at)
          .slice(0, COSTLIEST);
      }
      return played;
    });
    scores += game.getScore();
    losses += lost;
    squares += lost ** 2;
  }

  const variance = games > 1 ? Math.max(0, squares - losses ** 2 / games) / (games - 1) : Infinity;
  return {
    games,
    meanScore: scores / games,
    strength: plan.start(0, 0).value() - losses / games,
    standardError: Math.sqrt(variance / games),
    costliest,
  };
}

/** One mistake made again: the same move with the same dice, or its like in place of a like best. */
function isRepeat(a: Decision, b: Decision): boolean {
  const move = ({ dice, played }: Decision): string => JSON.stringify([dice.toSorted(), played]);
  const shape = (choice: Choice): string =>
    "hold" in choice ? `${choice.hold.length} of ${new Set(choice.hold).size}` : choice.category;
  return (
    move(a) === move(b) || (shape(a.played) === shape(b.played) && shape(a.best) === shape(b.best))
  );
}

function decide(bot: Bot, position: Position, options: readonly Option[], plan: RoundPlan): Option {
  const { dice, used } = position;
  const hand = indexOf(dice);
  const points: Partial<Record<Category, number>> = {};
  for (const category of CATEGORIES)
    if (!used.includes(category)) points[category] = plan.payout(category).points[hand];
  // A copy, since a bot may well sort its dice in place.
  const choice: unknown = bot({ ...position, dice: [...dice], used: [...used], points });
  const played = isChoice(choice) && findOption(options, choice);
  if (played) return played;
  throw new RangeError(
    `The bot chose ${JSON.stringify(choice)} in ${JSON.stringify(position)}, but ${ruleBroken(choice, position)}.`,
  );
}

function isChoice(value: unknown): value is Choice {
  if (typeof value !== "object" || value === null) return false;
  return "hold" in value
    ? Array.isArray(value.hold) && !("category" in value)
    : "category" in value;
}

function ruleBroken(choice: unknown, { rollsLeft }: Position): string {
  if (choice instanceof Promise) return "a bot cannot be async";
  if (!isChoice(choice)) return "a choice is either { hold: [faces] } or { category }";
  if ("category" in choice) return "that is not an open category";
  return rollsLeft === 0 ? "no roll is left" : "a hold is some of the faces showing, never all";
}
