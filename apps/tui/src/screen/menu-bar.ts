import type { MenuItem, View } from "@poker-dice/controller";
import { pad, widthOf } from "../text/glyphs.js";
import { blessed, type Element } from "./blessed.js";
import { box, cover, cycle, drawKeys, put, type Act, type Layer, type Sends } from "./elements.js";
import { contentOf, LOOKS } from "./looks.js";
import { isTally } from "./result.js";

/** The top bar, and the menu that is open. Its titles are buttons: a listbar would number them. */
export class MenuBar implements Layer {
  #open?: { readonly menu: number; readonly item: number };

  constructor(readonly sends: Sends) {}

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  readonly close = (): void => void (this.#open = undefined);

  draw(stage: Element, view: View): void {
    const { menus, round, card } = view;
    const score = isTally(view) ? round : `${round}   Score ${card.total}`;
    const bar = box(stage, { height: 1 });
    put(bar, { left: "center" }, [{ text: "Poker Dice", style: "dim" }]);
    put(bar, { right: 3 }, [{ text: score, style: "bold" }]);
    if (this.#open) cover(stage, this.close);

    let left = 0;
    menus.forEach(({ label, items }, menu) => {
      const isOpen = this.#open?.menu === menu;
      const title = { text: ` ${label} `, style: isOpen ? "chosen" : "plain" } as const;
      put(bar, { left }, [title], isOpen ? this.close : this.#goTo(menu));
      if (isOpen) this.#drawItems(stage, left, items, this.#open!.item);
      left += widthOf(title.text);
    });
  }

  key(key: string, { menus }: View): Act | undefined {
    if (key === "F10" && this.#open) return this.close;
    if (key === "F10" || key === "Alt+F") return this.#goTo(0);
    if (!this.#open) return undefined;

    const { menu, item } = this.#open;
    const { items } = menus[menu]!;
    if (key === "Esc") return this.close;
    if (key === "Enter" || key === "Space") return this.sends(items[item]!.command);
    if (key === "Left" || key === "Right")
      return this.#goTo(cycle(menu, key === "Left" ? -1 : 1, menus.length));
    if (key === "Up" || key === "Down")
      return this.#goTo(menu, cycle(item, key === "Up" ? -1 : 1, items.length));

    // A key shown beside an item runs it. Any other letter moves to an item that starts with it.
    const shown = items.find((each) => each.key?.toLowerCase() === key.toLowerCase());
    if (shown) return this.sends(shown.command);
    const order = items.map((_, step) => cycle(item, step + 1, items.length));
    const next = order.find((index) => items[index]!.label[0]?.toLowerCase() === key.toLowerCase());
    return next === undefined ? undefined : this.#goTo(menu, next);
  }

  #goTo(menu: number, item = 0): Act {
    return () => void (this.#open = { menu, item });
  }

  #drawItems(stage: Element, left: number, items: readonly MenuItem[], chosen: number): void {
    const labelOf = ({ label, checked }: MenuItem): string =>
      checked === undefined ? label : `[${checked ? "x" : " "}] ${label}`;
    const width = Math.max(...items.map((item) => widthOf(labelOf(item) + (item.key ?? "")))) + 4;
    // A row with no item is a rule.
    const rows = items.flatMap((item) => (item.separated ? [undefined, item] : [item]));
    const list = blessed.list({
      ...{ parent: stage, left, top: 1, width: width + 4, height: rows.length + 2 },
      border: "line",
      style: { selected: LOOKS.chosen },
      items: rows.map((item) => {
        if (!item) return contentOf([{ text: "─".repeat(width + 2), style: "dim" }]);
        const { key = "", enabled } = item;
        const text = `${item === items[chosen] ? ">" : " "}${pad(labelOf(item), width - key.length)}${key}`;
        return contentOf([{ text, style: enabled ? "plain" : "dim" }]);
      }),
    });
    list.select(rows.indexOf(items[chosen]));
    list.set("act", () => undefined);
    rows.forEach((item, row) => list.children[row]!.set("act", item && this.sends(item.command)));
    drawKeys(stage, [
      ["arrows", "move"],
      ["enter", "select"],
      ["esc", "close", this.close],
    ]);
  }
}
