/** The left column, in the order of their faces. */
export const SINGLES = Object.freeze([
  "ones",
  "twos",
  "threes",
  "fours",
  "fives",
  "sixes",
] as const);

/** Every category, in scorecard order. */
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

function squeeze(name: string): string {
  return name.toLowerCase().replace(/[\s_.'’\p{Pd}]/gu, "");
}

const BY_NAME = new Map(CATEGORIES.map((category) => [squeeze(category), category]));

/** What scorecards and players call a category for short, squeezed. */
const SHORTHAND: Partial<Record<Category, RegExp>> = {
  ones: /^(1s|aces)$/,
  twos: /^(2s|deuces)$/,
  threes: /^(3s|treys)$/,
  fours: /^4s$/,
  fives: /^5s$/,
  sixes: /^6s$/,
  "three-of-a-kind": /^((3|three)(of?a?)?k(ind)?|3x|trips)$/,
  "four-of-a-kind": /^((4|four)(of?a?)?k(ind)?|4x|quads)$/,
  "full-house": /^(fh|fhouse)$/,
  "small-straight": /^(ss|small|(s|sml?|small|short)str(t|aight)?)$/,
  "large-straight": /^(ls|large|(l|lge?|lrg|large|long|big)str(t|aight)?)$/,
  "five-of-a-kind": /^((5|five)(of?a?)?k(ind)?|5x|yahtzee)$/,
  chance: /^ch$/,
};

/** Reads a category as people type it: `Full House`, `full_house`, `FH`, `3 of a kind`, `6s`. */
export function parseCategory(name: string): Category | undefined {
  const key = squeeze(name);
  return BY_NAME.get(key) ?? CATEGORIES.find((category) => SHORTHAND[category]?.test(key));
}
