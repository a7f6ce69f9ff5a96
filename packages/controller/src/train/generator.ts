import { byTheBook, type Choice, type Coach, type Position } from "@poker-dice/coach";
import { newcomer, seemingMove } from "@poker-dice/coach/teaching";
import { PokerDice, seededDice } from "@poker-dice/core";
import { freshSeed } from "../base/seeds.js";
import { costOf, isSameChoice } from "../coaching/choices.js";
import { playedOut } from "../coaching/perfect-play.js";
import type { Coached } from "../model/context.js";
import type { Puzzle, Drill } from "../model/state.js";
import { puzzleKey } from "./schedule.js";

// A fresh puzzle is a position from a game played by the book on new dice, where the book is best.

/** A move that tempts must lose this much. */
const MARGIN = 1;
/** Games to look through for a position with a trap in it, and then for any on a rule. */
const PATIENCE = 20;
const LAST_HOPE = 500;

/** Looks at a position, and gives what makes it a puzzle if it is one. */
type Filter = (position: Position) => Omit<Puzzle, "record" | "own"> | false;

/** One in which the newcomer's move is wrong, if there is such. Under other rules there may be none. */
export function freshPuzzle(context: Coached, { rule, met }: Drill): Puzzle | undefined {
  const { coach } = context;
  const isOn = (position: Position): boolean =>
    (!rule || byTheBook(position).rule === rule.id) && !met?.includes(puzzleKey(position));
  const withTrap: Filter = (position) =>
    isOn(position) && trap(coach, position, newcomer(position));
  const any: Filter = (position) => {
    const [best, next] = isOn(position) ? coach.rank(position) : [];
    return !!next && isSameChoice(best!, bookMove(position)) && { cost: MARGIN };
  };
  return search(context, withTrap, PATIENCE) ?? search(context, any, LAST_HOPE);
}

/** One in which a rule only seems to apply: an earlier rule comes first, or the card rules it out. */
export function lookAlike(context: Coached, rule: string): Puzzle | undefined {
  const filter: Filter = (position) => {
    const seems = seemingMove(rule, position);
    const found = seems && trap(context.coach, position, seems);
    return !!found && { ...found, seems };
  };
  return search(context, filter, PATIENCE);
}

function bookMove(position: Position): Choice {
  return byTheBook(position).choice;
}

function trap(coach: Coach, position: Position, tempting: Choice): ReturnType<Filter> {
  const choice = bookMove(position);
  if (isSameChoice(choice, tempting)) return false;
  const options = coach.rank(position);
  const cost = costOf(options, tempting) ?? 0;
  return cost >= MARGIN && isSameChoice(options[0]!, choice) && { cost };
}

function search({ host }: Coached, filter: Filter, games: number): Puzzle | undefined {
  for (let game = 0; game < games; game++) {
    const puzzles: Puzzle[] = [];
    playedOut(new PokerDice(seededDice(freshSeed(host))), bookMove, (record, position) => {
      const found = filter(position);
      if (found) puzzles.push({ ...found, record, own: false });
    });
    if (puzzles.length > 0) return puzzles[host.randomBytes(1)[0]! % puzzles.length];
  }
  return undefined;
}
