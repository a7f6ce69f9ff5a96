/** The left column, in the order of their faces. */
export const SINGLES = Object.freeze([
  "ones",
  "twos",
  "threes",
  "fours",
  "fives",
  "sixes",
] as const);

/** All thirteen categories, in scorecard order. */
export const CATEGORIES = Object.freeze([
  ...SINGLES,
  "three-of-a-kind",
  "four-of-a-kind",
  "full-house",
  "small-straight",
  "large-straight",
  "five-of-a-kind",
  "chance",
] as const);

/** A category's id, as records, flags and JSON spell it. */
export type Category = (typeof CATEGORIES)[number];

/** The name a player sees: "Three of a Kind". */
export function categoryLabel(category: Category): string {
  return category
    .split("-")
    .map((word) =>
      word === "of" || word === "a" ? word : word.charAt(0).toUpperCase() + word.slice(1),
    )
    .join(" ");
}

const NUMBER_WORDS: Readonly<Record<string, string>> = { 3: "three", 4: "four", 5: "five" };

function squeeze(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_\p{Pd}]/gu, "")
    .replace(/^[345](?=ofakind$)/, (digit) => NUMBER_WORDS[digit] ?? digit);
}

const BY_NAME = new Map(CATEGORIES.map((category) => [squeeze(category), category]));

/** Reads a category as people type it: `Full House`, `full_house`, `3 of a kind`. */
export function parseCategory(name: string): Category | undefined {
  return BY_NAME.get(squeeze(name));
}
