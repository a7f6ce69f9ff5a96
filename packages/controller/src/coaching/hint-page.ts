import type { Coach, Position } from "@poker-dice/coach";
import { text, type Page } from "../model/page.js";
import { adviceLabel } from "./advice.js";
import { optionsGrid } from "./figures-page.js";
import { reasonFor } from "./reason.js";

/** A hint for a position that is not on our table. @throws RangeError if no game can reach it. */
export function hintPage(coach: Coach, position: Position): Page {
  const best = coach.rank(position)[0]!;
  return {
    title: adviceLabel(position, best),
    blocks: [text(reasonFor(coach, position, best).text), optionsGrid(coach, position)],
  };
}
