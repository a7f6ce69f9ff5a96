import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read, RULES } from "../test/sample.js";
import { CATEGORIES, categoryLabel, parseCategory } from "./index.js";

const FIRST = "11[666] / 25666 = sixes";
const SECOND = "[1234]6 / 12345 = large-straight";
const lines = (text) => text.trim().split(/\n */);
const bytes = (text, encoding = "latin1") => Buffer.from(`${text}\n${RULES}`, encoding);

test.each([
  ...lines(`
    11(666) / 25666 = sixes
    11{666} / 25666 = sixes
    ⚀⚀[⚅⚅⚅] / ⚁⚄⚅⚅⚅ = sixes
    １１［６６６］／２５６６６＝ｓｉｘｅｓ
    ١١[٦٦٦] / ٢٥٦٦٦ = sixes
    1️⃣1️⃣[6️⃣6️⃣6️⃣] / 25666 = sixes
    1-1-[6-6-6] / 2-5-6-6-6 = sixes
    1–1–[6–6–6] — 2–5–6–6–6 — sixes
    1.1.[6.6.6] / 2.5.6.6.6 = sixes
    1;1;[6;6;6] / 2;5;6;6;6 = sixes
    1, 1, (6), (6), (6); 2, 5, 6, 6, 6; sixes
    11[666] -> 25666 => sixes
    11[666] → 25666 → sixes
    11[666], then 25666: sixes
    11[666], 25666, sixes
    11[666] 25666 sixes
    1 1 [6 6 6]   2 5 6 6 6   Sixes   18
    • 11[666] / 25666 = sixes.
    - 1. 11[666] / 25666 = sixes!
    > 11[666] / 25666 (sixes)
    (1) 11[666] / 25666 = 6's
    1 11[666] / 25666 6s
    1 - 1 1 [6 6 6] / 2 5 6 6 6 = sixes (18)
    1st: 11[666] / 25666 = sixes, 18 points
    1st round 11[666] / 25666 sixes for 18
    R1: 11[666] / 25666 = sixes = 18
    Turn 1 - 11[666] / 25666 sixes = 18
    Round #1: 11[666] / 25666 = sixes # at last
    | 1 | 11[666] | 25666 | | sixes | 18 |
    "1","11[666]","25666","","sixes"
    Sixes: 11[666] / 25666
    1. 6s 11[666] / 25666 = 18
  `),
  "1\t1 1 [6 6 6]\t2 5 6 6 6\t\tsixes\t18",
  `\u200e${FIRST}\u200b`,
  `Friday # at home\u2028${FIRST}`,
  `Yahtzee 2026\nround,dice,category\n,,\n${FIRST}\n-----`,
  `Full House Club, game 3\nphone: 555-123-4567\ntime: 12:34:56\n${FIRST}`,
  `note: I rolled 6 6 6 6 6!\n${FIRST}\nBonus: 0\nTotal: 18`,
])("%j reads like the clean round", (typed) => {
  const { record } = read(`${FIRST}\n${SECOND}`);
  expect(read(`${typed}\n${SECOND}`)).toEqual({ ok: true, record });
});

test.each(CATEGORIES)("with no =, the last die is not taken for a part of %s", (category) => {
  for (const face of "123456") {
    expect(read(`1 1 2 2 ${face} ${categoryLabel(category)}`)).toEqual(
      read(`1122${face} = ${category}`),
    );
  }
});

describe.each(["", "Poker Dice 1\n", "date: Friday\n"])("below %j", (head) => {
  test.each(
    lines(`
      Round one: 11(666) / 25666 = sixes
      First: 1-1-6-6-6
      Ann: 11666
      Ann: 1166 = sixes
      Sixs: 11666
      Sixes: 18
      sixes 18
      Game #1: 11666 = sixes
      #1: 11666 = sixes
      I rolled 1, 1, 6, 6 and 6
      1x1x6x6x6
      one one six six six
      three sixes and two ones
      3x6 2x1 sixes
      1 1 6* 6* 6* sixes
      1 2 3 6² = sixes
      ①①⑥⑥⑥
      १ १ ६ ६ ६
      <p>11666 sixes</p>
      Round 1: 116
    `),
  )("%j is refused by its number, not skipped", (line) => {
    expect(read(`${head}${line}\n${SECOND}`)).toMatchObject({ ok: false, line: head ? 2 : 1 });
  });
});

test("however a first round is typed, it is read rightly or refused", () => {
  const one = (...choices) => fc.constantFrom(...choices);
  const typed = fc.record({
    dice: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 }),
    start: one(
      "",
      "1. ",
      "1 ",
      "Ann: ",
      "first ",
      "* ",
      "a) ",
      "Roll 1: ",
      "#1 ",
      "No. 1 ",
      "19:30 ",
    ),
    gap: one("", " ", "-", ".", ":", "/", ", ", "_", "+", " & ", " and ", "\t", "|", "·"),
    end: one(" = chance", " chance", ": Chance", " -> ch", " (chance)", " chanse", " = Zufall"),
    above: one("", "Poker Dice 1\n", "seed: walnut\n", "Friday\n"),
  });
  const property = fc.property(typed, ({ dice, start, gap, end, above }) => {
    const result = read(`${above}${start}${dice.join(gap)}${end}\n${SECOND}`);
    if (result.ok)
      expect(result.record.rounds[0]).toMatchObject({ rolls: [{ dice }], category: "chance" });
    else expect(result.line).toBe(above ? 2 : 1);
  });
  fc.assert(property, { seed: 4, numRuns: 3000 });
});

test.each(
  Object.entries({
    ones: "aces,1s,1's",
    sixes: "6s,6’s",
    "three-of-a-kind": "3K,3oak,3 kind,3x,trips",
    "four-of-a-kind": "4k,four kind,quads",
    "full-house": "FH,F. House",
    "small-straight": "SS,sm straight,Sm. Str.,short straight",
    "large-straight": "LS,lg straight,long straight",
    "five-of-a-kind": "5K,Yahtzee",
    chance: "ch",
  }),
)("%s is also %s", (category, names) => {
  for (const name of names.split(",")) expect(parseCategory(name)).toBe(category);
});

test.each(["6", "s", "three", "kind", "str", "chance?", "constructor"])(
  "%j is no category",
  (name) => expect(parseCategory(name)).toBeUndefined(),
);

test("a round with a character that is not UTF-8 is refused, and not skipped", () => {
  expect(read(bytes("\x95 12345 = ls\n11666 6s")).message).toContain("line 1: cannot read");
});

describe("a seed", () => {
  const stray = (text) => Buffer.concat([bytes(text, "utf8"), Buffer.from("# \xe9", "latin1")]);

  test.each([
    ["it is ASCII", stray("seed: walnut # café"), "walnut"],
    ["a BOM names the encoding", stray("\ufeffseed: café"), "café"],
    ["another line has a stray byte", stray("seed: café"), "café"],
    ["a phone has put unseen marks around it", "\u200eseed: \u200ewalnut\u200b", "walnut"],
  ])("is read when %s", (_, file, seed) => expect(read(file).record.seed).toBe(seed));
});
