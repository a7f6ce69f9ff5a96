import { afterEach, expect, test, vi } from "vitest";
import { clockAt, sitDown, textOf } from "./player.js";

afterEach(() => vi.unstubAllEnvs());

async function dailyPlayer(...date) {
  const clock = clockAt(...date);
  const player = await sitDown({ host: { now: clock.now } });
  const playDaily = async () => (
    await player.menu("daily"),
    await player.play(),
    player.view.standing
  );
  return { clock, player, playDaily };
}

test("the daily has its name, and once finished shows its result with a way to practise", async () => {
  const { player, playDaily } = await dailyPlayer(2026, 11, 25, 12);
  await playDaily();
  const result = player.state();
  expect(player.view.name).toEqual({ kind: "Daily game", label: "2026-12-25" });
  expect((await player.listed("Top ten"))[0].cells[2]).toBe("Daily game");
  await player.menu("new");
  await player.menu("daily");
  expect(player.state()).toEqual(result);
  await player.menu("review");
  await player.act("Same dice");
  expect(player.view).toMatchObject({ practice: "Practice: seed replayed", result: undefined });
});

test("today's is offered between games to one who has played a daily, also overnight", async () => {
  const { clock, player, playDaily } = await dailyPlayer(2026, 11, 25, 12);
  const offered = async () => (
    await player.controller.refresh(),
    await player.controller.settled(),
    player.view.offer !== undefined
  );
  expect(await offered()).toBe(false);
  await playDaily();
  expect(await offered()).toBe(false);
  clock.pass(24);
  expect(await offered()).toBe(true);
  await player.menu("new");
  expect(await offered()).toBe(true);
  await player.roll();
  expect(await offered()).toBe(false);
  await player.play();
  await player.press("daily");
  expect([player.view.seed, await offered()]).toEqual(["2026-12-26", false]);
});

test("the streak holds across summer time, midnight in mid-game and a flight west, and is in a backup", async () => {
  vi.stubEnv("TZ", "Europe/Berlin");
  const { clock, player, playDaily } = await dailyPlayer(2027, 2, 27, 23, 30);
  expect(await playDaily()).toBe("Daily streak: 1 day.");
  clock.set(2027, 2, 28, 23, 59);
  await player.menu("daily");
  await player.roll();
  clock.pass(0.1);
  await player.play();
  expect(player.view.standing).toBe("Daily streak: 2 days.");
  expect(await playDaily()).toBe("Daily streak: 3 days.");

  vi.stubEnv("TZ", "America/Los_Angeles");
  const other = await sitDown({ host: { now: clock.now } });
  await other.restore(await player.backUp());
  await other.menu("history");
  expect(textOf(other.view.page)).toContain("Your streak is 3 days, and your best 3 days.");
});

test("a missed day ends the streak, and a daily begun on another day does not mend it", async () => {
  const { clock, player, playDaily } = await dailyPlayer(2026, 11, 21, 12);
  for (const hours of [24, 48]) await playDaily().then(() => clock.pass(hours));
  await player.send({ type: "play-seed", text: "2026-12-23" });
  await player.play();
  await player.menu("history");
  expect(textOf(player.view.page)).toContain("Your streak is 0 days, and your best 2 days.");
  expect(player.view.page.blocks.find(({ weeks }) => weeks).weeks.at(-1)).toEqual([
    { day: 21, played: true, today: false },
    { day: 22, played: true, today: false },
    { day: 23, played: false, today: false },
    { day: 24, played: false, today: true },
    ...Array(3).fill(undefined),
  ]);
});

test("tomorrow's daily, as a friend further east may send it, says that it will not count", async () => {
  const { player } = await dailyPlayer(2026, 11, 25, 23);
  await player.send({ type: "play-seed", text: "2026-12-26" });
  expect(player.view.news).toContain("will not count for your streak");
});

test("a date that never was is a seed like any other", async () => {
  expect((await sitDown({ seed: "2026-13-45" })).view.name.kind).toBe("Seed");
});

test("the offer goes once another window has played today's", async () => {
  const { clock, player, playDaily } = await dailyPlayer(2026, 11, 25, 12);
  await playDaily();
  clock.pass(24);
  await player.menu("new");
  expect(player.view.offer).toBeDefined();
  await (await sitDown({ storage: player.storage, host: { now: clock.now }, daily: true })).roll();
  await player.controller.refresh().then(player.controller.settled);
  expect(player.view.offer).toBeUndefined();
});

test("Share comes first after a daily game, and New Game after any other", async () => {
  const { player, playDaily } = await dailyPlayer(2026, 11, 25, 12);
  const buttons = () => player.view.result.actions.map(({ label }) => label);
  await playDaily();
  expect(buttons()).toEqual(["Share", "Review", "New Game"]);
  await player.menu("new");
  await player.play();
  expect(buttons()).toEqual(["New Game", "Review", "Share"]);
});
