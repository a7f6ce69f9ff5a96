import { expect, test } from "vitest";
import { blockOf, clockAt, coach, sitDown } from "./player.js";

const ranked = (player) => coach.rank(player.position());
const keyOf = (player) =>
  JSON.stringify({ ...player.position(), dice: player.position().dice.toSorted() });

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

test("a failed puzzle returns soon, and a solved one after growing intervals, also after a reload", async () => {
  const clock = clockAt(2026, 11, 25, 12);
  const first = await sitDown({ seed: "walnut", host: { now: clock.now } });
  await first.play();
  const sit = () => sitDown({ storage: first.storage, host: { now: clock.now }, train: true });
  let player = await sit();
  const puzzle = keyOf(player);

  await player.press("answer");
  for (const [early, due] of [
    [0.1, 0.1],
    [23, 2],
    [71, 2],
    [167, 2],
  ]) {
    clock.pass(early);
    expect(keyOf(await sit())).not.toBe(puzzle);
    clock.pass(due);
    player = await sit();
    expect(keyOf(player)).toBe(puzzle);
    await player.choose(ranked(player)[0]);
  }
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
