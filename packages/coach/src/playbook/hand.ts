import { CATEGORIES, SINGLES, type Category } from "@poker-dice/core";
import { paceOf } from "../bonus.js";
import type { Choice, Position } from "../position.js";
import { askEngine } from "../rules.js";

/** A rule's move, or anything false where it does not apply. */
export type Move = Choice | false | undefined;

/** What a player sees at the table. It is all that a rule may look at. */
export class Hand {
  readonly dice: readonly number[];
  readonly singles: number;
  /** The bonus is neither earned nor out of reach. */
  readonly isBonusUndecided: boolean;
  /** The faces showing: the commonest first, and the highest of equals. */
  readonly faces: readonly number[];
  readonly position: Position;

  constructor(position: Position) {
    const { dice, used, singles } = position;
    this.dice = dice.toSorted();
    this.singles = singles;
    this.isBonusUndecided = typeof paceOf({ used, singles }) === "number";
    this.position = position;
    this.faces = [...new Set(dice)].sort((a, b) => this.count(b) - this.count(a) || b - a);
  }

  count(face: number): number {
    return this.dice.reduce((count, die) => count + Number(die === face), 0);
  }

  /** Whether any of these categories is open. */
  isOpen(...categories: Category[]): boolean {
    return categories.some((category) => !this.position.used.includes(category));
  }

  /** What the hand scores there: nothing, once the category is used. */
  points(category: Category): number {
    return this.isOpen(category) ? askEngine(this.dice, category) : 0;
  }

  /** The faces whose Single is open and that show at least so often, in the order of `faces`. */
  openFaces(atLeast: number): number[] {
    return this.faces.filter((face) => this.count(face) >= atLeast && this.isOpen(singleOf(face)));
  }

  /** The open category that scores most, the first of equals. */
  richest(categories: readonly Category[] = CATEGORIES): Category | undefined {
    let [found, most]: [Category | undefined, number] = [undefined, -1];
    for (const category of categories) {
      const points = this.isOpen(category) ? this.points(category) : -1;
      if (points > most) [found, most] = [category, points];
    }
    return found;
  }

  /** Takes whichever of these scores most, if any scores. */
  take(...categories: Category[]): Move {
    const category = this.richest(categories);
    return category && this.points(category) > 0 && { category };
  }

  /** Holds every die of these faces, if any shows. */
  holdAll(...faces: (number | undefined)[]): Move {
    const hold = this.dice.filter((die) => faces.includes(die));
    return hold.length > 0 && { hold };
  }

  /** Holds one each of those faces of a run that show, for the first run with enough of them. */
  holdRun(atLeast: number, ...runs: number[][]): Move {
    const hold = runs
      .map((run) => run.filter((face) => this.dice.includes(face)))
      .find((faces) => faces.length >= atLeast);
    return hold && { hold };
  }
}

export function singleOf(face: number): Category {
  return SINGLES[face - 1]!;
}

/** Scores the Single of a face, if there is one. */
export function putIn(face: number | undefined): Move {
  return face !== undefined && { category: singleOf(face) };
}
