import { describe, expect, test } from "vitest";
import { CLEAN, clean, read, ROUNDS, SCORE } from "../test/sample.js";
import { CATEGORIES, PokerDice, replayRecord } from "./index.js";

const inRounds = (change) => CLEAN.replace(ROUNDS, change(ROUNDS));

describe("reads the same as the clean file", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  test.each(
    Object.entries({
      "UTF-8 with a BOM": Buffer.from(`\ufeff${CLEAN}# 100%25 🎲 5%`),
      "UTF-16LE": utf16(`\ufeff${CLEAN}`),
      "UTF-16BE": utf16(`\ufeff${CLEAN}`).swap16(),
      "a Latin-1 title": Buffer.from(`Café\n${CLEAN}`, "latin1"),
      "indented lines": CLEAN.replaceAll("\n", "\n  ").replace("seed:", "seed :"),
      "a bare # after a header": CLEAN.replace("25\n", "25  #\nhinted: # not yet\n"),
      "Round1 :": inRounds((text) => text.replace(/^(\d)\./gm, "Round$1 :")),
      CRLF: CLEAN.replaceAll("\n", "\r\n"),
      CR: CLEAN.replaceAll("\n", "\r"),
      tabs: CLEAN.replaceAll(" ", "\t"),
      "no-break spaces": Buffer.from(CLEAN.replaceAll(" ", "\u00a0")),
      capitals: CLEAN.toUpperCase(),
      "a title": `Game night, table 3412\n=== 25/12/2026 ===\n\n${CLEAN}`,
      "a title and no version": CLEAN.replace(
        "Poker Dice 1",
        "Poker Dice 2026\nGame 3, 25.12.2026 at 19:30",
      ),
      comments: `# mine\n${CLEAN.replaceAll("\n", " # 1 2 3 4 5 = chance\n\n")}`,
      "unknown headers": CLEAN.replace(
        "date",
        "zip: 12345\nnote: I rolled 6 6 6 6 6!\nhinted: no\nrepeated:\ndate",
      ),
      "a quoted seed": CLEAN.replace("walnut", '"walnut" # quoted'),
      "packed dice": inRounds((text) => text.replaceAll(" ", "")),
      commas: inRounds((text) => text.replace(/(?<=[\d\]]) (?=[\d[])/g, ",")),
      "1)": inRounds((text) => text.replaceAll(".", ")")),
      "Round 1:": inRounds((text) => text.replace(/^(\d)\./gm, "Round $1:")),
      "no round numbers": inRounds((text) => text.replace(/^\d\. /gm, "")),
      labels: CLEAN.replace("large-straight", "Large Straight"),
      underscores: CLEAN.replace("large-straight", "large_straight"),
    }),
  )("%s", (_, input) => expect(read(input)).toStrictEqual({ ok: true, record: clean }));
});

test.each([
  "Game 3",
  "Table 12. 3 players",
  "1. Friday",
  "25/12/26",
  "1.2.26",
  "2026-12-25 9:30",
  "Games 1 2 at 19:30",
  "=== Friday ===",
  "= Friday =",
  "Not Poker Dice 2",
])("%j is a title, even with no version line below it", (title) => {
  expect(read(`${title}\n${ROUNDS}`).record).toEqual({ rounds: clean.rounds });
});

test.each(["10. 1 2", "1.[1", "l. 1 2 3 4", "l 2=", "l [2] =", "l =ones", "l = ones"])(
  "%j is a mistyped round, not a title",
  (line) => expect(read(`${line}\n12345`)).toMatchObject({ ok: false, line: 1 }),
);

test.each(["x 1, 2, 3, 4, 5", "x 12345=", "x 12345 /", "x 1[2", "x 1]2"])(
  "%j has moves, so it is no title even above the version line",
  (line) => expect(read(`${line}\n${CLEAN}`)).toMatchObject({ ok: false, line: 1 }),
);

test.each(["Room 12345 upstairs", "Club[1]", "Round 1[a]", "[a]1 [1]a"])(
  "%j has none, so it may stand there",
  (title) => expect(read(`${title}\n${CLEAN}`).record).toEqual(clean),
);

test.each(["pokerdice2", "Poker - Dice v2", "poker_dice 1.10 # new"])(
  "%j is a newer version's line",
  (line) => expect(read(`${line}\n${ROUNDS}`).reason).toBe("newer-version"),
);

test("every header is optional", () => {
  expect(read(ROUNDS).record).toStrictEqual({ rounds: clean.rounds });
  expect(replayRecord({ rounds: clean.rounds }).getScore()).toBe(SCORE);
  expect(read("seed: lucky #7\nhinted: TRUE").record).toEqual({
    seed: "lucky #7",
    hinted: true,
    rounds: [],
  });
});

const FULL = CATEGORIES.map((category) => `12345 = ${category}\n`).join("");
const EXAMPLE = 'a round looks like "1 1 [6 6 6] / 2 5 6 6 6 = sixes"';

