import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";

export const PROGRAM = fileURLToPath(new URL("../dist/poker-dice.cjs", import.meta.url));
/** blessed saves the cursor before every frame, and restores it after. */
const FRAME_START = "\x1b7";
export const FRAME_END = "\x1b8";
export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  f10: "\x1b[21~",
  pageDown: "\x1b[6~",
  esc: "\x1b",
};

/** Longer than the time within which the same key or click counts once. */
const PAUSE_MS = 150;

/**
 * Skips a test on Windows. Call it with the test's context, or give it to `beforeEach`.
 * @param {{ skip(condition: boolean, reason: string): void }} context
 */
export function needsPosix({ skip }) {
  skip(process.platform === "win32", "This needs a POSIX shell, pseudo-terminal, signal or file.");
}

const cleanUps = [];

/** Ends the programs and removes the folders that were made here. */
export function cleanUp() {
  for (const step of cleanUps.splice(0).reverse()) step();
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "poker-dice-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** @param {string} home */
export function environment(home) {
  return {
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    TERM: "xterm-256color",
    HOME: home,
    POKER_DICE_HOME: join(home, "data"),
  };
}

/** Runs the command to its end, with pipes for a terminal. */
export function run(args, { input = "", home = tempFolder(), env = {}, program = PROGRAM } = {}) {
  return spawnSync(process.execPath, [program, ...args], {
    input,
    cwd: home,
    env: { ...environment(home), ...env },
    encoding: "utf8",
    timeout: 20_000,
  });
}

/**
 * Runs a program in a real pseudo-terminal, and reads its screen through a real emulator.
 * With `answers` false it seems always to be behind, so the game skips what frames it can.
 * @param {string[]} command
 */
export function openTerminal(
  command,
  { home = tempFolder(), env = {}, cols = 80, rows = 24, answers = true } = {},
) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const fullEnv = { ...environment(home), ...env };
  const child = pty.spawn(command[0], command.slice(1), {
    cols,
    rows,
    cwd: home,
    env: fullEnv,
    name: fullEnv.TERM,
  });
  let running = true;
  if (answers) emulator.onData((answer) => running && child.write(answer));
  const terminal = {
    child,
    emulator,
    home,
    output: "",
    /** @type {Promise<{ exitCode: number }>} */
    exited: new Promise((resolve) =>
      child.onExit((status) => ((running = false), emulator.write("", () => resolve(status)))),
    ),
    lines() {
      const { active } = emulator.buffer;
      return Array.from({ length: emulator.rows }, (_, y) =>
        active
          .getLine(active.viewportY + y)
          .translateToString()
          .trimEnd(),
      );
    },
    text: () => terminal.lines().join("\n"),
    /** @param {string} keys */
    type: (keys) => child.write(keys),
    /** Types keys that start with the last one again, late enough to be meant. @param {string} keys */
    again: (keys) => sleep(PAUSE_MS).then(() => child.write(keys)),
    /** Waits until the screen shows something, or with `shown` false until it no longer does. */
    async see(wanted, shown = true) {
      const isThere = () =>
        typeof wanted === "string"
          ? terminal.text().includes(wanted)
          : wanted.test(terminal.text());
      for (const deadline = Date.now() + 20_000; isThere() !== shown;) {
        if (Date.now() > deadline)
          throw new Error(`Waited for ${shown ? "" : "no "}${wanted} on:\n${terminal.text()}`);
        await sleep(5);
      }
    },
    /** The mouse reports for a click on some text. */
    clickOn(text, button = 0) {
      const y = terminal.lines().findIndex((line) => line.includes(text));
      if (y < 0) throw new Error(`No ${text} on:\n${terminal.text()}`);
      return click(terminal.lines()[y].indexOf(text), y, button);
    },
    async click(text) {
      await terminal.see(text);
      terminal.type(terminal.clickOn(text));
    },
    resize(width, height) {
      emulator.resize(width, height);
      child.resize(width, height);
    },
  };
  let unread = "";
  child.onData((data) => {
    terminal.output += data;
    unread += data;
    // A frame may come in pieces, and no test must see half of one.
    const start = unread.lastIndexOf(FRAME_START);
    const end = start > unread.lastIndexOf(FRAME_END) ? start : unread.length;
    emulator.write(unread.slice(0, end));
    unread = unread.slice(end);
  });
  cleanUps.push(() => running && child.kill("SIGKILL"));
  return terminal;
}

export function click(x, y, button = 0) {
  return `\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`;
}

/**
 * Starts the game and waits for its first frame. `stderr()` is what it has written there.
 * @param {string[]} args
 */
export async function startGame(args = [], options = {}) {
  const log = join(tempFolder(), "stderr");
  const terminal = openTerminal(
    ["sh", "-c", `exec "$@" 2>${log}`, "sh", process.execPath, PROGRAM, ...args],
    options,
  );
  await terminal.see("F10 menu");
  return Object.assign(terminal, { stderr: () => readFileSync(log, "utf8") });
}
