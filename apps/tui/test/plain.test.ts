import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CATEGORIES, categoryLabel } from "@poker-dice/core";
import { expect, test } from "vitest";
import { environment, openTerminal, PROGRAM, run, tempFolder } from "./terminal.js";

const play = (lines, options) =>
  run(["--seed", "walnut"], { input: lines.join("\r\n"), ...options });

test("a whole game, line by line, with no escape sequences", () => {
  const { stdout, stderr, status } = play([
    ...CATEGORIES.flatMap((category) => ["roll", categoryLabel(category)]),
    "review",
    "history",
  ]);
  for (let round = 1; round <= 13; round++) expect(stdout).toContain(`Round ${round} of 13`);
  expect(stdout).toMatch(/Game over. You scored \d+. A new best![^]*= par 280.7[^]*Games played 1/);
  expect([stdout.includes("\x1b"), stderr, status]).toEqual([false, "", 0]);
});

test.each([
  [["roll", "hold 1 3", "roll"], "Rolled 4 (held), 4, 4 (held), 1, 6. 1 roll left."],
  [["roll", "hold 12", "hold"], "Released die 1, a 4. Released die 2, a 4."],
  [["roll", "hold 6"], "hold takes positions from 1 to 5"],
  [["roll", "hold 4 4"], "each once, not faces"],
  [["roll", "card"], "Four of a Kind +40 on offer"],
  [["roll", "hint", "apply"], "Rolled 4 (held), 4 (held), 4 (held), 4, 4 (held)."],
  [["roll", "fours", "undo"], "Took back Fours. Round 1 of 13. Dice: 4, 4, 4, 6, 4."],
  [["roll", "new"], "New game. Undo brings back the game you left."],
  [["rol"], 'Unknown command "rol". Did you mean roll? Type help'],
  [["full"], "Did you mean full house?"],
  [["roll", "keep 2"], "Held die 2, a 4."],
  [["roll", "hint"], "type apply, or hold 1 2 3 5 and then roll."],
  [["ful house"], "Did you mean full house?"],
  [["\x1b[2J"], 'Unknown command "\\x1b[2J"'],
  [["help"], "save FILE"],
  [["save"], "Give a file name"],
  [["save nowhere/game.dice"], "Cannot save nowhere/game.dice: no such file or directory."],
  [["save ."], "it is a folder"],
])("%j answers %s", (lines, answer) => {
  expect(play(lines).stdout).toContain(answer);
});

test("a page's rows and actions are chosen by number, and any other command leaves it", () => {
  const home = tempFolder();
  const game = CATEGORIES.flatMap((category) => ["roll", categoryLabel(category)]);
  play([...game, "new"], { home });
  const choose = (...lines) => run([], { home, input: ["history", ...lines].join("\n") }).stdout;
  const numberOf = (label, text) => new RegExp(`(\\d+)\\. ${label}`).exec(text)[1];
  const scorecard = choose("1");
  expect(choose("1", numberOf("Review", scorecard))).toContain("= par");
  expect(choose("1", "back").match(/Games played 1/g)).toHaveLength(2);
  expect(choose("99")).toMatch(/Choose from 1 to \d, or type back/);

  const asked = ["1", numberOf("Delete", scorecard)];
  choose(...asked, numberOf("Delete", choose(...asked).slice(scorecard.length)));
  expect(choose()).not.toContain("Games played 1");
  expect(choose("roll")).toMatch(/Rolled .*\n$/);
});

test("save asks before overwriting", () => {
  const home = tempFolder();
  const saved = () => readFileSync(join(home, "My Game.dice"), "utf8");
  expect(
    play(["roll", "save My Game.dice", "fours", "save My Game.dice", "roll"], { home }).stdout,
  ).toMatch(/already exists[^]*Not saved.\nRolled/);
  expect(saved()).not.toContain("fours");
  play(["save My Game.dice", "yes"], { home });
  expect(saved()).toContain("= fours");
});

test.each([
  [["--plain"], {}],
  [[], { TERM: "dumb" }],
])("%j with %j is plain in a terminal too", async (args, env) => {
  const terminal = openTerminal([process.execPath, PROGRAM, ...args], { env });
  terminal.type("roll\rquit\r");
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  expect([terminal.output.includes("Rolled"), terminal.output.includes("\x1b")]).toEqual([
    true,
    false,
  ]);
});

test.each([
  ["on a closed pipe", (child) => (child.stdout.destroy(), child.stdin.write("help\n".repeat(50)))],
  ["on quit, though its input stays open", (child) => child.stdin.write("quit\n")],
])("it ends cleanly %s", async (_, end) => {
  const child = spawn(process.execPath, [PROGRAM], { env: environment(tempFolder()) });
  let errors = "";
  child.stderr.on("data", (data) => (errors += data));
  await once(child.stdout, "data");
  end(child);
  expect([await once(child, "close"), errors]).toEqual([[0, null], ""]);
});
