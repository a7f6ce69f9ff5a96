import { setTimeout } from "node:timers/promises";
import { CATEGORIES } from "@poker-dice/core";
import { expect, test, vi } from "vitest";
import { sitDown, withLowScore } from "./player.js";

// What needs the coach or the other games comes late, and must never come to the wrong table.

/** A window that has just finished a new best, and has yet to hear what its listing of the games found. */
async function justFinished() {
  const player = await sitDown({ seed: "walnut", storage: await withLowScore() });
  const { storage, controller } = player;
  await player.play(CATEGORIES.slice(0, -1));
  await player.roll();

  const { list } = storage;
  const listing = new Promise((resolve) => {
    storage.list = async function* (prefix) {
      storage.list = list;
      const { value } = await list(prefix).next();
      await new Promise(resolve);
      yield value;
    };
  });
  await controller.send({ type: "score", category: CATEGORIES.at(-1) });
  const release = await listing;
  const said = [];
  controller.subscribe(({ late }) => said.push(late));
  /** Lets the listing come, after all else has. Gives all that was said late. */
  const hear = async () => (await setTimeout(), release(), await controller.settled(), said.join());
  return { player, controller, hear };
}

test("a new best is told when it is found", async () => {
  expect(await (await justFinished()).hear()).toContain("A new best!");
});

test("what is found for one game is not said of the next", async () => {
  const { controller, hear } = await justFinished();
  await controller.send({ type: "new" });
  expect(await hear()).not.toContain("A new best!");
});

test("nor is it said once a better game has been restored", async () => {
  const { player, controller, hear } = await justFinished();
  const other = await sitDown();
  await other.playWell();
  const file = { name: "backup.json", bytes: Buffer.from(await other.backUp()) };
  await controller.send({ type: "restore", file });
  expect([await hear(), player.view.result.isBest]).toEqual([
    expect.not.stringContaining("A new best!"),
    false,
  ]);
});

test("nor once another window has ended the game in another way", async () => {
  const { player, controller, hear } = await justFinished();
  const other = await sitDown({ storage: player.storage });
  await other.send({ type: "undo", sure: true });
  await other.hint();
  await other.play(CATEGORIES.slice(-1));
  await controller.refresh();
  expect([await hear(), player.view.result.isBest]).toEqual([
    expect.not.stringContaining("A new best!"),
    false,
  ]);
});

test.each([
  ["is dropped once the player has moved on", { type: "roll" }, undefined],
  ["outlasts a message", { type: "tell", text: "Link copied." }, "Review so far"],
])("a Review that waits for the coach %s", async (_, command, title) => {
  let arrive;
  const loadSolution = vi.fn(() => new Promise((resolve) => (arrive = resolve)));
  const player = await sitDown({ host: { loadSolution } });
  await player.play(["ones"]);
  const reviewing = player.menu("review");
  await vi.waitFor(() => expect(loadSolution).toHaveBeenCalled());
  await player.controller.send(command);
  arrive(player.table);
  await reviewing;
  expect(player.view.page?.title).toBe(title);
});
