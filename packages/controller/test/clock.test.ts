import { CATEGORIES } from "@poker-dice/core";
import { describe, expect, test } from "vitest";
import { clockAt, roundOf, sitDown } from "./player.js";

const LAST = CATEGORIES.length - 1;

describe("a clock that was ahead", () => {
  async function backFrom2036(then) {
    const clock = clockAt(2036, 0, 1);
    const player = await sitDown({ seed: "future", host: { now: clock.now } });
    const left = await then(player);
    clock.set(2026, 11, 25, 12);
    return [player, left];
  }
  const names = async (player) =>
    (await player.listed("Recent games")).map(({ cells }) => cells[1]);

  test("leaves no game above today's", async () => {
    const [player] = await backFrom2036((then) => then.play());
    await player.send({ type: "play-seed", text: "today" });
    await player.play();
    expect(await names(player)).toEqual(["today", "future"]);
  });

  test("does not date a game that is finished today", async () => {
    const [player] = await backFrom2036((then) => then.play(CATEGORIES.slice(0, LAST)));
    await player.send({ type: "play-seed", text: "today" });
    await player.play();
    await player.send({ type: "play-seed", text: "future" });
    expect(player.view.round).toBe(roundOf(LAST + 1));
    await player.play(CATEGORIES.slice(LAST));
    expect(await names(player)).toEqual(["future", "today"]);
  });

  test("makes a backup that reverts no option or puzzle", async () => {
    const change = async (player) => {
      await player.menu("sort");
      await player.storage.update("puzzles/one", () => `{"at":${player.now}}`);
    };
    const [player, backup] = await backFrom2036(async (then) => {
      await change(Object.assign(then, { now: Date.UTC(2036, 0) }));
      return then.backUp();
    });
    await change(Object.assign(player, { now: Date.UTC(2026, 0) }));
    await player.restore(backup);
    expect(player.view.options.sort).toBe(false);
    expect(player.storage.texts.get("puzzles/one")).toContain(Date.UTC(2026, 0));
  });
});
