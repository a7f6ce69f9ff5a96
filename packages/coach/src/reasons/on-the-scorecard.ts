import { PokerDice, SINGLES } from "@poker-dice/core";
import { faceOf, paceOf, SHARE, type Pace } from "../bonus.js";
import type { Choice, Position } from "../position.js";
import { meanOf } from "../round-plan.js";
import type { Comparison, Outlook } from "./comparison.js";
import type { NearBonus, Weighed } from "./fact.js";
import { singleHeld } from "./in-the-dice.js";

// A fact for each of the three parts of a lead: this round, the later rounds and the bonus.

/** Under other rules three of each face may not make the bonus, and then pace means nothing. */
const HAS_PACE =
  SHARE * SINGLES.reduce((sum, single) => sum + faceOf(single), 0) === PokerDice.BONUS_THRESHOLD;

export function morePoints({ better, worse, now }: Comparison): Weighed {
  return { kind: "points", points: better.now, against: worse.now, weight: now };
}

export function saves({ better, worse, now, later }: Comparison): Weighed | undefined {
  if (!("category" in worse.choice)) return undefined;
  const { category } = worse.choice;
  const chance = meanOf(better.endings, (ending) => Number(ending.category !== category));
  return { kind: "saves", category, chance, gain: later, price: -now, weight: later };
}

export function forTheBonus(comparison: Comparison): Weighed | undefined {
  const { position, better, worse, bonus: weight } = comparison;
  if (!HAS_PACE || !("category" in worse.choice)) return undefined;
  const [pace, against] = [paceAfter(position, better), paceAfter(position, worse)!];
  if (pace !== undefined && rankOf(pace) > rankOf(against))
    return { kind: "pace", pace, against, weight };

  const [ours, theirs] = [better, worse].map(({ choice }) => faceIn(position, choice));
  if (theirs)
    return pace === undefined && theirs.count < SHARE && against !== "earned"
      ? { kind: "three-each", ...theirs, weight }
      : undefined;
  return ours && ours.count >= SHARE ? { kind: "three-each", ...ours, weight } : undefined;
}

export function nearBonus({ position, better, worse }: Comparison): NearBonus | undefined {
  if (paceOf(position) === "earned") return undefined;
  const [earns, rivalEarns] = [better, worse].map((side) => paceAfter(position, side) === "earned");
  if (rivalEarns && !earns) return { kind: "passed-up" };
  const ours = faceIn(position, better.choice);
  if (!ours) return undefined;
  const count = Math.ceil((PokerDice.BONUS_THRESHOLD - position.singles) / ours.face);
  const inSight = "hold" in better.choice ? count <= Math.max(SHARE, ours.count) : earns;
  return inSight ? { kind: "in-sight", face: ours.face, count } : undefined;
}

/** The open face that a choice scores or holds, and how many dice of it. */
function faceIn(
  { dice, used }: Position,
  choice: Choice,
): { face: number; count: number } | undefined {
  const single = "hold" in choice ? singleHeld(choice) : choice.category;
  if (!single || faceOf(single) === 0 || used.includes(single)) return undefined;
  const face = faceOf(single);
  return {
    face,
    count: ("hold" in choice ? choice.hold : dice).filter((die) => die === face).length,
  };
}

/** Only a scoring has one. */
function paceAfter({ used, singles }: Position, { choice, now }: Outlook): Pace | undefined {
  if ("hold" in choice) return undefined;
  const { category } = choice;
  return paceOf({ used: [...used, category], singles: singles + (faceOf(category) > 0 ? now : 0) });
}

function rankOf(pace: Pace): number {
  return typeof pace === "number" ? pace : pace === "earned" ? Infinity : -Infinity;
}
