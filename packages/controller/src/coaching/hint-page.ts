import type { Coach, Position } from "@poker-dice/coach";
import { choiceLabel } from "../base/words.js";
import { text, type Page } from "../model/page.js";
import { advise, costAgainst, JUST_AS_GOOD } from "./advice.js";

const SHOWN = 10;

/** A hint for a position that is not on our table. @throws RangeError if no game can reach it. */
export function hintPage(coach: Coach, position: Position): Page {
  const { title, text: reason } = advise(coach, position);
  const options = coach.rank(position);
  return {
    title,
    blocks: [
      text(reason),
      {
        kind: "grid",
        title: "",
        columns: [
          { label: "Option" },
          { label: "Points to come", numeric: true },
          { label: "Cost", numeric: true },
        ],
        rows: options.slice(0, SHOWN).map((option, rank) => ({
          cells: [
            choiceLabel(option),
            option.expected.toFixed(2),
            rank === 0 ? "best" : (costAgainst(options[0]!, option) ?? JUST_AS_GOOD),
          ],
        })),
      },
    ],
  };
}
