import { CATEGORIES, PokerDice } from "@poker-dice/core";
import { expect, test } from "vitest";
import { commandForKey } from "../src/index.js";
import { blockOf, rollsLeft, roundOf, SINGLES_AT_45, sitDown, withLowScore } from "./player.js";

test.each([
  ["", { type: "toggle", position: 0 }, "Roll the dice first."],
  ["", { type: "score", category: "ones" }, "Roll the dice first."],
  ["", { type: "hint" }, "Roll the dice first."],
  ["12345/12345/12345", { type: "roll" }, "No rolls left."],
  ["[12345]", { type: "roll" }, "Every die is held."],
  ["12345=ones\n12345", { type: "score", category: "ones" }, "already used"],
  ["12345", { type: "apply-hint" }, "no hint to apply"],
  ["12345", { type: "show", pages: [{ kind: "review" }] }, "Nothing to review"],
  ["12345", { type: "play-seed", text: " " }, "a seed is 1 to 64 characters"],
])("after %j, %j is refused with its reason", async (moves, command, reason) => {
  const player = await sitDown();
  await player.open(`Poker Dice 1\n${moves}`);
  const before = player.state();
  await player.send(command);
  expect(player.view).toMatchObject({ refused: true, status: expect.stringContaining(reason) });
  expect(player.state()).toEqual(before);
});

test("commands sent in a burst run in order", async () => {
  const player = await sitDown({ seed: "walnut" });
  await Promise.all([player.roll(), player.toggle(0), player.roll(), player.score("fours")]);
  expect(player.view.card.total).toBe(8);
});

test("subscribe follows the store contract, and views are plain data", async () => {
  const player = await sitDown();
  const views = [];
  const stop = player.controller.subscribe((view) => views.push(view));
  expect(views).toHaveLength(1);
  await player.menu("history");
  stop();
  const seen = views.length;
  await player.roll();
  expect(views).toHaveLength(seen);
  expect(structuredClone(views)).toEqual(views);
});

test("each move is stored before it is shown, and shown once", async () => {
  const player = await sitDown();
  const rolls = [];
  player.controller.subscribe(
    ({ late }) =>
      late === undefined &&
      rolls.push(
        player.storage
          .keys("games")
          .map((key) => player.storage.texts.get(key))
          .join(),
      ),
  );
  await player.play();
  expect(new Set(rolls).size).toBe(1 + 2 * CATEGORIES.length);
  expect(rolls).toHaveLength(1 + 2 * CATEGORIES.length);
});

test("Undo restores dice, holds and bonus, until the next roll", async () => {
  const player = await sitDown();
  await player.open(`${SINGLES_AT_45}[666]12`);
  const before = player.state();
  await player.score("sixes");
  expect(player.view.status).toContain("You earn the bonus of 35!");
  await player.menu("undo");
  expect(player.state()).toEqual(before);
  expect(player.view.card.bonus).toMatchObject({ points: undefined, progress: "45 of 63" });
  await player.menu("undo");
  expect(player.view.status).toContain("Nothing to undo");
  await player.score("sixes");
  await player.roll();
  await player.menu("undo");
  expect(player.view).toMatchObject({
    refused: true,
    round: roundOf(7),
    buttons: rollsLeft(2),
  });
});

test("a missed bonus is written in as a zero once the last Single is used", async () => {
  const player = await sitDown();
  await player.open(`${SINGLES_AT_45}66123 = sixes`);
  expect(player.view.card.bonus).toMatchObject({ points: 0, progress: "57 of 63" });
});

test("the last scoring can be undone, and the game is still one game", async () => {
  const player = await sitDown({ seed: "walnut", storage: await withLowScore() });
  await player.play();
  await player.menu("undo");
  expect(player.view.round).toBe(roundOf(CATEGORIES.length));
  expect(await player.listed("Top ten")).toHaveLength(1);
  await player.score(CATEGORIES.at(-1));
  expect(player.view.result.isBest).toBe(true);
  expect(await player.listed("Recent games")).toHaveLength(2);
});

test.each([
  ["New Game", (player) => player.menu("new")],
  ["New Game twice", (player) => player.menu("new").then(() => player.menu("new"))],
  ["Daily Game", (player) => player.menu("daily")],
  ["Open", (player) => player.open("12345 = ones")],
])("Undo straight after %s brings back the game that was left", async (_, leave) => {
  const player = await sitDown();
  await player.play(["chance"]);
  await player.roll();
  const left = player.state();
  await leave(player);
  expect(player.view.status).toContain("Undo brings back the game you left.");
  const reloaded = await sitDown({ storage: player.storage });
  await reloaded.menu("undo");
  expect(reloaded.state()).toEqual(left);
});

test("after New Game and a roll, Undo says where the old game is", async () => {
  const player = await sitDown();
  await player.roll();
  await player.menu("new");
  await player.roll();
  await player.menu("undo");
  expect(player.view.status).toContain("The game you left is in History.");
});

test.each([
  ["v", "Review so far"],
  ["b", "Playbook"],
  ["l", "Train: puzzle 1 of 10"],
  ["g", "History"],
])("the key %s opens %s", async (key, title) => {
  const player = await sitDown();
  await player.play(["ones"]);
  await player.send(commandForKey(player.view, key));
  expect((player.view.page ?? player.view.strip).title).toContain(title);
});

test("Help covers the answers to a question, and the options", async () => {
  const player = await sitDown();
  await player.menu("keys");
  expect(JSON.stringify(player.view.page)).toMatch(/Y or N.*Options > Tutor.*Options > Sort Dice/);
});

test("the daily seed is the local date", async () => {
  const { view } = await sitDown({
    daily: true,
    host: { now: () => new Date(2027, 0, 2, 23, 59) },
  });
  expect(view.seed).toBe("2027-01-02");
});

test("a player's text is shown with its control characters spelled out", async () => {
  const { view } = await sitDown({ seed: "a\x1b[2j\u202eb" });
  expect([view.name.label, view.status.includes("\x1b")]).toEqual(["a\\x1b[2j\\u202eb", false]);
});

test("the rules give the engine's numbers", async () => {
  const player = await sitDown();
  await player.menu("rules");
  const points = Object.fromEntries(
    blockOf(player.view.page, "Scoring").rows.map(({ cells }) => [cells[0], cells[2]]),
  );
  expect(points).toMatchObject({
    "Full House": `${PokerDice.FULL_HOUSE}`,
    "Large Straight": `${PokerDice.LARGE_STRAIGHT}`,
    Bonus: `${PokerDice.BONUS}`,
  });
});

test("terminal keys are offered only in a terminal", async () => {
  const [terminal, web] = await Promise.all(
    [true, false].map((is) => sitDown({ host: { terminal: is } })),
  );
  expect(commandForKey(terminal.view, "q")).toEqual({ type: "quit" });
  expect(commandForKey(web.view, "q")).toBeUndefined();
  expect(commandForKey(web.view, "U")).toEqual({ type: "undo" });
});
