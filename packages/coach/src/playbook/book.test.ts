import { PokerDice } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { at, coach, name, only } from "../../test/positions.js";
import { byTheBook, PLAYBOOK } from "../index.js";
import { newcomer, nextToLearn } from "../teaching.js";
import { askRule } from "./pupil.js";

test("the Playbook is short, and has its rules for rolls left first", () => {
  expect(PLAYBOOK.length).toBeLessThanOrEqual(18);
  expect(new Set(PLAYBOOK.map(({ id }) => id)).size).toBe(PLAYBOOK.length);
  expect(PLAYBOOK.map(({ when }) => when).join(" ")).toMatch(/^(rolling )+(scoring ?)+$/);
});

test.each(PLAYBOOK)("$id is one short sentence, and gives its example's move", (rule) => {
  expect(rule.text).toMatch(/^[^.]+\.$/);
  expect(rule.text.split(" ").length).toBeLessThanOrEqual(25);
  expect(byTheBook(rule.example).rule).toBe(rule.id);
  expect(rule.example.rollsLeft > 0).toBe(rule.when === "rolling");
});

const EARNED = { used: ["twos", "threes", "fives", "sixes"], singles: 64 };
const short = (by, ...open) => ({ ...only(...open), singles: PokerDice.BONUS_THRESHOLD - by });
const LOST = { used: ["ones", "twos", "threes", "fours", "sixes"], singles: 21 };

test.each([
  ["the higher of two open pairs", at("22551", 2), "hold 55"],
  ["the higher four with a gap", at("12456", 2, { used: ["small-straight"] }), "hold 2456"],
  ["an open pair before a gap", at("12455", 2, { used: ["small-straight"] }), "hold 55"],
  ["three high dice before a Full House", at("22444", 1), "hold 444"],
  ["three alike for an undecided bonus", at("55512", 0), "fives"],
  ["Three of a Kind once the bonus is earned", at("44412", 0, EARNED), "three-of-a-kind"],
  ["Four of a Kind once the bonus is earned", at("44441", 0, EARNED), "four-of-a-kind"],
  ["Four of a Kind once the bonus is out of reach", at("55552", 0, LOST), "four-of-a-kind"],
  ["three alike before a dump", at("44412", 0, { ...EARNED, ...only("ones", "fours") }), "fours"],
  [
    "a zero before the last Single falls short",
    at("55135", 0, short(5, "threes", "large-straight")),
    "large-straight",
  ],
  [
    "Chance before a dump that loses the bonus",
    at("52632", 0, short(1, "ones", "chance")),
    "chance",
  ],
  [
    "the last Single if three dice would not do",
    at("55135", 0, short(10, "threes", "large-straight")),
    "threes",
  ],
  ["the last Single if nothing else is open", at("55135", 0, short(5, "threes")), "threes"],
  ["the lower of two low pairs", at("22336", 0), "twos"],
  ["the lower Single in a tie", at("12246", 0, only("twos", "fours")), "twos"],
  ["to score what it would hold whole", at("55666", 2, only("chance")), "chance"],
  ["to score five alike", at("33333", 2, only("threes", "large-straight")), "threes"],
])("the book chooses %s", (_, position, choice) => {
  expect(name(byTheBook(position).choice)).toBe(choice);
});

test("an impossible position is refused", () => {
  expect(() => byTheBook(at("11666", 2, only()))).toThrow("The card is full");
});

test("the book's move is legal wherever a careless player takes the game", () => {
  let turn = 0;
  const wanderer = (position) => {
    const options = coach.rank(position);
    expect(options.map(name)).toContain(name(byTheBook(position).choice));
    return options[(turn += 7) % options.length];
  };
  coach.measure(wanderer, { games: 100 });
  expect(turn / 7).toBeGreaterThan(100 * PokerDice.NUM_ROUNDS);
}, 60_000);

test("a rule waits for those that it needs, and some rule is always next", () => {
  expect(nextToLearn(["live-pair", "middle", "three-alike"])).toBe("middle");
  expect(nextToLearn(["give-up-five", "ones", "three-in-single"])).toBe("three-in-single");
  expect(nextToLearn(["live-pair", "stop"])).toBe("live-pair");
  let broken = PLAYBOOK.map(({ id }) => id).reverse();
  for (let next; (next = nextToLearn(broken));) broken = broken.filter((id) => id !== next);
  expect(broken).toEqual([]);
});

describe("asked alone, a rule", () => {
  test("gives its own choice where an earlier rule has another", () => {
    expect(byTheBook(at("23455", 2)).rule).toBe("four-in-a-row");
    expect(askRule("live-pair", at("23455", 2))).toEqual({ hold: [5, 5] });
  });

  test.each([
    ["its condition fails", "three-alike", at("23455", 2)],
    ["no roll is left for it", "live-pair", at("23455", 0)],
    ["it is a last resort, and a rule above applies", "start-again", at("23455", 2)],
  ])("has no choice where %s", (_, rule, position) => {
    expect(askRule(rule, position)).toBeUndefined();
  });
});

test.each([
  [at("22551", 2), "hold 55"],
  [at("12346", 0, only("ones", "sixes")), "sixes"],
  [at("22222", 2, only("twos", "ones")), "twos"],
])("the newcomer holds the commonest face, then takes the most points (%#)", (position, choice) => {
  expect(name(newcomer(position))).toBe(choice);
});
