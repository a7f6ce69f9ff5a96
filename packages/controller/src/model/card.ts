import { CATEGORIES, categoryLabel, PokerDice, SINGLES, type Category } from "@poker-dice/core";
import { paysOf } from "../base/categories.js";

export interface CardRow {
  readonly category: Category;
  readonly label: string;
  /** `open` has no hand to score yet; `offer` and `zero` are what the hand would score. */
  readonly state: "open" | "offer" | "zero" | "taken";
  /** "+25", "+0", "35" or nothing. */
  readonly points: string;
  /** The points taken or on offer. */
  readonly value?: number;
  /** What the category pays, in small print: "35 points", "sum of 4s". */
  readonly pays: string;
  /** The row in words: "Full House +35 on offer". */
  readonly spoken: string;
  readonly hinted: boolean;
}

export interface Card {
  /** The Singles, then the rest. */
  readonly columns: readonly { readonly title: string; readonly rows: readonly CardRow[] }[];
  readonly bonus: {
    /** Nothing until it is earned, or every Single is used without it. */
    readonly points?: number;
    /** From 0 to 1. */
    readonly share: number;
    /** "15 of 63". */
    readonly progress: string;
  };
  readonly total: number;
}

export const COLUMNS: readonly {
  readonly title: string;
  readonly categories: readonly Category[];
}[] = [
  { title: "Singles", categories: SINGLES },
  { title: "Combinations", categories: CATEGORIES.slice(SINGLES.length) },
];

export function makeCard(engine: PokerDice, hinted?: Category): Card {
  const [singles, goal] = [engine.getSinglesScore(), PokerDice.BONUS_THRESHOLD];
  const settled =
    singles >= goal || SINGLES.every((single) => engine.getCategoryScore(single) !== undefined);
  return {
    columns: COLUMNS.map(({ title, categories }) => ({
      title,
      rows: categories.map((category) => rowOf(engine, category, category === hinted)),
    })),
    bonus: {
      points: settled ? engine.getBonusScore() : undefined,
      share: Math.min(1, singles / goal),
      progress: `${singles} of ${goal}`,
    },
    total: engine.getScore(),
  };
}

function rowOf(engine: PokerDice, category: Category, hinted: boolean): CardRow {
  const label = categoryLabel(category);
  const [taken, offer] = [engine.getCategoryScore(category), engine.previewScore(category)];
  const row = { category, label, hinted, pays: paysOf(category), value: taken ?? offer };
  if (taken !== undefined)
    return { ...row, state: "taken", points: `${taken}`, spoken: `${label} ${taken} taken` };
  if (offer === undefined) return { ...row, state: "open", points: "", spoken: `${label} open` };
  const state = offer > 0 ? "offer" : "zero";
  return { ...row, state, points: `+${offer}`, spoken: `${label} +${offer} on offer` };
}
