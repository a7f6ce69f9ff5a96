import { expect, test, vi } from "vitest";
import { blockOf, rollsLeft, sitDown } from "./player.js";

test("a hint marks the dice, explains itself, and is applied in one action", async () => {
  const player = await sitDown();
  await player.open("[1]6166");
  await player.hint();
  expect(player.view.dice.map(({ advice }) => advice)).toEqual([
    "release",
    "hold",
    undefined,
    "hold",
    "hold",
  ]);
  expect(player.view.coaching).toMatchObject({
    title: "Hint: Hold 6 6 6 and roll",
    others: "Next best: Hold 1 6 6 6 (−2.43 points), Full House (−6.46), Hold 6 6 (−8.46).",
    // Typed dice were practice already.
    note: undefined,
    text: expect.stringMatching(/^Heads for Sixes \d+% \(about \d+ points\)/),
  });

  await player.send({ type: "apply-hint" });
  expect(player.view.dice.map(({ held }) => held)).toEqual([false, true, false, true, true]);
  expect(player.view).toMatchObject({ buttons: rollsLeft(1), coaching: undefined });
});

test("a hint to score weighs points now against points later", async () => {
  const player = await sitDown();
  await player.open("12345 / 12345 / 66661");
  await player.hint();
  expect(player.view.coaching.text).toBe(
    "Scores 24, takes the Singles to 24 of 63 and leaves about 270.8 to come. Four of a Kind scores 40 and leaves 245.9.",
  );
  await player.send({ type: "apply-hint" });
  expect(player.view.card.total).toBe(24);
});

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

test("the table is loaded only when needed, and play does not wait for it", async () => {
  let arrive;
  const loadTable = vi.fn(() => new Promise((resolve) => (arrive = resolve)));
  const player = await sitDown({ host: { loadTable } });
  await player.roll();
  expect(loadTable).not.toHaveBeenCalled();
  const hinting = player.hint();
  await vi.waitFor(() => expect(loadTable).toHaveBeenCalled());
  await player.roll();
  arrive(player.table);
  await hinting;
  expect(player.view).toMatchObject({
    buttons: rollsLeft(1),
    coaching: undefined,
    practice: undefined,
  });
});

test("without the table the game goes on, still ranks, and can try again", async () => {
  const loadTable = vi.fn(async () => new Uint8Array(3));
  const player = await sitDown({ host: { loadTable } });
  await player.roll();
  await player.hint();
  expect(player.view).toMatchObject({
    status: "The coach's table could not be loaded: the file is damaged. You can play on.",
    practice: undefined,
  });
  loadTable.mockResolvedValue(player.table);
  await player.hint();
  expect(player.view.coaching).toBeDefined();
});

test("a review adds up, puts the costliest first, and has an opponent", async () => {
  const player = await sitDown({ seed: "walnut" });
  await player.play();
  await player.menu("review");
  const { page, card } = player.view;
  const [score, par, luck, lost] = page.blocks[0].figures.map(({ value, operator }) =>
    operator === "−" ? -value : +value,
  );
  expect([score, par]).toEqual([card.total, 280.7]);
  expect(par + luck + lost).toBeCloseTo(score, 9);
  const costs = (title) => blockOf(page, title).rows.map(({ cells }) => Number(cells.at(-1)));
  expect(costs("Costliest decisions")).toEqual(
    costs("Every decision")
      .sort((a, b) => b - a)
      .slice(0, 5),
  );
  expect(blockOf(page, "Against perfect play").text).toContain("Perfect play scores 295");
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
  expect(blockOf(pages[0], "Every decision").rows).toHaveLength(1);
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

test("one point is not points", async () => {
  const player = await sitDown();
  await player.open(
    "44446 = four-of-a-kind\n12346 = small-straight\n22446 = chance\n33356 = three-of-a-kind\n43514",
  );
  await player.hint();
  expect(player.view.coaching.text).toContain("Ones 13% (about 1 point)");
});
