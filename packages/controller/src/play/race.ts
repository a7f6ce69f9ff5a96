import type { PokerDice } from "@poker-dice/core";
import type { Rival } from "../model/derived.js";

/** Against whoever led after the same round, which gives away no dice to come. */
export function raceLine(rivals: readonly Rival[] = [], engine: PokerDice): string | undefined {
  const round = engine.getNumRounds();
  const totalOf = ({ totals, score }: Rival): number => totals[round - 1] ?? score;
  const [leader] = rivals.toSorted((a, b) => totalOf(b) - totalOf(a));
  if (!leader) return undefined;
  if (round === 0) return `To beat: ${leader.score}`;
  const lead = engine.getScore() - totalOf(leader);
  const standing = lead === 0 ? "a tie" : `you ${lead > 0 ? "lead" : "trail"} by ${Math.abs(lead)}`;
  return `${leader.label} had ${totalOf(leader)}: ${standing}`;
}
