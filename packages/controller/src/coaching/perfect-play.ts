import { diceToHold, type Coach, type Position, type Strategy } from "@poker-dice/coach";
import { playOut } from "@poker-dice/coach/teaching";
import { followsSeed, replayRecord, type GameRecord, type PokerDice } from "@poker-dice/core";
import { isFinished, withHand, withHolds, withScoring } from "../base/game.js";

/** Has a strategy play a new game, and gives its rounds. `visit` sees it before each decision. */
export function playedOut(
  game: PokerDice,
  strategy: Strategy,
  visit?: (record: GameRecord, position: Position) => void,
): GameRecord["rounds"] {
  let record: GameRecord = { rounds: [] };
  playOut(game, (position) => {
    const [rolled, choice] = [withHand(record, game), strategy(position)];
    visit?.(rolled, position);
    record =
      "category" in choice
        ? withScoring(rolled, choice.category)
        : withHolds(rolled, diceToHold(position.dice, choice.hold));
    return choice;
  });
  return record.rounds;
}

/** Perfect play on a game's seed. Before the end it would give away dice to come, so there is none. */
export function perfectPlay(
  coach: Coach,
  record: GameRecord,
): { game: PokerDice; rounds: GameRecord["rounds"] } | undefined {
  if (!isFinished(record) || !followsSeed(record)) return undefined;
  // This engine has the dealer that the game had.
  const game = replayRecord(record);
  game.resetGame();
  return { game, rounds: playedOut(game, (position) => coach.rank(position)[0]!) };
}
