import { CATEGORIES, PokerDice, SINGLES, type Category } from "@poker-dice/core";
import { faceOf } from "../bonus.js";
import { Hand, putIn, singleOf, type Move } from "./hand.js";
import { example, type CodedRule } from "./rule.js";

/** The least that is worth using Chance for. */
const FAIR_CHANCE = 19;

const PRIZES: Partial<Record<Category, number>> = {
  "three-of-a-kind": PokerDice.THREE_OF_A_KIND,
  "four-of-a-kind": PokerDice.FOUR_OF_A_KIND,
  "full-house": PokerDice.FULL_HOUSE,
  "small-straight": PokerDice.SMALL_STRAIGHT,
  "large-straight": PokerDice.LARGE_STRAIGHT,
  "five-of-a-kind": PokerDice.FIVE_OF_A_KIND,
};

/** The bigger the prize, the harder it is to hit, and the less is lost by giving it up. */
const BY_PRIZE = CATEGORIES.toSorted((a, b) => (PRIZES[b] ?? 0) - (PRIZES[a] ?? 0));

/** The rules for when no roll is left, in order. The last always gives a move. */
export const SCORING: readonly CodedRule[] = [
  {
    id: "four-high",
    title: "Take four high dice at face value",
    text: "While the bonus is undecided, score exactly four 4s, 5s or 6s in Fours, Fives or Sixes.",
    why: "The extra die goes a long way to the bonus, and any face can fill Four of a Kind later.",
    example: example("66662", 0),
    move: (hand) =>
      hand.isBonusUndecided &&
      putIn(hand.openFaces(4).find((face) => face >= 4 && hand.count(face) === 4)),
  },
  {
    id: "big-hand",
    title: "Take a big hand",
    text: "Take a straight, Full House, or Four or Five of a Kind, whichever scores most.",
    why: "They pay well, and may not come again.",
    example: example("22225", 0),
    move: (hand) =>
      hand.take(
        "five-of-a-kind",
        "large-straight",
        "four-of-a-kind",
        "full-house",
        "small-straight",
      ),
  },
  {
    id: "three-in-single",
    title: "Make three alike count",
    text: "Score three or more alike in Three of a Kind or their own category; while the bonus is undecided, choose their own.",
    why: "Three of each face make the bonus, and Three of a Kind is easy to fill later.",
    example: example("55512", 0),
    move: (hand) => {
      const own = putIn(hand.openFaces(3)[0]);
      return (hand.isBonusUndecided && own) || hand.take("three-of-a-kind") || own;
    },
  },
  {
    id: "bonus",
    title: "Clinch the bonus, or wait for it",
    text: "Take the highest of Ones to Sixes that earns the bonus; if three dice in your last would earn it, use that for nothing less.",
    why: `The bonus adds ${PokerDice.BONUS} points, however few the dice themselves score.`,
    example: example("44126", 0, ["ones", "twos", "threes", "fives", "sixes"], 56),
    move: (hand) => {
      const short = PokerDice.BONUS_THRESHOLD - hand.singles;
      const enough = hand.openFaces(1).filter((face) => hand.points(singleOf(face)) >= short);
      return short > 0 && (putIn(enough.sort().at(-1)) || spareLastSingle(hand, short));
    },
  },
  {
    id: "low-pair",
    title: "Score a pair of 1s, 2s or 3s",
    text: "Score a pair of 1s, 2s or 3s in its own category: the lower pair, if you have two.",
    why: "One low die short is easy to catch up for the bonus, and Chance stays open.",
    example: example("22456", 0),
    move: (hand) => putIn(hand.openFaces(2).findLast((face) => face <= 3)),
  },
  {
    id: "ones",
    title: "Dump a bad hand in Ones",
    text: `Use Ones, even for a zero, unless Chance is open and would score ${FAIR_CHANCE} or more.`,
    why: "Ones never pays much, so this saves Chance and the high faces for hands that do.",
    example: example("12446", 0),
    needs: ["three-in-single"],
    move: (hand) =>
      hand.isOpen("ones") && hand.points("chance") < FAIR_CHANCE && { category: "ones" },
  },
  {
    id: "give-up-five",
    title: "Give up Five of a Kind",
    text: `Give Five of a Kind a zero, unless Chance is open and would score ${FAIR_CHANCE} or more.`,
    why: "Most games never fill it, so a zero there costs less than spoiling a category that you can fill.",
    example: example("11445", 0, ["ones", "fours", "large-straight"], 13),
    needs: ["four-in-a-row", "middle", "three-in-single", "low-pair", "ones"],
    move: (hand) =>
      hand.isOpen("five-of-a-kind") &&
      hand.points("chance") < FAIR_CHANCE && { category: "five-of-a-kind" },
  },
  {
    id: "most-points",
    title: "Take points, or the cheapest zero",
    text: "Take the most points; in a tie, use the combination with the biggest prize, or else the lowest face.",
    why: "Sure points beat a hope, and the biggest prizes are so hard to hit that they are cheap to give up.",
    example: example("24566", 0),
    move: (hand) => ({ category: hand.richest(BY_PRIZE)! }),
  },
];

/** Where the later rules would spend the last Single short of the bonus, their move without it. */
function spareLastSingle(hand: Hand, short: number): Move {
  const [last, other] = SINGLES.filter((single) => hand.isOpen(single));
  const { used } = hand.position;
  if (!last || other || short > 3 * faceOf(last) || used.length === CATEGORIES.length - 1)
    return false;
  const later = SCORING.slice(SCORING.findIndex(({ id }) => id === "bonus") + 1);
  const moveWith = (each: Hand): Move => later.map(({ move }) => move(each)).find(Boolean);
  const usual = moveWith(hand);
  const spends = usual && "category" in usual && usual.category === last;
  return spends && moveWith(new Hand({ ...hand.position, used: [...used, last] }));
}
