import { GRADES, type Button, type View } from "@poker-dice/controller";
import { flowed, GRADE_STYLES, linkedParagraph, spaces, type Line } from "../text/span.js";
import type { Style } from "../text/theme.js";
import type { Screen } from "./blessed.js";
import { box, button, pane, PANE_SIDES, type Rect } from "./elements.js";

/** From this height the messages have a border. */
const FRAMED = 7;
/** The most rows of the card that a long message covers. */
const MOST_COVERED = 6;

/** What is said below the card, after any lines that the result had no room for. */
export function messageLines(
  view: View,
  rect: Rect,
  first: readonly Line[] = [],
  race?: string,
): Line[] {
  const { question, coaching, rule, result, more, notice, news, refused } = view;
  const width = rect.width - (rect.height >= FRAMED ? PANE_SIDES : 2);
  const named = rule && { text: rule.label, act: rule.command };
  const lines = (text: string | undefined, style?: Style): Line[] =>
    linkedParagraph(text, width, named, style);
  /** The lines with buttons after them: on the last, if there is room. */
  const ending = (text: Line[], ...buttons: (Button | undefined)[]): Line[] => [
    ...text.slice(0, -1),
    ...flowed(
      [...text.slice(-1), ...buttons.flatMap((each) => (each ? [button(each)] : []))],
      width,
    ),
  ];
  const style = refused ? "warn" : view.happened.includes("bonus") ? "good" : "plain";
  const said = lines(coaching || result || question ? news : view.status, style);
  const { grade, title, aside, text, consequence } = coaching ?? {};
  const asked = question && [
    ...lines(question.text, "warn"),
    ...ending([], question.yes, question.no),
  ];
  const coached = [
    ...(grade
      ? lines(`${GRADES[grade].mark} ${title}`, GRADE_STYLES[grade])
      : lines(title, "hint")),
    ...lines(aside),
    ...ending(lines(text), coaching && more),
    ...lines(consequence),
  ];
  const compose = (status: Line[], extra: Line[]): Line[] => [
    ...first,
    ...ending(status, result?.undo, coaching || question ? undefined : more),
    ...(asked ?? coached),
    ...extra,
    ...lines(notice, "warn"),
  ];
  const all = compose(said, question ? [] : lines(race, "hint"));
  if (all.length <= rect.height + 1) return all;
  // The race gives way, and so does news of a move that the coach is speaking of.
  return compose(coaching && !refused ? [] : said, []).slice(0, rect.height + MOST_COVERED);
}

/** If they need more room than they have, they lose their border, and then cover the foot of the card. */
export function drawMessages(
  screen: Screen,
  rect: Rect,
  lines: readonly Line[],
  title?: string,
): void {
  if (rect.height >= FRAMED && lines.length <= rect.height - 2)
    return pane(screen, { ...rect, title }, lines);
  const height = Math.max(rect.height, lines.length);
  const padded = lines.length < height - 1 ? [[], ...lines] : lines;
  box(
    screen,
    { ...rect, top: rect.top + rect.height - height, height },
    padded.map((line) => [spaces(1), ...line]),
  );
}
