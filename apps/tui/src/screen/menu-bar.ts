import type { MenuItem, View } from "@poker-dice/controller";
import { pad, widthOf } from "../text/glyphs.js";
import { lineWidth, type Act, type Line } from "../text/span.js";
import type { Screen } from "./blessed.js";
import { cover, cycle, drawBar, drawKeys, pane, PANE_SIDES, type Layer } from "./elements.js";

const NAME = "Poker Dice";

/** The top bar, and the menu that is open. */
export class MenuBar implements Layer {
  #open?: { readonly menu: number; readonly item: number };

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  readonly close = (): void => void (this.#open = undefined);

  draw(screen: Screen, view: View, total: number): void {
    const [open, { menus, round }] = [this.#open, view];
    const titles: Line = menus.map(({ label }, menu) => ({
      text: ` ${label} `,
      ...(open?.menu === menu ? { style: "chosen", act: this.close } : { act: this.#goTo(menu) }),
    }));
    const score: Line = [
      { text: `${round}   Score ` },
      { text: `${total}`.padEnd(4), style: "key" },
    ];
    const between = screen.cols - lineWidth([...titles, ...score]);
    const before = ((screen.cols - NAME.length) >> 1) - lineWidth(titles);
    const name = before > 2 ? " ".repeat(before) + NAME : "";
    if (open) cover(screen, this.close);
    drawBar(screen, 0, [...titles, { text: pad(name, between), style: "dim" }, ...score]);
    if (!open) return;

    const lines = itemLines(menus[open.menu]!.items, open.item);
    const size = { width: lineWidth(lines[0]!) + PANE_SIDES, height: lines.length + 2 };
    const left = lineWidth(titles.slice(0, open.menu));
    pane(screen, { ...size, left, top: 1, border: "key", act: () => undefined }, lines);
    drawKeys(screen, [
      ["arrows", "move"],
      ["enter", "select"],
      ["esc", "close", this.close],
    ]);
  }

  key(key: string, { menus }: View): Act | undefined {
    if (key === "F10") return this.#open ? this.close : this.#goTo(0);
    if (!this.#open) return undefined;

    const { menu, item } = this.#open;
    const { items } = menus[menu]!;
    if (key === "Esc") return this.close;
    if (key === "Enter" || key === "Space") return items[item]!.command;
    if (key === "Left" || key === "Right")
      return this.#goTo(cycle(menu, key === "Left" ? -1 : 1, menus.length));
    if (key === "Up" || key === "Down")
      return this.#goTo(menu, cycle(item, key === "Up" ? -1 : 1, items.length));

    // A key shown beside an item runs it. Any other letter moves to an item that starts with it.
    const shown = items.find((each) => each.key === key);
    if (shown) return shown.command;
    const order = items.map((_, step) => cycle(item, step + 1, items.length));
    const next = order.find((index) => items[index]!.label[0] === key.toUpperCase());
    return next === undefined ? undefined : this.#goTo(menu, next);
  }

  #goTo(menu: number, item = 0): Act {
    return () => (this.#open = { menu, item });
  }
}

function itemLines(items: readonly MenuItem[], chosen: number): Line[] {
  const labelOf = ({ label, checked }: MenuItem): string =>
    checked === undefined ? label : `[${checked ? "x" : " "}] ${label}`;
  const width = Math.max(...items.map((item) => widthOf(labelOf(item) + (item.key ?? "")))) + 5;
  return items.flatMap((item, index): Line[] => {
    const { key = "", enabled, separated, command: act } = item;
    const style = index === chosen ? "chosen" : enabled ? undefined : "dim";
    const text = pad(`${index === chosen ? ">" : " "}${labelOf(item)}`, width - key.length);
    const row: Line = [
      { text, style, act },
      { text: key, style: style ?? "key", act },
    ];
    return separated ? [[{ text: "─".repeat(width), style: "line" }], row] : [row];
  });
}
