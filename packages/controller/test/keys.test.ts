import { CATEGORIES } from "@poker-dice/core";
import { expect, test } from "vitest";
import { boundKey, buttonsOf, commandForKey } from "../src/index.js";
import { sitDown } from "./player.js";

test.each([true, false])(
  "every key on a button works and is listed (terminal: %s)",
  async (terminal) => {
    const player = await sitDown({ host: { terminal } });
    const views = [player.view];
    for (const command of [{ type: "roll" }, { type: "hint" }, { type: "hint", sure: true }]) {
      await player.send(command);
      views.push(player.view);
    }
    await player.send({ type: "score", category: CATEGORIES[0] });
    await player.play(CATEGORIES.slice(1));
    views.push(player.view);
    await player.send({ type: "train" });
    views.push(player.view);

    await player.menu("keys");
    const listed = player.view.page.blocks[0].rows.flatMap(({ cells }) => cells[0].split(" or "));
    for (const view of views)
      for (const { key } of buttonsOf(view).filter(({ key }) => key)) {
        expect(commandForKey(view, key)).toEqual(
          buttonsOf(view).find((each) => each.key === key).command,
        );
        expect(listed).toContain(key);
      }
    expect([listed.includes("J"), boundKey("j", terminal)]).toEqual(
      terminal ? [true, "Down"] : [false, undefined],
    );
  },
);
