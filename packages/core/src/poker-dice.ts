import { CATEGORIES, SINGLES, type Category } from "./categories.js";
import { assertFace, GVdie } from "./gv-die.js";
import { INSPECT, type Inspect } from "./inspect.js";
import type { Outcome, Refusal } from "./outcome.js";

/**
 * Deals a face from 1 to 6. All three arguments count from 1: the round, the roll within it, and
 * the die among those thrown in that roll.
 */
export type DiceSource = (round: number, roll: number, k: number) => number;

/** A game of five dice, with a round for each category. It enforces every rule itself. */
export class PokerDice {
  /** Points for three or more alike. */
  static readonly THREE_OF_A_KIND: number = 25;
  /** Points for four or more alike. */
  static readonly FOUR_OF_A_KIND: number = 40;
  /** Points for three alike and a pair, or for five alike. */
  static readonly FULL_HOUSE: number = 35;
  /** Points for four faces in a row. */
  static readonly SMALL_STRAIGHT: number = 30;
  /** Points for five faces in a row. */
  static readonly LARGE_STRAIGHT: number = 45;
  /** Points for five alike. */
  static readonly FIVE_OF_A_KIND: number = 50;
  /** Points added once the Singles reach `BONUS_THRESHOLD`. */
  static readonly BONUS: number = 35;
  /** The Singles total that earns the bonus. */
  static readonly BONUS_THRESHOLD: number = 63;
  /** Dice in a hand. */
  static readonly NUM_DICE: number = 5;
  /** Rolls allowed in a round. */
  static readonly MAX_ROLLS: number = 3;
  /** Rounds in a game: one for each category. */
  static readonly NUM_ROUNDS: number = CATEGORIES.length;

  static {
    // `readonly` alone would not stop a JavaScript caller.
    Object.freeze(this);
  }

  readonly #source: DiceSource | undefined;
  readonly #dice: GVdie[] = Array.from({ length: PokerDice.NUM_DICE }, () => new GVdie());
  /** How many dice show each face. Index 0 is not used. */
  readonly #tally: number[] = new Array<number>(7).fill(0);
  readonly #scores = new Map<Category, number>();
  #rolls = 0;
  #rounds = 0;

  /** @param source Deals the faces, as `seededDice` does. Without one the dice are random. */
  constructor(source?: DiceSource) {
    if (source !== undefined && typeof source !== "function")
      throw new RangeError(
        `A game takes a function such as seededDice gives, not ${String(source)}.`,
      );
    this.#source = source;
    this.resetGame();
  }

  /** The total so far, bonus included. */
  getScore(): number {
    return this.#total(CATEGORIES) + this.getBonusScore();
  }

  /** The total of the left column, without the bonus. */
  getSinglesScore(): number {
    return this.#total(SINGLES);
  }

  /** `BONUS` once the Singles reach `BONUS_THRESHOLD`, else 0. */
  getBonusScore(): number {
    return this.getSinglesScore() >= PokerDice.BONUS_THRESHOLD ? PokerDice.BONUS : 0;
  }

  /** The points taken in a category, or `undefined` while it is open. */
  getCategoryScore(category: Category): number | undefined {
    assertCategory(category);
    return this.#scores.get(category);
  }

  /** What `checkCategory` would score now, or `undefined` if it would be refused. */
  previewScore(category: Category): number | undefined {
    return this.#whyNotScore(category) ? undefined : this.#points(category);
  }

