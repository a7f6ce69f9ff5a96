import { PokerDice, SINGLES } from "@poker-dice/core";
import { faceOf, paceOf } from "../bonus.js";
import { HOLDS } from "../holds.js";
import { meanOf, SAME } from "../round-plan.js";
import { askEngine } from "../rules.js";
import type { Comparison, Outlook } from "./comparison.js";

/** What the better of two choices gains on the scorecard, and what it gives up. */
export interface Trade {
  /** Its lead in this round, and in the rest of the game. Both are whole, and net to the rounded lead. */
  readonly now: number;
  readonly later: number;
  /** What it does to the worse choice's category and to the bonus, the larger gain first. */
  readonly effects: readonly Effect[];
  /** The chance that its final hand is enough to earn the bonus, if `effects` says that it earns it. */
  readonly enough?: number;
  /** A point or more of `later` is a bonus that comes in this very round. */
  readonly hasBonus: boolean;
}

export type Effect =
  | "leaves-open"
  | "often-leaves-open"
  | `${"earns" | "keeps" | "helps" | "risks" | "hurts" | "loses"}-bonus`;

export function tradeOf(comparison: Comparison): Trade {
  const { better, worse, lead } = comparison;
  // The two figures share the rounding, so that an exact one stays exact.
  const now = Math.round(better.now - worse.now + (Math.round(lead) - lead) / 2) + 0;
  // Every loss of a point is told, but a gain only if it is a good part of the lead.
  const telling = Math.max(1, lead / 3);
  const [category, bonus] = [onCategory(comparison, telling), onBonus(comparison, telling)];
  const isBonusFirst = better.bonus - worse.bonus > better.left - worse.left;
  // Named alone, the smaller cause would pass for the whole gain.
  const second = category || bonus !== "helps-bonus" ? bonus : undefined;
  const effects = isBonusFirst ? [bonus, category] : [category, second];
  return {
    now,
    later: Math.round(lead) - now,
    effects: effects.flatMap((each) => each ?? []),
    hasBonus: Math.abs(better.earns - worse.earns) * PokerDice.BONUS >= 1,
    enough: effects.includes("earns-bonus") ? chanceOfEnough(comparison) : undefined,
  };
}

function onBonus({ position, better, worse }: Comparison, telling: number): Effect | undefined {
  const isLostBy = ({ endings }: Outlook): boolean =>
    endings.every(({ category, points }) => {
      const singles = position.singles + (faceOf(category) > 0 ? points : 0);
      return paceOf({ used: [...position.used, category], singles }) === "out of reach";
    });
  const gain = better.bonus - worse.bonus;
  const sooner = better.earns - worse.earns;
  if (gain <= -1 && isLostBy(better)) return "loses-bonus";
  if (gain <= -1)
    return sooner < -0.5 && "category" in worse.choice ? "risks-bonus" : "hurts-bonus";
  // Where two holds are as good for the bonus, it is no news that one earns it sooner.
  const isNews = gain >= 1 || "category" in worse.choice;
  if (isNews && sooner * PokerDice.BONUS >= telling) return "earns-bonus";
  if (gain >= telling) return isLostBy(worse) ? "keeps-bonus" : "helps-bonus";
  return undefined;
}

/** Whether it pays to leave the worse choice's category open. */
function onCategory({ better, worse }: Comparison, telling: number): Effect | undefined {
  if ("hold" in worse.choice) return undefined;
  const { category } = worse.choice;
  // A combination can help the bonus only by what it leaves open.
  const isCombination = "category" in better.choice && faceOf(better.choice.category) === 0;
  const forBonus = isCombination && better.bonus - worse.bonus >= telling;
  if (better.left - worse.left < telling && !forBonus) return undefined;
  const chance = meanOf(better.endings, (ending) => Number(ending.category !== category));
  if (chance > 1 - SAME) return "leaves-open";
  return chance > 0.5 ? "often-leaves-open" : undefined;
}

function chanceOfEnough({ position: { used, singles }, better }: Comparison): number {
  const open = SINGLES.filter((single) => !used.includes(single));
  const short = PokerDice.BONUS_THRESHOLD - singles;
  return meanOf(better.endings, ({ hand }) =>
    Number(open.some((single) => askEngine(HOLDS[hand]!, single) >= short)),
  );
}
