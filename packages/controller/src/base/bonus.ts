import { PokerDice, SINGLES } from "@poker-dice/core";

/** The faces of the Singles that are still open, added up. */
function openFaces(engine: PokerDice): number {
  return SINGLES.reduce(
    (sum, single, at) => sum + (engine.getCategoryScore(single) === undefined ? at + 1 : 0),
    0,
  );
}

/** What the bonus pays, once it is earned or out of reach. */
export function bonusPoints(engine: PokerDice): number | undefined {
  const lacking = PokerDice.BONUS_THRESHOLD - engine.getSinglesScore();
  const isSettled = lacking <= 0 || lacking > PokerDice.NUM_DICE * openFaces(engine);
  return isSettled ? engine.getBonusScore() : undefined;
}

/** All six faces, added up. Three of each reach the bonus exactly. */
const ALL_FACES = 21;

/** How far the Singles are ahead of three of each face used. Nothing before one is used. */
export function bonusLead(engine: PokerDice): number | undefined {
  const used = ALL_FACES - openFaces(engine);
  const par = Math.round((PokerDice.BONUS_THRESHOLD * used) / ALL_FACES);
  return used > 0 ? engine.getSinglesScore() - par : undefined;
}

/** "8 ahead", "3 behind", "on pace", and at last "earned" or "out of reach". */
export function paceOf(engine: PokerDice): string | undefined {
  const [points, lead] = [bonusPoints(engine), bonusLead(engine)];
  if (points !== undefined) return points > 0 ? "earned" : "out of reach";
  if (lead === undefined) return undefined;
  return lead === 0 ? "on pace" : `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
}
