import { CATEGORIES, PokerDice, SINGLES } from "@poker-dice/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { commandForKey } from "../src/index.js";
import { clockAt, coach, sitDown, withLowScore } from "./player.js";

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
      else expect(pace).toBe(["on pace", `${lead} ahead`, `${-lead} behind`].at(Math.sign(lead)));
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

  test("is said to be out of reach once, by the scoring that put it there", async () => {
    const player = await withHands({ sixes: "11123", fives: "11123" });
    expect(player.view.status).toContain("Scored 0 in Fives. The bonus is out of reach.");
    const later = await withHands({ sixes: "11123", fives: "11123", fours: "11123" });
    expect([later.view.cheer, later.view.status.includes("bonus")]).toEqual([undefined, false]);
  });
});

describe("game over", () => {
  const worst = (options) => options.at(-1);

  test("shows the marks that Share sends, and the last scoring can still be undone with its rank", async () => {
    const player = await sitDown({ seed: "walnut" });
    await player.play(CATEGORIES);
    const { grades } = player.view.result;
    expect(commandForKey(player.view, "Space")).toBeUndefined();
    await player.send(player.view.more.command);
    expect(player.view).toMatchObject({ question: undefined, practice: undefined, canScore: true });

    await player.score(CATEGORIES.at(-1));
    const marks = { best: "🟢", slip: "🟨", error: "🔶", blunder: "❌" };
    expect((await player.share())[2]).toBe(grades.map((grade) => marks[grade]).join(""));
    expect(grades).toHaveLength(CATEGORIES.length);
  });

  test("has a headline only when one is earned", async () => {
    const player = await sitDown({ seed: "walnut" });
    const headlines = [];
    const play = async (seed, how) => {
      await player.send({ type: "play-seed", text: seed });
      await how();
      headlines.push(player.view.result.headline);
    };
    await play("walnut", () => player.playWell());
    await play("pecan", () => player.playWell(worst));
    await play("hazel", async () => {
      await player.roll();
      await player.hint();
      await player.playWell();
    });
    expect(headlines).toEqual(["Not one mistake!", undefined, undefined]);
    await play("almond", () => player.playWell(worst));
    const { best } = player.view.result;
    expect(best).toBe(`Your best is ${(await player.listed("Top ten"))[0].cells.at(-1)}.`);
  });

  test("does not call a game flawless whose holds went unseen", async () => {
    const player = await withHands({});
    while (!player.view.result) {
      await player.send({ type: "roll", faces: [2, 3, 4, 5, 6] });
      await player.choose(coach.rank({ ...player.position(), rollsLeft: 0 })[0]);
    }
    expect(player.view.result).toMatchObject({
      grades: CATEGORIES.map(() => "best"),
      headline: undefined,
    });
  });

  test("tells of a new best before all else, and of a new level when the Playbook shows one", async () => {
    const player = await sitDown({ seed: "walnut", storage: await withLowScore() });
    await player.playWell();
    expect(player.view.result.headline).toBe("A new best!");

    const levels = [];
    for (const seed of ["a", "b", "c", "d"]) {
      await player.send({ type: "play-seed", text: seed });
      await player.playWell();
      const { headline } = player.view.result;
      await player.menu("playbook");
      const [level] = /Beginner|Casual|Strong/.exec(JSON.stringify(player.view.page));
      levels.push([level, headline === `A new level: ${level}!`]);
    }
    expect(levels.map(([, told]) => told)).toEqual(
      levels.map(([level], at) => level !== (levels[at - 1]?.[0] ?? "Beginner")),
    );
    expect(levels.at(-1)[0]).not.toBe("Beginner");
  });

  test("tells of a longer streak", async () => {
    const clock = clockAt(2026, 11, 25, 12);
    const player = await sitDown({ host: { now: clock.now }, seed: "walnut" });
    await player.playWell();
    const headlines = [];
    for (let days = 0; days < 2; days++, clock.pass(24)) {
      await player.menu("daily");
      await player.play(CATEGORIES);
      headlines.push(player.view.result.headline);
    }
    expect(headlines).toEqual([undefined, "A longer streak!"]);
  });
});

test("a newcomer is offered the daily game, unless they came for a seed", async () => {
  const player = await sitDown();
  expect([player.view.offer.action.id, player.view.name.unchosen]).toEqual(["daily", true]);
  await player.roll();
  await player.menu("new");
  expect([player.view.offer, (await sitDown({ seed: "walnut" })).view.offer]).toEqual([
    undefined,
    undefined,
  ]);
});
