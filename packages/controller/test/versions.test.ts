import { CATEGORIES, makeRecord, parseRecord } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { takenBack } from "../src/base/game.js";
import { roundOf, sitDown } from "./player.js";

const LAST = CATEGORIES.length - 1;
const rows = async (player, list) => (await player.listed(list)).map(({ cells }) => cells);
const countsAs = async (player) => (await rows(player, "Recent games")).map((row) => row.at(-1));
const recordOf = async (player) => parseRecord(await player.save()).record;

/** Each way for one device's game to reach another. */
const WAYS = [
  ["Restore", async (from, to) => to.restore(await from.backUp())],
  ["Open", async (from, to) => to.open(await from.save())],
];

/** Each device gets what the other had before either heard from the other. */
async function exchange(a, b, carry = WAYS[0][1]) {
  const sent = { backUp: await a.backUp(), save: await a.save() };
  await carry(b, a);
  await carry({ backUp: () => sent.backUp, save: () => sent.save }, b);
}

/** Two devices with one game on the table, some rounds in and just rolled. */
async function twoDevices(rounds, start = { daily: true }) {
  const [a, b] = [await sitDown(start), await sitDown()];
  await a.play(CATEGORIES.slice(0, rounds));
  await a.roll();
  await b.restore(await a.backUp());
  await b.send({ type: "resume", game: a.view.gameId });
  return [a, b];
}

describe.each(WAYS)("by %s", (_, carry) => {
  test.each([3, LAST])(
    "a hold on another device takes back no scoring, after %i rounds",
    async (rounds) => {
      const [a, b] = await twoDevices(rounds);
      await a.score(CATEGORIES[rounds]);
      const [scored, game] = [a.state(), a.view.gameId];
      await b.toggle(0);
      await carry(b, a);
      await a.send({ type: "resume", game });
      expect([a.state(), a.view.practice]).toEqual([scored, undefined]);
      await carry(a, b);
      expect([b.state(), b.storage.keys("games").length]).toEqual([scored, 1]);
    },
  );

  test("Undo travels, and so does making the move again", async () => {
    const [a, b] = await twoDevices(LAST);
    const [last, undo] = [
      () => a.score(CATEGORIES[LAST]),
      () => a.send({ type: "undo", sure: true }),
    ];
    for (const act of [last, undo, last, undo]) {
      const old = await b.backUp();
      await act();
      await carry(a, b);
      await b.restore(old);
      expect([b.state(), b.storage.keys("games").length]).toEqual([a.state(), 1]);
    }
  });

  test("a finish stays, though another device made the same one and took it back", async () => {
    const [a, b] = await twoDevices(LAST);
    await a.score(CATEGORIES[LAST]);
    await a.send({ type: "undo", sure: true });
    await b.score(CATEGORIES[LAST]);
    const [game, finished] = [b.view.gameId, b.state()];
    await carry(a, b);
    expect(b.view.news).not.toContain("further on");
    await b.send({ type: "resume", game });
    await carry(b, a);
    expect([a.state(), b.state(), await countsAs(b)]).toEqual([finished, finished, ["ranked"]]);
  });

  test("a scoring stays, though another device made the same one and then another", async () => {
    const [a, b] = await twoDevices(5);
    await a.score("sixes");
    await a.menu("undo");
    await a.score("chance");
    await b.score("sixes");
    const totals = [a, b].map(({ view }) => `${view.card.total}`).sort();
    await exchange(a, b, carry);
    for (const each of [a, b])
      expect((await rows(each, "Unfinished")).map((row) => row[2]).sort()).toEqual(totals);
  });

  test("an Undo reaches the same move made elsewhere, once it has seen that", async () => {
    const [a, b] = await twoDevices(5);
    for (const each of [a, b]) await each.score("sixes");
    const own = await a.backUp();
    await carry(b, a);
    await a.menu("undo");
    await carry(a, b);
    await a.restore(own);
    for (const each of [a, b]) expect(each.view.round).toBe(roundOf(6));
  });

  test("a fair finish ranks, and a copy that had a hint is another game", async () => {
    const [a, b] = await twoDevices(4);
    await a.play(CATEGORIES.slice(4, 6));
    const earlier = await a.backUp();
    await a.play(CATEGORIES.slice(6));
    await b.hint();
    await exchange(a, b, carry);
    for (const each of [a, b]) {
      await each.restore(earlier);
      expect(await countsAs(each)).toEqual(["ranked"]);
      expect((await rows(each, "Unfinished")).map((row) => row.slice(3))).toEqual([
        ["5", "practice (hint used)"],
      ]);
      await each.menu("new");
      await each.menu("daily");
      expect(each.view.news).toContain("You have finished today's game.");
    }
  });

  test("a fair finish ranks, though a copy makes the same moves later with a hint", async () => {
    const [a, b] = await twoDevices(LAST);
    await b.hint();
    for (const each of [a, b]) await each.score(CATEGORIES[LAST]);
    await exchange(a, b, carry);
    for (const each of [a, b])
      expect((await countsAs(each)).sort()).toEqual(["practice (hint used)", "ranked"]);
  });

  test("an Undo does not take back what another device has played since", async () => {
    const [a, b] = await twoDevices(0);
    await a.score("ones");
    await carry(a, b);
    await b.play(["twos"]);
    await a.menu("undo");
    await a.score("chance");
    await carry(b, a);
    expect((await rows(a, "Unfinished")).map((row) => row[3]).sort()).toEqual(["2", "3"]);
  });

  test("a game finished in two ways is kept twice, and the first ranks on both devices", async () => {
    const [a, b] = await twoDevices(3);
    await b.play(CATEGORIES.slice(3).reverse());
    await a.playWell();
    const [first, second] = [b.view.card.total, a.view.card.total];
    await exchange(a, b, carry);
    for (const each of [a, b]) {
      expect((await rows(each, "Top ten")).map((row) => row.at(-1))).toEqual([`${first}`]);
      const lost = (await each.listed("Recent games")).find(
        ({ cells }) => cells[2] === `${second}`,
      );
      expect(lost.cells.at(-1)).toBe("practice (seed replayed)");
      await each.send(lost.action.command);
      expect(JSON.stringify(each.view.page)).toContain("Practice: seed replayed.");
      await each.send({ type: "resume", game: lost.action.command.page.game });
      expect([each.view.practice, each.view.result.isBest]).toEqual([
        "Practice: seed replayed",
        false,
      ]);
    }
  });
});

