import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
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

  await game.visit("?seed=vereko");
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
  ["lacks its dotfile and its picture", { ".nojekyll": null, "preview.jpg": null }, ""],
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

const digestOf = (path) => createHash("sha256").update(readFileSync(path)).digest("base64");

/** Replaces what is in a folder by a release with its own version, title and coach. */
function upload(folder, release) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(BUILD, folder, { recursive: true });
  const { version } = JSON.parse(readFileSync(join(folder, "_app/version.json"), "utf8"));
  const renew = (text) =>
    text.replaceAll(version, release).replace(/table\.[\w-]+\.bin/g, `table.${release}.bin`);
  let worker = readFileSync(join(folder, "service-worker.js"), "utf8");
  for (const name of readdirSync(folder, { recursive: true })) {
    const path = join(folder, name);
    if (/\.(js|html)$/.test(name)) {
      const before = digestOf(path);
      writeFileSync(
        path,
        renew(readFileSync(path, "utf8")).replace("<title>", `<title>${release} `),
      );
      worker = worker.replace(before, digestOf(path));
    }
    renameSync(path, join(folder, renew(name)));
  }
  writeFileSync(join(folder, "service-worker.js"), renew(worker));
}

/** Has the browser look for a new worker, as a visit does. Resolves to what became of it. */
const install = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (!registration.installing) await registration.update();
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

const cachedReleases = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));

/** A game under way in release A, on a host that serves `folder`. */
async function playingA(page, folder) {
  upload(folder, "A");
  const server = await serve(folder);
  const game = gameOn(page, server.url);
  await game.visit();
  await controlled(page);
  await game.roll();
  return { game, server };
}

test("a new release takes over without interrupting or losing a game", async ({ page }, {
  outputDir,
}) => {
  const { game, server } = await playingA(page, outputDir);
  const playing = await game.state();
  upload(outputDir, "B");
  expect(await install(page)).toBe("activated");
  server.stop();

  await game.hint();
  await expect(game.status).toContainText("Hint:");
  await expect(page).toHaveTitle("A Poker Dice");
  await page.reload();
  await expect(page).toHaveTitle("B Poker Dice");
  expect(await game.state()).toEqual(playing);
});

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

async function resume(page, minutes = 0) {
  await setHidden(page, true);
  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + minutes * 60_000);
  await setHidden(page, false);
}

test("an app that is only ever resumed finds a new release, and takes it between games", async ({
  page,
}, { outputDir }) => {
  const { game, server } = await playingA(page, outputDir);
  await page.evaluate(
    () => (navigator.serviceWorker.oncontrollerchange = () => (window.isNew = true)),
  );
  upload(outputDir, "B");
  await resume(page);
  await page.waitForFunction(() => window.isNew);

  await resume(page, 90);
  await game.rush();
  await resume(page, 5);
  await game.menu("Game", "History");
  await game.dialog.waitFor();
  await resume(page, 90);
  await game.button("Close").click();
  await expect(game.dialog).toBeHidden();
  await expect(page).toHaveTitle("A Poker Dice");

  await resume(page, 90);
  await expect(page).toHaveTitle("B Poker Dice");
  await expect(game.round).toHaveText("Game over");
  server.stop();
});

test("a cache that a neighbour has deleted or thinned is refilled", async ({
  game,
  page,
  server,
}) => {
  const stored = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name && (await (await caches.open(name)).keys()).length;
    });
  await game.visit();
  await controlled(page);
  const whole = await stored();

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(stored).toBe(whole);
  await page.evaluate(async () => (await caches.open((await caches.keys())[0])).delete("icon.svg"));
  expect(await stored()).toBe(whole - 1);
  await resume(page);
  await expect.poll(stored).toBe(whole);

  server.stop();
  await game.visit("?seed=vereko");
  await game.roll();
  await game.hint();
  await expect(game.status).toContainText("Hint:");
});

test("no half-uploaded release is installed, or displaces the one in use", async ({ page }, {
  outputDir,
}) => {
  const { game, server } = await playingA(page, outputDir);
  const [index, solution] = ["index.html", "_app/immutable/assets/table.B.bin"].map((name) =>
    join(outputDir, name),
  );
  const oldPage = readFileSync(index);
  for (const spoil of [
    () => writeFileSync(index, oldPage),
    () => truncateSync(index, 1000),
    () => rmSync(solution),
    () => truncateSync(solution, 1000),
    // As a host does that answers every unknown address with the page.
    () => cpSync(index, solution),
    () => writeFileSync(join(outputDir, "icon.svg"), "<!-- The last release's. -->"),
  ]) {
    upload(outputDir, "B");
    spoil();
    expect(await install(page), `${spoil}`).toBe("redundant");
    expect(await cachedReleases(page)).toEqual(["A"]);
  }
  // As an earlier worker left it, or one that was stopped as it stored.
  await page.evaluate(
    async () => void (await caches.open((await caches.keys())[0].replace(/A$/, "B"))),
  );
  upload(outputDir, "C");
  expect(await install(page)).toBe("activated");
  expect(await cachedReleases(page)).toEqual(["A", "C"]);
  server.stop();
  await game.hint();
  await expect(game.status).toContainText("Hint:");
});

test("a release that was put back is the one kept when the next comes", async ({ page }, {
  outputDir,
}) => {
  const { server } = await playingA(page, outputDir);
  for (const release of "BAC") {
    upload(outputDir, release);
    expect(await install(page)).toBe("activated");
  }
  expect(await cachedReleases(page)).toEqual(["A", "C"]);
  server.stop();
});

test("a first visit halfway through an upload pins nothing, and the next one installs", async ({
  page,
}, { outputDir }) => {
  // Every file of B has come but its page, and none of A's has gone yet.
  const [host, next] = ["host", "next"].map((name) => join(outputDir, name));
  upload(host, "A");
  upload(next, "B");
  cpSync(next, host, { recursive: true, filter: (path) => !path.endsWith("index.html") });
  const server = await serve(host);
  const game = gameOn(page, server.url);
  await game.visit();
  await expect
    .poll(() =>
      page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length),
    )
    .toBe(0);
  expect(await install(page)).toBe("redundant");

  upload(host, "B");
  await game.visit();
  await controlled(page);
  server.stop();
  await game.visit();
  await expect(page).toHaveTitle("B Poker Dice");
});

test("the build tells Jekyll to keep its folders", () => {
  expect(existsSync(join(BUILD, ".nojekyll"))).toBe(true);
});

test("only an address without its last slash is told to add one", async ({ page, server }) => {
  const advice = page.getByText("end that name with a slash");
  const bare = server.url.slice(0, -1);
  await page.route(bare, (route) => route.fulfill({ path: join(BUILD, "index.html") }));
  await page.goto(bare);
  await expect(advice).toBeVisible();
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(server.url);
  await expect(page.getByText("has not started yet")).toBeVisible();
  await expect(advice).toBeHidden();
});
