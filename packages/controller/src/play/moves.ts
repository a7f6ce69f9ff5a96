import { replayRecord, type Category, type PokerDice, type Refusal } from "@poker-dice/core";
import { rollsLeft, withHand, withScoring, type SeededRecord } from "../game.js";
import type { Play, State } from "../state.js";
import { refuse, type Event, type Result } from "../step.js";
import { REFUSALS } from "../words.js";

/** The state once the game has a new record. What belonged to the last position goes, unless `kept`. */
export function afterMove(state: State, record: SeededRecord, kept?: Partial<Play>): State {
  const game = { ...state.activity.game, record };
  return { ...state, pages: [], activity: { kind: "play", game, ...kept } };
}

export function whyNotHold(engine: PokerDice): Refusal | undefined {
  if (engine.gameOver()) return "game-over";
  if (engine.getNumRolls() === 0) return "blank-dice";
  return rollsLeft(engine) === 0 ? "no-rolls-left" : undefined;
}

export function roll(state: State): Result {
  const { record } = state.activity.game;
  const engine = replayRecord(record);
  const outcome = engine.rollDice();
  if (!outcome.ok) return refuse(state, REFUSALS[outcome.reason]);
  return { state: afterMove(state, withHand(record, engine)), events: [{ type: "rolled" }] };
}

/** Holds exactly the dice that `choose` picks, given those held now. */
export function hold(state: State, choose: (position: number, held: boolean) => boolean): Result {
  const { game, hint } = state.activity;
  const engine = replayRecord(game.record);
  const refusal = whyNotHold(engine);
  if (refusal) return refuse(state, REFUSALS[refusal]);
  const positions = engine.getDice().flatMap((die, position) => {
    if (choose(position, die.isHeld()) === die.isHeld()) return [];
    die.setHeld(!die.isHeld());
    return position;
  });
  return {
    state: afterMove(state, withHand(game.record, engine), { hint }),
    events: [{ type: "held", positions }],
  };
}

export function score(state: State, category: Category): Result {
  const { record } = state.activity.game;
  const engine = replayRecord(record);
  const bonus = engine.getBonusScore();
  const outcome = engine.checkCategory(category);
  if (!outcome.ok) return refuse(state, REFUSALS[outcome.reason]);
  const events: Event[] = [{ type: "scored", category }];
  if (engine.getBonusScore() > bonus) events.push({ type: "bonus" });
  if (engine.gameOver()) events.push({ type: "ended" });
  return { state: { ...afterMove(state, withScoring(record, category)), notices: {} }, events };
}
