import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { call } from "./call.js";
import { WHOLE_GAME } from "./rules.js";
import { needsPosix, run, tempFolder } from "./terminal.js";

// A data folder's files, and what may be found where one of them belongs.

export function plant(home, key, make = (path) => fs.writeFileSync(path, "half a g")) {
  const path = join(home, "data", key);
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.rmSync(path, { force: true });
  make(path);
}

export const namesIn = (home, folder = "") =>
  fs.readdirSync(join(home, "data", folder), { recursive: true });

export const storedGames = (home) =>
  fs
    .readdirSync(join(home, "data/games"))
    .filter((name) => name.endsWith(".dice"))
    .map((name) => join(home, "data/games", name));

/** Every file under a folder, with its text. */
export function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true });
  return Object.fromEntries(
    names
      .filter((name) => fs.statSync(join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]),
  );
}

export function homeWith(texts) {
  const home = tempFolder();
  for (const [key, text] of Object.entries(texts)) {
    fs.mkdirSync(dirname(join(home, "data", key)), { recursive: true });
    fs.writeFileSync(join(home, "data", key), text);
  }
  return home;
}

/** Gives a way to make homes in which these lines have been played. They are played only once. */
export function playedOnce(input) {
  let texts;
  return () => {
    if (texts) return homeWith(texts);
    const home = tempFolder();
    run([], { home, input });
    texts = filesIn(join(home, "data"));
    return home;
  };
}

export const OBSTACLES = [
  ["a folder", (path) => fs.mkdirSync(join(path, "inside"), { recursive: true })],
  ["a huge file", (path) => (fs.writeFileSync(path, ""), fs.truncateSync(path, 2 ** 32))],
  ["a pipe", (path) => execFileSync("mkfifo", [path]), "posix"],
  ["a dangling link", (path) => fs.symlinkSync("nowhere", path), "posix"],
  ["a link to a device", (path) => fs.symlinkSync("/dev/zero", path), "posix"],
];

export const PLACES = ["lock", "current.json", "games/stray.dice", "the game's own file"];

export function testObstacle([what, make, needs], place) {
  test(`${what} as ${place} stops neither play, saving nor History`, async (context) => {
    if (needs === "posix") needsPosix(context);
    const home = tempFolder();
    await call(["--seed", "walnut"], { home, input: "roll\n" });
    plant(home, place.includes(" ") ? `games/${namesIn(home, "games")[0]}` : place, make);

    const { status, stdout } = run(["--seed", "walnut"], { home, input: WHOLE_GAME.join("\n") });
    expect([status, stdout]).toEqual([0, expect.stringContaining("You scored")]);
    expect(stdout).not.toContain("not being saved");
    expect((await call([], { home, input: "history\n" })).stdout).toMatch(/Games played\D+1\b/);
  });
}
