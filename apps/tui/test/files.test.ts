import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { typed } from "./rules.js";
import { needsPosix, openTerminal, PROGRAM, run, tempFolder } from "./terminal.js";

const read = (home, name) => fs.readFileSync(join(home, name), "utf8");
const save = (home, name, env) =>
  run(["--seed", "walnut"], { home, env, input: `roll\nsave ${name}\nyes\n` }).stdout;

/** An environment in which these calls fail, as on a drive that does not support them. */
function without(home, ...calls) {
  const refuse = `() => { throw Object.assign(new Error("no"), { code: "ENOTSUP" }); }`;
  const lines = calls.map((call) => `require("node:fs").${call} = ${refuse};`);
  fs.writeFileSync(join(home, "drive.cjs"), lines.join("\n"));
  return { NODE_OPTIONS: "--require ./drive.cjs" };
}

test.for([[[]], [["chownSync"]]])(
  "a file that is replaced keeps its mode, and a link to it stays a link, without %j",
  ([calls], context) => {
    needsPosix(context);
    const home = tempFolder();
    const file = join(home, "x".repeat(255));
    fs.writeFileSync(file, "last week's");
    fs.chmodSync(file, 0o660);
    fs.symlinkSync(file, join(home, "link"));
    save(home, "link", without(home, ...calls));
    expect(fs.readFileSync(file, "utf8")).toContain("walnut");
    expect(fs.statSync(file).mode & 0o777).toBe(0o660);
  },
);

test("a file is replaced on a drive that has neither owners nor modes", () => {
  const home = tempFolder();
  fs.writeFileSync(join(home, "kept"), "last week's");
  expect(save(home, "kept", without(home, "chownSync", "chmodSync"))).toContain("Saved kept.");
  expect(read(home, "kept")).toContain("walnut");
});

test("saving through links to a file that does not exist yet makes that file", (context) => {
  needsPosix(context);
  const home = tempFolder();
  fs.mkdirSync(join(home, "drive"));
  fs.symlinkSync("drive/second", join(home, "first"));
  fs.symlinkSync("game.dice", join(home, "drive/second"));
  save(home, "first");
  expect(read(home, "drive/game.dice")).toContain("walnut");
  expect(fs.readlinkSync(join(home, "first"))).toBe("drive/second");
});

test.for([
  ["unplugged/game.dice", "it is a link into a missing folder: unplugged/game.dice"],
  ["link", "too many symbolic links"],
])("saving through a link to %s is refused with the cause", ([target, cause], context) => {
  needsPosix(context);
  const home = tempFolder();
  fs.symlinkSync(target, join(home, "link"));
  expect(save(home, "link")).toContain(`Cannot save link: ${cause}`);
  expect(fs.readlinkSync(join(home, "link"))).toBe(target);
});

test("a backup that is too large for a game is told to use Restore, by Open and by the command", () => {
  const home = tempFolder();
  fs.writeFileSync(join(home, "all.json"), run(["export", "-"]).stdout.padEnd(200_000));
  const said = "Cannot open all.json: it is a backup, so use Restore.";
  expect(run([], { home, input: "open all.json" }).stdout).toContain(said);
  expect(run(["all.json"], { home })).toMatchObject({ status: 1, stderr: `${said}\n` });
});

/** A home with a typed game, whose file now holds one that is only partly like it. */
function withUnclearFile() {
  const home = tempFolder();
  const write = (...lines) => fs.writeFileSync(join(home, "f.dice"), typed(lines.join("\n")));
  write("11666 = sixes", "22235 = twos", "44412 = fours");
  run(["f.dice"], { home });
  write("11666 = sixes", "55514 = fives", "33366 = threes");
  return home;
}
const scoresIn = (home) =>
  JSON.parse(run(["history", "--json"], { home }).stdout).games.map(({ score }) => score);

test("a script is not asked whether a file replaces a game, and keeps both", () => {
  const home = withUnclearFile();
  const { stdout } = run([], { home, input: "open f.dice\n2\nroll" });
  expect(stdout).toMatch(/The earlier game is kept too.*\nUnknown command "2".*\nRolled/);
  expect(scoresIn(home)).toEqual([36, 42]);
});

test("at a prompt it is asked", async (context) => {
  needsPosix(context);
  const home = withUnclearFile();
  const terminal = openTerminal([process.execPath, PROGRAM, "--plain", "f.dice"], { home });
  await terminal.see("2. Replace");
  terminal.type("2\rquit\r");
  await terminal.exited;
  expect(scoresIn(home)).toEqual([42]);
});
