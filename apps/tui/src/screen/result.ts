import { GRADES, type Button, type View } from "@poker-dice/controller";
import { wrap } from "../text/glyphs.js";
import { centred, GRADE_STYLES, type Line, type Span } from "../text/span.js";
import { bigNumber } from "./big-number.js";
import type { Screen } from "./blessed.js";
import { confetti } from "./confetti.js";
import { box, buttonRows, pane, PANE_SIDES, type Rect } from "./elements.js";
import { BUTTONS_WIDTH } from "./felt-buttons.js";
import { titleOf } from "./felt.js";
import type { Frame } from "./motion.js";

type Result = NonNullable<View["result"]>;

const WIDEST_LINE = 58;

/** The result's lines: those in its pane, those that go on below the card, and its buttons. */
interface Hub {
  readonly inside: Line[];
  readonly below: Line[];
  readonly buttons: Line;
}

export function choicesIn({ lines, actions }: Result): Button[] {
  return [...lines, ...actions];
}

/** The result keeps to the felt's place, so that nothing in it lies where a category did. */
export function resultLines(result: Result, felt: Rect, messages: Rect, chosen?: string): Hub {
  const [inside, below]: [Line[], Line[]] = [[], []];
  const rows = felt.height - 2;
  const isAiry = rows > 2 * result.lines.length;
  result.lines.forEach((each, index) => {
    const lines = linesOf(each, lineRoom(felt), each.id === chosen, index === 0);
    if (below.length > 0 || inside.length + lines.length > rows)
      below.push(...linesOf(each, messages.width - PANE_SIDES, each.id === chosen));
    else inside.push(...(isAiry && index > 0 ? [[]] : []), ...lines);
  });
  const at = result.actions.findIndex(({ id }) => id === chosen);
  return { inside, below, buttons: buttonRows(result.actions, felt.width, at)[0]! };
}

function lineRoom({ width }: Rect): number {
  return Math.min(WIDEST_LINE, width - PANE_SIDES - BUTTONS_WIDTH + 1);
}

function linesOf(
  line: Result["lines"][number],
  width: number,
  isChosen: boolean,
  isFirst = false,
): Line[] {
  const { label, grades, command: act } = line;
  const rows: Span[][] = grades
    ? [grades.map((grade) => ({ text: `${GRADES[grade].mark} `, style: GRADE_STYLES[grade] }))]
    : wrap(label, width - 2).map((text) => [
        { text: `${text} `, style: isFirst ? "bold" : "plain" },
      ]);
  rows.at(-1)!.push({ text: "›", style: "key" });
  return rows.map((row) =>
    row.map((span) => ({ ...span, act, ...(isChosen && { style: "chosen" }) })),
  );
}

/** The score lies where Roll did, so a click of habit there does nothing. */
export function drawResult(screen: Screen, rect: Rect, view: View, hub: Hub, frame: Frame): void {
  const { headline, best } = view.result!;
  const note: Span = headline ? { text: ` ${headline} `, style: "badge" } : { text: best ?? "" };
  const title = titleOf(view, rect.width - 2 * PANE_SIDES - note.text.length);
  pane(
    screen,
    { ...rect, title, note: [note], border: "key", footer: [hub.buttons] },
    confetti(rect.width - PANE_SIDES, rect.height - 2, frame.party),
  );
  const left = Math.max(2, (rect.width - lineRoom(rect) - BUTTONS_WIDTH) >> 1);
  const middle = (lines: readonly Line[]): number =>
    rect.top + ((rect.height - lines.length + 1) >> 1);
  box(screen, { left, top: middle(hub.inside) }, hub.inside);
  const score = bigNumber(frame.total).map((line) => centred(line, BUTTONS_WIDTH - 1));
  box(screen, { left: left + lineRoom(rect), top: middle(score) }, score);
}
