import { GRADES, type View } from "@poker-dice/controller";
import { beside, GRADE_STYLES, lineWidth, paragraph, type Line } from "../text/span.js";
import { bigNumber } from "./big-number.js";
import type { Screen } from "./blessed.js";
import { confetti } from "./confetti.js";
import { box, pane, PANE_SIDES, type Rect } from "./elements.js";
import type { Frame } from "./motion.js";

/** The words stand beside the score. */
const SCORE_WIDTH = 13;

/** The end of a sitting is about no one game, so no card or score goes with it. */
export function isTally({ activity, result }: View): boolean {
  return activity === "puzzle" && result !== undefined;
}

export function resultLines({ result }: View, width: number, frame: Frame): Line[] {
  const { summary, isBest, score, headline, best, grades = [], story } = result!;
  const room = width - PANE_SIDES - (score === undefined ? 0 : SCORE_WIDTH);
  // The summary tells of a new best.
  const words = isBest ? summary : `${summary} ${headline ?? best ?? ""}`;
  const lines = [
    ...paragraph(words, room, headline || isBest ? "good" : "bold"),
    grades.map((grade) => ({ text: `${GRADES[grade].mark} `, style: GRADE_STYLES[grade] })),
    ...story.flatMap((line) => paragraph(line, room)),
  ];
  return score === undefined ? lines : beside([bigNumber(frame.total), lines], SCORE_WIDTH);
}

/** The end of a game or a sitting, in place of the felt. */
export function drawResult(
  screen: Screen,
  rect: Rect,
  title: string,
  lines: readonly Line[],
  buttons: Line,
  { party }: Frame,
): void {
  pane(
    screen,
    { ...rect, title, border: "key", footer: [buttons] },
    confetti(rect.width - PANE_SIDES, rect.height - 2, party),
  );
  const width = Math.max(...lines.map(lineWidth));
  const height = Math.min(lines.length, rect.height - 2);
  box(
    screen,
    { left: (rect.width - width) >> 1, top: rect.top + ((rect.height - height) >> 1), height },
    lines,
  );
}
