import { allBut, example, KINDS, type Line } from "./rule.js";

/** The rules for when rolls are left, in order. The last always gives a move. */
export const ROLLING: readonly Line[] = [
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
    title: "Take a low Full House",
    text: "Take Full House at once, unless its three alike are 4s, 5s or 6s whose Single is open.",
    why: "Three high dice are worth more as a start on the bonus or Four of a Kind.",
    example: example("22255", 1),
    move: (hand) => !hand.live(3).some((face) => face >= 4) && hand.take("full-house"),
  },
  {
    id: "four-in-a-row",
    title: "Keep four in a row",
    text: "For Large Straight, hold four in a row; with Small Straight used and no pair for an open Single, four with one gap will do.",
    why: "One die can finish it, and while Small Straight is open you have that to fall back on.",
    example: example("23455", 2),
    move: (hand) =>
      hand.isOpen("large-straight") &&
      !hand.points("large-straight") &&
      (hand.holdRun(4, [3, 4, 5, 6], [2, 3, 4, 5], [1, 2, 3, 4]) ||
        (!hand.isOpen("small-straight") &&
          hand.live(2).length === 0 &&
          hand.holdRun(4, [2, 3, 4, 5, 6], [1, 2, 3, 4, 5]))),
  },
  {
    id: "three-alike",
    title: "Build on three alike",
    text: "With three or more alike, hold them all and roll on, if their Single or any Kind is open.",
    why: "What they score is safe while you hold them, so the other dice roll for free.",
    example: example("25444", 2),
    move: (hand) => {
      const face = hand.faces[0]!;
      return (
        hand.count(face) >= 3 &&
        (hand.isOpen(...KINDS) || hand.live(3).length > 0) &&
        hand.holdAll(face)
      );
    },
  },
  {
    id: "live-pair",
    title: "Keep the highest pair you need",
    text: "Hold your highest pair whose Single is open, and roll the other three.",
    why: "It can grow into a Kind or into the bonus, and has somewhere to go if it does not.",
    example: example("13366", 2, ["sixes", "full-house"], 18),
    move: (hand) => hand.holdAll(hand.live(2).find((face) => hand.count(face) === 2)),
  },
  {
    id: "two-pairs",
    title: "Keep two spare pairs",
    text: "Hold two pairs for Full House when neither pair's Single is open.",
    why: "The fifth die has two faces to hit, and those pairs have little else to do.",
    example: example("44556", 1, ["fours", "fives", "small-straight"], 27),
    move: (hand) => {
      const pairs = hand.faces.filter((face) => hand.count(face) === 2);
      return (
        pairs.length === 2 &&
        hand.isOpen("full-house") &&
        hand.live(2).length === 0 &&
        hand.holdAll(...pairs)
      );
    },
  },
  {
    id: "live-die",
    title: "Start on an open Single",
    text: "With Large Straight used and no pair for an open Single, hold your highest die whose Single is open.",
    why: "One die that you can score is a better start than two that you cannot.",
    example: example(
      "12446",
      2,
      ["twos", "fours", "four-of-a-kind", "small-straight", "large-straight"],
      20,
    ),
    move: (hand) =>
      !hand.isOpen("large-straight") && hand.live(2).length === 0 && hand.holdAll(hand.live(1)[0]),
  },
  {
    id: "middle",
    title: "Keep the middle for a straight",
    text: "With either straight open and no pair for an open Single, hold one each of any 2, 3, 4 and 5 that you have.",
    why: "Every Large Straight needs all four of these, and no straight needs both a 1 and a 6.",
    example: example("13466", 2, ["sixes", "three-of-a-kind", "four-of-a-kind"], 18),
    move: (hand) =>
      hand.isOpen("small-straight", "large-straight") &&
      hand.live(2).length === 0 &&
      hand.holdRun(1, [2, 3, 4, 5]),
  },
  {
    id: "any-pair",
    title: "Keep any pair for a Kind",
    text: "While Full House or any Kind is open, hold your commonest face if it shows at least twice.",
    why: "These pay the same whatever the face, so low dice are as good as high ones.",
    example: example("11346", 2, allBut("three-of-a-kind", "four-of-a-kind"), 63),
    move: (hand) =>
      hand.isOpen("full-house", ...KINDS) &&
      hand.count(hand.faces[0]!) >= 2 &&
      hand.holdAll(hand.faces[0]),
  },
  {
    id: "start-again",
    title: "Roll what does not help",
    text: "If no rule above applies, roll all five, but keep any 5s and 6s while Chance is open.",
    why: "A die that serves no open category only takes the place of one that might.",
    example: example("12356", 2, allBut("chance"), 63),
    move: (hand) => (hand.isOpen("chance") && hand.holdAll(5, 6)) || { hold: [] },
  },
];
