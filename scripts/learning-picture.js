// @ts-check
// The README's picture of the way from a finished game to the Playbook, on four phone screens.
import { readFileSync } from "node:fs";
import { withPage } from "../apps/web/test/browser.js";
import { Coach, diceToHold, positionOf } from "../packages/coach/dist/index.js";
import { makeBackup } from "../packages/controller/dist/store/backup-format.js";
import { withHand, withScoring } from "../packages/controller/dist/base/game.js";
import { familyOf, keyOf } from "../packages/controller/dist/store/keys.js";
import { makeStored } from "../packages/controller/dist/store/stored-game.js";
import { PokerDice, seededDice } from "../packages/core/dist/index.js";

const coach = new Coach(readFileSync(new URL("../packages/coach/dist/table.bin", import.meta.url)));
const SEEDS = "oak elm ash fir yew beech birch cedar hazel larch maple walnut".split(" ");

/**
 * A game by a bot that takes the second best choice at every `nth` decision, unless that is absurd.
 * @param {string} seed @param {number} nth
 */
function botGame(seed, nth) {
  const game = new PokerDice(seededDice(seed));
  /** @type {import("../packages/core/dist/index.js").GameRecord} */
  let record = { seed, date: "2026-12-25", rounds: [] };
  for (let decision = 1; game.rollDice().ok; decision++) {
    const position = positionOf(game);
    const [best, second] = coach.rank(position);
    const errs = decision % nth === 0 && best && second && best.expected - second.expected < 10;
    const choice = errs ? second : best;
    if (choice && "hold" in choice)
      diceToHold(position.dice, choice.hold).forEach((held, at) =>
        game.getDice()[at]?.setHeld(held),
      );
    record = withHand(record, game);
    if (choice && "category" in choice && game.checkCategory(choice.category).ok)
      record = withScoring(record, choice.category);
  }
  return record;
}

/** @param {string} path */
export function learningPicture(path) {
  const options = /** @type {const} */ ({
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
    hasTouch: true,
  });
  return withPage(options, async (page, url) => {
    /** @type {Buffer[]} */
    const screens = [];
    const shoot = async (/** @type {string} */ text) => {
      await page.locator("main, dialog").getByText(text).first().waitFor();
      await page.waitForTimeout(400);
      screens.push(await page.screenshot());
    };
    const menu = async (/** @type {string} */ name, /** @type {string} */ item) => {
      await page.getByRole("menuitem", { name, exact: true }).tap();
      await page.getByRole("menuitem", { name: item }).tap();
    };

    await page.goto(url);
    await page.getByLabel("Total score").waitFor();
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      menu("File", "Restore"),
    ]);
    const games = SEEDS.map(
      (seed, index) =>
        /** @type {const} */ ([
          keyOf(`${familyOf(seed)}-1`),
          makeStored(botGame(seed, 2 + (index >> 2)), index),
        ]),
    );
    await chooser.setFiles({
      name: "games.json",
      mimeType: "application/json",
      buffer: Buffer.from(makeBackup(games)),
    });
    await page.getByRole("main").getByText("Restored").waitFor();
    await page.goto(`${url}?seed=${SEEDS.at(-1)}`);
    await shoot("Learn next");

    await menu("Game", "Review");
    await shoot("Costliest mistakes");
    await page.getByRole("button", { name: "Retry worst move" }).tap();
    await page.getByRole("button", { name: "Show answer" }).tap();
    await shoot("Answer:");
    await menu("Game", "Playbook");
    await shoot("Learn next");

    await page.goto("about:blank");
    await page.setViewportSize({ width: 1500, height: 640 });
    await page.setContent(
      `<body style="margin: 0; display: flex; gap: 20px">${screens.map((png) => `<img style="border-radius: 16px" src="data:image/png;base64,${png.toString("base64")}">`).join("")}`,
    );
    await page.screenshot({ path, omitBackground: true });
  });
}
