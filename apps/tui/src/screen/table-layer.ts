import {
  commandForKey,
  firstCursor,
  menuCommand,
  menuItem,
  moveCursor,
  type Category,
  type Command,
  type Direction,
  type View,
} from "@poker-dice/controller";
import { pad } from "../text/glyphs.js";
import type { Act, Canvas } from "./canvas.js";
import { drawCard } from "./draw-card.js";
import { drawDice } from "./draw-dice.js";
import { drawMessages } from "./draw-messages.js";
import { cycle, drawKeys, INNER_WIDTH, MARGIN, type Layer, type Send } from "./layer.js";

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  Up: "up",
  Down: "down",
  Left: "left",
  Right: "right",
  Tab: "down",
  "Shift+Tab": "up",
};

/** The game itself: dice, scorecard, messages, and the result when it is over. */
export class TableLayer implements Layer {
  #cursor?: Category;
  #button = 0;
  /** What the cursor was placed for. */
  #placedFor = "";

  constructor(readonly send: Send) {}

  draw(canvas: Canvas, view: View): void {
    const placedFor = `${view.rollId} ${view.hint?.title}`;
    if (placedFor !== this.#placedFor) {
      this.#cursor = view.hand ? firstCursor(view.card) : undefined;
      this.#button = 0;
    }
    this.#placedFor = placedFor;

    if (view.result) this.#drawResult(canvas, view.round, view.result);
    else drawDice(canvas, view, this.send);
    drawCard(canvas, view.card, this.#cursor, this.send);
    drawMessages(canvas, view, this.send);

    const undo = ["u", "undo", this.#sends(menuCommand("undo"))] as const;
    const keys = ["?", "keys", this.#sends(menuCommand("keys"))] as const;
    const hint = ["h", "hint", this.#sends(menuCommand("hint"))] as const;
    const quit = ["q", "quit", this.#sends(menuCommand("quit"))] as const;
    if (view.result)
      return drawKeys(canvas, [
        ["arrows", "choose"],
        ["enter", "select"],
        undo,
        ["F10", "menu"],
        quit,
      ]);
    drawKeys(canvas, [
      ["r", "roll", this.#sends({ type: "roll" })],
      ["1-5", "hold"],
      ["arrows", "choose"],
      ["enter", "score"],
      view.hand ? hint : menuItem(view, "undo").enabled ? undo : keys,
      ["F10", "menu"],
      quit,
    ]);
  }

  key(key: string, view: View): Act | undefined {
    const direction = DIRECTIONS[key];
    const actions = view.result?.actions;
    if (direction && actions) {
      return () =>
        void (this.#button = cycle(
          this.#button,
          direction === "up" || direction === "left" ? -1 : 1,
          actions.length,
        ));
    }
    if (direction && view.hand)
      return () => void (this.#cursor = moveCursor(view.card, this.#cursor, direction));
    // With no hand there is no cursor; asking to score anyway gets the controller's reason.
    const command: Command | undefined =
      key !== "Enter"
        ? commandForKey(view, key)
        : (actions?.[this.#button]?.command ?? {
            type: "score",
            category: this.#cursor ?? firstCursor(view.card)!,
          });
    return command && this.#sends(command);
  }

  #sends(command: Command): Act {
    return () => this.send(command);
  }

  #drawResult(
    canvas: Canvas,
    title: string,
    { summary, isBest, actions }: NonNullable<View["result"]>,
  ): void {
    const inside = INNER_WIDTH - 2;
    canvas.box(MARGIN, 2, new Array<string>(4).fill(" ".repeat(inside)), "dim");
    canvas.put(MARGIN + 1, 3, pad(title, inside, "centre"), "bold");
    canvas.put(MARGIN + 1, 4, pad(summary, inside, "centre"), isBest ? "good" : "plain");
    const width = actions.reduce((sum, { label }) => sum + label.length + 6, -2);
    const buttons = actions.map(({ label, command }) => ({ label, act: this.#sends(command) }));
    canvas.buttons((canvas.width - width) >> 1, 6, buttons, this.#button);
  }
}
