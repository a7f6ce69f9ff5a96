import { CATEGORIES, PokerDice, SINGLES, type Category } from "@poker-dice/core";
import { putIn, singleOf, type Hand } from "./hand.js";
import { allBut, example, type Line } from "./rule.js";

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

const COMBINATIONS = allBut(...SINGLES, "chance");

/** No straight and no three alike can be scored. */
function isMiss(hand: Hand): boolean {
  return hand.live(3).length === 0 && !hand.take(...COMBINATIONS);
}

function isPoorMiss(hand: Hand): boolean {
  return isMiss(hand) && hand.points("chance") < FAIR_CHANCE;
}

/** The rules for when no roll is left, in order. The last always gives a move. */
export const SCORING: readonly Line[] = [
  {
    id: "four-high",
    title: "Put four high dice in their Single",
    text: "Put exactly four 4s, 5s or 6s in their Single, even ahead of Four of a Kind.",
    why: "The extra die goes a long way to the bonus, and any face can fill Four of a Kind later.",
    example: example("26666", 0),
    move: (hand) => putIn(hand.live(4).find((face) => face >= 4 && hand.count(face) === 4)),
  },
  {
    id: "big-hand",
    title: "Take a big hand",
    text: "Take whichever scores most of Five of a Kind, Four of a Kind, Full House and the two straights, if the dice fit one.",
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
    title: "Put three alike in their Single",
    text: "Put three or more alike in their Single, ahead of Three of a Kind, unless they are 1s and that is open.",
    why: "Three of each face make the bonus, and Three of a Kind is easy to fill later.",
    example: example("12555", 0),
    move: (hand) => putIn(hand.live(3).find((face) => face > 1 || !hand.points("three-of-a-kind"))),
  },
  {
    id: "bonus",
    title: "Clinch the bonus",
    text: `Take a Single that lifts your Singles total to ${PokerDice.BONUS_THRESHOLD} or more, if it is not there yet; of two, the higher face.`,
    why: `The bonus adds ${PokerDice.BONUS} points, however few the Single itself scores.`,
    example: example("23446", 0, ["ones", "twos", "threes", "fives", "sixes"], 56),
    move: (hand) => {
      const short = PokerDice.BONUS_THRESHOLD - hand.singles;
      const enough = hand.live(1).filter((face) => hand.points(singleOf(face)) >= short);
      return short > 0 && putIn(enough.sort().at(-1));
    },
  },
  {
    id: "low-pair",
    title: "Put a low pair in its Single",
    text: "With no straight or three alike to score, put a pair of 1s, 2s or 3s in its Single; of two such, the lower.",
    why: "One low die short is easy to make up for the bonus, and Chance stays open.",
    example: example("22456", 0),
    move: (hand) => isMiss(hand) && putIn(hand.live(2).findLast((face) => face <= 3)),
  },
  {
    id: "ones",
    title: "Dump a bad hand in Ones",
    text: `With no straight, three alike or Chance of ${FAIR_CHANCE} or more to score, use Ones, even for a zero.`,
    why: "Ones never pays much, so this saves Chance and the high Singles for hands that do.",
    example: example("12446", 0),
    move: (hand) => hand.isOpen("ones") && isPoorMiss(hand) && { category: "ones" },
  },
  {
    id: "give-up-five",
    title: "Give up Five of a Kind",
    text: `With Ones used, and no straight, three alike or Chance of ${FAIR_CHANCE} or more to score, give Five of a Kind a zero.`,
    why: "Most games never fill it, so a zero there costs less than spoiling a category that you can fill.",
    example: example("11445", 0, ["ones", "fours", "large-straight"], 13),
    move: (hand) =>
      !hand.isOpen("ones") &&
      hand.isOpen("five-of-a-kind") &&
      isPoorMiss(hand) && { category: "five-of-a-kind" },
  },
  {
    id: "most-points",
    title: "Take the points on offer",
    text: "If no rule above applies, take the most points; in a tie, even at zero, use the biggest-paying combination, or else the lowest Single.",
    why: "Sure points beat a hope, and the biggest prizes are so hard to hit that they are cheap to give up.",
    example: example("24666", 0, ["sixes"], 18),
    move: (hand) => ({ category: hand.richest(BY_PRIZE)! }),
  },
];