  /** The game's five live dice: `getDice()[0].setHeld(true)` holds one. */
  getDice(): GVdie[] {
    return [...this.#dice];
  }

  /** Rolls spent in this round. */
  getNumRolls(): number {
    return this.#rolls;
  }

  /** Rounds completed. */
  getNumRounds(): number {
    return this.#rounds;
  }

  /** Whether `rollDice` would be accepted. */
  okToRoll(): boolean {
    return !this.#whyNotRoll();
  }

  /** Whether every round has been played. */
  gameOver(): boolean {
    return this.#rounds === PokerDice.NUM_ROUNDS;
  }

  /** Starts a new game: an empty scorecard and blank dice, none held. */
  resetGame(): void {
    this.#scores.clear();
    this.#rounds = 0;
    this.#clearTable();
  }

  /** Spends a roll and throws every die that is not held. A blank die is always thrown. */
  rollDice(): Outcome {
    const reason = this.#whyNotRoll();
    if (reason) return { ok: false, reason };
    this.#rolls++;
    this.#dice.filter(isLoose).forEach((die, index) => {
      if (this.#source) die.setValue(this.#source(this.#rounds + 1, this.#rolls, index + 1));
      else die.roll();
      die.setHeld(false);
    });
    return { ok: true };
  }

  /** Shows five faces without spending a roll. @throws RangeError unless given five faces. */
  setDice(values: readonly number[]): Outcome {
    if (!Array.isArray(values) || values.length !== PokerDice.NUM_DICE) {
      throw new RangeError(`A hand is an array of ${PokerDice.NUM_DICE} faces.`);
    }
    for (const value of values) assertFace(value);
    if (this.gameOver()) return { ok: false, reason: "game-over" };
    values.forEach((value, index) => this.#dice[index]?.setValue(value));
    return { ok: true };
  }

  /**
   * Scores the hand in a category, as a zero if it does not qualify, and ends the round.
   * @throws RangeError for an unknown category.
   */
  checkCategory(category: Category): Outcome {
    const reason = this.#whyNotScore(category);
    if (reason) return { ok: false, reason };
    this.#scores.set(category, this.#points(category));
    this.nextRound();
    return { ok: true };
  }

  /** Scores the sum of the dice that show `val`. @throws RangeError unless it is 1 to 6. */
  checkSingles(val: number): Outcome {
    assertFace(val);
    return this.checkCategory(SINGLES[val - 1] as Category);
  }

  /** Scores `THREE_OF_A_KIND` or zero. */
  checkThreeOfAKind(): Outcome {
    return this.checkCategory("three-of-a-kind");
  }

  /** Scores `FOUR_OF_A_KIND` or zero. */
  checkFourOfAKind(): Outcome {
    return this.checkCategory("four-of-a-kind");
  }

  /** Scores `FULL_HOUSE` or zero. */
  checkFullHouse(): Outcome {
    return this.checkCategory("full-house");
  }

  /** Scores `SMALL_STRAIGHT` or zero. */
  checkSmallStraight(): Outcome {
    return this.checkCategory("small-straight");
  }

  /** Scores `LARGE_STRAIGHT` or zero. */
  checkLargeStraight(): Outcome {
    return this.checkCategory("large-straight");
  }

  /** Scores `FIVE_OF_A_KIND` or zero. */
  checkFiveOfAKind(): Outcome {
    return this.checkCategory("five-of-a-kind");
  }

  /** Scores the sum of all five dice. */
  checkChance(): Outcome {
    return this.checkCategory("chance");
  }

  /** An independent copy, for looking ahead. It shares only the `DiceSource`. */
  clone(): PokerDice {
    const copy = new PokerDice(this.#source);
    this.#dice.forEach((die, index) => {
      if (!isBlank(die)) copy.#dice[index]!.setValue(die.getValue());
      copy.#dice[index]!.setHeld(die.isHeld());
    });
    this.#scores.forEach((points, category) => copy.#scores.set(category, points));
    copy.#rolls = this.#rolls;
    copy.#rounds = this.#rounds;
    return copy;
  }

  /** The faces, as "[1, 1, 6, 6, 6]". A blank die is 0. */
  diceToString(): string {
    return `[${this.#dice.map((die) => die.getValue()).join(", ")}]`;
  }

