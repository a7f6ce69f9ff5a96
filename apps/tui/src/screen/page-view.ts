import {
  pagePlaces,
  type Action,
  type PagePlace,
  type PageRef,
  type View,
} from "@poker-dice/controller";
import { screenLines } from "../text/page-lines.js";
import {
  blankLines,
  lineWidth,
  paragraph,
  spaces,
  type Act,
  type Line,
  type Link,
  type Span,
} from "../text/span.js";
import type { Screen } from "./blessed.js";
import { detailWidth, drawDetail } from "./detail.js";
import {
  box,
  buttonRows,
  cycle,
  drawKeys,
  MENU_KEY,
  pane,
  PANE_SIDES,
  type Layer,
  type Rect,
} from "./elements.js";

/** The longest line of a page that is mostly prose. */
const PROSE_WIDTH = 88;
/** Kept in sight below the chosen row, for its remark. */
const REMARK_ROWS = 3;
/** The most that a row takes once it is open. */
const OPEN_ROWS = 14;

/** Something to choose: a link at a place in the body, or a button below. */
interface Stop {
  readonly link: Link;
  readonly line?: number;
  readonly left?: number;
}

interface Place {
  readonly toggled: Set<string>;
  scroll: number;
  /** Which stop is chosen, once the page has been drawn. */
  focus?: number;
}

/** The open page's buttons, with a way back. */
export function buttonsOn({ page, pages }: View): readonly Action[] {
  const { actions = [] } = page!;
  const back: Action = { label: pages.length > 1 ? "Back" : "Close", command: { type: "back" } };
  return actions.some(({ command }) => command.type === "back") ? actions : [...actions, back];
}

/** Help, History, Review: a page that scrolls, with buttons below. */
export class PageView implements Layer {
  /** One for each open page, so that going back finds it as it was left. */
  #places: PagePlace<Place>[] = [];
  #place = this.#places[0]!;
  #stops: Stop[] = [];
  /** How many lines are shown, and how many more there are. */
  #rows = 0;
  #hidden = 0;

  follow(view: View): void {
    const idOf = (ref: PageRef): string =>
      `${ref.kind} ${("game" in ref && ref.game) || ("rule" in ref && ref.rule) || view.gameId}`;
    this.#places = pagePlaces(view, this.#places, idOf, () => ({ scroll: 0, toggled: new Set() }));
    this.#place = this.#places.at(-1)!;
  }

