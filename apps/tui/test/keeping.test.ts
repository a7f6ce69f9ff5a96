import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PokerDice } from "@poker-dice/core";
import { expect, test } from "vitest";
import { call } from "./call.js";
import { storedGames } from "./data-folder.js";
import { race } from "./race.js";
import { typed, WHOLE_GAME } from "./rules.js";
import { LANDED } from "./screen.js";
import { needsPosix, run, startGame, tempFolder } from "./terminal.js";

const table = (game) => game.lines().slice(0, 17).join("\n");

test("Save As understands ~ and asks before overwriting; Open and FILE go on from there", async (context) => {
  needsPosix(context);
  const game = await startGame(["--seed", "walnut"]);
  const file = join(game.home, "mine.dice");
  writeFileSync(file, "precious");
  game.type("r12\x13~/mine.dice\r");
  await game.see("Overwrite?");
  game.type("\r");
  await game.see("Save As");
  expect(readFileSync(file, "utf8")).toBe("precious");
  game.type("\ry");
  await game.see("Saved ~/mine.dice.");

  const other = await startGame();
  other.type("\x0fnowhere.dice\r");
  await other.see("Cannot open nowhere.dice: no such file or directory.");
  other.type(`\x15${file}\r`);
  await other.see("Opened mine.dice.");
  const third = await startGame([file]);
  for (const each of [game, other, third]) {
    each.type("r");
    await each.see(/1 left[^]*> [A-Z]/);
    await each.see(table(game));
  }
  expect(table(third)).toContain("1 HELD");
});

test("Tab lists the games in a folder, and completes a name", async (context) => {
  needsPosix(context);
  const game = await startGame();
  mkdirSync(join(game.home, "club"));
  for (const name of ["friday-1.dice", "friday-2.dice", "notes.txt"])
    writeFileSync(join(game.home, "club", name), typed("11666 = sixes"));
  game.type("\x0f~/cl\t\t");
  await game.see(/File: ~\/club\/friday- [^]*friday-1.dice, friday-2.dice +│/);
  game.type("x\t");
  await game.see("Nothing matches.");
  game.type("\x7f2\t\r");
  await game.see("Opened friday-2.dice.");
});

test("a bad file leaves the game alone", async (context) => {
  needsPosix(context);
  const game = await startGame();
  writeFileSync(join(game.home, "bad.dice"), typed("1. 1 2 3 4"));
  game.type("r\x0fbad.dice\r");
  await game.see("Cannot open bad.dice: line 1: roll 1 needs 5 dice, but has 4.");
  expect(game.text()).toContain("2 left");
});

test("SIGKILL brings back the last action that was shown", async (context) => {
  needsPosix(context);
  const home = tempFolder();
  let game = await startGame(["--seed", "walnut"], { home });
  for (const [key, shown] of [
    ["r", LANDED],
    ["3", "3 HELD"],
    ["\r", new RegExp(`Round 2 .* Score ${PokerDice.THREE_OF_A_KIND}`)],
    ["u", "Took back"],
  ]) {
    game.type(key);
    await game.see(shown);
    game.child.kill("SIGKILL");
    await game.exited;
    const before = table(game);
    game = await startGame([], { home });
    expect(table(game)).toBe(before);
  }
});

test("two terminals racing through a game's last rounds finish it once", async (context) => {
  needsPosix(context);
  const home = tempFolder();
  await call(["--daily"], { home, input: WHOLE_GAME.slice(0, -4).join("\n") });
  await race(home, 2);
});

test("a damaged game is set aside byte for byte", async (context) => {
  needsPosix(context);
  const home = tempFolder();
  await call([], { home, input: "roll\n" });
  const bytes = Buffer.from([0xff, 0, 0xfe, 1]);
  writeFileSync(storedGames(home)[0], bytes);
  await (await startGame([], { home })).see("set aside");
  const [name] = readdirSync(join(home, "data/damaged"));
  expect(readFileSync(join(home, "data/damaged", name))).toEqual(bytes);
});

test("a lock that a dead process left does not stop saving", () => {
  const home = tempFolder();
  mkdirSync(join(home, "data"));
  writeFileSync(join(home, "data/lock"), `${run(["--version"]).pid}`);
  run([], { home, input: "roll\n" });
  expect(storedGames(home)).toHaveLength(1);
});

test("with no usable data folder the game is playable, and says so once", () => {
  const home = tempFolder();
  writeFileSync(join(home, "data"), "a file, not a folder");
  const { stdout, status } = run([], { home, input: "roll\nchance\nroll\nones\n" });
  expect(stdout.match(/not being saved/g)).toHaveLength(1);
  expect([status, stdout.includes("Round 3 of")]).toEqual([0, true]);
});

test.runIf(process.platform === "linux")(
  "games go to the platform's data folder by default",
  () => {
    const home = tempFolder();
    run([], { home, input: "roll\n", env: { POKER_DICE_HOME: "" } });
    expect(readdirSync(join(home, ".local/share/poker-dice/games"))).toHaveLength(1);
  },
);
