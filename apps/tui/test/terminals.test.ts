import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { monkey } from "./monkey.js";
import { typed } from "./rules.js";
import { needsPosix, openTerminal, PROGRAM, startGame, tempFolder } from "./terminal.js";

beforeEach(needsPosix);

function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe("normal");
  expect(emulator.modes).toMatchObject({
    mouseTrackingMode: "none",
    applicationCursorKeysMode: false,
  });
  expect(output.lastIndexOf("[?25h")).toBeGreaterThan(output.lastIndexOf("[?25l"));
}

test.each(["xterm-256color", "tmux-256color", "screen", "no-such-terminal"])(
  "TERM=%s draws boxes and writes nothing to stderr",
  async (TERM) => {
    const game = await startGame([], { env: { TERM } });
    expect(game.text()).toContain("╭─ Scorecard ─");
    game.type("q");
    await game.exited;
    expect(game.stderr()).toBe("");
  },
);

test("a small window says so, and recovers", async () => {
  const game = await startGame();
  game.resize(40, 10);
  await game.see("too small");
  game.resize(100, 30);
  await game.see("3 left");
  await game.click("3 left");
  await game.see("2 left");
});

test("a small window takes no moves", async () => {
  const game = await startGame();
  const roll = game.clickOn("3 left");
  game.resize(59, 24);
  await game.see("too small");
  // Quit comes last, so the others have been read by the time it ends.
  game.type(`r${roll}q`);
  await game.exited;
  expect((await startGame([], { home: game.home })).text()).toContain("3 left");
});

test.each([
  ["Q", (game) => game.type("q"), 0],
  ["Ctrl+C in a prompt", (game) => game.type("\x13\x03"), 0],
  ["SIGTERM", (game) => game.child.kill("SIGTERM"), 143],
  ["SIGHUP", (game) => game.child.kill("SIGHUP"), 129],
])("the terminal is restored after %s", async (_, end, exitCode) => {
  const game = await startGame();
  expect(game.emulator.modes.mouseTrackingMode).toBe("vt200");
  end(game);
  expect(await game.exited).toMatchObject({ exitCode });
  expect(game.emulator.modes.bracketedPasteMode).toBe(false);
  expectRestored(game);
  expect(game.stderr()).toBe("");
});

test.each([[[]], [["--plain"]]])("%j ends cleanly when its window is closed", async (args) => {
  const home = tempFolder();
  // The shell outlives the terminal, to tell how the game ended.
  const script = 'trap : HUP; "$@" 2>stderr; echo $? >status.tmp; mv status.tmp status';
  const shell = openTerminal(["sh", "-c", script, "sh", process.execPath, PROGRAM, ...args], {
    home,
  });
  await shell.see("Roll the dice");
  shell.child.destroy();
  const read = (name) => readFileSync(join(home, name), "utf8");
  await expect.poll(() => read("status"), { timeout: 20_000 }).toMatch(/^(0|129)$/m);
  expect(read("stderr")).toBe("");
});

test("the terminal is restored after a crash, which is told in a sentence", async () => {
  const bomb = join(tempFolder(), "bomb.cjs");
  writeFileSync(bomb, 'process.on("SIGURG", () => { throw new Error("boom"); });');
  const game = await startGame([], { env: { NODE_OPTIONS: `--require ${bomb}` } });
  game.child.kill("SIGURG");
  expect(await game.exited).toMatchObject({ exitCode: 1 });
  expectRestored(game);
  expect(game.stderr()).toBe("Poker Dice stopped on an unexpected error: boom\n");
});

test("Ctrl+Z gives the shell its terminal, and fg brings the game back, at the size it then has", async () => {
  const shell = openTerminal(["bash", "--norc", "-i"], { env: { PS1: "ready$ " } });
  shell.type(`"${process.execPath}" "${PROGRAM}"\r`);
  await shell.see("3 left");
  shell.type("r\x1a");
  await shell.see(/Stopped[^]*ready\$/);
  expectRestored(shell);
  shell.resize(100, 24);
  shell.type("fg\r");
  await shell.see(/^╭.{98}╮$/m);
  await shell.click("2 left");
  await shell.see("1 left");
});

test("a player's text stays text", async () => {
  const home = tempFolder();
  const name = "{bold}<b>\x1b[31m🎲";
  writeFileSync(join(home, name), typed(`seed: ${name}\n12345`));
  const game = await startGame([name], { home });
  expect(game.text()).toContain("Opened {bold}<b>\\x1b[31m🎲");
  expect(game.text()).toContain("Seed {bold}<b>\\x1b[31m🎲");
  game.type("\x13🎲é\r");
  await game.see(/Saved 🎲.?é/);
  expect(game.output).not.toContain("\x1b[31m");
});

test("a monkey's 300 keys and clicks leave only legal games", () => monkey(300));
