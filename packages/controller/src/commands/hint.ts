import { advise } from "../advice.js";
import { continues } from "../game.js";
import type { Session } from "../session.js";
import { REFUSALS, sentences } from "../words.js";
import { hold, roll, score } from "./play.js";

export function canHint(session: Session): boolean {
  return session.engine().getNumRolls() > 0;
}

export function hint(session: Session): void | Promise<void> {
  if (!canHint(session))
    return session.refuse(REFUSALS[session.engine().gameOver() ? "game-over" : "blank-dice"]);
  const asked = session.game;
  session.news = { text: "Asking the coach…" };
  return session.withCoach(async (coach) => {
    const { id, record } = session.game;
    // The player did not wait, and a hint about another hand was not asked for.
    if (id !== asked.id || !continues(asked.record, record)) return;

    const { diceToHold, positionOf } = await import("@poker-dice/coach");
    const position = positionOf(session.engine());
    const advice = advise(coach, position);
    const { choice, title, reason, others } = advice;
    const note = record.hinted ? undefined : "This game is now practice.";
    session.hint = {
      ...advice,
      note,
      held: diceToHold(position.dice, "hold" in choice ? choice.hold : []),
    };
    const news = { spoken: sentences(`Hint: ${title}.`, reason, others, note) };
    if (record.hinted) session.news = news;
    else session.move({ ...record, hinted: true }, news);
  });
}

/** Scores the hinted category, or holds the hinted dice and rolls the rest. */
export function applyHint(session: Session): void {
  if (!session.hint) return session.refuse("There is no hint to apply. Ask for one first.");
  const { choice, held } = session.hint;
  if ("category" in choice) return score(session, choice.category);
  hold(session, (position) => held[position]!);
  roll(session);
}
