import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { namesIn, OBSTACLES, PLACES, plant, testObstacle } from "./data-folder.js";
import { run, tempFolder } from "./terminal.js";

/** As every release has named a file while writing it. */
const TEMPORARY = ".tmp-8211528845a1b2c3";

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

// Each obstacle and each place once. storage.long.test.ts has every pair.
for (const [index, obstacle] of OBSTACLES.entries())
  testObstacle(obstacle, PLACES[index % PLACES.length]);
