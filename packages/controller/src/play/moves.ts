import {
  replayRecord,
  type Category,
  type GameRecord,
  type PokerDice,
  type Refusal,
} from "@poker-dice/core";
import {
  lastScoring,
  rollsLeft,
  shownHand,
  isStarted,
  withHand,
  withScoring,
  type SeededRecord,
} from "../base/game.js";
import { bonusPoints } from "../base/bonus.js";
import { freshId, hasOwnDice, today, type World } from "../base/seeds.js";
import { REFUSALS } from "../base/words.js";
import type { Move } from "../model/command.js";
import { refuse, type Event, type Result } from "../model/result.js";
import { playOf, recordOn, type Play, type State } from "../model/state.js";
import { bigHandOf } from "./big-hand.js";
import { entering, looseDice, whyNotFaces } from "./own-dice.js";

/** The state once the game has a new record. What belonged to the last position goes, unless `kept`. */
export function afterMove(state: State, record: SeededRecord, kept?: Partial<Play>): State {
  const { game, left, hasLeft } = playOf(state);
  return {
    ...state,
    pages: [],
    activity: {
      kind: "play",
      game: { ...game, record },
      hasLeft: (hasLeft || left !== undefined) && !lastScoring(record),
      ...kept,
    },
  };
}

export function whyNotHold(engine: PokerDice): Refusal | undefined {
  if (engine.gameOver()) return "game-over";
  if (engine.getNumRolls() === 0) return "blank-dice";
  return rollsLeft(engine) === 0 ? "no-rolls-left" : undefined;
}

export function move(state: State, world: World, command: Move): Result {
  if (command.type === "roll") return roll(state, world, command.faces);
  if (command.type === "score") return score(state, world, command.category);
  const { game, hint, tutored } = playOf(state);
  return hold(state, command, (rounds) =>
    afterMove(state, { ...game.record, rounds }, { hint, tutored }),
  );
}

export function roll(state: State, world: World, faces?: readonly number[]): Result {
  const { game, phase } = playOf(state);
  const { record } = game;
  const engine = replayRecord(record);
  const loose = looseDice(engine, state.options.sort);
  const outcome = engine.rollDice();
  if (!outcome.ok) return refuse(state, REFUSALS[outcome.reason]);
  if (hasOwnDice(record)) {
    if (!faces) return entering(state, phase?.kind === "entering" ? phase.faces : []);
    const trouble = whyNotFaces(faces, loose.length);
    if (trouble) return refuse(state, trouble);
    loose.forEach((die, index) => die.setValue(faces[index]!));
  } else if (faces) {
    return refuse(state, "This game's seed deals its dice. To enter your own, start Own Dice.");
  }
  const begun = isStarted(record)
    ? record
    : { ...record, id: record.id ?? freshId(world), date: today(world) };
  const hand = shownHand(engine, false);
  const isNamed = bigHandOf(engine, hand)?.positions.some((at) => !hand.held[at]);
  return {
    state: afterMove(state, withHand(begun, engine), {
      tutored: state.options.tutor && engine.getNumRolls() > 1,
    }),
    events: isNamed ? [{ type: "rolled" }, { type: "named" }] : [{ type: "rolled" }],
  };
}

/** Changes the holds on the table, in a game or a puzzle. `put` makes the state with the new rounds. */
export function hold(
  state: State,
  command: Extract<Move, { type: "toggle" | "hold" }>,
  put: (rounds: GameRecord["rounds"]) => State,
): Result {
  const engine = replayRecord(recordOn(state));
  const refusal = whyNotHold(engine);
  if (refusal) return refuse(state, REFUSALS[refusal]);
  const { order, held } = shownHand(engine, state.options.sort);
  const positions = [...order.keys()].filter((position) =>
    command.type === "toggle"
      ? position === command.position
      : command.positions.includes(position) !== held[position],
  );
  for (const position of positions) engine.getDice()[order[position]!]!.setHeld(!held[position]);
  return {
    state: put(withHand(recordOn(state), engine).rounds),
    events: [{ type: "held", positions }],
  };
}

function score(state: State, world: World, category: Category): Result {
  const { record } = playOf(state).game;
  const engine = replayRecord(record);
  const bonus = bonusPoints(engine);
  const outcome = engine.checkCategory(category);
  if (!outcome.ok) return refuse(state, REFUSALS[outcome.reason]);
  const events: Event[] = [{ type: "scored", category }];
  if (bonusPoints(engine) !== bonus)
    events.push({ type: engine.getBonusScore() > 0 ? "bonus" : "bonus-lost" });
  if (engine.gameOver()) events.push({ type: "ended" });
  const finished = engine.gameOver() ? world.now().getTime() : undefined;
  const next = afterMove(
    state,
    { ...withScoring(record, category), finished },
    { tutored: state.options.tutor },
  );
  return { state: { ...next, health: { ...state.health, notices: {} } }, events };
}
