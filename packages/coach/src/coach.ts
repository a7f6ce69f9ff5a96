import { CATEGORIES, type Category, type GameRecord, type PokerDice } from "@poker-dice/core";
import { measure, type Bot, type Measurement } from "./measure.js";
import { playOut } from "./play.js";
import { assertPossible, usedBits, type Option, type Position } from "./position.js";
import { review, type Review } from "./review.js";
import { prospectsOf, RoundPlan, type Prospect } from "./round-plan.js";
import { askEngine, listPayouts } from "./rules.js";
import { stateIndex } from "./states.js";
import { parseSolution } from "./solution.js";

/** A coach's plan for a position's round, for this package alone. */
export let planFor: (coach: Coach, position: Position) => RoundPlan;

/** Perfect play: it maximises the expected final score, and never sees a seed. */
export class Coach {
  readonly #solution: Float64Array;
  readonly #plan: RoundPlan;

  static {
    planFor = (coach, position) => coach.#planFor(position);
  }

  /**
   * @param solution The bytes of `@poker-dice/coach/table.bin`.
   * @throws Error if they are damaged, or were built under other rules.
   */
  constructor(solution: Uint8Array) {
    this.#solution = parseSolution(solution);
    this.#plan = new RoundPlan(this.#solution, listPayouts(askEngine));
  }

  /**
   * Every legal option, best first. Equal dice make one option.
   * @throws RangeError, with a sentence for the player, if no game can reach the position.
   */
  rank(position: Position): Option[] {
    return this.#planFor(position).rank(position.dice, position.rollsLeft);
  }

  /** Where perfect play ends the round after one of the holds that `rank` lists. Likeliest first. */
  prospects(position: Position, hold: readonly number[]): Prospect[] {
    return prospectsOf(
      this.#planFor(position).endings(position.dice, position.rollsLeft, { hold }),
    );
  }

  /**
   * What an open category is worth keeping: the points to come at the start of this round, less
   * those with the category already given up for zero.
   * @throws RangeError if the position is impossible, or the category is not open in it.
   */
  worth(position: Position, category: Category): number {
    const { used, singles } = position;
    assertPossible(position);
    if (!CATEGORIES.includes(category) || used.includes(category))
      throw new RangeError(`${category} is not an open category.`);
    const toCome = (taken: readonly Category[]): number =>
      this.#solution[stateIndex(usedBits(taken), singles)]!;
    return toCome(used) - toCome([...used, category]);
  }

  /** Judges every decision made so far. @throws RangeError if the record is illegal. */
  review(record: GameRecord): Review {
    return review(record, this.#plan);
  }

  /** Plays a game to its end, through the engine's own moves. */
  play(game: PokerDice): void {
    playOut(game, (position) => this.rank(position)[0]!);
  }

  /**
   * Has a bot play seeded games, the same ones every time, and rates it with luck taken out.
   * @throws RangeError, naming the position, if it makes an illegal choice.
   */
  measure(bot: Bot, { games = 1000 }: { readonly games?: number } = {}): Measurement {
    return measure(bot, games, this.#plan);
  }

  #planFor(position: Position): RoundPlan {
    assertPossible(position);
    return this.#plan.start(usedBits(position.used), position.singles);
  }
}