  draw(screen: Screen, view: View): void {
    const { page, pages, notice, news, refused } = view;
    const { title, blocks, wide } = page!;
    const hasTables = blocks.some(
      (block) => block.kind === "grid" && block.rows.some(({ table }) => table),
    );
    const detail = hasTables ? detailWidth(screen.cols) : 0;
    const rect = { left: 0, top: 1, width: screen.cols - detail, height: screen.rows - 2 };
    const width = Math.min(rect.width - PANE_SIDES, wide ? Infinity : PROSE_WIDTH);
    const messages = [
      ...paragraph(notice, width, "warn"),
      ...paragraph(news, width, refused ? "warn" : "hint"),
      ...(notice || news ? [[]] : []),
    ];
    const lines = screenLines(blocks, width, this.#place.toggled);
    const buttons = buttonsOn(view);
    const links = stopsIn(lines);
    this.#stops = [...links, ...buttons.map((link) => ({ link }))];
    // The last line of buttons is in the border.
    const rowsOf = (chosen?: number): Line[] => buttonRows(buttons, width - 2, chosen);
    this.#rows = rect.height - 1 - messages.length - rowsOf().length;
    this.#hidden = Math.max(0, lines.length - this.#rows);
    if (this.#place.focus === undefined) this.#goToTarget(lines);
    this.#scrollBy(0);
    const { scroll, focus = 0 } = this.#place;

    const live = (span: Span): Span => {
      const index = links.findIndex(({ link }) => link === span.link);
      if (index < 0) return span;
      return { ...span, style: index === focus ? "chosen" : span.style, act: this.#choose(index) };
    };
    const body = lines.slice(scroll, scroll + this.#rows).map((line) => line.map(live));
    const more = (isMore: boolean, text: string, key: string): Line =>
      isMore ? [{ text, style: "hint", act: this.key(key) }] : [];
    const others = rowsOf(focus - links.length);
    const last = others.pop();
    const note = more(scroll > 0, "↑ more", "PageUp");
    const footer = [last!, more(scroll < this.#hidden, "↓ more", "PageDown")] as const;
    const margin = spaces((rect.width - PANE_SIDES - width) >> 1);
    pane(
      screen,
      { ...rect, title, note, footer },
      [...messages, ...body, ...blankLines(this.#rows - body.length), ...others].map((line) => [
        margin,
        ...line,
      ]),
    );
    if (this.#hidden > 0)
      drawScrollbar(screen, rect, scroll / this.#hidden, this.#rows / lines.length);
    // While a button is chosen, the detail is that of the first row in sight.
    const inSight = links.filter((link) => this.#isShown(link));
    const table = [links[focus], ...inSight, ...links]
      .map((stop) => stop?.link.table)
      .find(Boolean);
    if (detail && table) drawDetail(screen, { ...rect, left: rect.width, width: detail }, table);
    const back = ["esc", pages.length > 1 ? "back" : "close", this.key("Esc")] as const;
    const scrolls = this.#hidden > 0 ? ([["space", "scroll"]] as const) : [];
    drawKeys(screen, [["arrows", "move"], ["enter", "select"], back, ...scrolls], [MENU_KEY]);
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
    if (jump) return () => this.#focusOn(cycle(focus, jump, this.#stops.length));
    if (key === "Up" || key === "Down") return () => this.#step(key === "Up" ? -1 : 1);
    if (key === "Enter") return this.#choose(focus);
    // Q has just raised the question about unsaved play, so Q again must not wave it away.
    const closes = key === "Esc" || (key === "Q" && view?.pages.at(-1)?.kind !== "unsaved");
    return closes ? { type: "back" } : undefined;
  }

  #goToTarget(lines: readonly Line[]): void {
    const target = lines.findIndex((line) => line.some(({ isTarget }) => isTarget));
    if (target < 0) return;
    this.#place.scroll = target;
    this.#place.focus = this.#stops.findIndex(({ line = Infinity }) => line >= target);
  }

  #choose(index: number): Act | undefined {
    const { link, line = 0 } = this.#stops[index]!;
    const [place, { command, opens }] = [this.#place, link];
    if (opens === undefined) return command;
    return () => {
      place.focus = index;
      if (place.toggled.delete(opens)) return;
      place.toggled.add(opens);
      place.scroll = Math.max(place.scroll, Math.min(line, line + OPEN_ROWS - this.#rows));
    };
  }

  #isShown({ line }: Stop, slack = 0): boolean {
    const { scroll } = this.#place;
    return line === undefined || (line >= scroll - slack && line < scroll + this.#rows + slack);
  }

  /** Scrolls, and keeps the focus on something that can be seen: in the body, if there is any. */
  #scrollBy(rows: number): void {
    const place = this.#place;
    const from = place.scroll;
    place.scroll = Math.max(0, Math.min(from + rows, this.#hidden));
    const focused = this.#stops[place.focus ?? -1];
    const leftBehind = focused?.line === undefined && place.scroll !== from;
    if (!focused || !this.#isShown(focused) || leftBehind)
      place.focus = this.#stops.findIndex((stop) => this.#isShown(stop));
  }

  #focusOn(index: number): void {
    const [place, { line }] = [this.#place, this.#stops[index]!];
    place.focus = index;
    if (line === undefined) return;
    const least = Math.min(line + REMARK_ROWS + 1 - this.#rows, this.#hidden);
    place.scroll = Math.max(least, Math.min(place.scroll, line));
  }

  /** Moves to the next thing to choose, but scrolls through whatever lies between. */
  #step(step: number): void {
    const { scroll, focus = 0 } = this.#place;
    const index = this.#beyondLine(focus, step);
    const next = this.#stops[index];
    const canScroll = step < 0 ? scroll > 0 : scroll < this.#hidden;
    if (next && (!canScroll || (next.line !== undefined && this.#isShown(next, 1))))
      this.#focusOn(index);
    else this.#scrollBy(step);
  }

  /** The next stop up or down. Where a line has several, as a calendar's does, it is the nearest. */
  #beyondLine(from: number, step: number): number {
    const stops = this.#stops;
    const { line, left = 0 } = stops[from] ?? {};
    const distance = (index: number): number => Math.abs(stops[index]!.left! - left);
    let index = from + step;
    while (line !== undefined && stops[index]?.line === line) index += step;
    const next = stops[index]?.line;
    while (
      next !== undefined &&
      stops[index + step]?.line === next &&
      distance(index + step) < distance(index)
    )
      index += step;
    return index;
  }
}

/** Each link, where it starts. Down goes through one column, and then the next. */
function stopsIn(lines: readonly Line[]): Stop[] {
  const stops = lines.flatMap((spans, line) =>
    spans.flatMap(({ link, isBeside = false }, index) =>
      link && link !== spans[index - 1]?.link
        ? { link, line, isBeside, left: lineWidth(spans.slice(0, index)) }
        : [],
    ),
  );
  return stops.sort((a, b) => Number(a.isBeside) - Number(b.isBeside));
}

/** @param place How far down the page is, and `share` how much of it is shown. Both are from 0 to 1. */
function drawScrollbar(screen: Screen, rect: Rect, place: number, share: number): void {
  const track = rect.height - 2;
  const length = Math.ceil(share * track);
  const top = rect.top + 1 + Math.round(place * (track - length));
  const thumb = Array.from({ length }, (): Line => [{ text: "█", style: "line" }]);
  box(screen, { left: rect.width - 1, top }, thumb);
}
