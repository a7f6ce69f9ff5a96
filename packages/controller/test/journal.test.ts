import { CATEGORIES } from "@poker-dice/core";
import { expect, test, vi } from "vitest";
import { sitDown } from "./player.js";

function memoryNote(text) {
  return { read: () => text, write: (next) => ((text = next), true) };
}

/** Makes a move in a window that dies before storage takes it. */
async function interrupt(player, command) {
  const shown = player.view;
  const update = vi.spyOn(player.storage, "update").mockReturnValueOnce(new Promise(() => {}));
  void player.send(command);
  await vi.waitFor(() => expect(update).toHaveBeenCalled());
  update.mockRestore();
  return player.view !== shown;
}

test.each([
  ["a first roll", [], 0, { type: "roll" }],
  ["a hold", ["ones"], 1, { type: "toggle", position: 2 }],
  ["an undo", ["ones"], 0, { type: "menu", id: "undo" }],
  ["the last scoring", CATEGORIES.slice(0, -1), 1, { type: "score", category: "chance" }],
])("%s that was shown but never stored is there next time", async (_, played, rolls, command) => {
  const host = { journal: memoryNote() };
  const first = await sitDown({ host });
  await first.play(played);
  if (rolls) await first.roll();
  expect(await interrupt(first, command)).toBe(true);

  const { storage } = first;
  const second = await sitDown({ storage, host });
  expect([second.state(), second.view.result]).toEqual([first.state(), first.view.result]);
  expect(host.journal.read()).toBeUndefined();
  expect((await sitDown({ storage })).state()).toEqual(first.state());
  expect(storage.keys("games")).toHaveLength(1);
});

test("an interrupted move never rolls a game back", async () => {
  const host = { journal: memoryNote() };
  const first = await sitDown({ host });
  const { storage } = first;
  await first.roll();
  await interrupt(first, { type: "score", category: "ones" });
  const other = await sitDown({ storage });
  await other.play(["twos", "threes"]);
  expect((await sitDown({ storage, host })).state()).toEqual(other.state());
  expect(storage.keys("games")).toHaveLength(1);
});

test("a stale window that showed its move early still catches up", async () => {
  const stale = await sitDown({ host: { journal: memoryNote() } });
  await stale.roll();
  const other = await sitDown({ storage: stale.storage });
  await other.play(["twos"]);
  await stale.score("ones");
  expect(stale.state()).toEqual(other.state());
  expect(stale.view.status).toContain("another window");
});

test("a move that the journal will not take waits for storage", async () => {
  const player = await sitDown({
    host: { journal: { read: () => undefined, write: () => false } },
  });
  expect(await interrupt(player, { type: "roll" })).toBe(false);
});

test("a move is in the journal while the screen draws it, and is stored afterwards", async () => {
  const journal = memoryNote();
  let drawn;
  const letDraw = () => new Promise((resolve) => (drawn = resolve));
  const player = await sitDown({ host: { journal, letDraw } });
  const rolled = player.roll();
  await vi.waitFor(() => expect(player.view.rollsLeft).toBe("2 left"));
  expect(journal.read()).toContain(player.view.seed);
  expect(player.storage.keys("games")).toEqual([]);
  drawn();
  await rolled;
  expect(player.storage.keys("games")).toHaveLength(1);
});

test("each move is shown once, a new best included", async () => {
  const player = await sitDown({ host: { journal: memoryNote() } });
  const views = [];
  player.controller.subscribe((view) => views.push(view));
  await player.play();
  expect(views).toHaveLength(1 + 2 * CATEGORIES.length);
  expect(views.at(-1).announcement).toContain("A new best!");
});

test.each([
  "",
  "null",
  "{}",
  '{"id":"a","seed":"a","text":"12347"}',
  '{"id":"../a","seed":"a","text":"12345"}',
])("a journal that holds %j is passed over", async (text) => {
  const player = await sitDown({ host: { journal: memoryNote(text) } });
  expect(player.view).toMatchObject({ round: "Round 1 of 13", notice: undefined });
  expect(player.storage.keys("games")).toEqual([]);
});
