import { expect, test } from "vitest";
import { menuItem } from "../src/index.js";
import { sitDown } from "./player.js";

test("options are off at first, checked when on, remembered, and reach another window", async () => {
  const player = await sitDown({ host: { terminal: false } });
  const other = await sitDown({ storage: player.storage });
  expect(Object.values(player.view.options)).not.toContain(true);
  await player.menu("sound");
  await player.menu("tutor");
  await other.controller.refresh();
  expect([menuItem(other.view, "tutor").checked, menuItem(other.view, "sound")]).toEqual([
    true,
    undefined,
  ]);
  expect((await sitDown({ storage: player.storage })).view.options).toEqual(player.view.options);
});

test("with Sort Dice, positions follow what is shown, and the record does not change", async () => {
  const [sorted, plain] = [await sitDown({ seed: "vereko" }), await sitDown({ seed: "vereko" })];
  await sorted.menu("sort");
  for (const [player, position] of [
    [sorted, 4],
    [plain, 3],
  ]) {
    await player.roll();
    await player.toggle(position);
    expect(player.view.announcement).toBe(`Held die ${position + 1}, a 6.`);
    await player.roll();
  }
  expect([sorted.view.hand, plain.view.hand]).toEqual([
    "4, 4, 5, 5, 6 (held). 1 roll left.",
    "4, 4, 5, 6 (held), 5. 1 roll left.",
  ]);
  const moves = async (player) => (await player.save()).split("\n\n")[1];
  expect(await moves(sorted)).toBe(await moves(plain));
  await sorted.hint();
  const advised = sorted.view.dice
    .filter(({ advice }) => advice === "hold")
    .map(({ face }) => face);
  expect(sorted.view.coaching.title).toContain(`Hold ${advised.join(" ")} and roll`);
});
