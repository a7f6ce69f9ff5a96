// @ts-check
// The rules that the search may try: any of a list's moves, under any one condition.
import { putIn } from "../../packages/coach/dist/playbook/hand.js";
import { KINDS } from "../../packages/coach/dist/playbook/rule.js";
import { CATEGORIES, PokerDice, SINGLES } from "../../packages/core/dist/index.js";

/** @typedef {import("../../packages/coach/dist/playbook/hand.js").Hand} Hand */
/** @typedef {{ id: string, move: (hand: Hand) => import("../../packages/coach/dist/playbook/hand.js").Move }} Candidate */
/** @typedef {{ id: string, holds: (hand: Hand, position: import("../../packages/coach/dist/index.js").Position) => boolean }} Condition */

const FACES = [1, 2, 3, 4, 5, 6];
const COUNTS = [1, 2, 3, 4];
const COMBINATIONS = CATEGORIES.slice(SINGLES.length);

/** @type {(id: string, move: Candidate["move"]) => Candidate} */
const rule = (id, move) => ({ id, move });
/** @type {(id: string, holds: Condition["holds"]) => Condition} */
const condition = (id, holds) => ({ id, holds });

const takes = COMBINATIONS.map((each) => rule(`take ${each}`, (hand) => hand.take(each)));

export const ROLLING_MOVES = [
  ...takes,
  ...COUNTS.flatMap((count) => [
    rule(`hold ${count}+ alike`, (hand) =>
      hand.holdAll(hand.faces.find((face) => hand.count(face) >= count)),
    ),
    rule(`hold ${count}+ of 2345`, (hand) => hand.holdRun(count, [2, 3, 4, 5])),
    rule(`hold ${count}+ of 3456`, (hand) => hand.holdRun(count, [3, 4, 5, 6])),
    ...FACES.map((least) =>
      rule(`hold ${count}+ open, ${least}s and up`, (hand) =>
        hand.holdAll(hand.openFaces(count).find((face) => face >= least)),
      ),
    ),
  ]),
  rule("hold three in a row", (hand) => hand.holdRun(3, [3, 4, 5], [2, 3, 4])),
  rule(
    "hold two pairs",
    (hand) =>
      hand.faces.length === 3 &&
      hand.holdAll(...hand.faces.filter((face) => hand.count(face) === 2)),
  ),
  rule("hold 4s and up", (hand) => hand.holdAll(4, 5, 6)),
  rule("roll all five", () => ({ hold: [] })),
];

export const SCORING_MOVES = [
  ...takes,
  ...CATEGORIES.map((category) =>
    rule(`use ${category}`, (hand) => hand.isOpen(category) && { category }),
  ),
  ...COUNTS.flatMap((count) =>
    FACES.map((most) =>
      rule(`put ${count}+ in their Single, up to ${most}s`, (hand) =>
        putIn(hand.openFaces(count).findLast((face) => face <= most)),
      ),
    ),
  ),
  ...[16, 18, 20, 22, 24].map((least) =>
    rule(
      `take a Chance of ${least}+`,
      (hand) => hand.points("chance") >= least && hand.take("chance"),
    ),
  ),
];

export const CONDITIONS = [
  condition("always", () => true),
  ...COMBINATIONS.flatMap((category) => [
    condition(`${category} open`, (hand) => hand.isOpen(category)),
    condition(`${category} used`, (hand) => !hand.isOpen(category)),
  ]),
  condition("no Kind open", (hand) => !hand.isOpen(...KINDS)),
  condition("no straight open", (hand) => !hand.isOpen("small-straight", "large-straight")),
  condition("bonus earned", (hand) => hand.singles >= PokerDice.BONUS_THRESHOLD),
  condition("bonus not earned", (hand) => hand.singles < PokerDice.BONUS_THRESHOLD),
  condition("first roll", (_, { rollsLeft }) => rollsLeft === 2),
  condition("second roll", (_, { rollsLeft }) => rollsLeft === 1),
  condition("first half", (_, { used }) => used.length < CATEGORIES.length / 2),
  condition("last four rounds", (_, { used }) => CATEGORIES.length - used.length <= 4),
];
