import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PokerDice } from "@poker-dice/core";
import { expect, test } from "vitest";
import { call } from "./call.js";
import { PAR, WHOLE_GAME } from "./rules.js";
import { environment, needsPosix, openTerminal, PROGRAM, run, tempFolder } from "./terminal.js";

const ROUNDS = PokerDice.NUM_ROUNDS;

const play = (lines, options) =>
  call(["--seed", "vereko"], { input: lines.join("\r\n"), ...options });

test("a whole game, line by line, with no escape sequences", () => {
  const input = [...WHOLE_GAME, "review", "history"].join("\r\n");
  const { stdout, stderr, status } = run(["--seed", "vereko"], { input });
  for (let round = 1; round <= ROUNDS; round++)
    expect(stdout).toContain(`Round ${round} of ${ROUNDS}`);
  expect(stdout).toMatch(
    new RegExp(
      `Game over. You scored \\d+.[^]*= perfect play[^\\d]* ${Math.round(PAR)}[^]*Games played 1`,
    ),
  );
  expect([stdout.includes("\x1b"), stderr, status]).toEqual([false, "", 0]);
});

test.each([
  [["roll", "hold 1 3", "roll"], "Rolled 4 (held), 4, 4 (held), 4, 5. 1 roll left."],
  [["roll", "hold 12", "hold"], "Released die 1, a 4. Released die 2, a 4."],
  [["roll", "hold 6"], "hold takes positions from 1 to 5"],
  [["roll", "hold 4 4"], "each once, not faces"],
  [["roll", "card"], "Four of a Kind +40 on offer"],
  [["roll", "hint", "apply"], "Rolled 4 (held), 4 (held), 4 (held), 4, 4 (held)."],
  [["roll", "fours", "undo"], `Took back Fours. Round 1 of ${ROUNDS}. Dice: 4, 4, 4, 6, 4.`],
  [["roll", "new"], "New game. Undo brings back the game you left."],
  [["rol"], 'Unknown command "rol". Did you mean roll? Type help'],
  [["full"], "Did you mean full house?"],
  [["roll", "hint"], "type apply, or hold 1 2 3 5 and then roll."],
  [["ful house"], "Did you mean full house?"],
  [["\x1b[2J"], 'Unknown command "\\x1b[2J"'],
  [["roll", "4k"], "in Four of a Kind."],
  [["x".repeat(100_000), "roll"], "at most 5000 characters.\nRolled"],
  [["tutor", "roll", "ones"], "Scored 0 in Ones. Total 0. Round 2"],
  [["tutor", "roll", "roll", "roll"], "1 roll left. Blunder, "],
  [["roll", "hint", "figures"], "This round  Later, and bonus   Cost"],
  [["figures"], "The coach has given no reason yet."],
  [["roll", "ones", "review", "figures"], "Average points from"],
  [["train", "clue"], "Clue: "],
  [["playbook", "3"], ": puzzle 1 of 10."],
  [["tutor", "roll", "ones", "undo"], "makes this game practice.\nType yes or no."],
  [["tutor", "roll", "ones", "undo", "yes"], "Took back Ones."],
  [["roll", "train", "answer", "next", "back", "card"], "Dice: 4, 4, 4, 6, 4. 2 rolls left.\nOnes"],
  [["train"], "You can type: answer, "],
  [["train", "answer"], "Answer: "],
  [["train", "next"], "Train: puzzle 2 of 10."],
  [["playbook"], "\nPlaybook\n"],
  [["restore"], "Give a file name"],
  [["help"], "save FILE"],
  [["save"], "Give a file name"],
  [["save nowhere/game.dice"], "Cannot save nowhere/game.dice: no such file or directory."],
  [["save ."], "it is a folder"],
])("%j answers %s", async (lines, answer) => {
  expect((await play(lines)).stdout).toContain(answer);
});

test("a page's rows and actions are chosen by number, and any other command leaves it", async () => {
  const home = tempFolder();
  await play([...WHOLE_GAME, "seed hazel"], { home });
  const choose = async (...lines) =>
    (await call([], { home, input: ["history", ...lines].join("\n") })).stdout;
  const numberOf = (label, text) => new RegExp(`(\\d+)\\. ${label}`).exec(text)[1];
  const scorecard = await choose("1");
  expect(await choose("1", numberOf("Review", scorecard))).toContain("= perfect play");
  expect((await choose("1", "back")).match(/Games played 1/g)).toHaveLength(2);
  expect(await choose("99")).toMatch(/Choose from 1 to \d, or type back/);

  const asked = ["1", numberOf("Delete", scorecard)];
  await choose(...asked, numberOf("Delete", (await choose(...asked)).slice(scorecard.length)));
  expect(await choose()).not.toContain("Games played 1");
  expect(await choose("roll")).toMatch(/Rolled .*\n$/);
});

