import { CATEGORIES } from "@poker-dice/core";
import { expect, test } from "vitest";
import { call } from "./call.js";
import { needsPosix, startGame, tempFolder } from "./terminal.js";

test("plain mode takes a roll's faces, and wrong ones cost no roll", async () => {
  const input = [
    "own-dice",
    "roll 66612",
    "hold 1 2 3",
    "roll 5 5 5",
    "roll x",
    "roll 6, 4",
    "sixes",
  ];
  expect((await call([], { input: input.join("\n") })).stdout).toMatch(
    /Own dice: 20[^]*needs 2 faces[^]*Cannot read "x"[^]*6, 4\. 1 roll left\.\nFour of a Kind!\nScored 24 in Sixes/,
  );
});

test("on the full screen, equal digits typed at once are faces, and no die then shows a key", async (context) => {
  needsPosix(context);
  const game = await startGame(["--own-dice"]);
  game.type("666");
  await game.see("Entered 6 6 6,");
  expect(game.text()).toMatch(/^[│╰][ ─]+face\?[ ─]+[│╯]$/m);
  game.type("55\x7f\x7f61");
  await game.see(/Sixes .* \+24/);
  game.type("2r");
  await game.click("[ 3 ]");
  await game.see("Entered 3, with 3 more");
});

test("plain mode's undo takes back a whole roll, and a script's review agrees with the page", async () => {
  const home = tempFolder();
  const rounds = CATEGORIES.flatMap((id) => ["roll 22345", id]);
  const input = ["own-dice", "roll 66612", "undo", ...rounds, "save game.dice"].join("\n");
  const { stdout } = await call([], { input, home });
  expect(stdout).toContain("Took back that roll. Roll 5 dice");

  const review = async (...operands) =>
    JSON.parse((await call(["review", ...operands, "--json"], { home })).stdout);
  const [stored, file] = [await review(), await review("game.dice")];
  const page = (await call(["review"], { home })).stdout;
  expect(page).toMatch(new RegExp(`your choices ${Math.round(stored.lost)}\\b`));
  expect([stored.decisions[0].roll, file.decisions[0].roll]).toEqual([3, 3]);
});
