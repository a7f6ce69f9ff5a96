import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { CATEGORIES } from "@poker-dice/core";
import { beforeEach, expect, test } from "vitest";
import { filesIn, playedOnce } from "./data-folder.js";
import { environment, PROGRAM, run, tempFolder } from "./terminal.js";

// A limit on the size of files cuts a write short, just as a disk does that fills up.

const ALL_BUT_ONE = CATEGORIES.slice(0, -1)
  .map((category) => `roll\n${category}\n`)
  .join("");

const inLastRound = playedOnce(`seed walnut\n${ALL_BUT_ONE}`);

function runLimited(bytes, args, { home, input = "", stdout = "pipe" }) {
  return spawnSync("prlimit", [`--fsize=${bytes}`, process.execPath, PROGRAM, ...args], {
    input,
    stdio: ["pipe", stdout, "pipe"],
    cwd: home,
    env: environment(home),
    encoding: "utf8",
  });
}

const gameIn = (home) => Object.values(filesIn(join(home, "data/games")))[0];

/**
 * @param limitsInside The sizes at which to cut a text short.
 * @param lines The command lines whose output is to be cut short.
 */
export function testFullDisk(limitsInside, lines) {
  beforeEach(({ skip }) => skip(process.platform !== "linux", "This needs Linux's prlimit."));

  test("a move that does not fit is reported, and leaves the game as it was, with no lock", () => {
    const home = inLastRound();
    const before = filesIn(home);
    for (const limit of limitsInside(gameIn(home))) {
      expect(runLimited(limit, [], { home, input: "roll\n" }).stdout).toContain("not being saved");
      expect(filesIn(home)).toEqual(before);
    }
  });

  test("an option that does not fit is reported, and stays as it was", () => {
    const home = tempFolder();
    run([], { home, input: "tutor\n" });
    const before = filesIn(home);
    const [text] = Object.values(filesIn(join(home, "data/options")));
    for (const limit of limitsInside(text)) {
      expect(runLimited(limit, [], { home, input: "tutor\n" }).stdout).toContain("not being saved");
      expect(filesIn(home)).toEqual(before);
    }
  });

  test.for([
    ["export", ["export", "kept"], "", 1],
    ["Save As", [], "save kept\nyes\n", 0],
    ["Back Up", [], "back-up kept\nyes\n", 0],
  ])("%s that does not fit says so, and leaves the old file whole", ([, args, input, status]) => {
    const home = inLastRound();
    run(args, { home, input });
    const before = filesIn(home);
    for (const limit of limitsInside(before.kept)) {
      const result = runLimited(limit, args, { home, input });
      expect(result.status).toBe(status);
      expect(result.stdout + result.stderr).toContain("Cannot save kept: file too large.");
      expect(filesIn(home)).toEqual(before);
    }
  });

  test("an import that does not fit fails, and stores no part of a game", () => {
    const from = inLastRound();
    const input = run(["export", "-"], { home: from }).stdout;
    for (const limit of limitsInside(gameIn(from))) {
      const home = tempFolder();
      expect(runLimited(limit, ["import", "-"], { home, input })).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("file too large"),
      });
      expect(filesIn(join(home, "data/games"))).toEqual({});
    }
  });

  test.for(lines)("poker-dice %s > FILE succeeds only if all of it fits", (line) => {
    const [home, args] = [inLastRound(), line.split(" ")];
    const whole = Buffer.from(run(args, { home }).stdout);
    function redirected(limit) {
      const stdout = fs.openSync(join(home, "output"), "w");
      const result = runLimited(limit, args, { home, stdout });
      fs.closeSync(stdout);
      return result;
    }
    for (const limit of limitsInside(whole))
      expect(redirected(limit)).toMatchObject({
        status: 1,
        stderr: "Cannot write to standard output: file too large.\n",
      });
    expect(redirected(whole.length).status).toBe(0);
    expect(fs.readFileSync(join(home, "output"))).toEqual(whole);
  });
}
