import type { View } from "@poker-dice/controller";
import { showable, wrap } from "../text/glyphs.js";
import { pageText } from "../text/page-lines.js";
import { type Act } from "../text/span.js";
import type { Screen } from "./blessed.js";
import { box, buttonRows, cycle, drawKeys, MENU_KEY, type Layer } from "./elements.js";
import { buttonsOn } from "./page-view.js";

/** The Share page, whose text is for selecting. So it has no frame, and the terminal wraps it. */
export class ShareView implements Layer {
  #focus = 0;

  /** Draws all but the text, which is for `Terminal.showSelectable`. */
  draw(screen: Screen, view: View): void {
    box(screen, { width: screen.cols, height: screen.rows });
    const rows = buttonRows(buttonsOn(view), screen.cols, this.#focus);
    box(screen, { top: screen.rows - 1 - rows.length, width: screen.cols }, rows);
    const keys = [
      ["arrows", "move"],
      ["enter", "select"],
      ["esc", "close"],
      ["mouse", "select text"],
    ] as const;
    drawKeys(screen, keys, [MENU_KEY]);
  }

  lines({ page, notice, news }: View, width: number): string[] {
    const messages = [notice, news].flatMap((text) =>
      text ? ["", ...wrap(text, width).map(showable)] : [],
    );
    return [...pageText(page!, width).split("\n"), ...messages];
  }

  key(key: string, view: View): Act | undefined {
    const buttons = buttonsOn(view);
    const step = { Left: -1, Up: -1, "Shift+Tab": -1, Right: 1, Down: 1, Tab: 1 }[key];
    if (step) return () => (this.#focus = cycle(this.#focus, step, buttons.length));
    if (key !== "Enter" && key !== "Esc" && key !== "Q") return undefined;
    const { command } = (key === "Enter" && buttons[this.#focus]) || buttons.at(-1)!;
    this.#focus = 0;
    return command;
  }
}
