import { byTheBook, PLAYBOOK } from "@poker-dice/coach";
import { expect, test } from "vitest";
import { commandForKey } from "../src/index.js";
import { blockOf, clockAt, sitDown } from "./player.js";
import { keyOf, ranked, ruleOn, sit, testLookAlikes, testDrills } from "./trainee.js";

test("a newcomer trains at once, each answer is the coach's, and the game is as it was left", async () => {
  const player = await sitDown();
  await player.roll();
  await player.toggle(2);
  const [mine, games] = [player.state(), player.storage.keys("games")];
  await player.menu("train");

  for (let number = 1; number <= 10; number++) {
    expect(player.view).toMatchObject({
      strip: { title: `Train: puzzle ${number} of 10` },
      coaching: undefined,
    });
    expect(player.view.dice.some(({ held, advice }) => held || advice)).toBe(false);
    const options = ranked(player);
    const [best, worst] = [options[0], options.at(-1)];
    await player.choose(number > 3 ? best : worst);
    expect(player.view.coaching.title).toMatch(
      number > 3 ? /^Solved/ : /^(Error|Blunder), [\d.]+ lost/,
    );

    for (const option of options.slice(0, 4)) {
      await player.press("again");
      await player.choose(option);
      expect(player.view.coaching.title.startsWith("Solved")).toBe(
        best.expected - option.expected <= 0.5,
      );
    }
    await player.press("answer");
    const { dice, card } = player.view;
    expect({
      hold:
        best.hold &&
        dice
          .filter(({ advice }) => advice === "hold")
          .map(({ face }) => face)
          .sort(),
      category: card.columns.flatMap(({ rows }) => rows).find(({ hinted }) => hinted)?.category,
    }).toEqual({ hold: best.hold, category: best.category });
    await player.press("next");
  }
  expect(player.view.result.summary).toBe("You solved 7 of 10 at the first try.");
  await player.press("back");
  expect([player.state(), player.view.practice, player.storage.keys("games")]).toEqual([
    mine,
    undefined,
    games,
  ]);
  expect(player.storage.keys("puzzles")).toHaveLength(3);
});

test("a move that is nearly the best solves a puzzle, and is told why the best is better", async () => {
  const player = await sitDown({ train: true });
  const nearly = () =>
    ranked(player).find(
      ({ expected }, _, [best]) => Math.abs(best.expected - expected - 0.3) < 0.2,
    );
  while (!nearly()) await player.menu("train");
  const [best] = ranked(player);
  await player.choose(nearly());
  expect(player.view.coaching.title).toMatch(/^Solved, 0\.\d\d short of /);
  expect(player.view.more.command.page.of[0].better).toEqual(best);
});

test("a drill sets no position twice, even if chance deals the same game again", async () => {
  const player = await sitDown({ host: { randomBytes: (count) => new Uint8Array(count) } });
  await player.menu("train");
  const keys = new Set();
  for (let number = 1; number <= 10; number++) {
    keys.add(keyOf(player));
    await player.press("next");
  }
  expect(keys.size).toBe(10);
});

test("my errors come costliest first, and a position that came up twice is one puzzle", async () => {
  const player = await sitDown();
  for (let games = 0; games < 2; games++) {
    await player.send({ type: "play-seed", text: "walnut" });
    await player.play();
  }
  await player.menu("review");
  const costliest = blockOf(player.view.page, "Costliest decisions").rows.map(
    ({ cells }) => cells[2].dice,
  );
  await player.menu("train");
  for (const dice of costliest) {
    expect([player.position().dice, player.view.name.label]).toEqual([dice, "from your game"]);
    await player.press("next");
  }
});

test("a failed puzzle returns at once, and a solved one as its day begins, also after a reload", async () => {
  const clock = clockAt(2026, 11, 1, 21);
  const first = await sitDown({ seed: "walnut", host: { now: clock.now } });
  await first.play();
  const sit = () => sitDown({ storage: first.storage, host: { now: clock.now }, train: true });
  let player = await sit();
  const puzzle = keyOf(player);

  await player.press("answer");
  for (const day of [2, 5, 12, 33]) {
    player = await sit();
    expect(keyOf(player)).toBe(puzzle);
    await player.choose(ranked(player)[0]);
    clock.set(2026, 11, day - 1, 23, 50);
    expect(keyOf(await sit())).not.toBe(puzzle);
    clock.set(2026, 11, day, 0, 10);
  }
});

