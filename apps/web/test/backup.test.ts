import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cleanUp, run, tempFolder } from "../../tui/test/terminal.js";
import { ruleset } from "@poker-dice/core";
import { expect, test } from "./game.js";
import { store } from "./storage.js";

test.afterEach(cleanUp);

test("the web and the terminal read each other's backups", async ({ game }) => {
  const home = tempFolder();
  run(["--seed", "hazel"], { home, input: "roll\nchance\n" });
  run(["export", "terminal.json"], { home });
  await game.visit("?seed=walnut");
  await game.play(["fours"]);

  const chooser = await game.file("Restore…", "filechooser");
  await chooser.setFiles(join(home, "terminal.json"));
  await expect(game.status).toContainText("1 new game");
  const download = await game.file("Back Up…", "download");
  await expect(game.status).not.toContainText("Saved");

  expect(run(["import", await download.path()], { home }).stdout).toContain("1 new game");
  expect(JSON.parse(run(["history", "--json"], { home }).stdout).games).toMatchObject([
    { seed: "hazel", score: 16 },
    { seed: "walnut", score: 12 },
  ]);
  await game.visit("?seed=hazel");
  await expect(game.total).toHaveText("16");
});

test("what release 0.1.0 stored opens whole", async ({ game, page }) => {
  test.skip(
    Boolean(ruleset()),
    "Under other rules than the assignment's, its games rightly stay shut.",
  );
  const fixture = new URL("../../../packages/controller/test/format-1.json", import.meta.url);
  await game.visit();
  await store(page, JSON.parse(readFileSync(fixture, "utf8")));
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(game.total).toHaveText("19");
  await game.menu("Game", "History");
  await expect(game.dialog.getByRole("table", { name: "Top ten" })).toContainText("walnut");
});

test("a backup that is too large for a game is sent from Open to Restore", async ({ game }) => {
  await game.visit();
  await game.open(run(["export", "-"]).stdout.padEnd(200_000), "all.json");
  await expect(game.status).toContainText("it is a backup, so use Restore");
});

test("Restore says what it did, also while a question is up", async ({ game }) => {
  const backup = run(["export", "-"]).stdout;
  await game.visit();
  await game.roll();
  await game.button("Hint").click();
  const chooser = await game.file("Restore…", "filechooser");
  await chooser.setFiles({ name: "all.json", mimeType: "text/plain", buffer: Buffer.from(backup) });
  await expect(game.status).toContainText("all.json");
  await expect(game.button("Take hint")).toBeVisible();
});
