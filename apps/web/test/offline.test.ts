import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, gameOn, test } from "./game.js";
import { BUILD, serve } from "./server.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit it loads, plays and gives hints with the server gone", async ({
  game,
  page,
  server,
}) => {
  await game.visit();
  await controlled(page);
  const { errors, data } = await (
    await page.context().newCDPSession(page)
  ).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  server.stop();

  await game.visit("?seed=walnut");
  await game.roll();
  await game.hint();
  await expect(game.status).toContainText("Hint: Hold 4 4 4 4");
  for (const { src, sizes } of JSON.parse(data).icons) {
    const width = await page.evaluate(
      async (icon) => (await createImageBitmap(await (await fetch(icon)).blob())).width,
      src,
    );
    expect(`${width}x${width}`).toBe(sizes);
  }
});

for (const [host, quirks, entry] of [
  ["redirects the folder to index.html", { "": "index.html" }, ""],
  ["redirects index.html to the folder", { "index.html": "" }, "index.html"],
  ["has nothing at the folder", { "": null }, "index.html"],
]) {
  test(`on a host that ${host}, it loads again, and offline`, async ({ page }) => {
    const server = await serve(BUILD, quirks);
    const game = gameOn(page, server.url);
    await game.visit(entry);
    await controlled(page);
    await game.visit(entry);
    await game.roll();
    const playing = await game.state();
    server.stop();
    // An installed app starts at the folder.
    for (const address of ["", "index.html"]) {
      await game.visit(address);
      expect(await game.state()).toEqual(playing);
    }
  });
}

test("a new release takes over without interrupting or losing a game", async ({ page }, {
  outputDir,
}) => {
  cpSync(BUILD, outputDir, { recursive: true });
  const server = await serve(outputDir);
  const game = gameOn(page, server.url);
  await game.visit();
  await controlled(page);
  await game.roll();
  const playing = await game.state();

  // A release with another version, title and table: the old table is no longer on the server.
  const { version } = JSON.parse(readFileSync(join(outputDir, "_app/version.json"), "utf8"));
  const renew = (text) =>
    text.replaceAll(version, "next").replace(/table\.[\w-]+\.bin/g, "table.next.bin");
  for (const name of readdirSync(outputDir, { recursive: true })) {
    const path = join(outputDir, name);
    if (/\.(js|html)$/.test(name))
      writeFileSync(path, renew(readFileSync(path, "utf8")).replace("<title>", "<title>New "));
    renameSync(path, join(outputDir, renew(name)));
  }
  await page.evaluate(async () => {
    const changed = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  server.stop();

  await game.hint();
  await expect(game.status).toContainText("Hint:");
  await expect(page).toHaveTitle("Poker Dice");
  await page.reload();
  await expect(page).toHaveTitle("New Poker Dice");
  expect(await game.state()).toEqual(playing);
});
