import type { Category } from "@poker-dice/core";
import type { Pace } from "../bonus.js";
import type { Parts } from "./comparison.js";
import type { Goal } from "./odds.js";

/** How often, under perfect play: after the better choice, and `against` that after the worse. */
interface Chances {
  readonly chance: number;
  readonly against: number;
}

/** Something true of a better choice and a worse one. `test/claims.js` checks each kind. */
export type Fact =
  /** The dice make this combination. The better choice scores or holds it, and the worse hold does not. */
  | { readonly kind: "gives-up"; readonly category: Category }
  /** The better hold is sure of all that the worse choice scores, and may go on to the goal. */
  | {
      readonly kind: "free-roll";
      readonly category: Category;
      readonly goal: Goal;
      readonly chance: number;
    }
  /** The round ends with this hand. It is `forBonus` if the bonus is most of the lead. */
  | ({ readonly kind: "odds"; readonly goal: Goal; readonly forBonus: boolean } & Chances)
  /** Each hold is of one face. The better one's Single is open, and the worse one's is used. */
  | { readonly kind: "open-face"; readonly open: Category; readonly used: Category }
  /** The holds are of as many dice of one face, and both Singles are open. */
  | { readonly kind: "higher-face"; readonly high: number; readonly low: number }
  /** The worse hold is the better one and these dice. */
  | { readonly kind: "spare-dice"; readonly spare: readonly number[] }
  /** The round ends with a zero in this category, or else with points there: a poor end either way. */
  | ({ readonly kind: "risk"; readonly category: Category; readonly zero: boolean } & Chances)
  /** The mean points of this round. */
  | { readonly kind: "points"; readonly points: number; readonly against: number }
  /**
   * The worse choice uses this category, and the better one leaves it open with this chance. Bonus
   * aside, the later rounds then score `gain` more, for `price` less now. Where that does not repay
   * it, the bonus does.
   */
  | {
      readonly kind: "saves";
      readonly category: Category;
      readonly chance: number;
      readonly gain: number;
      readonly price: number;
    }
  /** Where each of two scorings leaves the bonus. */
  | { readonly kind: "pace"; readonly pace: Pace; readonly against: Pace }
  /**
   * Three of each face make the bonus. With that many or more, the better choice scores or holds this
   * face, and the worse scores no Single. With fewer, the worse scores it and the better rolls on.
   */
  | { readonly kind: "three-each"; readonly face: number; readonly count: number }
  /** None of the others accounts for most of the cost. The better choice leads in these parts. */
  | { readonly kind: "several"; readonly parts: readonly (keyof Parts)[] };

/** What a player who is near the bonus wants to hear, whatever decides. */
export type NearBonus =
  /** The worse choice would earn it at once, and the better one does not. */
  | { readonly kind: "passed-up" }
  /** The better choice scores or holds this face, and so many of it earn the bonus. */
  | { readonly kind: "in-sight"; readonly face: number; readonly count: number };

/** A fact, and the points of the better choice's lead that it accounts for. */
export type Weighed = Fact & { readonly weight: number };
