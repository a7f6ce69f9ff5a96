import type { Action, View } from "@poker-dice/controller";
import { showable } from "../text/glyphs.js";
import { screenLines } from "../text/page-lines.js";
import { linksOf, paragraph, type Link } from "../text/span.js";
import type { Element, Screen } from "./blessed.js";
import {
  box,
  cycle,
  drawKeys,
  face,
  framed,
  HEIGHT,
  MARGIN,
  put,
  putRow,
  WIDTH,
  type Act,
  type Layer,
  type Sends,
} from "./elements.js";
import { contentOf, LOOKS } from "./looks.js";

/** The menu bar, the border, the buttons and the keys. */
const CHROME = 5;
/** Kept in sight below the chosen row, for its remark. */
const REMARK_ROWS = 3;
/** The most that a row takes once it is open. */
const OPEN_ROWS = 8;

/** Something to choose: a link in the body, or a button below. */
type Target = Pick<Link, "action"> & Partial<Link>;

/** The open page's buttons, with a way back. */
export function buttonsOn({ page, pages }: View): readonly Action[] {
  const { actions = [] } = page!;
  const back: Action = { label: pages.length > 1 ? "Back" : "Close", command: { type: "back" } };
  return actions.some(({ command }) => command.type === "back") ? actions : [...actions, back];
}

/** Help, History, Review: a page that scrolls, with buttons below. */
export class PageView implements Layer {
  /** One for each open page, so that going back finds it as it was left. */
  #places: { readonly id: string; scroll: number; focus?: number; readonly opened: Set<string> }[] =
    [];
  #place = this.#places[0]!;
  #targets: Target[] = [];
  /** How many lines are shown, and how many more there are. */
  #rows = 0;
  #hidden = 0;

  constructor(readonly sends: Sends) {}

