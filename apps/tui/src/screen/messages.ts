import { GRADES, type Button, type View } from "@poker-dice/controller";
import { clip } from "../text/glyphs.js";
import { GRADE_STYLES, lineWidth, paragraph, type Line, type Style } from "../text/span.js";
import { face, WIDTH } from "./elements.js";

/** Messages may run into the right margin. */
const TEXT_WIDTH = WIDTH - 4;

const lines = (text: string | undefined, style?: Style): Line[] =>
  paragraph(text, TEXT_WIDTH, style);

function link(action: Button): Line {
  return [...face(action).map((span) => ({ ...span, action })), { text: "  " }];
}

/** The lines with a button after them: on the last, if there is room. */
function ending(text: Line[], action: Button | undefined): Line[] {
  if (!action) return text;
  const last = [...(text.at(-1) ?? []), { text: text.length > 0 ? " " : "" }, ...link(action)];
  return lineWidth(last) <= TEXT_WIDTH ? [...text.slice(0, -1), last] : [...text, link(action)];
}

/** The lines with a big hand's name before them: on the first, if there is room. */
function named(text: Line[], { bigHand, coaching }: View): Line[] {
  if (!bigHand || (coaching && !bigHand.isNew)) return text;
  const name: Line = bigHand.isRarest
    ? [{ text: ` ${bigHand.name.toUpperCase()} `, style: "held" }]
    : [{ text: bigHand.name, style: "slip" }];
  const first = [...name, { text: " " }, ...(text[0] ?? [])];
  return lineWidth(first) <= TEXT_WIDTH ? [first, ...text.slice(1)] : [name, ...text];
}

/** What is said below the card, in at most `rows` lines. What matters least gives way first. */
export function messageLines(view: View, rows: number): Line[] {
  const { question, coaching, standing, offer, more, notice, news, refused } = view;
  const { grade } = coaching ?? {};
  const title = coaching && (grade ? `${GRADES[grade].mark} ${coaching.title}` : coaching.title);
  const style = refused ? "warn" : view.happened.includes("bonus") ? "good" : "plain";
  const said = named(lines(coaching || view.result ? news : view.status, style), view);
  const status = ending(said, coaching || said.length === 0 ? undefined : more);
  // From top to bottom, each with its place in the queue for room.
  const parts: (readonly [rank: number, Line[]])[] = question
    ? [
        [2, lines(news, refused ? "warn" : "plain")],
        [0, [...lines(question.text, "warn"), [...link(question.yes), ...link(question.no)]]],
      ]
    : [
        [refused || !coaching || view.bigHand?.isRarest ? 0 : 5, status],
        [2, lines(title, grade ? GRADE_STYLES[grade] : "hint")],
        [3, lines(coaching?.aside, "dim")],
        [3, ending(lines(coaching?.text), coaching && more)],
        [4, lines(coaching?.consequence, "dim")],
        [7, lines(standing, "dim")],
        [7, offer ? [[{ text: `${offer.text}  `, style: "dim" }, ...link(offer.action)]] : []],
      ];
  parts.push([1, lines(notice, "warn")]);

  let room = rows;
  for (const [rank, part] of parts.toSorted(([a], [b]) => a - b)) {
    if (part.length > room) cut(part, rank <= 3 ? room : 0);
    room -= part.length;
  }
  return parts.flatMap(([, part]) => part);
}

function cut(part: Line[], length: number): void {
  const [[last] = []] = part.splice(Math.max(0, length - 1));
  if (last && length > 0) part.push([{ ...last, text: clip(`${last.text} …`, TEXT_WIDTH) }]);
}