test.each(
  [
    ["1. 1 2 3 4 7 = chance", "line 1: roll 1 has a face of 7, but a die shows 1 to 6"],
    ["\n1. 12345 / 1 2 3 4 = chance", "line 2: roll 2 needs 5 dice, but has 4"],
    ["1 1 2 3 4 5", "line 1: roll 1 needs 5 dice, but has 6"],
    ["1. 1 2", "line 1: roll 1 needs 5 dice, but has 2"],
    ["12345/12345/12345/12345", "line 1: a round has at most 3 rolls"],
    ["12345=chance\r\n12345=Chance", "line 2: Chance is used twice"],
    ["11[666] / 1 2 3 6 6", "line 1: a held 6 is missing from roll 2"],
    ["[12345] / 12345", "line 1: every die is held, so there is nothing to roll"],
    [
      `${FULL}12345`,
      `line ${PokerDice.NUM_ROUNDS + 1}: a game has only ${PokerDice.NUM_ROUNDS} rounds`,
    ],
    ["12345\n12345 = ones", "line 2: the round before this one has no category"],
    [
      "1. 12345 = ones\n13. 12345 = twos",
      'line 2: expected round 2, but this line is numbered "13."',
    ],
    ["12345 = sixs", 'line 1: "sixs" is not a category'],
    ["12345 = ones = twos", 'line 1: "ones = twos" is not a category'],
    [`12345 = ${"x".repeat(25)}`, `line 1: "${"x".repeat(21)}..." is not a category`],
    [`12345 = ${"x".repeat(24)}`, `line 1: "${"x".repeat(24)}" is not a category`],
    ["12345 = ", 'line 1: no category follows "="'],
    ["12345 chanse", 'line 1: "chanse" is not a category'],
    ["11666 = sixes 24", "line 1: Sixes comes to 18, not 24"],
    ["11666 = sixes\nTotal: 63", "line 2: the total comes to 18, not 63"],
    ["11666 = sixes\nBonus 35", "line 2: the bonus comes to 0, not 35"],
    ["11666 | 2566 | sixes", "line 1: roll 2 needs 5 dice, but has 4"],
    ["1166 | 256666 | sixes", "line 1: roll 1 needs 5 dice, but has 4"],
    [
      "#1 11666 = sixes\n12345",
      "line 1: cannot tell whether this is a comment or a round; drop the #, or put a space after it",
    ],
    ["Seed walnut\n12345", 'line 1: write the seed as "seed: walnut"'],
    ["12345 ".repeat(40), "line 1: this line is too long to be a round"],
    [
      "Shopping list\nmilk\nDate: Friday",
      "line 1: this is not a Poker Dice game: it has no rounds",
    ],
    ["{\\rtf1\\ansi 11666 = sixes}", "line 1: the file is rich text (RTF); save it as plain text"],
    ["1 [2 3 4 5", "line 1: a bracket in roll 1 is not closed"],
    ["1 2] 3 4 5", "line 1: the brackets in roll 1 do not pair up"],
    ["l. 1 2 3 4 5 = ones\n12345", `line 1: cannot read "l. 1 2 3 4 5" as dice; ${EXAMPLE}`],
    ["I I b b b = sixes\n12345", `line 1: cannot read "I I b b b" as dice; ${EXAMPLE}`],
    ["l. 12345 = ones\nPoker Dice 1", `line 1: cannot read "l. 12345" as dice; ${EXAMPLE}`],
    ["Poker Dice 1\nfirst round", `line 2: cannot read "first round" as dice; ${EXAMPLE}`],
    ["12345 = ones\noops", `line 2: cannot read "oops" as dice; ${EXAMPLE}`],
    [
      "Ann: 1 2 3 4 5 = ones\n12345",
      'line 1: cannot tell whether "ann:" starts a header or a round',
    ],
    [
      "l. 1 2 3 4 5: ones\n12345",
      'line 1: cannot tell whether "l. 1 2 3 4 5:" starts a header or a round',
    ],
    [
      "12345 = ones\nseed: late",
      'line 2: "seed:" is not a round; headers go above the rounds, and comments after #',
    ],
    ["seed: a\nSeed: b", "line 2: seed is given twice"],
    [`seed: ${"x".repeat(65)}`, "line 1: a seed is 1 to 64 characters, not 65"],
    ['seed: "open', 'line 1: cannot read the quoted value ""open"'],
    ["hinted: not yes", 'line 1: hinted is yes or no, not "not yes"'],
    ["hinted: yes no", 'line 1: hinted is yes or no, not "yes no"'],
    ["Poker Dice 0", "line 1: there is no format 0"],
    ["Dear diary\nmood: fine", "line 1: this is not a Poker Dice game: it has no rounds"],
    [" \n", "line 1: the file is empty"],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0]), "line 1: the file is binary, not text"],
    [CLEAN.padEnd(64 * 1024 + 1), "line 1: the file is over 64 KiB, too large to be a game"],
  ].map(([input, message]) => [message, input]),
)("refuses with %s", (message, input) => {
  expect(read(input)).toEqual({
    ok: false,
    reason: "invalid",
    line: parseInt(message.slice(5)),
    message,
  });
});

test("a file of exactly 64 KiB is read", () => {
  expect(read(CLEAN.padEnd(64 * 1024)).record).toEqual(clean);
});

test("a newer format says so, whatever follows", () => {
  expect(read("Title\nPoker Dice 12\n???")).toEqual({
    ok: false,
    reason: "newer-version",
    line: 2,
    message: "line 2: format 12 is newer than this release reads; update Poker Dice",
  });
});

test.each([...' 1[,=#"\\a\n', "1 ", "= ", "=a", " #", "1.", "a:"])(
  "60,000 characters of %j do not hang the parser",
  (unit) => {
    for (const start of ["", "x", "seed: x", 'seed: "', "poker", "round", "1.", "a: 1"]) {
      expect(read(`${start}${unit.repeat(60_000 / unit.length)}!=\n=`).ok).toBe(false);
    }
  },
  30_000,
);
