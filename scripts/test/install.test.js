// Installs the packages for real, so this needs git, the npm registry and a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { cleanUp, openTerminal, run as runGame, tempFolder } from "../../apps/tui/test/terminal.js";
import { withPage } from "../../apps/web/test/browser.js";
import { CATEGORIES } from "../../packages/core/dist/index.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
after(cleanUp);

/** A user's environment: nothing of the package manager that runs these tests, and no pnpm. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|NODE_TEST|NODE_PATH)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter(
      (folder) =>
        !folder.includes("node_modules") &&
        (folder === dirname(process.execPath) || !existsSync(join(folder, "pnpm"))),
    )
    .join(delimiter),
};

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/** What `npm pack --json` says of each package: in an array, or by name since npm 12. */
function pack(...args) {
  return Object.values(JSON.parse(run(ROOT, "npm", "pack", "--json", ...args)));
}

const [FROM_CLONE, FROM_GIT] = readFileSync(join(ROOT, "README.md"), "utf8").match(
  /^npm install -g .*/gm,
);

/** Installs by a shell command, in a global folder of its own. */
async function installAndUse(cwd, install) {
  const prefix = tempFolder();
  run(cwd, "env", `npm_config_prefix=${prefix}`, "sh", "-c", install);
  const command = join(prefix, "bin/poker-dice");
  assert.match(
    run(prefix, command, "hint", "11666", "--json"),
    /^\{"options":\[\{"hold":\[6,6,6\],"expected":287.83\}/,
  );

  writeFileSync(
    join(prefix, "bot.js"),
    "export default ({ points }) => ({ category: Object.keys(points)[0] });",
  );
  assert.match(run(prefix, command, "measure", "bot.js", "--games=5"), /Beginner/);

  const game = openTerminal([command, "--seed", "vereko"]);
  await game.see("3 left");
  game.type("rh");
  await game.see("practice");
  game.type("y");
  await game.see(/Hint: Hold 4.4.4.4/);

  const server = openTerminal([command, "web", "--port", "0", "--no-open"]);
  await server.see("Ctrl+C");
  await withPage({}, async (page) => {
    await page.goto(`${/http:\S+/.exec(server.text())[0]}?seed=vereko`);
    await page.getByRole("button", { name: /^Roll/ }).click();
    await page.getByRole("button", { name: "Hint" }).click();
    await page.getByRole("main").getByText("practice").waitFor();
    await page.keyboard.press("y");
    await page.getByRole("main").getByText("Hint: Hold 4 4 4 4").waitFor();
  });
  return join(prefix, "lib/node_modules/poker-dice");
}

test("the packed tarball is small, credits what it bundles, and works", async () => {
  const [{ filename, unpackedSize, files }] = pack("--dry-run");
  after(() => rmSync(join(ROOT, filename), { force: true }));
  assert.ok(unpackedSize < 1_500_000, `${unpackedSize} bytes unpacked`);
  const extras = files
    .map(({ path }) => path)
    .filter((path) => !/^apps\/(tui\/dist|web\/build)\//.test(path));
  assert.deepEqual(extras.sort(), ["README.md", "package.json"]);

  const installed = await installAndUse(ROOT, FROM_CLONE);
  assert.match(
    readFileSync(join(installed, "apps/tui/dist/licences.txt"), "utf8"),
    /blessed 0\.1\.81\n\nCopyright/,
  );
  assert.match(
    readFileSync(join(installed, "apps/web/build/licences.txt"), "utf8"),
    /SIL Open Font License[^]*svelte/,
  );
});

test("the last commit installs from its git URL, and works", async () => {
  const url = `git+${pathToFileURL(ROOT).href}#${run(ROOT, "git", "rev-parse", "HEAD").trim()}`;
  await installAndUse(tempFolder(), FROM_GIT.replace("git+URL", `"${url}"`));
});

test("a fresh clone builds with npm, and both apps follow POKER_DICE_URL", () => {
  const clone = tempFolder();
  run(ROOT, "git", "clone", ".", clone);
  const build = (address) => run(clone, "env", `POKER_DICE_URL=${address}`, "npm", "run", "build");
  const input = `${CATEGORIES.map((id) => `roll\n${id}\n`).join("")}share\n`;
  const program = join(clone, "apps/tui/dist/poker-dice.cjs");

  for (const [address, folder] of [
    ["HTTPS://Owner.example/dice/index.html?daily", "https://owner.example/dice/"],
    ["", undefined],
  ]) {
    build(address);
    const page = readFileSync(join(clone, "apps/web/build/index.html"), "utf8");
    assert.match(page, /"og:description"[^]*"og:title"/);
    assert.equal(/"og:image" content="(.*?)"/.exec(page)?.[1], folder && `${folder}preview.jpg`);
    // It builds again, and is not told the address.
    run(clone, "npm", "start", "--", "--version");
    const { stdout } = runGame(["--seed", "vereko"], { program, input });
    assert.equal(/^(\S+)\?seed=vereko#/m.exec(stdout)?.[1], folder);
  }
  assert.ok(existsSync(join(clone, "apps/web/build/preview.jpg")));
  for (const address of ["owner.example/dice", "ftp://owner.example/"])
    assert.throws(
      () => build(address),
      ({ stdout, stderr }) =>
        /POKER_DICE_URL must be an http or https address/.test(stdout + stderr),
    );
});

test("a Node that is too old is told so before anything is installed", () => {
  assert.throws(
    () => run(ROOT, "env", "NODE_OPTIONS=--no-experimental-require-module", "npm", "start"),
    /Poker Dice needs Node \^20\.19/,
  );
});

/** A new project that has installed the tarballs of these packages, packed as their docs say. */
function projectWith(...names) {
  const project = join(tempFolder(), "project");
  mkdirSync(project);
  const folders = names.map((name) => `./packages/${name}`);
  const tarballs = pack(...folders, "--pack-destination", project).map(
    ({ filename }) => `./${filename}`,
  );
  for (const tarball of tarballs)
    run(project, join(ROOT, "node_modules/.bin/publint"), "--strict", tarball);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", ...tarballs);
  return project;
}

function compileAndRun(project) {
  run(project, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "main.ts");
  return run(project, "node", "main.js");
}

test("the coach and core pack to libraries that measure a typed bot", () => {
  const project = projectWith("core", "coach");
  writeFileSync(
    join(project, "main.ts"),
    `import { Coach, type Strategy } from "@poker-dice/coach";
     import { CATEGORIES } from "@poker-dice/core";
     // @ts-expect-error This project has no types for Node.
     import { readFileSync } from "node:fs";
     const table = new URL(import.meta.resolve("@poker-dice/coach/table.bin"));
     const coach = new Coach(readFileSync(table));
     const bot: Strategy = ({ used }) => ({ category: CATEGORIES[used.length] });
     // @ts-expect-error Choices are typed.
     () => coach.measure(() => ({ category: "yacht" }));
     console.log(coach.measure(bot, { games: 5 }).costliest[0].grade);`,
  );
  assert.equal(compileAndRun(project), "blunder\n");
});

test("core packs to a library with working types, for Node and for a browser", async () => {
  const project = projectWith("core");
  writeFileSync(
    join(project, "main.ts"),
    `import { PokerDice, seededDice } from "@poker-dice/core";
     const game = new PokerDice(seededDice("vereko"));
     game.rollDice();
     game.checkSingles(4);
     // @ts-expect-error Categories are typed.
     () => game.checkCategory("yacht");
     console.log(String(game.getScore()));`,
  );
  assert.equal(compileAndRun(project), "16\n");

  const imports = {
    "@poker-dice/core": "./node_modules/@poker-dice/core/dist/index.js",
    "@noble/hashes/": "./node_modules/@noble/hashes/",
    "@exodus/bytes/encoding-browser.js": "./node_modules/@exodus/bytes/encoding-browser.browser.js",
  };
  writeFileSync(
    join(project, "index.html"),
    `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module" src="main.js"></script>`,
  );
  await withPage({}, async (page, url) => {
    await page.route("**", (route) =>
      route.fulfill({ path: join(project, route.request().url().replace(url, "")) }),
    );
    const [message] = await Promise.all([
      page.waitForEvent("console"),
      page.goto(`${url}index.html`),
    ]);
    assert.equal(message.text(), "16");
  });
});
