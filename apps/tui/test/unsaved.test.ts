import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { environment, needsPosix, PROGRAM, run, startGame, tempFolder } from "./terminal.js";

const LOST = "Some of your moves could not be stored, and are lost.\n";

/** A home in which nothing can be stored until `mend` is called. */
function brokenHome() {
  const home = tempFolder();
  writeFileSync(join(home, "data"), "a file, not a folder");
  return { home, mend: () => rmSync(join(home, "data")) };
}

async function unsavedGame(context) {
  needsPosix(context);
  const { home, mend } = brokenHome();
  const game = await startGame(["--seed", "vereko"], { home });
  game.type("r");
  await game.see(/2 left[^]*not being saved/);
  return { game, mend };
}

test("the warning outlasts a scoring, a hint and a page, and goes once all is stored", async (context) => {
  const { game, mend } = await unsavedGame(context);
  game.type("\rrhy");
  await game.see(/Round 2[^]*Hint: [^]*not being saved/);
  game.type("?");
  await game.see(/Keys[^]*not being saved/);
  mend();
  game.type("\x1b");
  await game.see("not being saved", false);
});

test("Quit asks first, and offers Save As", async (context) => {
  const { game } = await unsavedGame(context);
  game.type("q");
  await game.click("[ Save As… ]");
  game.type("kept.dice\r");
  await game.see("Saved kept.dice.");
  expect(readFileSync(join(game.home, "kept.dice"), "utf8")).toContain("seed: vereko");
  game.type("q");
  await game.click("[ Quit anyway ]");
  expect([(await game.exited).exitCode, game.stderr()]).toEqual([0, ""]);
});

test("Ctrl+C asks too, and quits when it is pressed again", async (context) => {
  const { game } = await unsavedGame(context);
  game.type("\x03\x03");
  await game.see("Quit without saving?");
  await game.again("\x03");
  expect(await game.exited).toMatchObject({ exitCode: 0 });
});

test.for([
  [false, LOST],
  [true, ""],
])("a signal tries once more to store (mended: %s)", async ([mended, said], context) => {
  const { game, mend } = await unsavedGame(context);
  if (mended) mend();
  game.child.kill("SIGTERM");
  expect([(await game.exited).exitCode, game.stderr()]).toEqual([143, said]);
  expect(run([], { home: game.home }).stdout.includes("2 rolls left")).toBe(mended);
});

test("a closed output pipe tries once more to store", async () => {
  const { home, mend } = brokenHome();
  const child = spawn(process.execPath, [PROGRAM], { env: environment(home) });
  child.stdin.write("roll\n");
  // Leaving the loop closes the pipe.
  for await (const chunk of child.stdout) if (chunk.includes("2 rolls left")) break;
  mend();
  child.stdin.write("no such command\n");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(run([], { home }).stdout).toContain("2 rolls left");
});

test("in plain mode quit asks, and the end of input says what is lost", () => {
  const { home } = brokenHome();
  const { stdout, stderr } = run([], { home, input: "roll\nquit\n" });
  expect(stderr).toBe(LOST);
  const [, number] = /Quit without saving\?[^]*(\d)\. Quit anyway/.exec(stdout);
  const sure = run([], { home, input: `roll\nquit\n${number}\nhelp` });
  expect([sure.stderr, sure.stdout.includes("read this list")]).toEqual(["", false]);
});

test("Back Up and Restore carry games to another data folder", async (context) => {
  needsPosix(context);
  const [from, to] = [await startGame(), await startGame()];
  from.type("r");
  await from.see("2 left");
  // Copies count once, but are enough work to show its progress.
  const folder = join(from.home, "data/games");
  const [name] = readdirSync(folder);
  for (let copy = 0; copy < 260; copy++)
    copyFileSync(join(folder, name), join(folder, name.replace(".dice", ` (${copy}).dice`)));
  await from.click("File");
  await from.click("Back Up…");
  await from.see("File: poker-dice-backup");
  from.type("all.json\r");
  await from.see("Saved all.json.");
  expect(from.output).toContain("Read");
  await to.click("File");
  await to.click("Restore…");
  to.type(`${join(from.home, "all.json")}\r`);
  await to.see("1 new game");
});
