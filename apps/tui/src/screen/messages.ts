import { GRADES, type Button, type View } from "@poker-dice/controller";
import { clip } from "../text/glyphs.js";
import { flowed, GRADE_STYLES, joined, paragraph, type Line } from "../text/span.js";
import type { Style } from "../text/theme.js";
import type { Screen } from "./blessed.js";
import { box, button, pane, PANE_SIDES, type Rect } from "./elements.js";

/** From this height the messages have a border. */
const FRAMED = 7;

/** What is said below the card. Without a border, a long message takes the card's last line too. */
export function drawMessages(screen: Screen, rect: Rect, view: View, race?: string): void {
  if (rect.height >= FRAMED)
    return pane(
      screen,
      { ...rect, title: view.coaching && "Coach" },
      messageLines(view, rect.width - PANE_SIDES, rect.height - 2, race),
    );
  const lines = messageLines(view, rect.width - 2, rect.height + 1, race);
  const height = Math.max(rect.height, lines.length);
  box(
    screen,
    { ...rect, top: rect.top + rect.height - height, height },
    [...(lines.length < height - 1 ? [[]] : []), ...lines].map((line) => [{ text: " " }, ...line]),
  );
}

/** What matters least gives way first. */
function messageLines(view: View, width: number, rows: number, race?: string): Line[] {
  const { question, coaching, standing, offer, more, notice, news, refused } = view;
  const lines = (text: string | undefined, style?: Style): Line[] => paragraph(text, width, style);
  /** The lines with a button after them: on the last, if there is room. */
  const ending = (text: Line[], action: Button | undefined): Line[] =>
    action ? [...text.slice(0, -1), ...flowed([...text.slice(-1), button(action)], width)] : text;
  const { grade } = coaching ?? {};
  const title = coaching && (grade ? `${GRADES[grade].mark} ${coaching.title}` : coaching.title);
  const style = refused ? "warn" : view.happened.includes("bonus") ? "good" : "plain";
  const said = lines(coaching || view.result || question ? news : view.status, style);
  // From top to bottom, each with its place in the queue for room.
  const parts: (readonly [rank: number, Line[]])[] = question
    ? [
        [2, said],
        [0, [...lines(question.text, "warn"), joined([button(question.yes), button(question.no)])]],
      ]
    : [
        [refused || !coaching ? 0 : 5, ending(said, coaching ? undefined : more)],
        [2, lines(title, grade ? GRADE_STYLES[grade] : "hint")],
        [3, lines(coaching?.aside)],
        [3, ending(lines(coaching?.text), coaching && more)],
        [4, lines(coaching?.consequence)],
        [6, lines(race, "hint")],
        [7, lines(standing)],
        [7, ending(lines(offer?.text), offer?.action)],
      ];
  parts.push([1, lines(notice, "warn")]);

  let room = rows;
  for (const [rank, part] of parts.toSorted(([a], [b]) => a - b)) {
    if (part.length > room) cut(part, rank <= 3 ? room : 0, width);
    room -= part.length;
  }
  return parts.flatMap(([, part]) => part);
}

function cut(part: Line[], length: number, width: number): void {
  const [[last] = []] = part.splice(Math.max(0, length - 1));
  if (last && length > 0) part.push([{ ...last, text: clip(`${last.text} …`, width) }]);
}