test("a puzzle stored as due at some hour keeps its day and its streak", async () => {
  const clock = clockAt(2026, 11, 1, 21);
  const player = await sitDown({ host: { now: clock.now }, train: true });
  const puzzle = keyOf(player);
  await player.press("answer");
  const [key] = player.storage.keys("puzzles");
  const note = () => JSON.parse(player.storage.texts.get(key));
  const due = new Date(2026, 11, 4, 21).getTime();
  player.storage.texts.set(key, JSON.stringify({ ...note(), due, streak: 2 }));
  for (const day of [3, 4]) {
    clock.set(2026, 11, day, 8);
    await player.menu("train");
    expect(keyOf(player) === puzzle).toBe(day === 4);
  }
  await player.choose(ranked(player)[0]);
  expect(note()).toMatchObject({ streak: 3, due: new Date(2026, 11, 11).getTime() });
});

test("a puzzle failed under a clock that was ahead does not stay away", async () => {
  const clock = clockAt(2036, 0, 1, 12);
  const player = await sitDown({ host: { now: clock.now }, train: true });
  const puzzle = keyOf(player);
  await player.press("answer");
  clock.set(2026, 11, 25, 12);
  await player.menu("train");
  expect(keyOf(player)).toBe(puzzle);
});

// train.long.test.ts has every rule.
testDrills([PLAYBOOK[0], PLAYBOOK.at(-1)]);
testLookAlikes([PLAYBOOK[2]]);

test.each([undefined, "live-pair"])(
  "all ten that were skipped in a drill on %s return, ahead of older misses and costlier errors",
  async (rule) => {
    const player = await sitDown({ seed: "walnut" });
    await sit(player, "big-hand", () => true);
    const skipped = await sit(player, rule ?? "middle", () => true);
    await player.play();
    expect((await sit(player, rule)).sort()).toEqual(skipped.sort());
    expect(await sit(player, rule)).not.toContain(skipped[0]);
  },
);

test("no new look-alike takes the place of a miss", async () => {
  const player = await sitDown();
  const missed = new Set();
  const miss = () =>
    missed.size < 10 && ruleOn(player) === "live-pair" && missed.add(keyOf(player));
  await sit(player, "live-pair", miss);
  while (missed.size < 10) await sit(player, "middle", miss);
  expect(new Set(await sit(player, "live-pair"))).toEqual(missed);
});

test("a clue is just the rule, and the buttons keep their places and the rolls left", async () => {
  const player = await sitDown({ train: true });
  const { title, text } = PLAYBOOK.find(({ id }) => id === byTheBook(player.position()).rule);
  const left = player.position().rollsLeft;
  const expectPlaces = (primary) =>
    expect(player.view).toMatchObject({
      buttons: [{ id: "answer" }, { detail: expect.stringMatching(`^${left} `) }, { id: "next" }],
      primary,
    });
  await player.send(commandForKey(player.view, "c"));
  expect(player.view).toMatchObject({
    coaching: { title: `Clue: ${title}`, text },
    canScore: true,
    more: undefined,
  });
  expect(JSON.stringify([player.view.dice, player.view.card])).not.toMatch(
    /"advice"|"hinted":true/,
  );
  expectPlaces(1);
  await player.choose(ranked(player).at(-1));
  expect([player.view.more.id, player.view.canScore]).toEqual(["clue", true]);
  expectPlaces(1);
  await player.press("answer");
  expect(player.view.more.id).toBe("figures");
  expectPlaces(2);
});

test("a fresh puzzle that was failed comes back, and a damaged note is passed over", async () => {
  const clock = clockAt(2026, 11, 25, 12);
  const player = await sitDown({ host: { now: clock.now }, train: true });
  const puzzle = keyOf(player);
  await player.press("answer");
  player.storage.texts.set("puzzles/a", "{").set("puzzles/b", '{"cost":99,"game":"12345 = ones"}');
  clock.pass(1);
  await player.menu("train");
  expect(keyOf(player)).toBe(puzzle);
});
