import type { Choice, Decision } from "@poker-dice/coach";
import { pointsFor } from "../base/categories.js";
import { choiceLabel, GRADES } from "../base/words.js";
import { pictureOf } from "../coaching/moves-picture.js";
import type { Card } from "../model/card.js";
import type { Cell, Grid } from "../model/page.js";

export interface Row {
  readonly decision: Decision;
  /** Its place among all the game's decisions. */
  readonly step: number;
  readonly remark?: string;
  readonly card: Card;
}

/** @param game The slot of a stored game, whose decisions can then be put on the table. */
export function decisionsGrid(title: string, rows: readonly Row[], game?: string): Grid {
  return {
    kind: "grid",
    title,
    labelled: true,
    columns: [
      { label: "Round", numeric: true },
      { label: "Roll", numeric: true },
      { label: "Dice" },
      { label: "Played" },
      { label: "Best" },
      { label: "Grade" },
      { label: "Cost", numeric: true },
    ],
    rows: rows.map(
      ({
        decision: { round, roll, dice, position, played, best, lost, grade, mistake },
        step,
        remark,
        card,
      }) => ({
        cells: [
          `${round}`,
          `${roll}`,
          { text: "", dice },
          choiceCell(played, dice),
          mistake ? choiceCell(best, dice) : lost > 0 ? "near tie" : "same",
          { text: GRADES[grade].label, grade },
          lost >= 0.005 ? lost.toFixed(2) : "",
        ],
        strong: mistake,
        remark,
        table: { dice: pictureOf(position, played), card },
        action:
          game === undefined
            ? undefined
            : {
                label: `Round ${round}, roll ${roll}: show on the table`,
                command: { type: "replay", game, step },
              },
      }),
    ),
  };
}

function choiceCell(choice: Choice, dice: readonly number[]): Cell {
  if ("category" in choice && pointsFor(dice, choice.category) === 0)
    return `0 in ${choiceLabel(choice)}`;
  return "hold" in choice && choice.hold.length > 0
    ? { text: "Hold", dice: choice.hold }
    : choiceLabel(choice);
}