test("one daily played on two devices ranks once, though their backups cross", async () => {
  const [a, b] = [await sitDown({ daily: true }), await sitDown({ daily: true })];
  await b.play(["ones"]);
  const early = await b.backUp();
  await b.play(CATEGORIES.slice(1));
  await a.playWell();
  await a.restore(early);
  expect(a.view.practice).toBeUndefined();
  const [fromA, fromB] = [await a.backUp(), await b.backUp()];
  await a.restore(fromB);
  await b.restore(fromA);
  expect([a.view.practice, b.view.practice]).toEqual(["Practice: seed replayed", undefined]);
  for (const each of [a, b])
    expect(await countsAs(each)).toEqual(["practice (seed replayed)", "ranked"]);
});

test.each([7, LAST + 1])(
  "a practice copy made from a file costs its game no rank, after %i rounds",
  async (rounds) => {
    const [a, b] = [await sitDown({ daily: true }), await sitDown({ daily: true })];
    await a.play(CATEGORIES.slice(0, 6));
    await b.roll();
    await b.open(await a.save());
    expect(b.view.practice).toBe("Practice: seed replayed");
    await a.play(CATEGORIES.slice(6, rounds));
    await exchange(a, b);
    await a.play(CATEGORIES.slice(rounds));
    await exchange(a, b);
    for (const each of [a, b]) expect(await countsAs(each)).toEqual(["ranked"]);
  },
);

test("a finish with a hint counts as the seed's first, and Restore says what that costs", async () => {
  const [a, b] = [await sitDown({ seed: "walnut" }), await sitDown({ seed: "walnut" })];
  await a.roll();
  await a.hint();
  await a.play();
  await b.play(CATEGORIES.toReversed());
  // Making the last scoring again does not make it a later finish.
  await a.menu("undo");
  await a.score(CATEGORIES[LAST]);
  await exchange(a, b);
  expect(b.view.news).toContain(
    `Seed walnut (${b.view.card.total} points) is now practice: seed replayed.`,
  );
  expect(a.view.news).not.toContain("now practice");
  for (const each of [a, b])
    expect(await countsAs(each)).toEqual(["practice (hint used)", "practice (seed replayed)"]);
});

test("a first attempt is not outranked by one that is unfinished, and Restore tells of each change", async () => {
  const [a, b] = [await sitDown({ seed: "walnut" }), await sitDown({ seed: "walnut" })];
  await a.play();
  await b.play(CATEGORIES.toReversed());
  await exchange(a, b);
  await a.send({ type: "undo", sure: true });
  await b.restore(await a.backUp());
  expect([b.view.practice, b.view.news]).toEqual([
    undefined,
    `Restored backup.json: 0 new games of 2, 1 game with a move taken back. The unfinished game is in History. Seed walnut (${a.view.card.total} points) is now practice: seed replayed. Seed walnut (${b.view.card.total} points) ranks again.`,
  ]);
});

