import { CATEGORIES, categoryLabel, PokerDice, SINGLES, type Category } from "@poker-dice/core";
import { bonusPoints, paceIn, paceLabel } from "../base/bonus.js";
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
  /** It has just been taken, and the next roll is still to come. */
  readonly latest: boolean;
}

export interface Card {
  /** The Singles, then the rest. */
  readonly columns: readonly { readonly title: string; readonly rows: readonly CardRow[] }[];
  readonly bonus: {
    /** Nothing until it is earned, or out of reach. */
    readonly points?: number;
    /** From 0 to 1. */
    readonly share: number;
    /** "15 of 63". */
    readonly progress: string;
    /** What it pays, to show until there is a pace: "35 if Ones to Sixes total 63". */
    readonly pays: string;
    /** "8 to spare", "earned". */
    readonly pace?: string;
    /** It is on pace, or better. */
    readonly isAhead: boolean;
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

const WORDS = new Map(CATEGORIES.map((id) => [id, { label: categoryLabel(id), pays: paysOf(id) }]));

export function makeCard(engine: PokerDice, hinted?: Category, latest?: Category): Card {
  const [singles, goal] = [engine.getSinglesScore(), PokerDice.BONUS_THRESHOLD];
  const pace = paceIn(engine);
  return {
    columns: COLUMNS.map(({ title, categories }) => ({
      title,
      rows: categories.map((category) => rowOf(engine, category, hinted, latest)),
    })),
    bonus: {
      points: bonusPoints(engine),
      share: Math.min(1, singles / goal),
      progress: `${singles} of ${goal}`,
      pays: `${PokerDice.BONUS} if Ones to Sixes total ${goal}`,
      pace: pace === undefined ? undefined : paceLabel(pace),
      isAhead: typeof pace === "number" ? pace >= 0 : pace !== "out of reach",
    },
    total: engine.getScore(),
  };
}

function rowOf(
  engine: PokerDice,
  category: Category,
  hinted?: Category,
  latest?: Category,
): CardRow {
  const { label, pays } = WORDS.get(category)!;
  const [taken, offer] = [engine.getCategoryScore(category), engine.previewScore(category)];
  const row = (state: CardRow["state"], points: string, spoken: string): CardRow => ({
    category,
    label,
    state,
    points,
    value: taken ?? offer,
    pays,
    spoken: `${label} ${spoken}`,
    hinted: category === hinted,
    latest: category === latest,
  });
  if (taken !== undefined) return row("taken", `${taken}`, `${taken} taken`);
  if (offer === undefined) return row("open", "", "open");
  return row(offer > 0 ? "offer" : "zero", `+${offer}`, `+${offer} on offer`);
}
