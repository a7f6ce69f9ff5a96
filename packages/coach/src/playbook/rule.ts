import { CATEGORIES, type Category } from "@poker-dice/core";
import type { Position } from "../position.js";
import type { Hand, Move } from "./hand.js";

/** A rule of thumb. */
export interface Rule {
  /** Data, not a fixed name: a better Playbook may change it. */
  readonly id: string;
  /** Its list: `rolling` while rolls are left, and `scoring` with none. */
  readonly when: "rolling" | "scoring";
  /** A short imperative, with no full stop. */
  readonly title: string;
  /** The rule itself, in one sentence. */
  readonly text: string;
  /** Why it works, in a line. */
  readonly why: string;
  /** A position in which it gives the move, and the move is good. */
  readonly example: Position;
}

/** A rule's words and its code. */
export interface CodedRule extends Omit<Rule, "when"> {
  /** The rules to keep before learning this one, without which it does harm. */
  readonly needs?: readonly string[];
  readonly move: (hand: Hand) => Move;
}

export const KINDS: Category[] = ["three-of-a-kind", "four-of-a-kind", "five-of-a-kind"];

export function example(
  dice: string,
  rollsLeft: number,
  used: Category[] = [],
  singles = 0,
): Position {
  return { dice: [...dice].map(Number), rollsLeft, used, singles };
}

export function allBut(...open: Category[]): Category[] {
  return CATEGORIES.filter((category) => !open.includes(category));
}