test("of two first attempts that are both unfinished, either may yet rank", async () => {
  const [a, b] = [await sitDown({ seed: "walnut" }), await sitDown({ seed: "walnut" })];
  await a.play(["ones"]);
  await b.play(["twos"]);
  await a.restore(await b.backUp());
  expect((await rows(a, "Unfinished")).map((row) => row.at(-1))).toEqual(["ranked", "ranked"]);
});

test("Restore says so when an Undo elsewhere leaves a ranked game unfinished", async () => {
  const [a, b] = await twoDevices(LAST);
  await a.score(CATEGORIES[LAST]);
  await b.restore(await a.backUp());
  await a.send({ type: "undo", sure: true });
  await b.restore(await a.backUp());
  expect(b.view.news).toMatch(/Daily game 2026-12-25 .* ranks once it is finished again\.$/);
});

test("Restore names three games whose rank it changes, and counts the rest", async () => {
  const [a, b] = [await sitDown(), await sitDown()];
  for (const text of "abcde") {
    await a.send({ type: "play-seed", text });
    await a.roll();
    await b.open(await a.save());
    await a.hint();
  }
  await b.restore(await a.backUp());
  expect(b.view.news).toMatch(
    /of 5\.( Seed . \(0 points\) is now practice: hint used\.){3} The rank of 2 more games has changed\.$/,
  );
});

test("of two that part after one finish, the one with no hint ranks", async () => {
  const [a, b] = await twoDevices(LAST, { seed: "walnut" });
  await a.score(CATEGORIES[LAST]);
  await b.restore(await a.backUp());
  for (const each of [a, b]) await each.send({ type: "undo", sure: true });
  await b.hint();
  await a.roll();
  for (const each of [a, b]) await each.score(CATEGORIES[LAST]);
  await exchange(a, b);
  for (const each of [a, b])
    expect(await countsAs(each)).toEqual(["practice (hint used)", "ranked"]);
});

test("own dice: an Undo of several moves leaves a scoring that it never saw", async () => {
  const [a, b] = [await sitDown({ ownDice: true }), await sitDown()];
  const roll = (player) => player.send({ type: "roll", faces: [1, 2, 3, 4, 4] });
  await roll(a);
  await b.open(await a.save());
  for (const each of [a, b]) await each.score("fours");
  await roll(a);
  await b.restore(await a.backUp());
  for (let times = 0; times < 2; times++) await a.send({ type: "undo" });
  await a.score("chance");
  await b.restore(await a.backUp());
  expect((await rows(b, "Unfinished")).map((row) => row[2]).sort()).toEqual(["14", "8"]);
});

test("a new device shows the ranked daily game as the day's, and not its replay", async () => {
  const [a, b] = [await sitDown({ daily: true }), await sitDown({ daily: true })];
  await a.play();
  const ranked = a.state();
  await a.send({ type: "same-dice" });
  await a.play(CATEGORIES.toReversed());
  await b.restore(await a.backUp());
  await b.menu("daily");
  expect([b.state(), b.view.practice]).toEqual([ranked, undefined]);
});

test("a game that has lost its rank is in the way of no new best", async () => {
  const [a, b] = [await sitDown({ seed: "walnut" }), await sitDown({ seed: "walnut" })];
  await a.play();
  await b.playWell();
  await a.restore(await b.backUp());
  await a.send({ type: "play-seed", text: "hazel" });
  await a.playWell((options) => options[1] ?? options[0]);
  expect(a.view.card.total).toBeLessThan(b.view.card.total);
  expect(a.view.result.isBest).toBe(true);
});

test("a sync tool's copy of another device's daily ranks once too, until the first is deleted", async () => {
  const [a, b] = [await sitDown({ daily: true }), await sitDown({ daily: true })];
  await b.play();
  await a.playWell();
  const [key] = b.storage.keys("games");
  a.storage.texts.set(key.replace(".dice", " (conflicted copy).dice"), b.storage.texts.get(key));
  const [first] = await a.listed("Top ten");
  await a.controller.refresh();
  expect([first.cells.at(-1), a.view.practice]).toEqual([
    `${b.view.card.total}`,
    "Practice: seed replayed",
  ]);
  await a.send({ type: "delete", game: first.action.command.page.game });
  expect([a.view.practice, await countsAs(a)]).toEqual([undefined, ["ranked"]]);
});

test("own dice: a first roll that was mistyped and taken back does not come back", async () => {
  const player = await sitDown();
  await player.menu("own-dice");
  await player.send({ type: "roll", faces: [1, 2, 3, 4, 4] });
  const typo = await player.backUp();
  await player.menu("undo");
  await player.restore(typo);
  expect(await rows(player, "Unfinished")).toEqual([]);
  await player.send({ type: "roll", faces: [1, 2, 3, 4, 5] });
  await player.restore(typo);
  expect([player.view.hand, await rows(player, "Unfinished")]).toMatchObject([
    expect.stringContaining("4, 5"),
    [{}],
  ]);
});

