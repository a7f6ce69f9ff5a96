import { expect, test, vi } from "vitest";
import { rollsLeft, roundOf, sitDown, decisionsOn } from "./player.js";

test("a hinted game stays practice through undo, reload and an earlier save", async () => {
  const player = await sitDown();
  await player.roll();
  const beforeHint = await player.save();
  await player.hint();
  await player.open(beforeHint);
  await player.score("chance");
  await player.menu("undo");
  expect((await sitDown({ storage: player.storage })).view.practice).toBe("Practice: hint used");
});

test("the coach is loaded only when needed, and play does not wait for it", async () => {
  let arrive;
  const loadSolution = vi.fn(() => new Promise((resolve) => (arrive = resolve)));
  const player = await sitDown({ host: { loadSolution } });
  await player.roll();
  expect(loadSolution).not.toHaveBeenCalled();
  const hinting = player.hint();
  await vi.waitFor(() => expect(loadSolution).toHaveBeenCalled());
  await player.controller.send({ type: "roll" });
  arrive(player.table);
  await hinting;
  expect(player.view).toMatchObject({
    buttons: rollsLeft(1),
    coaching: undefined,
    practice: undefined,
  });
});

test("without the coach the game goes on, still ranks, and can try again", async () => {
  const loadSolution = vi.fn(async () => new Uint8Array(3));
  const player = await sitDown({ host: { loadSolution } });
  await player.roll();
  await player.hint();
  expect(player.view).toMatchObject({
    status: "The coach could not be loaded: the file is damaged. You can play on.",
    practice: undefined,
  });
  loadSolution.mockResolvedValue(player.table);
  await player.hint();
  expect(player.view.coaching).toBeDefined();
});

test("reviewing an unfinished game shows the same whatever the hand and the dice to come", async () => {
  const pages = [];
  for (const [seed, hand] of [
    ["a", "66666"],
    ["b", "12346"],
  ]) {
    const player = await sitDown();
    await player.open(`seed: ${seed}\n11666 = full house\n${hand}`);
    await player.menu("review");
    // All but the game's name, and the slot that its rows lead to.
    pages.push(
      JSON.parse(
        JSON.stringify(player.view.page).replace(
          new RegExp(`Seed ${seed}|${player.view.gameId}`, "g"),
          "",
        ),
      ),
    );
  }
  expect(pages[0]).toEqual(pages[1]);
  expect(decisionsOn(pages[0])).toHaveLength(1);
});

test("taking back a scoring that Review has corrected makes the game practice", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.play(["ones"]);
  await player.menu("review");
  expect(player.view.practice).toBeUndefined();
  await player.menu("undo");
  await player.press("yes");
  expect(player.view.practice).toBe("Practice: hint used");
});

test("naming myself on another game's Share corrects nothing in this one", async () => {
  const player = await sitDown({ seed: "hazel" });
  await player.play();
  const game = player.view.gameId;
  await player.send({ type: "play-seed", text: "walnut" });
  await player.play(["ones"]);
  await player.send({ type: "open", page: { kind: "share", game } });
  await player.send({ type: "open", page: { kind: "name" } });
  expect(player.view.page.title).toMatch(/name/i);
  await player.menu("undo");
  expect([player.view.round, player.view.practice]).toEqual([roundOf(1), undefined]);
});
