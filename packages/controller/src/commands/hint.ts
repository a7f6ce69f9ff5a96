import { diceToHold, positionOf } from "@poker-dice/coach";
import { advise } from "../advice.js";
import { continues, handOf } from "../game.js";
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
  return session.withCoach((coach) => {
    const { id, record } = session.game;
    // The player did not wait, and a hint about another hand was not asked for.
    if (id !== asked.id || !continues(asked.record, record)) return;

    const { title, reason, others } = (session.hint = advise(coach, positionOf(session.engine())));
    const costs = others.map(({ label, cost }) => `${label} costs ${cost}.`);
    const news = {
      spoken: sentences(
        `Hint: ${title}.`,
        reason,
        ...costs,
        !record.hinted && "This game now counts as practice.",
      ),
    };
    if (record.hinted) session.news = news;
    else session.move({ ...record, hinted: true }, news);
  });
}

/** Scores the hinted category, or holds the hinted dice and rolls the rest. */
export function applyHint(session: Session): void {
  const choice = session.hint?.choice;
  if (!choice) return session.refuse("There is no hint to apply. Ask for one first.");
  if ("category" in choice) return score(session, choice.category);
  const held = diceToHold(handOf(session.engine()).dice, choice.hold);
  hold(session, (position) => held[position]!);
  roll(session);
}
