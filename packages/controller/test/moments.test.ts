import { PokerDice, SINGLES } from "@poker-dice/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sitDown } from "./player.js";

/** A game of own dice, with each of these hands scored, and then a last one on the table. */
async function withHands(scored, hand) {
  const player = await sitDown({ ownDice: true });
  const roll = (faces) => player.send({ type: "roll", faces: [...faces].map(Number) });
  for (const [category, faces] of Object.entries(scored)) {
    await roll(faces);
    await player.score(category);
  }
  if (hand) await roll(hand);
  return player;
}

describe("a big hand", () => {
  test.each([
    ["22333", [], "Full House!", "22333"],
    ["41232", [], "Small Straight!", "4132"],
    ["12346", [], "Small Straight!", "1234"],
    ["23456", [], "Large Straight!", "23456"],
    ["23456", ["large-straight"], "Small Straight!", "3456"],
    ["55155", [], "Four of a Kind!", "5555"],
    ["55155", ["four-of-a-kind"], undefined, ""],
    ["66666", ["five-of-a-kind"], "Five of a Kind!", "66666"],
    ["66612", [], undefined, ""],
  ])("%s with %j used is called %s", async (hand, used, name, makers) => {
    const { view } = await withHands(Object.fromEntries(used.map((id) => [id, "11246"])), hand);
    const named = view.dice.flatMap(({ face, named }) => (named ? face : []));
    expect([view.bigHand?.name, view.cheer, named.join("")]).toEqual([name, name, makers]);
  });

  test("is news only when a roll makes it, and Five of a Kind invites no roll while it is open", async () => {
    const player = await withHands({}, "44464");
    await player.send({ type: "hold", positions: [0, 1, 2, 4] });
    await player.send({ type: "roll", faces: [2] });
    expect(player.view).toMatchObject({ cheer: undefined, bigHand: { isNew: false } });
    await player.send({ type: "undo" });
    await player.send({ type: "roll", faces: [4] });
    expect(player.view).toMatchObject({ status: "Choose a category.", bigHand: { isNew: true } });
    expect((await withHands({ "five-of-a-kind": "11246" }, "44444")).view.status).toContain(
      "roll again",
    );
  });
});

describe("the bonus", () => {
  test("has a pace that agrees with the best and the usual that is still to come", async () => {
    const counts = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1, maxLength: 6 });
    const order = fc.shuffledSubarray([1, 2, 3, 4, 5, 6], { minLength: 6 });
    const paces = new Set();
    const handOf = (face, alike) => `${face}`.repeat(alike).padEnd(5, `${(face % 6) + 1}`);
    const check = fc.asyncProperty(counts, order, async (alike, faces) => {
      const scored = alike.map((count, at) => [SINGLES[faces[at] - 1], handOf(faces[at], count)]);
      /** The game with every other Single filled with so many of its face. */
      const finish = (count) => {
        const game = new PokerDice();
        faces.forEach((face, at) => {
          game.setDice([...handOf(face, alike[at] ?? count)].map(Number));
          game.checkSingles(face);
        });
        return game;
      };
      const lead = finish(3).getSinglesScore() - PokerDice.BONUS_THRESHOLD;
      const { pace } = (await withHands(Object.fromEntries(scored))).view.card.bonus;
      paces.add(pace.replace(/\d+ /, ""));
      if (finish(0).getBonusScore() > 0) expect(pace).toBe("earned");
      else if (finish(5).getBonusScore() === 0) expect(pace).toBe("out of reach");
      else
        expect(pace).toBe(
          ["on track", `${lead} to spare`, `${-lead} to catch up`].at(Math.sign(lead)),
        );
    });
    const examples = [
      [
        [5, 5, 2],
        [6, 5, 4, 3, 2, 1],
      ],
      [[3], [1, 2, 3, 4, 5, 6]],
    ];
    await fc.assert(check, { seed: 1, numRuns: 40, examples });
    expect(paces.size).toBe(5);
  });

  test.each([
    ["11234", "1 to catch up"],
    ["11123", "on track"],
    ["11112", "1 to spare"],
  ])("after %s in Ones is %s", async (ones, pace) => {
    const { bonus } = (await withHands({ ones })).view.card;
    expect([bonus.pace, bonus.isAhead]).toEqual([pace, pace !== "1 to catch up"]);
  });

  test("is said to be out of reach once, by the scoring that put it there", async () => {
    const player = await withHands({ sixes: "11123", fives: "11123" });
    expect(player.view.status).toContain("Scored 0 in Fives. The bonus is out of reach.");
    const later = await withHands({ sixes: "11123", fives: "11123", fours: "11123" });
    expect([later.view.cheer, later.view.status.includes("bonus")]).toEqual([undefined, false]);
  });
});
