import { categoryLabel, PokerDice, type Category } from "@poker-dice/core";
import { handOf, lastScoring, withHand, withScoring } from "../game.js";
import type { Session } from "../session.js";
import { count, REFUSALS, sentences } from "../words.js";
import { bringBack } from "./switch.js";

export function rollsLeft(engine: PokerDice): number {
  return engine.gameOver() ? 0 : PokerDice.MAX_ROLLS - engine.getNumRolls();
}

/** "4 (held), 2, 6, 1, 1. 2 rolls left." */
export function describeHand(engine: PokerDice): string {
  const { dice, held } = handOf(engine);
  const faces = dice.map((face, position) => (held[position] ? `${face} (held)` : face)).join(", ");
  return sentences(
    `${faces}.`,
    rollsLeft(engine) > 0 && `${count(rollsLeft(engine), "roll")} left.`,
  );
}

/** Why the dice cannot be held or released now, if they cannot. */
export function whyNotHold(engine: PokerDice): string | undefined {
  if (engine.gameOver()) return REFUSALS["game-over"];
  if (engine.getNumRolls() === 0) return REFUSALS["blank-dice"];
  return rollsLeft(engine) === 0 ? REFUSALS["no-rolls-left"] : undefined;
}

export function roll(session: Session): void {
  const engine = session.engine();
  const outcome = engine.rollDice();
  if (!outcome.ok) return session.refuse(REFUSALS[outcome.reason]);
  session.hint = undefined;
  session.played(withHand(session.game.record, engine), {
    spoken: `Rolled ${describeHand(engine)}`,
    rolled: true,
  });
}

/** Holds exactly the dice that `choose` picks, given those held now. */
export function hold(session: Session, choose: (position: number, held: boolean) => boolean): void {
  const engine = session.engine();
  const refusal = whyNotHold(engine);
  if (refusal) return session.refuse(refusal);
  const changes = engine.getDice().flatMap((die, position) => {
    if (choose(position, die.isHeld()) === die.isHeld()) return [];
    die.setHeld(!die.isHeld());
    return `${die.isHeld() ? "Held" : "Released"} die ${position + 1}, a ${die.getValue()}.`;
  });
  session.played(withHand(session.game.record, engine), {
    spoken: changes.join(" ") || "No change.",
  });
}

export function score(session: Session, category: Category): void {
  const engine = session.engine();
  const hadBonus = engine.getBonusScore() > 0;
  const outcome = engine.checkCategory(category);
  if (!outcome.ok) return session.refuse(REFUSALS[outcome.reason]);
  const text = sentences(
    `Scored ${engine.getCategoryScore(category)} in ${categoryLabel(category)}.`,
    !hadBonus && engine.getBonusScore() > 0 && `You earn the bonus of ${engine.getBonusScore()}!`,
  );
  session.hint = undefined;
  session.notices.clear();
  session.played(withScoring(session.game.record, category), { text, recap: true });
}

export function canUndo({ left, game }: Session): boolean {
  return left !== undefined || lastScoring(game.record) !== undefined;
}

export async function undo(session: Session): Promise<void> {
  if (session.left) return bringBack(session, session.left);
  const { id, record } = session.game;
  const category = lastScoring(record);
  if (!category)
    return session.refuse("Nothing to undo. A scoring can be taken back until the next roll.");

  // Taking back a choice that Review has just corrected is as good as a hint.
  const advised =
    !record.hinted && session.advised?.id === id && session.advised.rounds === record.rounds.length;
  const text = sentences(
    `Took back ${categoryLabel(category)}.`,
    advised && "After a review, that makes this game practice.",
  );
  session.move(withScoring(advised ? { ...record, hinted: true } : record, undefined), {
    text,
    recap: true,
  });
}
