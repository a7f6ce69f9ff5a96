import { CATEGORIES } from "@poker-dice/core";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { parseLinks } from "../src/index.js";
import { clockAt, memoryStorage, roundOf, sitDown, textOf } from "./player.js";

const speak = (locale) =>
  vi.spyOn(Intl.DateTimeFormat.prototype, "resolvedOptions").mockReturnValue({ locale });

beforeEach(() => void speak("en-GB"));
afterEach(() => void vi.unstubAllEnvs().restoreAllMocks());

const streakOn = (player) => /^Streak: [^.]+\./.exec(player.line("streak"))?.[0];

async function dailyPlayer(...date) {
  const clock = clockAt(...date);
  const player = await sitDown({ host: { now: clock.now } });
  const playDaily = async () => (await player.menu("daily"), await player.play(), streakOn(player));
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
  expect(player.view).toMatchObject({ practice: "Practice: played before", result: undefined });
});

describe("a visit", () => {
  const TODAY = "2026-12-25";
  function visitor() {
    const [clock, storage] = [clockAt(2026, 11, 25, 12), memoryStorage()];
    const visit = (start = { kind: "visit" }) =>
      sitDown({ storage, start, host: { now: clock.now } });
    return { clock, visit };
  }

  test("finds today's game ready, and only the first says what is special here", async () => {
    const { clock, visit } = visitor();
    const first = await visit();
    expect([first.view.seed, first.view.news]).toEqual([
      TODAY,
      expect.stringMatching(/^Everyone has/),
    ]);
    await first.play();
    expect((await visit()).state()).toEqual(first.state());
    clock.pass(24);
    const { view } = await visit();
    expect([view.seed, view.status]).toEqual([
      "2026-12-26",
      "Playing today's game. Roll the dice to begin.",
    ]);
  });

  test("keeps a New Game that day, and an unfinished game on any day", async () => {
    const { clock, visit } = visitor();
    const player = await visit();
    await player.menu("new");
    expect((await visit()).view).toMatchObject({
      seed: player.view.seed,
      name: { unchosen: true },
    });
    await player.roll();
    clock.pass(48);
    expect((await visit()).state()).toEqual(player.state());
  });

  test("that asks for something else, or for the last game, gets that", async () => {
    expect((await visitor().visit(parseLinks("?seed=oak"))).view.seed).toBe("oak");
    expect((await visitor().visit({ kind: "last" })).view.name.unchosen).toBe(true);
  });

  test("to a window that was left open brings the new day's game, but midnight alone does not", async () => {
    const { clock, visit } = visitor();
    const player = await visit();
    await player.play();
    expect(player.line("streak")).toBe("Streak: 1 day. Next daily game in 12 h");
    const refresh = (isVisit) => player.controller.refresh(isVisit).then(player.controller.settled);
    await refresh(true);
    clock.pass(24);
    await refresh(false);
    expect([player.view.seed, player.line("streak")]).toEqual([
      TODAY,
      "Streak: 1 day. Today's daily game is ready",
    ]);
    await refresh(true);
    expect([player.view.seed, player.view.round]).toEqual(["2026-12-26", roundOf(1)]);
  });

  test("says how a game that was begun or finished too early can count", async () => {
    const { clock, visit } = visitor();
    const early = await visit({ kind: "seed", seed: "2026-12-27" });
    expect(early.view.news).toContain(
      "too early to count for your streak: play it again on its day",
    );
    await early.roll();
    expect((await visit()).view.news).toContain("finish it, and play it again on its day");
    await early.play();
    expect(early.line("streak")).toBe("Too early for your streak: play again on 2026-12-27");
    clock.pass(48);
    const onTheDay = await visit();
    expect(onTheDay.view.news).toContain("It does count for your streak");
    await onTheDay.play();
    expect(streakOn(onTheDay)).toBe("Streak: 1 day.");
  });
});

