import type { View } from "@poker-dice/controller";
import { showable } from "../text/glyphs.js";
import { pageText } from "../text/page-lines.js";
import type { Element, Screen } from "./blessed.js";
import {
  box,
  cycle,
  drawKeys,
  face,
  putRow,
  type Act,
  type Layer,
  type Sends,
} from "./elements.js";
import { buttonsOn } from "./page-view.js";

/** The Share page, whose text is for selecting. So it has no frame, and the terminal wraps it. */
export class ShareView implements Layer {
  #focus = 0;

  constructor(readonly sends: Sends) {}

  /** Draws all but the text, which is for `Terminal.showSelectable`. */
  draw(window: Screen, view: View): Element {
    const stage = box(window, {});
    const row = buttonsOn(view).map(
      ({ label }, index) => [face({ label }, index === this.#focus)] as const,
    );
    putRow(stage, { left: 1, bottom: 1 }, row);
    drawKeys(stage, [
      ["mouse", "select text"],
      ["arrows", "move"],
      ["enter", "select"],
      ["esc", "close"],
      ["F10", "menu"],
    ]);
    return stage;
  }

  lines({ page, notice, news }: View): string[] {
    const messages = [notice, news].flatMap((text) => (text ? ["", showable(text)] : []));
    return [...pageText(page!).split("\n"), ...messages];
  }

  key(key: string, view: View): Act | undefined {
    const buttons = buttonsOn(view);
    const step = { Left: -1, Up: -1, "Shift+Tab": -1, Right: 1, Down: 1, Tab: 1 }[key];
    if (step) return () => void (this.#focus = cycle(this.#focus, step, buttons.length));
    if (key !== "Enter" && !/^(Esc|q)$/i.test(key)) return undefined;
    const { command } = (key === "Enter" && buttons[this.#focus]) || buttons.at(-1)!;
    return () => ((this.#focus = 0), this.sends(command)());
  }
}
