import { GRADES, type View } from "@poker-dice/controller";
import { clip, UNICODE } from "../text/glyphs.js";
import { GRADE_STYLES } from "../text/span.js";
import type { Element } from "./blessed.js";
import { box, face, framed, MARGIN, put, putRow, WIDTH, type Sends } from "./elements.js";

const INSIDE = WIDTH - 2 * MARGIN - 4;
/** The words stand beside the score. */
const TEXT_LEFT = 16;

/** The end of a sitting is about no one game, so no card or score goes with it. */
export function isTally({ activity, result }: View): boolean {
  return activity === "puzzle" && result !== undefined;
}

/** The end of a game or a sitting, in place of the dice. Nothing moves when the story arrives. */
export function drawResult(
  parent: Element,
  { round, result }: View,
  sends: Sends,
  chosen?: number,
): void {
  const { summary, isBest, score, headline, best, grades = [], story, actions } = result!;
  const panel = box(parent, { left: MARGIN, right: MARGIN, ...framed("dim", round) });
  const isLarge = score !== undefined && UNICODE;
  const left = isLarge ? TEXT_LEFT : 1;
  // The summary tells of a new best.
  const words = isBest ? summary : `${summary} ${headline ?? best ?? ""}`;
  put(panel, { left, top: 0 }, [{ text: words, style: headline || isBest ? "good" : "bold" }]);
  if (isLarge) drawLarge(panel, `${score}`);
  put(
    panel,
    { left, top: 1 },
    grades.map((grade) => ({ text: `${GRADES[grade].mark} `, style: GRADE_STYLES[grade] })),
  );
  story.forEach((line, row) =>
    put(panel, { left, top: 2 + row }, [{ text: clip(line, INSIDE - left + 1) }]),
  );
  const row = actions.map(
    ({ label, command }, index) => [face({ label }, index === chosen), sends(command)] as const,
  );
  putRow(panel, { left, bottom: 0 }, row);
}

/** The digits 0 to 9, each four cells wide. */
const DIGITS = [
  "█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
  "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
  "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
];

function drawLarge(panel: Element, number: string): void {
  DIGITS.forEach((row, line) => {
    const text = [...number].map((digit) => row.slice(4 * +digit, 4 * +digit + 4)).join("");
    put(panel, { left: 2, top: 1 + line }, [{ text, style: "slip" }]);
  });
}