test("the streak holds across summer time, midnight in mid-game and a flight west, and is in a backup", async () => {
  vi.stubEnv("TZ", "Europe/Berlin");
  const { clock, player, playDaily } = await dailyPlayer(2027, 2, 27, 23, 30);
  expect(await playDaily()).toBe("Streak: 1 day.");
  clock.set(2027, 2, 28, 23, 59);
  await player.menu("daily");
  await player.roll();
  clock.pass(0.1);
  await player.play();
  expect(streakOn(player)).toBe("Streak: 2 days.");
  expect(await playDaily()).toBe("Streak: 3 days.");

  vi.stubEnv("TZ", "America/Los_Angeles");
  const other = await sitDown({ host: { now: clock.now } });
  await other.restore(await player.backUp());
  await other.menu("history");
  expect(textOf(other.view.page)).toContain("Your streak is 3 days, and your best 3 days.");
});

const calendarOf = async (player) => (
  await player.menu("history"),
  player.view.page.blocks.find(({ kind }) => kind === "calendar")
);

test("a missed day ends the streak; it can still be played, and ranks, but does not mend it", async () => {
  const { clock, player, playDaily } = await dailyPlayer(2026, 11, 21, 12);
  for (const hours of [24, 72]) await playDaily().then(() => clock.pass(hours));
  await player.send((await calendarOf(player)).weeks.at(-1)[2].action.command);
  expect(textOf(player.view.page)).toContain("does not count for your streak");
  await player.act("Play");
  expect(player.view.news).toContain("too late to count for your streak");
  await player.play();
  const score = player.view.card.total;
  expect([player.view.seed, player.view.practice]).toEqual(["2026-12-23", undefined]);

  const week = (await calendarOf(player)).weeks.at(-1);
  expect(textOf(player.view.page)).toContain("Your streak is 0 days, and your best 2 days.");
  expect(week).toMatchObject([
    { day: 21, played: "counts" },
    { day: 22, played: "counts" },
    { day: 23, played: "late" },
    { day: 24, played: undefined, today: false },
    { day: 25, played: undefined, today: true },
    undefined,
    undefined,
  ]);
  await player.send(week[2].action.command);
  expect(textOf(player.view.page)).toContain(`You scored ${score}.`);
});

test("the calendar goes back to any past day", async () => {
  const { player } = await dailyPlayer(2027, 0, 6, 12);
  const turn = async (index) => {
    await player.send(player.view.page.blocks[1].actions[index].command);
    return player.view.page.blocks[1];
  };
  expect((await calendarOf(player)).title).toBe("December 2026 to January 2027");
  const { title, weeks } = await turn(0);
  expect([title, weeks[0][0].date, weeks[4][6].date]).toEqual([
    "November to December 2026",
    "2026-11-02",
    "2026-12-06",
  ]);
  expect((await turn(1)).actions).toHaveLength(1);
});

test("a game begun within a day of its date counts: a friend's of tomorrow, or one lost to a flight", async () => {
  const { clock, player, playDaily } = await dailyPlayer(2026, 11, 20, 23);
  const playDay = async (text) => (await player.send({ type: "play-seed", text }), player.play());
  await playDaily();
  await playDay("2026-12-21");
  clock.set(2026, 11, 23, 9);
  await player.menu("history");
  expect(textOf(player.view.page)).toContain("Begin yesterday's game today, and it still counts.");
  await playDay("2026-12-22");
  expect(await playDaily()).toBe("Streak: 4 days.");
  await player.send({ type: "play-seed", text: "2026-12-25" });
  expect(player.view.news).toContain("too early to count for your streak");
});

test("tomorrow's game, finished before today's, takes nothing from the streak", async () => {
  const { clock, player, playDaily } = await dailyPlayer(2026, 11, 20, 12);
  for (let day = 0; day < 2; day++) await playDaily().then(() => clock.pass(24));
  await player.send({ type: "play-seed", text: "2026-12-23" });
  await player.play();
  expect(streakOn(player)).toBe("Streak: 2 days.");
  expect(await playDaily()).toBe("Streak: 4 days.");
});

