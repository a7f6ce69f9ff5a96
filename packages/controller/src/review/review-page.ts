import type { Coach, Review } from "@poker-dice/coach";
import { newcomer } from "@poker-dice/coach/teaching";
import type { GameRecord } from "@poker-dice/core";
import { hasSeedsDice, isFinished, whyPractice } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import { GRADES, MARKS_MEAN, nameOf, printable, sentences, titleOf } from "../base/words.js";
import { aboutFinalHands, reviewOf } from "../coaching/final-hands.js";
import { reasonAgainst } from "../coaching/reason.js";
import { scaleOf } from "../coaching/strength.js";
import { bestFind, verdictOf } from "../coaching/story.js";
import { roundedTerms } from "../coaching/terms.js";
import { reasonOf } from "../coaching/verdict.js";
import { button, figuresButton, ruleButton } from "../model/actions.js";
import { text, type Block, type Chart, type Figures, type Page } from "../model/page.js";
import { COLUMNS, gradeAll, roundsGrid, type Graded } from "./decisions.js";

const MISTAKES = 3;

interface Extras {
  /** That of a stored game. */
  readonly slot?: string;
  /** What sets friends' games beside it. */
  readonly friends?: readonly Block[];
  readonly at?: "rounds" | number;
}

export function reviewPage(
  coach: Coach,
  record: GameRecord,
  { slot, friends = [], at }: Extras = {},
): Page {
  const review = reviewOf(coach, record);
  if (review.decisions.length === 0)
    return { title: "Review", blocks: [text("No decision has been made in this game yet.")] };

  const finished = isFinished(record);
  const found = finished && bestFind(coach, review, record);
  const all = gradeAll(review, record, slot).map((each) =>
    each.decision === found ? praised(coach, each) : each,
  );
  const mistakes = mistakesBlock(coach, all);
  const isOver = finished && slot !== undefined;
  return {
    title: finished ? "Review" : "Review so far",
    wide: true,
    blocks: [
      ...friends,
      text(
        sentences(
          `${headingOf(record)}.`,
          finished && scaleOf(roundedTerms(review, 0).lost),
          aboutFinalHands(record),
        ),
        finished ? verdictOf(review, record) : undefined,
      ),
      sum(review, finished, record.guest ? "Their" : "Your"),
      chart(review),
      ...mistakes,
      {
        ...text(`${MARKS_MEAN} The number is what all its moves cost.`, "Round by round"),
        isTarget: at === "rounds",
      },
      roundsGrid(review, all, at),
    ],
    actions: [
      ...(isOver && mistakes.length > 0 ? [button("retry")] : []),
      ...(isOver && hasSeedsDice(record) ? [button("same-dice")] : []),
    ],
  };
}

/** The move that the result praises, set against the one that a newcomer would make. */
function praised(coach: Coach, graded: Graded): Graded {
  const { position, played } = graded.decision;
  const reason = reasonAgainst(coach, { position, better: played, worse: newcomer(position) });
  const remark = `Well found. ${reason.text}`;
  return {
    ...graded,
    row: { ...graded.row, remark, rule: reason.rule && ruleButton(reason.rule) },
  };
}

function mistakesBlock(coach: Coach, all: readonly Graded[]): Block[] {
  const worst = all
    .filter(({ decision }) => decision.mistake)
    .sort((a, b) => b.decision.lost - a.decision.lost)
    .slice(0, MISTAKES)
    .map((graded) => ({ ...graded, reason: reasonOf(coach, graded.decision) }));
  if (worst.length === 0) return [];
  const rows = worst.map(({ decision, row, reason }) => ({
    ...row,
    cells: row.cells.with(0, `${decision.round}`),
    remark: sentences(`Roll ${decision.roll}.`, reason.text),
    rule: reason.rule && ruleButton(reason.rule),
  }));
  const { label, command } = figuresButton(worst.map(({ reason }) => reason.figures!));
  const title = worst.length > 1 ? "Costliest mistakes" : "The one mistake";
  return [{ kind: "grid", title, columns: COLUMNS, rows, actions: [{ label, command }] }];
}

function headingOf(record: GameRecord): string {
  const { seed, date, guest } = record;
  const practice = seed !== undefined && !hasOwnDice(record) && whyPractice(record);
  return [
    seed === undefined ? "Typed game" : titleOf(seed),
    date !== undefined && date !== nameOf(seed ?? "").label && printable(date),
    guest ? "from a file" : practice && "practice",
  ]
    .filter(Boolean)
    .join(", ");
}

function sum(review: Review, finished: boolean, whose: string): Figures {
  const { total, par, luck, lost } = roundedTerms(review, 0);
  return {
    kind: "figures",
    figures: [
      { label: finished ? "Score" : "Heading for", value: `${total}` },
      { operator: "=", label: "Perfect play's average", value: `${par}` },
      {
        operator: luck < 0 ? "−" : "+",
        label: luck < 0 ? "Bad luck" : "Good luck",
        value: `${Math.abs(luck)}`,
      },
      { operator: "−", label: `${whose} choices`, value: `${lost}` },
    ],
  };
}

function chart({ par, decisions }: Review): Chart {
  const points = [
    { value: par, label: "Start" },
    ...decisions.map(({ round, roll, expected, grade }, index) => ({
      value: expected,
      label: `Round ${round}, roll ${roll}: ${Math.round(expected)}, ${GRADES[grade].label.toLowerCase()}`,
      grade,
      // Every round would crowd a phone.
      tick: decisions[index - 1]?.round !== round && round % 2 === 1 ? `${round}` : undefined,
    })),
  ];
  const values = decisions.map(({ expected }) => Math.round(expected));
  return {
    kind: "chart",
    title: "Where the score was heading",
    summary: `It ended at ${values.at(-1)}. Its highest was ${Math.max(...values)} and its lowest ${Math.min(...values)}.`,
    points,
  };
}
