import fc from "fast-check";
import { expect, test } from "vitest";
import { CLEAN, clean, read, RULES, SCORE } from "../test/sample.js";
import {
  CATEGORIES,
  followsSeed,
  makeRecord,
  parseRecord,
  parseSeed,
  PokerDice,
  replayRecord,
  seededDice,
} from "./index.js";

test("a record replays to its dice, holds and score, and writes back the same", () => {
  const game = replayRecord(clean);
  expect([game.getScore(), game.getNumRounds(), game.getNumRolls()]).toEqual([SCORE, 2, 1]);
  game.rollDice();
  const [a, b, c] = [1, 2, 3].map((k) => seededDice("walnut")(3, 2, k));
  expect(game.getDice().map((die) => die.getValue())).toEqual([a, 4, 4, b, c]);
  expect(makeRecord(clean)).toBe(CLEAN);
});

test("headers are written plainly unless they need quotes", () => {
  expect(makeRecord({ seed: 'a "big" one', hinted: true, rounds: [] })).toBe(
    `Poker Dice 1\nseed: a "big" one\nhinted: yes\n${RULES}\n`,
  );
});

test("a header cannot carry a raw escape sequence into a file", () => {
  expect(makeRecord({ seed: "a\x1b[2j\x9b", rounds: [] })).toContain(
    'seed: "a\\u001b[2j\\u009b"\n',
  );
});

test("a later header is ignored unless its value fits, since older files were free to use it", () => {
  const headers =
    'game-id: my "first"\ncorrected: twice\nguest: Ann\nguest: "Bo\nundone: bdgjkmnp qrtvwxyz\nstamps: bbqrtvwx\nfinished: Friday\nsummary: {"saved":1212121212121,"rolls":6} 123456\n';
  expect(read(`ruleset: house rules\n${headers}${CLEAN}`).record).toEqual(clean);
});

test("a game under other rules is refused as such, before its rounds are judged", () => {
  expect(parseRecord("Poker Dice 1\nRuleset: 0123ABCD\n11223 = three pair")).toEqual({
    ok: false,
    reason: "other-rules",
    line: 2,
    message:
      "line 2: this game was played under other rules (0123abcd); open it in a build that has them",
  });
});

test("replaying an illegal record throws", () => {
  expect(() => replayRecord({ rounds: [{ rolls: [], category: "ones" }] })).toThrow(
    "Ones is scored without a roll",
  );
});

test("followsSeed tells the seed's dice from typed ones, wherever the dice lie", () => {
  const follows = (text) => followsSeed(read(text).record);
  expect(follows("seed: walnut\n[444]64 / 1 4 4 4 4")).toBe(true);
  expect(follows("seed: walnut\n[444]64 / 2 4 4 4 4")).toBe(false);
  expect(follows("seed: walnut\n44464 = fours\n66666")).toBe(false);
  expect(follows("44464")).toBe(false);
});

const text = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'# "\\\n\t:=\x1b\u2028'),
    fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
  ),
  minLength: 1,
});
const games = fc
  .record(
    {
      seed: text.map((typed) => parseSeed(typed).seed ?? "blank"),
      date: text,
      hinted: fc.constant(true),
      repeated: fc.constant(true),
      id: fc.uuid(),
      corrected: fc.integer({ min: 1, max: PokerDice.NUM_ROUNDS }),
      guest: fc.constantFrom("file", "link"),
      finished: fc.integer({ min: 0, max: 1e13 - 1 }),
      order: fc.shuffledSubarray([...CATEGORIES]),
      holds: fc.array(fc.array(fc.nat(30), { minLength: 1, maxLength: 3 }), {
        minLength: PokerDice.NUM_ROUNDS,
        maxLength: PokerDice.NUM_ROUNDS,
      }),
      midRound: fc.boolean(),
    },
    { requiredKeys: ["seed", "order", "holds", "midRound"], noNullPrototype: true },
  )
  .map(({ order, holds, midRound, ...headers }) => {
    const game = new PokerDice(seededDice(headers.seed));
    const rounds = order.map((category, round) => {
      const rolls = holds[round].map((mask) => {
        game.rollDice();
        game.getDice().forEach((die, position) => die.setHeld(Boolean((mask >> position) & 1)));
        return {
          dice: game.getDice().map((die) => die.getValue()),
          held: game.getDice().map((die) => die.isHeld()),
        };
      });
      game.checkCategory(category);
      return midRound && round === order.length - 1 ? { rolls } : { rolls, category };
    });
    return { ...headers, rounds };
  });

test("every game round-trips, as text and as bytes", () => {
  const property = fc.property(games, (record) => {
    expect(parseRecord(makeRecord(record))).toEqual({ ok: true, record });
    expect(parseRecord(Buffer.from(makeRecord(record)))).toEqual({ ok: true, record });
    expect(followsSeed(record)).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test("mangled text gives a legal game or a line and a cause", () => {
  const edits = fc.array(
    fc.tuple(fc.nat(CLEAN.length), fc.nat(4), fc.oneof(text, fc.constantFrom(..."[]/=1670", ""))),
    { maxLength: 4 },
  );
  const mangled = edits.map((list) =>
    list.reduce((file, [at, cut, put]) => file.slice(0, at) + put + file.slice(at + cut), CLEAN),
  );
  const property = fc.property(fc.oneof(mangled, fc.uint8Array()), (input) => {
    const result = parseRecord(input);
    if (result.ok) expect(parseRecord(makeRecord(result.record))).toEqual(result);
    else expect(result.message).toMatch(/^line \d+: ./);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});
