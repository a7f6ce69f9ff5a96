import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { needsPosix, run, tempFolder } from "./terminal.js";
import { WHOLE_GAME } from "./rules.js";

/** As every release has named a file while writing it. */
const TEMPORARY = ".tmp-8211528845a1b2c3";

function plant(home, key, make = (path) => fs.writeFileSync(path, "half a g")) {
  const path = join(home, "data", key);
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.rmSync(path, { force: true });
  make(path);
}
const namesIn = (home, folder = "") =>
  fs.readdirSync(join(home, "data", folder), { recursive: true });
const leftovers = (home) => namesIn(home).filter((name) => name.endsWith(TEMPORARY));

describe("temporary files", () => {
  function littered() {
    const home = tempFolder();
    for (const key of ["current.json", "games/walnut-1.dice", "played/walnut-1"])
      plant(home, key + TEMPORARY);
    plant(home, "games/notes.tmp-mine");
    return home;
  }

  test("go with the lock of the process that was killed", () => {
    const home = littered();
    fs.rmSync(join(home, "data/current.json" + TEMPORARY));
    plant(home, "lock", (path) => fs.writeFileSync(path, `${run(["--version"]).pid}`));
    run([], { home, input: "roll\n" });
    expect(leftovers(home)).toEqual([]);
  });

  test("go when the games are listed, and other files stay", () => {
    const home = littered();
    run([], { home, input: "history\n" });
    expect(leftovers(home)).toEqual([]);
    expect(namesIn(home, "games")).toEqual(["notes.tmp-mine"]);
  });
});

test.for([
  [3, false],
  [Infinity, true],
])("a lock that answers EPERM %d times, as on Windows while it is deleted", ([times, isLost]) => {
  const home = tempFolder();
  writeMock(join(home, "windows.cjs"), times);
  const env = { NODE_OPTIONS: "--require ./windows.cjs" };
  expect(run([], { home, env, input: "roll\n" }).stdout.includes("not being saved")).toBe(isLost);
  expect(run([], { home }).stdout.includes("2 rolls left")).toBe(!isLost);
});

function writeMock(path, times) {
  fs.writeFileSync(
    path,
    `const fs = require("node:fs"), { openSync } = fs;
     let left = ${times};
     fs.openSync = (path, ...rest) => {
       if (/lock$/.test(path) && left-- > 0) throw Object.assign(new Error("no"), { code: "EPERM" });
       return openSync(path, ...rest);
     };`,
  );
}

describe.for([
  ["a folder", (path) => fs.mkdirSync(join(path, "inside"), { recursive: true })],
  ["a huge file", (path) => (fs.writeFileSync(path, ""), fs.truncateSync(path, 2 ** 32))],
  ["a pipe", (path) => execFileSync("mkfifo", [path]), "posix"],
  ["a dangling link", (path) => fs.symlinkSync("nowhere", path), "posix"],
  ["a link to a device", (path) => fs.symlinkSync("/dev/zero", path), "posix"],
])("%s", ([, make, needs]) => {
  test.for(["lock", "current.json", "games/stray.dice", "the game's own file"])(
    "as %s stops neither play, saving nor History",
    (place, context) => {
      if (needs === "posix") needsPosix(context);
      const home = tempFolder();
      run(["--seed", "walnut"], { home, input: "roll\n" });
      plant(home, place.includes(" ") ? `games/${namesIn(home, "games")[0]}` : place, make);

      const { status, stdout } = run(["--seed", "walnut"], { home, input: WHOLE_GAME.join("\n") });
      expect([status, stdout]).toEqual([0, expect.stringContaining("You scored")]);
      expect(stdout).not.toContain("not being saved");
      expect(run([], { home, input: "history\n" }).stdout).toMatch(/Games played\D+1\b/);
    },
  );
});
