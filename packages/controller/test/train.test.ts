import { byTheBook, PLAYBOOK } from "@poker-dice/coach";
import { CATEGORIES } from "@poker-dice/core";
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

  const missed = [];
  for (let number = 1; number <= 10; number++) {
    if (number <= 3) missed.push(ruleOn(player));
    expect(player.view).toMatchObject({
      strip: { title: `Train: puzzle ${number} of 10` },
      coaching: undefined,
    });
    expect(player.view.dice.some(({ held, advice }) => held || advice)).toBe(false);
    const options = ranked(player);
    const [best, worst] = [options[0], options.at(-1)];
    await player.choose(number > 3 ? best : worst);
    expect(player.view.coaching.title).toMatch(
      number > 3 ? /^Solved/ : /^(Error|Blunder), cost \d+ point/,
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
  const { title, blocks } = player.view.page;
  const recapped = blocks[1].rows.flatMap(({ cells, action }) =>
    Array(Number(cells[1])).fill(action.command.page.rule),
  );
  expect([title, recapped.sort()]).toEqual(["Done: 7 of 10", missed.sort()]);
  await player.act("Back to game");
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
  expect(player.view.coaching.title).toMatch(/^Solved: .* is nearly best$/);
  expect(player.view.more.command.page.of[0].better).toEqual(best);
});

test("a solved puzzle is explained against the move that I made: in my game, or at my last try", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.play();
  await player.menu("review");
  const [{ cells }] = blockOf(player.view.page, "Costliest mistakes").rows;
  await player.act("Retry worst move");
  const options = ranked(player);
  const against = async () => (
    await player.choose(options[0]),
    player.view.more.command.page.of[0].worse
  );
  expect(await against()).toEqual({ category: CATEGORIES[cells[0] - 1] });
  const wrong = options.findLast(({ hold }) => hold);
  await player.choose(wrong);
  await player.press("again");
  expect(await against()).toEqual({ hold: wrong.hold });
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

test("it opens on the rule to learn, and then my errors come costliest first, each once", async () => {
  const player = await sitDown();
  for (let games = 0; games < 2; games++) {
    await player.send({ type: "play-seed", text: "walnut" });
    await player.play();
  }
  const lesson = player.line("rule");
  await player.menu("review");
  const costliest = blockOf(player.view.page, "Costliest mistakes").rows.map(
    ({ cells }) => cells[1].dice,
  );
  await player.menu("train");
  const opener = player.position().dice;
  expect(`Learn next: ${PLAYBOOK.find(({ id }) => id === ruleOn(player)).title}`).toBe(lesson);
  await player.press("next");
  for (const dice of costliest.filter((each) => `${each}` !== `${opener}`)) {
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
  "those that were skipped in a drill on %s return, ahead of older misses and costlier errors",
  async (rule) => {
    const player = await sitDown({ seed: "walnut" });
    await sit(player, "big-hand", () => true);
    const skipped = await sit(player, rule ?? "middle", () => true);
    await player.play();
    // The rule to learn may take the first place, and with it the last miss's.
    const met = await sit(player, rule);
    expect(met.slice(rule ? 0 : 1).filter((key) => !skipped.includes(key))).toEqual([]);
    expect(new Set(met).size).toBe(10);
    expect(await sit(player, rule)).not.toContain(met[1]);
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

test("a clue is just the rule, and the buttons keep their places", async () => {
  const player = await sitDown({ train: true });
  const { title, text } = PLAYBOOK.find(({ id }) => id === byTheBook(player.position()).rule);
  const expectPlaces = (primary) =>
    expect(player.view).toMatchObject({
      buttons: [{ id: "answer" }, { id: expect.stringMatching(/roll|again/) }, { id: "next" }],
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