  follow({ pages, activity, gameId }: View): void {
    // A replay goes back to the page that it came from.
    if (pages.length === 0 && activity !== "play") return;
    this.#places = pages.map((ref, depth) => {
      const id = `${ref.kind} ${("game" in ref && ref.game) || gameId}`;
      return this.#places[depth]?.id === id
        ? this.#places[depth]
        : { id, scroll: 0, opened: new Set() };
    });
    this.#place = this.#places.at(-1)!;
  }

  /** A wide page takes the window. Any other is as big as the table, or as tall as it needs. */
  draw(window: Screen, view: View): Element {
    const { page, pages, notice, news, refused } = view;
    const { title, blocks, wide } = page!;
    const width = wide ? Number(window.width) : WIDTH;
    const inside = width - 2 * MARGIN;
    const messages = [
      ...paragraph(notice, inside, "warn"),
      ...paragraph(news, inside, refused ? "warn" : "hint"),
      ...(notice || news ? [[]] : []),
    ];
    const lines = screenLines(blocks, inside, this.#place.opened);
    const wanted = wide ? Infinity : Math.max(HEIGHT, messages.length + lines.length + CHROME);
    const height = Math.min(Number(window.height), wanted);
    const buttons = buttonsOn(view);
    // Down goes through one column, and then the next.
    const column = ({ left }: Link): number => (left < inside / 2 ? 0 : 1);
    const links = linksOf(lines).sort((a, b) => column(a) - column(b));
    this.#targets = [...links, ...buttons.map((action) => ({ action }))];
    this.#rows = height - CHROME - messages.length;
    this.#hidden = Math.max(0, lines.length - this.#rows);
    this.#scrollBy(0);
    const { scroll, focus } = this.#place;

    const stage = box(window, { left: "center", top: "center", width, height });
    const frame = box(stage, { left: 1, right: 1, top: 1, bottom: 2, ...framed("dim", title) });
    messages.forEach((line, top) => put(frame, { left: 1, top }, line));
    const body = box(frame, {
      ...{ left: 1, top: messages.length, scrollable: true, alwaysScroll: true },
      scrollbar: { ch: showable("█"), style: LOOKS.dim },
      content: lines.map(contentOf).join("\n"),
    });
    body.scrollTo(scroll);
    links.forEach((link, index) => {
      if (!this.#isShown(link)) return;
      const line =
        index === focus
          ? link.spans.map(({ text }) => ({ text, style: "chosen" as const }))
          : link.spans;
      put(body, { left: link.left, top: link.line }, line, this.#choose(index));
    });
    const more = (text: string, place: object, key: string): unknown =>
      put(stage, { right: 4, ...place }, [{ text, style: "hint" }], this.key(key));
    if (scroll > 0) more(" ↑ more ", { top: 1 }, "PageUp");
    if (scroll < this.#hidden) more(" ↓ more ", { bottom: 2 }, "PageDown");

    const row = buttons.map(
      ({ label, command }, index) =>
        [face({ label }, links.length + index === focus), this.sends(command)] as const,
    );
    putRow(stage, { left: MARGIN, bottom: 1 }, row);
    drawKeys(stage, [
      ["arrows", "move"],
      ["enter", "select"],
      ["esc", pages.length > 1 ? "back" : "close", this.key("Esc")],
      ["F10", "menu"],
    ]);
    return stage;
  }

  repeats(key: string): boolean {
    return key === "Space";
  }

  key(key: string, view?: View): Act | undefined {
    const [{ focus = 0 }, rows] = [this.#place, this.#rows];
    const pages = { PageUp: -1, PageDown: 1, Space: 1, Home: -Infinity, End: Infinity }[key];
    const scroll = pages ? pages * rows : { WheelUp: -3, WheelDown: 3 }[key];
    if (scroll) return () => this.#scrollBy(scroll);
    const jump = { Left: -1, "Shift+Tab": -1, Right: 1, Tab: 1 }[key];
    if (jump) return () => this.#focusOn(cycle(focus, jump, this.#targets.length));
    if (key === "Up" || key === "Down") return () => this.#step(key === "Up" ? -1 : 1);
    if (key === "Enter") return this.#choose(focus);
    // Q has just raised the question about unsaved play, so Q again must not wave it away.
    const closes = key === "Esc" || (/^q$/i.test(key) && view?.pages.at(-1)?.kind !== "unsaved");
    return closes ? this.sends({ type: "back" }) : undefined;
  }

  #choose(index: number): Act {
    const { action, spans, line = 0 } = this.#targets[index]!;
    const [place, row] = [this.#place, spans?.[0]?.opens];
    if (row === undefined) return this.sends(action.command);
    return () => {
      place.focus = index;
      if (place.opened.delete(row)) return;
      place.opened.add(row);
      place.scroll = Math.max(place.scroll, line + OPEN_ROWS - this.#rows);
    };
  }

  #isShown({ line }: Target, slack = 0): boolean {
    const { scroll } = this.#place;
    return line === undefined || (line >= scroll - slack && line < scroll + this.#rows + slack);
  }

  /** Scrolls, and keeps the focus on something that can be seen: in the body, if there is any. */
  #scrollBy(rows: number): void {
    const place = this.#place;
    const from = place.scroll;
    place.scroll = Math.max(0, Math.min(from + rows, this.#hidden));
    const focused = this.#targets[place.focus ?? -1];
    const leftBehind = focused?.line === undefined && place.scroll !== from;
    if (!focused || !this.#isShown(focused) || leftBehind)
      place.focus = this.#targets.findIndex((target) => this.#isShown(target));
  }

  #focusOn(index: number): void {
    const [place, { line }] = [this.#place, this.#targets[index]!];
    place.focus = index;
    if (line === undefined) return;
    const least = Math.min(line + REMARK_ROWS + 1 - this.#rows, this.#hidden);
    place.scroll = Math.max(least, Math.min(place.scroll, line));
  }

  /** Moves to the next thing to choose, but scrolls through whatever lies between. */
  #step(step: number): void {
    const { scroll, focus = 0 } = this.#place;
    const index = this.#beyondLine(focus, step);
    const next = this.#targets[index];
    const canScroll = step < 0 ? scroll > 0 : scroll < this.#hidden;
    if (next && (!canScroll || (next.line !== undefined && this.#isShown(next, 1))))
      this.#focusOn(index);
    else this.#scrollBy(step);
  }

  /** The next target up or down. Where a line has several, as a calendar's does, it is the nearest. */
  #beyondLine(from: number, step: number): number {
    const targets = this.#targets;
    const { line, left = 0 } = targets[from] ?? {};
    const distance = (index: number): number => Math.abs(targets[index]!.left! - left);
    let index = from + step;
    while (line !== undefined && targets[index]?.line === line) index += step;
    const next = targets[index]?.line;
    while (
      next !== undefined &&
      targets[index + step]?.line === next &&
      distance(index + step) < distance(index)
    )
      index += step;
    return index;
  }
}
