import { gradeOf, type Choice, type Decision, type Review } from "@poker-dice/coach";
import { replayRecord, type GameRecord } from "@poker-dice/core";
import { pointsFor } from "../base/categories.js";
import { upTo } from "../base/game.js";
import { choiceLabel } from "../base/words.js";
import { phraseOf } from "../coaching/choices.js";
import { asJudged } from "../coaching/final-hands.js";
import { pictureOf } from "../coaching/moves-picture.js";
import { roundGrades } from "../coaching/story.js";
import { makeCard } from "../model/card.js";
import type { Cell, Grid, Row } from "../model/page.js";

/** A decision, with its cost in the whole points that add up to the game's. */
export interface Graded {
  readonly decision: Decision;
  readonly cost: number;
  readonly row: Row;
}

export const COLUMNS: Grid["columns"] = [
  { label: "Round" },
  { label: "Dice" },
  { label: "Move" },
  { label: "Cost", numeric: true },
];

/** @param game The slot of a stored game, whose decisions can then be put on the table. */
export function gradeAll({ decisions }: Review, record: GameRecord, game?: string): Graded[] {
  const judged = asJudged(record);
  const costs = apportion(decisions.map(({ lost }) => lost));
  return decisions.map((decision, step) => {
    const { round, roll, dice, position, played, best, grade, mistake } = decision;
    const cost = costs[step]!;
    const row: Row = {
      cells: [`Roll ${roll}`, { text: "", dice }, moveCell(played, dice), costCell(cost, grade)],
      remark: mistake ? `Better: ${phraseOf(position, best)}.` : undefined,
      table: {
        dice: pictureOf(position, played),
        card: makeCard(replayRecord(upTo(judged, decision))),
      },
      action:
        game === undefined
          ? undefined
          : {
              label: `Round ${round}, roll ${roll}: show on the table`,
              command: { type: "replay", game, step },
            },
    };
    return { decision, cost, row };
  });
}

/** A row for each round, as it ended, which opens to its decisions. */
export function roundsGrid(review: Review, all: readonly Graded[], at?: "rounds" | number): Grid {
  const rows = roundGrades(review).map((grade, index): Row => {
    const own = all.filter(({ decision }) => decision.round === index + 1);
    const { cells, table } = own.at(-1)!.row;
    const cost = own.reduce((sum, each) => sum + each.cost, 0);
    return {
      cells: [`${index + 1}`, cells[1]!, cells[2]!, costCell(cost, grade)],
      table,
      details: own.map(({ row }) => row),
      isTarget: at === index + 1,
    };
  });
  return { kind: "grid", title: "", columns: COLUMNS, rows };
}

function moveCell(choice: Choice, dice: readonly number[]): Cell {
  if ("category" in choice) return `${pointsFor(dice, choice.category)} in ${choiceLabel(choice)}`;
  return choice.hold.length > 0 ? { text: "Hold", dice: choice.hold } : choiceLabel(choice);
}

function costCell(cost: number, grade: Decision["grade"]): Cell {
  return { text: cost > 0 ? `${cost}` : grade === "best" ? "" : "<1", grade };
}

/** Whole numbers with the rounded sum: each is rounded down, and the largest remainders go up. */
function apportion(values: readonly number[]): number[] {
  const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
  const spare = Math.round(sum(values)) - sum(values.map(Math.floor));
  // A blunder's cost is said elsewhere too, so it keeps its own rounding.
  const remainder = (value: number): number =>
    gradeOf(value) === "blunder" ? Math.round(value % 1) : value % 1;
  const byRemainder = (a: number, b: number): number =>
    remainder(b) - remainder(a) || (b % 1) - (a % 1);
  const raised = [...values.keys()].sort((a, b) => byRemainder(values[a]!, values[b]!));
  return values.map((value, at) => Math.floor(value) + Number(raised.indexOf(at) < spare));
}