  /** "Round 2, roll 1: 1, 1, 6 (held), 6 (held), 5. Score 18". */
  toString(): string {
    const table = `Round ${this.#rounds + 1}, roll ${this.#rolls}: ${this.#dice.join(", ")}`;
    return `${this.gameOver() ? "Game over" : table}. Score ${this.getScore()}`;
  }

  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    const state = {
      rounds: this.#rounds,
      rolls: this.#rolls,
      dice: this.#dice.map((die) => die.getValue()),
      held: this.#dice.map((die) => die.isHeld()),
      card: Object.fromEntries(this.#scores),
      bonus: this.getBonusScore(),
      score: this.getScore(),
    };
    return `PokerDice ${inspect(state, options)}`;
  }

  /** The one definition of scoring. */
  #points(category: Category): number {
    switch (category) {
      case "three-of-a-kind":
        return this.hasMultiples(3) ? PokerDice.THREE_OF_A_KIND : 0;
      case "four-of-a-kind":
        return this.hasMultiples(4) ? PokerDice.FOUR_OF_A_KIND : 0;
      case "full-house":
        return (this.hasMultiples(3) && this.hasStrictPair()) || this.hasMultiples(5)
          ? PokerDice.FULL_HOUSE
          : 0;
      case "small-straight":
        return this.hasStraight(4) ? PokerDice.SMALL_STRAIGHT : 0;
      case "large-straight":
        return this.hasStraight(5) ? PokerDice.LARGE_STRAIGHT : 0;
      case "five-of-a-kind":
        return this.hasMultiples(5) ? PokerDice.FIVE_OF_A_KIND : 0;
      case "chance":
        return this.#dice.reduce((sum, die) => sum + die.getValue(), 0);
      default: {
        const face = SINGLES.indexOf(category) + 1;
        return face * this.#dice.filter((die) => die.getValue() === face).length;
      }
    }
  }

  #whyNotRoll(): Refusal | undefined {
    if (this.gameOver()) return "game-over";
    if (this.#rolls === PokerDice.MAX_ROLLS) return "no-rolls-left";
    return this.#dice.some(isLoose) ? undefined : "all-held";
  }

  #whyNotScore(category: Category): Refusal | undefined {
    assertCategory(category);
    if (this.gameOver()) return "game-over";
    if (this.#scores.has(category)) return "category-used";
    return this.#dice.some(isBlank) ? "blank-dice" : undefined;
  }

  #total(categories: readonly Category[]): number {
    return categories.reduce((sum, category) => sum + (this.#scores.get(category) ?? 0), 0);
  }

  #clearTable(): void {
    this.#rolls = 0;
    for (const die of this.#dice) {
      die.setBlank();
      die.setHeld(false);
    }
  }

  /** Counts the dice that show each face. */
  private tallyDice(): void {
    this.#tally.fill(0);
    for (const die of this.#dice) {
      if (!isBlank(die)) this.#tally[die.getValue()]!++;
    }
  }

  /** Whether the dice hold `length` faces in a row. */
  private hasStraight(length: number): boolean {
    this.tallyDice();
    let run = 0;
    return this.#tally.some((count) => (run = count > 0 ? run + 1 : 0) >= length);
  }

  /** Whether `count` or more dice are alike. */
  private hasMultiples(count: number): boolean {
    this.tallyDice();
    return this.#tally.some((alike) => alike >= count);
  }

  /** Whether some face shows exactly twice. */
  private hasStrictPair(): boolean {
    this.tallyDice();
    return this.#tally.includes(2);
  }

  /** Counts the round, and clears the table for the next. */
  private nextRound(): void {
    this.#rounds++;
    this.#clearTable();
  }
}

function isBlank(die: GVdie): boolean {
  return die.getValue() === 0;
}

function isLoose(die: GVdie): boolean {
  return isBlank(die) || !die.isHeld();
}

function assertCategory(category: Category): void {
  if (!CATEGORIES.includes(category))
    throw new RangeError(`${String(category)} is not a category.`);
}
