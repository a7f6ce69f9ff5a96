import { allBut, example, KINDS, type CodedRule } from "./rule.js";

/** The rules for when rolls are left, in order. The last always gives a move. */
export const ROLLING: readonly CodedRule[] = [
  {
    id: "stop",
    title: "Stop when it cannot get better",
    text: "Take Five of a Kind or Large Straight at once, and Small Straight too if Large Straight is used.",
    why: "Another roll has nothing to add to these hands.",
    example: example("23456", 2),
    move: (hand) =>
      hand.take("five-of-a-kind", "large-straight") ||
      (!hand.isOpen("large-straight") && hand.take("small-straight")),
  },
  {
    id: "full-house",
    title: "Take most Full Houses",
    text: "Take Full House at once, unless its three alike are 4s, 5s or 6s whose own category is open.",
    why: "Three high dice are worth more as a start on the bonus or Four of a Kind.",
    example: example("22255", 1),
    move: (hand) => !hand.openFaces(3).some((face) => face >= 4) && hand.take("full-house"),
  },
  {
    id: "four-in-a-row",
    title: "Keep four in a row",
    text: "While Large Straight is open, hold four in a row and roll the fifth die.",
    why: "One die can finish it, and while Small Straight is open you have that to fall back on.",
    example: example("23455", 2),
    move: (hand) =>
      hand.isOpen("large-straight") && hand.holdRun(4, [3, 4, 5, 6], [2, 3, 4, 5], [1, 2, 3, 4]),
  },
  {
    id: "three-alike",
    title: "Build on three alike",
    text: "Hold three or more alike, if their own category is open, or Three, Four or Five of a Kind is.",
    why: "What they score is safe while you hold them, so the other dice roll for free.",
    example: example("44425", 2),
    move: (hand) => {
      const face = hand.faces[0]!;
      return (
        hand.count(face) >= 3 &&
        (hand.isOpen(...KINDS) || hand.openFaces(3).length > 0) &&
        hand.holdAll(face)
      );
    },
  },
  {
    id: "live-pair",
    title: "Keep your highest open pair",
    text: "Hold your highest pair whose own category is open, such as 5 5 while Fives is.",
    why: "It can grow into three or four alike, and has somewhere to go if it does not.",
    example: example("12255", 2),
    needs: ["four-in-a-row", "three-alike"],
    move: (hand) => hand.holdAll(hand.openFaces(2).find((face) => hand.count(face) === 2)),
  },
  {
    id: "two-pairs",
    title: "Keep two spare pairs for Full House",
    text: "While Full House is open, hold two pairs.",
    why: "The fifth die has two faces to hit, and pairs whose own categories are used have little else to do.",
    example: example("44556", 1, ["fours", "fives", "small-straight"], 27),
    move: (hand) => {
      const pairs = hand.faces.filter((face) => hand.count(face) === 2);
      return pairs.length === 2 && hand.isOpen("full-house") && hand.holdAll(...pairs);
    },
  },
  {
    id: "live-die",
    title: "Keep a die that you can score",
    text: "Once Large Straight is used, hold your highest die whose own category is open.",
    why: "One die that you can score is a better start than two that you cannot.",
    example: example("12356", 2, ["small-straight", "large-straight"]),
    move: (hand) => !hand.isOpen("large-straight") && hand.holdAll(hand.openFaces(1)[0]),
  },
  {
    id: "middle",
    title: "Build toward a straight",
    text: "While a straight is open, hold one each of 2 to 5; once Small Straight is used, keep a 1 or 6 beside any three.",
    why: "Every Large Straight has all four middle faces, and no straight needs both a 1 and a 6.",
    example: example("12456", 2),
    move: (hand) =>
      hand.isOpen("small-straight", "large-straight") &&
      ((!hand.isOpen("small-straight") && hand.holdRun(4, [2, 3, 4, 5, 6], [1, 2, 3, 4, 5])) ||
        hand.holdRun(1, [2, 3, 4, 5])),
  },
  {
    id: "any-pair",
    title: "Keep your commonest face",
    text: "While Full House or Three, Four or Five of a Kind is open, hold your commonest face if it shows at least twice.",
    why: "These pay the same whatever the face, so low dice are as good as high ones.",
    example: example("11346", 2, allBut("three-of-a-kind", "four-of-a-kind"), 63),
    needs: ["four-in-a-row", "live-die", "middle"],
    move: (hand) =>
      hand.isOpen("full-house", ...KINDS) &&
      hand.count(hand.faces[0]!) >= 2 &&
      hand.holdAll(hand.faces[0]),
  },
  {
    id: "start-again",
    title: "Roll what does not help",
    text: "Roll all five, but keep any 5s and 6s while Chance is open.",
    why: "A die that serves no open category only takes the place of one that might.",
    example: example("11356", 2, allBut("fours"), 51),
    move: (hand) => (hand.isOpen("chance") && hand.holdAll(5, 6)) || { hold: [] },
  },
];
