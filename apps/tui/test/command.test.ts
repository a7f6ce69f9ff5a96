import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { basename, dirname, join } from "node:path";
import { CATEGORIES, SINGLES } from "@poker-dice/core";
import { beforeEach, describe, expect, test } from "vitest";
import { typed } from "../../../packages/core/test/typed.js";
import { call } from "./call.js";
import { TYPED_GAME } from "./rules.js";
import { needsPosix, openTerminal, PROGRAM, run, tempFolder } from "./terminal.js";

test("--help has examples, and --version is the package's", () => {
  expect(run(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("poker-dice hint 1 1 6 6 6"),
  });
  const { version } = JSON.parse(
    readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
  );
  expect(run(["--version"]).stdout).toBe(`${version}\n`);
});

test.each([
  ["--sed x", 2, "Unknown option --sed. Did you mean --seed?"],
  ["hnit 11666", 2, "Did you mean hint?"],
  ["reveiw x --json", 2, "Did you mean review?"],
  ["hint 11666 --jsno", 2, "Did you mean --json?"],
  ["--port 1", 2, "--port is for poker-dice web."],
  ["--seed", 2, "--seed needs a value."],
  ["--seed --plain", 2, "--seed needs a value."],
  ["--seed=", 2, "a seed is 1 to 64 characters"],
  ["--seed a --daily", 2, "only one of"],
  ["--plain=no", 2, "--plain takes no value."],
  ["web --port 70000", 2, "from 0 to 65535"],
  ["hint", 2, "hint needs the dice"],
  ["hint 11666 --rolls-left 3", 2, "from 0 to 2"],
  ["hint 11666 --used ful-house", 2, "Did you mean full-house?"],
  ["review a b", 2, "review takes one file"],
  ["export", 2, "export takes one file, or - for standard output."],
  ["import a b", 2, "import takes one file"],
  ["history x", 2, 'history does not take "x".'],
  ["train x", 2, 'train does not take "x".'],
  ["train --seed x", 2, "--seed is for playing."],
  ["histroy", 2, "Did you mean history?"],
  ["review", 1, "no finished game"],
  ["import missing.json", 1, "Cannot open missing.json: no such file or directory."],
  ["export nowhere/backup.json", 1, "Cannot save nowhere/backup.json: no such file or directory."],
  ["hint 1 1 1 6 6 6", 1, "A hand has 5 dice, not 6."],
  ["hint 1x666", 1, 'Cannot read "1x666" as dice.'],
  ["hint 11666 --used twos --singles 7", 1, "A Singles total of 7 cannot be made from Twos."],
  [`hint 11666 --used ${CATEGORIES}`, 1, "The card is full"],
  ["missing.dice", 1, "Cannot open missing.dice: no such file or directory."],
  ["review .", 1, "it is a folder"],
  ["review -", 1, "Cannot open standard input: line 1: the file is empty."],
])("poker-dice %s exits with %d and one line", async (args, status, message) => {
  const result = await call(args.split(" "));
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
  expect(result.stderr).toMatch(/^.*\.\n$/);
});

test("wrong usage ends the process with its status and its line", () => {
  expect(run(["--seed"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: "--seed needs a value. See poker-dice --help.\n",
  });
});

test("review stops reading an endless file", (context) => {
  needsPosix(context);
  expect(run(["review", "/dev/zero"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^.*over 64 KiB.*\.\n$/),
  });
});

test.for([["review", "big"], ["big"]])(
  "poker-dice %s calls a file one byte over too large",
  async (args) => {
    const home = tempFolder();
    writeFileSync(join(home, "big"), TYPED_GAME.padEnd(64 * 1024));
    expect((await call(args, { home })).status).toBe(0);
    writeFileSync(join(home, "big"), TYPED_GAME.padEnd(64 * 1024 + 1));
    expect(await call(args, { home })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("over 64 KiB"),
    });
  },
);

test.each([
  ["threes,fours,fives,sixes", 2],
  ["threes,fours,fives,sixes --singles 57", 0],
  ["chance", 0],
  [`${SINGLES}`, 0],
])("hint with --used %s needs the Singles total only where it matters", async (flags, status) => {
  const result = await call(`hint 22245 --rolls-left 0 --used ${flags}`.split(" "));
  expect([result.status, result.stderr.includes("--singles")]).toEqual([status, status === 2]);
});

