import type { MenuItem, View } from "@poker-dice/controller";
import { pad, widthOf } from "../text/glyphs.js";
import type { Act, Canvas } from "./canvas.js";
import { cycle, drawKeys, WIDTH, type Layer, type Send } from "./layer.js";

const TITLE = "Poker Dice";

/** The top bar, and the menu that is open. */
export class MenuLayer implements Layer {
  #open?: { readonly menu: number; readonly item: number };

  constructor(readonly send: Send) {}

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  readonly close = (): void => {
    this.#open = undefined;
  };

  draw(canvas: Canvas, { menus, round, card }: View): void {
    const score = `${round}   Score ${card.total}`;
    canvas.put(WIDTH - 3 - widthOf(score), 0, score, "bold");
    canvas.put((WIDTH - TITLE.length) >> 1, 0, TITLE, "dim");
    if (this.#open) canvas.cover(this.close);

    let x = 0;
    menus.forEach(({ label, items }, menu) => {
      const isOpen = this.#open?.menu === menu;
      if (isOpen) this.#drawItems(canvas, x, items);
      x = canvas.put(
        x,
        0,
        ` ${label} `,
        isOpen ? "chosen" : "plain",
        isOpen ? this.close : this.#goTo(menu),
      );
    });
  }

  key(key: string, { menus }: View): Act | undefined {
    if (key === "F10" && this.#open) return this.close;
    if (key === "F10" || key === "Alt+F") return this.#goTo(0);
    if (!this.#open) return undefined;

    const { menu, item } = this.#open;
    const { items } = menus[menu]!;
    if (key === "Esc") return this.close;
    if (key === "Enter" || key === "Space") return this.#runs(items[item]!);
    if (key === "Left" || key === "Right")
      return this.#goTo(cycle(menu, key === "Left" ? -1 : 1, menus.length));
    if (key === "Up" || key === "Down")
      return this.#goTo(menu, cycle(item, key === "Up" ? -1 : 1, items.length));

    // A key shown beside an item runs it. Any other letter moves to an item that starts with it.
    const shown = items.find((each) => each.key?.toLowerCase() === key.toLowerCase());
    if (shown) return this.#runs(shown);
    const order = items.map((_, step) => cycle(item, step + 1, items.length));
    const next = order.find((index) => items[index]!.label[0]?.toLowerCase() === key.toLowerCase());
    return next === undefined ? undefined : this.#goTo(menu, next);
  }

  #goTo(menu: number, item = 0): Act {
    return () => void (this.#open = { menu, item });
  }

  #runs({ command }: MenuItem): Act {
    return () => {
      this.close();
      return this.send(command);
    };
  }

  #drawItems(canvas: Canvas, x: number, items: readonly MenuItem[]): void {
    const width = Math.max(...items.map(({ label, key = "" }) => widthOf(label) + key.length)) + 4;
    const lines = items.map(
      ({ label, key = "" }, index) =>
        `${index === this.#open?.item ? ">" : " "}${pad(label, width - key.length)}${key} `,
    );
    canvas.box(x, 1, lines, "plain", () => undefined);
    items.forEach((item, index) => {
      canvas.put(
        x + 1,
        2 + index,
        lines[index]!,
        index === this.#open?.item ? "chosen" : item.enabled ? "plain" : "dim",
        this.#runs(item),
      );
    });
    drawKeys(canvas, [
      ["arrows", "move"],
      ["enter", "select"],
      ["esc", "close", this.close],
    ]);
  }
}