test("at a prompt the Tutor asks, and any line but an answer goes on and is obeyed", async (context) => {
  needsPosix(context);
  const game = openTerminal([process.execPath, PROGRAM, "--plain", "--seed", "vereko"], {
    cols: 400,
    rows: 50,
  });
  game.type("tutor\nroll\nones\ny\nroll\nroll\n");
  await game.see(/would be a blunder[^]*Type yes or no[^]*now practice[^]*1 roll left/);
  await game.see(/Rolling all five would be a blunder[^]*Rolled 4, 4, 5[^]*Rolled /);
});

test("at a prompt a hint asks first, and a script is not asked", async (context) => {
  needsPosix(context);
  const game = openTerminal([process.execPath, PROGRAM, "--plain"], { cols: 400, rows: 50 });
  game.type("roll\nh\nno\nh\nyes\n");
  await game.see(/Type yes or no[^]*still counts[^]*Type yes or no[^]*Hint: /);
  expect((await play(["roll", "h"])).stdout).toMatch(/Hint: .*now practice/);
});

test("share prints its lines, and copies nothing", async () => {
  const { stdout } = await play([...WHOLE_GAME, "share"]);
  expect(stdout).toMatch(/\npoker-dice "\?seed=vereko#[\w-]+"\n/);
  expect(stdout).not.toContain("\x1b");
});

test("a review's row goes to that decision, and back returns to the review", async () => {
  const { stdout } = await play([...WHOLE_GAME, "review", "1", "back"]);
  expect(stdout).toMatch(/\nReview\n[^]*Replay: decision[^]*Open: [^]*\nReview\n/);
});

test("a page's Save As asks for the file", async () => {
  const home = tempFolder();
  const number = /(\d+)\. Save As/.exec(
    (await play([...WHOLE_GAME, "history", "1"], { home })).stdout,
  )[1];
  await call([], { home, input: `history\n1\n${number}\nold.dice` });
  expect(readFileSync(join(home, "old.dice"), "utf8")).toContain("seed: vereko");
});

test("back-up and restore carry games to another data folder", async () => {
  const file = join(tempFolder(), "backup.json");
  await play([...WHOLE_GAME, `back-up ${file}`]);
  expect((await call([], { input: `restore ${file}\nhistory` })).stdout).toContain(
    "Games played 1",
  );
});

test("a line with no end is refused", (context) => {
  needsPosix(context);
  const stdio = [openSync("/dev/zero", "r"), "pipe", "pipe"];
  const env = environment(tempFolder());
  const { status, stdout } = spawnSync(process.execPath, [PROGRAM], {
    env,
    stdio,
    timeout: 20_000,
  });
  closeSync(stdio[0]);
  expect([status, `${stdout}`]).toEqual([1, expect.stringContaining("too long")]);
});

test("save asks before overwriting", async () => {
  const home = tempFolder();
  const saved = () => readFileSync(join(home, "My Game.dice"), "utf8");
  expect(
    (await play(["roll", "save My Game.dice", "fours", "save My Game.dice", "roll"], { home }))
      .stdout,
  ).toMatch(/already exists[^]*Not saved.\nRolled/);
  expect(saved()).not.toContain("fours");
  await play(["save My Game.dice", "yes"], { home });
  expect(saved()).toContain("= fours");
});

test.for([
  [["--plain"], {}],
  [[], { TERM: "dumb" }],
])("%j with %j is plain in a terminal too", async ([args, env], context) => {
  needsPosix(context);
  const terminal = openTerminal([process.execPath, PROGRAM, ...args], { env });
  terminal.type("roll\rquit\r");
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  expect([terminal.output.includes("Rolled"), terminal.output.includes("\x1b")]).toEqual([
    true,
    false,
  ]);
});

test("ls scores Large Straight, and tells whoever typed it at a terminal how to undo that", async (context) => {
  needsPosix(context);
  expect((await play(["roll", "ls"])).stdout).toMatch(/in Large Straight.*\n$/);
  const terminal = openTerminal([process.execPath, PROGRAM, "--plain"]);
  terminal.type("ls\rroll\rchance\rroll\rls\rquit\r");
  await terminal.exited;
  expect(terminal.output.match(/Scored|undo/g)).toEqual(["Scored", "Scored", "undo"]);
});

test.each([
  ["on a closed pipe", (child) => (child.stdout.destroy(), child.stdin.write("help\n".repeat(50)))],
  ["on quit, though its input stays open", (child) => child.stdin.write("quit\n")],
])("it ends cleanly %s", async (_, end) => {
  const child = spawn(process.execPath, [PROGRAM], { env: environment(tempFolder()) });
  let errors = "";
  child.stderr.on("data", (data) => (errors += data));
  // It may have gone by the time that it is written to.
  child.stdin.on("error", () => undefined);
  await once(child.stdout, "data");
  end(child);
  expect([await once(child, "close"), errors]).toEqual([[0, null], ""]);
});