test.each([
  ["begun", 1, 12],
  ["played", CATEGORIES.length, 3],
])("a game %s under a clock that was ahead does not spoil the streak", async (_, rounds, days) => {
  const { clock, player, playDaily } = await dailyPlayer(2026, 11, 30, 12);
  await player.send({ type: "play-seed", text: "2026-12-21" });
  await player.play(CATEGORIES.slice(0, rounds));
  clock.set(2026, 11, 20, 12);
  await playDaily();
  clock.pass(24);
  await player.menu("daily");
  await player.play(CATEGORIES.slice(rounds));
  // One that is finished under the right clock still counts once its false date has passed.
  for (let day = 2; day < days; day++) await (clock.pass(24), playDaily());
  expect(streakOn(player)).toBe(`Streak: ${days} days.`);
});

test("a day whose game was played too early says how to make it count", async () => {
  const { clock, player } = await dailyPlayer(2026, 11, 20, 12);
  const playDay = async () => {
    await player.send({ type: "play-seed", text: "2026-12-25" });
    await player.play();
    await player.menu("history");
  };
  await playDay();
  clock.set(2026, 11, 25, 12);
  await player.menu("history");
  expect(textOf(player.view.page)).toContain("Play it again, and it counts.");
  await playDay();
  expect(textOf(player.view.page)).toContain("1 day. Choose any day");
});

test.each([
  ["de-DE", "Mo", "2026-12-21"],
  ["en-US", "Su", "2026-12-20"],
  ["ar-EG", "Sa", "2026-12-19"],
])("in %s the calendar's week starts on %s", async (locale, weekday, date) => {
  speak(locale);
  const { weekdays, weeks } = await calendarOf((await dailyPlayer(2026, 11, 25, 12)).player);
  expect([weekdays[0], weeks.at(-1)[0].date]).toEqual([weekday, date]);
});

test("deleting a daily game says so if it would end a streak", async () => {
  const { clock, player, playDaily } = await dailyPlayer(2026, 11, 20, 12);
  const slots = [];
  for (const hours of [48, 24, 24, 0]) {
    await playDaily();
    slots.push(player.view.gameId);
    clock.pass(hours);
  }
  const warnings = [];
  for (const game of slots.slice(0, 3)) {
    await player.send({ type: "show", pages: [{ kind: "delete", game }] });
    warnings.push(/It would[^"]*/.exec(textOf(player.view.page))?.[0]);
  }
  expect(warnings).toEqual([
    undefined,
    "It would end your streak of 3 days, leaving one of 2.",
    "It would end your streak of 3 days, leaving one of 1.",
  ]);
});

test("reloading the daily link after midnight keeps the game in progress; opening it anew does not", async () => {
  const { clock, player } = await dailyPlayer(2026, 11, 25, 23, 50);
  await player.menu("daily");
  await player.roll();
  clock.pass(1);
  const visit = (reloaded) =>
    sitDown({
      storage: player.storage,
      host: { now: clock.now },
      start: { ...parseLinks("?daily"), reloaded },
    });
  expect((await visit(true)).state()).toEqual(player.state());
  expect((await visit(false)).view.seed).toBe("2026-12-26");
});

test("a date that never was is a seed like any other", async () => {
  expect((await sitDown({ seed: "2026-13-45" })).view.name.kind).toBe("Seed");
});

test("Share stands out after a daily game, and New Game after any other", async () => {
  const { player, playDaily } = await dailyPlayer(2026, 11, 25, 12);
  const buttons = ({ actions, primary } = player.view.result) =>
    actions.map(({ label }, index) => (index === primary ? `[${label}]` : label));
  await playDaily();
  expect(buttons()).toEqual(["Review", "[Share]", "New Game"]);
  await player.menu("new");
  await player.play();
  expect(buttons()).toEqual(["Review", "Share", "[New Game]"]);
});
