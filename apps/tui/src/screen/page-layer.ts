import {
  menuCommand,
  type Action,
  type Command,
  type Page,
  type View,
} from "@poker-dice/controller";
import { wrap } from "../text/glyphs.js";
import { blockLines } from "../text/page-lines.js";
import type { Line, Span } from "../text/span.js";
import type { Act, Canvas } from "./canvas.js";
import { cycle, drawKeys, INNER_WIDTH, MARGIN, WIDTH, type Layer, type Send } from "./layer.js";

const TOP = 2;
const ROWS = 19;
const BACK: Command = { type: "back" };

/** Something to choose: in the body, where it has a line, or a button below. */
interface Target {
  readonly command: Command;
  readonly span?: Span;
  readonly line?: number;
}

interface Place {
  scroll: number;
  focus?: number;
}

/** Help, History, Review: a page that scrolls, with buttons below. */
export class PageLayer implements Layer {
  /** By title, so that going back to a page finds it as it was left. */
  readonly #places = new Map<string, Place>();
  #place: Place = { scroll: 0 };
  #page?: Page;
  #lines: Line[] = [];
  #buttons: Action[] = [];
  #targets: Target[] = [];

  constructor(readonly send: Send) {}

  forget(): void {
    this.#places.clear();
  }

  draw(canvas: Canvas, view: View): void {
    if (view.page !== this.#page) this.#layOut(view.page!, view);
    const { scroll, focus = 0 } = this.#place;
    const chosen = this.#targets[focus];
    canvas.box(1, TOP - 1, new Array<string>(ROWS).fill(" ".repeat(WIDTH - 4)), "dim");
    canvas.put(MARGIN - 1, TOP - 1, ` ${view.page!.title} `, "bold");
    this.#lines.slice(scroll, scroll + ROWS).forEach((line, row) => {
      line.reduce((x, span) => {
        const { text, style, command } = span;
        return canvas.put(
          x,
          TOP + row,
          text,
          span === chosen?.span ? "chosen" : style,
          command && (() => this.send(command)),
        );
      }, MARGIN);
    });
    if (scroll > 0)
      canvas.put(WIDTH - 12, TOP - 1, " ↑ more ", "hint", () => this.#scrollBy(-ROWS));
    if (scroll + ROWS < this.#lines.length)
      canvas.put(WIDTH - 12, TOP + ROWS, " ↓ more ", "hint", () => this.#scrollBy(ROWS));

    const buttons = this.#buttons.map(({ label, command }) => ({
      label,
      act: () => this.send(command),
    }));
    canvas.buttons(
      MARGIN,
      TOP + ROWS + 1,
      buttons,
      focus - (this.#targets.length - buttons.length),
    );
    drawKeys(canvas, [
      ["arrows", "move"],
      ["enter", "select"],
      ["esc", view.nested ? "back" : "close", () => this.send(BACK)],
      ["F10", "menu"],
      ["q", "quit"],
    ]);
  }

  key(key: string): Act | undefined {
    const { focus = 0 } = this.#place;
    const scroll = {
      PageUp: -ROWS,
      PageDown: ROWS,
      Space: ROWS,
      WheelUp: -3,
      WheelDown: 3,
      Home: -Infinity,
      End: Infinity,
    }[key];
    if (scroll) return () => this.#scrollBy(scroll);
    const jump = { Left: -1, "Shift+Tab": -1, Right: 1, Tab: 1 }[key];
    if (jump) return () => this.#focusOn(cycle(focus, jump, this.#targets.length));
    if (key === "Up" || key === "Down") return () => this.#step(key === "Up" ? -1 : 1);
    const command = {
      Enter: this.#targets[focus]?.command,
      Esc: BACK,
      q: menuCommand("quit"),
      Q: menuCommand("quit"),
    }[key];
    return command && (() => this.send(command));
  }

  #layOut(page: Page, { notice, news, refused, nested }: View): void {
    const messages = [notice, news].flatMap((text, index) =>
      wrap(text ?? "", INNER_WIDTH).map((line): Line => [
        { text: line, style: index === 0 || refused ? "warn" : "hint" },
      ]),
    );
    this.#page = page;
    this.#lines = [
      ...messages,
      ...(messages.length > 0 ? [[]] : []),
      ...blockLines(page.blocks, { width: INNER_WIDTH, charts: true }),
    ];
    const actions = page.actions ?? [];
    const hasBack = actions.some(({ command }) => command.type === "back");
    this.#buttons = hasBack
      ? [...actions]
      : [...actions, { label: nested ? "Back" : "Close", command: BACK }];
    this.#targets = [
      ...this.#lines.flatMap((spans, line) =>
        spans.flatMap((span) => (span.command ? { command: span.command, span, line } : [])),
      ),
      ...this.#buttons,
    ];

    // Pages that were opened from this one start afresh next time.
    const titles = [...this.#places.keys()];
    if (titles.includes(page.title))
      for (const title of titles.slice(titles.indexOf(page.title) + 1)) this.#places.delete(title);
    this.#place = this.#places.get(page.title) ?? { scroll: 0 };
    this.#places.set(page.title, this.#place);
    this.#scrollBy(0);
  }

  #isShown({ line }: Target, slack = 0): boolean {
    return (
      line === undefined ||
      (line >= this.#place.scroll - slack && line < this.#place.scroll + ROWS + slack)
    );
  }

  /** Scrolls, and keeps the focus on something that can be seen. */
  #scrollBy(rows: number): void {
    const place = this.#place;
    place.scroll = Math.max(0, Math.min(place.scroll + rows, this.#lines.length - ROWS));
    const focused = this.#targets[place.focus ?? -1];
    if (!focused || !this.#isShown(focused))
      place.focus = this.#targets.findIndex((target) => this.#isShown(target));
  }

  #focusOn(index: number): void {
    const { line } = this.#targets[index]!;
    this.#place.focus = index;
    if (line !== undefined)
      this.#place.scroll = Math.max(line - ROWS + 1, Math.min(this.#place.scroll, line));
  }

  /** Moves to the next thing to choose, but scrolls through whatever lies between. */
  #step(step: number): void {
    const { scroll, focus = 0 } = this.#place;
    const next = this.#targets[focus + step];
    const canScroll = step < 0 ? scroll > 0 : scroll + ROWS < this.#lines.length;
    if (next && (!canScroll || (next.line !== undefined && this.#isShown(next, 1))))
      this.#focusOn(focus + step);
    else this.#scrollBy(step);
  }
}