test("review gives one cost for a game of final hands, and its JSON marks them", async () => {
  const input = typed(CATEGORIES.map((id) => `22345 = ${id}`).join("\n"));
  const { lost, decisions } = JSON.parse((await call(["review", "-", "--json"], { input })).stdout);
  expect(decisions).toMatchObject(
    CATEGORIES.map((category) => ({ played: { category }, finalHand: true })),
  );
  expect((await call(["review", "-"], { input })).stdout).toContain(
    `your choices ${Math.round(lost)}`,
  );
});

test("train starts in Train", async () => {
  expect((await call(["train", "--plain"])).stdout).toMatch(/puzzle 1 of/i);
});

test("a file's name hides no command", async () => {
  const home = tempFolder();
  writeFileSync(join(home, "history"), TYPED_GAME);
  expect((await call(["history"], { home })).stdout).toMatch(/^History/);
  expect((await call(["./history"], { home })).stdout).toContain("Opened history.");
});

test("without its table, hint fails in a sentence and a game goes on", () => {
  const program = join(tempFolder(), basename(PROGRAM));
  cpSync(dirname(PROGRAM), dirname(program), {
    recursive: true,
    filter: (path) => !path.endsWith("table.bin"),
  });
  expect(run(["hint", "11666"], { program })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("coach could not be loaded"),
  });
  expect(run([], { program, input: "roll\nhint\nchance" }).stdout).toMatch(
    /could not be loaded[^]*Round 2 of/,
  );
});

describe("web", () => {
  beforeEach(needsPosix);

  async function serve(args, env, program = PROGRAM) {
    const terminal = openTerminal([process.execPath, program, "web", "--port", "0", ...args], {
      env,
    });
    await terminal.see("Ctrl+C");
    return { terminal, port: /http:\/\/127\.0\.0\.1:(\d+)\//.exec(terminal.text())[1] };
  }
  const statusOf = (port, path, options) =>
    new Promise((resolve, reject) =>
      get({ host: "127.0.0.1", port, path, ...options }, (response) =>
        resolve(response.resume().statusCode),
      ).on("error", reject),
    );

  test("serves the build and nothing outside it", async () => {
    const { port } = await serve(["--no-open"]);
    const paths = [
      "/?seed=a",
      "/manifest.webmanifest",
      "/../package.json",
      "/%2e%2e/package.json",
      "/%",
    ];
    expect(await Promise.all(paths.map((path) => statusOf(port, path)))).toEqual([
      200, 200, 404, 404, 404,
    ]);
  });

  test("survives odd requests", async () => {
    const { port } = await serve(["--no-open"]);
    for (const range of ["bytes=9-2", "bytes=-5", "bytes=99999999-", "lines=a-b"])
      expect(await statusOf(port, "/", { headers: { range } })).toBe(200);
    for (const path of ["/%00", "/index.html/x", `/${"x".repeat(5000)}`, "/_app", "//"])
      expect([200, 404]).toContain(await statusOf(port, path));
    expect(await statusOf(port, "/", { method: "HEAD" })).toBe(200);
  });

  test("serves a rebuild as it comes", async () => {
    const apps = tempFolder();
    const build = join(apps, "web/build");
    const rebuild = (name) => {
      mkdirSync(build, { recursive: true });
      for (const file of ["index.html", name]) writeFileSync(join(build, file), name);
    };
    cpSync(dirname(PROGRAM), join(apps, "tui/dist"), { recursive: true });
    rebuild("old.js");
    const { port } = await serve(["--no-open"], {}, join(apps, "tui/dist", basename(PROGRAM)));
    const statuses = () =>
      Promise.all(["/", "/old.js", "/new.js"].map((path) => statusOf(port, path)));
    rmSync(build, { recursive: true });
    expect(await statuses()).toEqual([404, 404, 404]);
    rebuild("new.js");
    expect(await statuses()).toEqual([200, 404, 200]);
  });

  test("a busy port is an error, not a move", async () => {
    const { port } = await serve(["--no-open"]);
    expect(run(["web", "--port", port, "--no-open"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is already in use.`),
    });
  });

  test("opens the browser, or says that it could not", async () => {
    const bin = tempFolder();
    await (await serve([], { PATH: bin })).terminal.see("No browser could be started");
    for (const opener of ["open", "xdg-open"])
      writeFileSync(join(bin, opener), `#!/bin/sh\necho "$1" > ${bin}/opened`, { mode: 0o755 });
    const { port } = await serve([], { PATH: bin });
    await expect
      .poll(() => readFileSync(join(bin, "opened"), "utf8"), { timeout: 10_000 })
      .toBe(`http://127.0.0.1:${port}/\n`);
  });
});
