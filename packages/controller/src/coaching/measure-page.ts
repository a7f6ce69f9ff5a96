import type { Coach, Decision, Measurement } from "@poker-dice/coach";
import { STRENGTHS } from "@poker-dice/coach/teaching";
import { CATEGORIES, categoryLabel, ruleset } from "@poker-dice/core";
import { count, rollsLeftLabel } from "../base/words.js";
import { text, type Grid, type Page, type Text } from "../model/page.js";
import { diceLabel } from "./choices.js";
import { levelOf } from "./strength.js";
import { deed, reasonOf } from "./verdict.js";

const MISTAKES_SHOWN = 3;

/** How a bot plays, beside other players, and where it goes most wrong. */
export function measurePage(coach: Coach, name: string, measured: Measurement): Page {
  const { games, meanScore, strength, standardError, costliest } = measured;
  const { par } = coach.review({ rounds: [] });
  const level = (of: number): string => levelOf(Math.round(par - of));
  const error = games > 1 ? ` ± ${standardError.toFixed(1)}` : "";
  const known = { "The Playbook": STRENGTHS.playbook, "A newcomer": STRENGTHS.newcomer };
  // Under changed rules, only perfect play's strength is known.
  const others = { "Perfect play": par, ...(ruleset() === undefined && known) };
  const players: Grid = {
    kind: "grid",
    title: "",
    columns: [{ label: "Player" }, { label: "Strength", numeric: true }, { label: "Level" }],
    rows: [...Object.entries(others), [name, strength] as const]
      .sort((a, b) => b[1] - a[1])
      .map(([label, value]) => ({ cells: [label, value.toFixed(1), level(value)] })),
  };
  return {
    title: `Strength ${strength.toFixed(1)}${error}: ${level(strength)}`,
    blocks: [
      text(
        `Strength is the average score with luck taken out. In ${count(games, "game")}, ${name} averaged ${meanScore.toFixed(1)}.`,
      ),
      players,
      ...costliest.slice(0, MISTAKES_SHOWN).map((each, rank) => mistake(coach, each, rank + 1)),
    ],
  };
}

function mistake(coach: Coach, decision: Decision, rank: number): Text {
  const { round, position, played, lost } = decision;
  const { dice, rollsLeft, used, singles } = position;
  const open = CATEGORIES.filter((category) => !used.includes(category)).map(categoryLabel);
  const card = used.length > 0 ? ` Open: ${open.join(", ")}. Ones to Sixes total ${singles}.` : "";
  return {
    kind: "text",
    title: `Mistake ${rank}, cost ${lost.toFixed(1)}: with ${diceLabel(dice)} it ${deed(position, played)}`,
    text: `Round ${round}, ${rollsLeftLabel(rollsLeft)}.${card} ${reasonOf(coach, decision).text}`,
  };
}