test("a typed file that is corrected stays so through an older backup", async () => {
  const player = await sitDown();
  const typed = CATEGORIES.map((category) => `12345 = ${category}`).join("\n");
  await player.open(typed);
  const typo = await player.backUp();
  await player.open(typed.replace("12345", "11345"));
  const corrected = await rows(player, "Recent games");
  await player.restore(typo);
  expect([corrected.length, await rows(player, "Recent games")]).toEqual([1, corrected]);
});

describe("my own file", () => {
  test("undone and finished elsewhere is listed beside my game, and each row deletes only itself", async () => {
    const [here, there] = [await sitDown(), await sitDown()];
    await here.play(CATEGORIES.slice(0, 10));
    await there.open(await here.save());
    await here.play(CATEGORIES.slice(10));
    const mine = await rows(here, "Top ten");
    await there.menu("undo");
    await there.score(CATEGORIES[LAST]);
    await there.play(CATEGORIES.slice(9, LAST));
    const file = await there.save();
    await here.open(file);
    expect(here.view.news).toContain("It is your game, played another way. Both are kept.");
    await here.open(file);
    expect(await countsAs(here)).toEqual(["practice (seed replayed)", "ranked"]);
    expect(JSON.parse(await here.backUp()).items).toHaveLength(2);
    await here.send({ type: "delete", game: here.view.gameId });
    expect([await rows(here, "Top ten"), await countsAs(here)]).toEqual([mine, ["ranked"]]);
  });

  test.each([
    ["undone", (player) => player.send({ type: "undo", sure: true }), "Practice: seed replayed"],
    ["deleted", (player) => player.send({ type: "delete", game: player.view.gameId }), undefined],
  ])("is no guest's once its game is %s", async (_, act, practice) => {
    const player = await sitDown();
    await player.play();
    const file = await player.save();
    await act(player);
    for (let times = 0; times < 2; times++) await player.open(file);
    expect([(await recordOf(player)).guest, player.view.practice]).toEqual([undefined, practice]);
    expect(await countsAs(player)).toHaveLength(1);
  });

  test("that an older release filed as a guest's does not hide my game", async () => {
    const [here, there] = await twoDevices(10);
    await there.play(CATEGORIES.slice(10));
    const [key] = here.storage.keys("games");
    const guest = makeRecord({ ...(await recordOf(there)), guest: "file" });
    here.storage.texts.set(key.replace("-1.dice", "-guest-1.dice"), guest);
    const [row] = await here.listed("Recent games");
    await here.send({ type: "delete", game: row.action.command.page.game });
    expect(here.storage.keys("games")).toEqual([key]);
  });
});

describe("moves that are taken back", () => {
  const TYPED = "seed: table\ngame-id: abc\n11666 = sixes\n[22]345 / 22245 = twos\n[3]3345 / 33356";
  const roundsIn = (text) => parseRecord(text).record.rounds;
  const upTo = (end) => roundsIn(TYPED.slice(0, TYPED.indexOf(end)));
  const fixed = (from, to) => roundsIn(TYPED.replace(from, to));

  test.each([
    ["a roll", [upTo(" / 33356")]],
    ["a roll, and then entered rightly", [upTo(" / 33356"), fixed("33356", "33366")]],
    ["one after another", [upTo(" / 33356"), upTo("\n[3]"), upTo(" = twos"), upTo(" / 22245")]],
    ["to correct the first round", [fixed("11666", "12666")]],
    ["to correct it, and then after all not", [fixed("11666", "12666"), roundsIn(TYPED)]],
    ["all, and the game is begun again", [[], roundsIn("12345")]],
  ])("%s stay so, through older backups and a second window", async (_, steps) => {
    const player = await sitDown();
    await player.open(TYPED);
    const stale = await sitDown({ storage: player.storage });
    const backups = [];
    for (const rounds of steps) {
      backups.push(await player.backUp());
      await player.open(makeRecord(takenBack(await recordOf(player), rounds)));
    }
    const elsewhere = await sitDown();
    for (const backup of [...backups, await player.backUp()]) await elsewhere.restore(backup);
    await elsewhere.send({ type: "resume", game: player.view.gameId });
    for (const backup of backups) await player.restore(backup);
    await stale.controller.refresh();
    for (const each of [player, stale, elsewhere]) {
      expect((await recordOf(each)).rounds).toEqual(steps.at(-1));
      expect(each.storage.keys("games")).toHaveLength(1);
    }
  });

  test("without end leave a record that can be read", () => {
    const { record } = parseRecord(TYPED);
    let last = record;
    for (let times = 0; times < 2000; times++)
      last = takenBack({ ...last, rounds: record.rounds }, []);
    expect(parseRecord(makeRecord(last)).record).toEqual(last);
  });
});
