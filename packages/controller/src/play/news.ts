import { categoryLabel, type PokerDice } from "@poker-dice/core";
import { handOf, rollsLeft } from "../game.js";
import type { Event } from "../step.js";
import type { View } from "../view.js";
import { count, printable, REFUSALS, roundLabel, sentences } from "../words.js";

/** After these the table has changed so much that a listener needs all of it. */
const RECAPPED: readonly Event["type"][] = ["scored", "undone", "switched", "ended"];

/** Events in words: for the status line, and for one who listens. */
export function makeNews(
  events: readonly Event[],
  engine: PokerDice,
  { coaching, result }: Pick<View, "coaching" | "result">,
): Pick<View, "status" | "news" | "refused" | "announcement"> {
  const news = printable(sentences(...events.map((event) => written(event, engine))));
  const spoken = sentences(...events.map((event) => seen(event, engine, coaching)));
  const refused = events.some(({ type }) => type === "refused");
  const recapped = events.some(({ type }) => RECAPPED.includes(type));
  const next = whatNext(engine);
  return {
    status: sentences(news, !refused && next),
    news: news || undefined,
    refused,
    announcement: sentences(
      news,
      spoken,
      recapped && (result ? `Game over. ${result.summary}` : recap(engine)),
      (recapped || (spoken && !engine.okToRoll())) && next,
    ),
  };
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

function written(event: Event, engine: PokerDice): string {
  if (event.type === "scored")
    return `Scored ${engine.getCategoryScore(event.category)} in ${categoryLabel(event.category)}.`;
  if (event.type === "undone") return `Took back ${categoryLabel(event.category)}.`;
  if (event.type === "bonus") return `You earn the bonus of ${engine.getBonusScore()}!`;
  if (event.type === "waiting") return "Asking the coach…";
  return "text" in event ? event.text : "";
}

/** What a sighted player sees on the table, and so needs no status line. */
function seen(event: Event, engine: PokerDice, coaching: View["coaching"]): string {
  if (event.type === "rolled") return `Rolled ${describeHand(engine)}`;
  if (event.type === "hinted" && coaching)
    return sentences(`${coaching.title}.`, coaching.text, coaching.others, coaching.note);
  if (event.type !== "held") return "";
  const { dice, held } = handOf(engine);
  const changes = event.positions.map(
    (at) => `${held[at] ? "Held" : "Released"} die ${at + 1}, a ${dice[at]}.`,
  );
  return changes.join(" ") || "No change.";
}

function whatNext(engine: PokerDice): string {
  if (engine.gameOver()) return "Start a new game, or review this one.";
  if (engine.getNumRolls() === 0)
    return engine.getNumRounds() === 0 ? "Roll the dice to begin." : "Roll the dice.";
  if (engine.okToRoll()) return "Hold dice and roll again, or choose a category.";
  return REFUSALS[rollsLeft(engine) === 0 ? "no-rolls-left" : "all-held"];
}

function recap(engine: PokerDice): string {
  return sentences(
    engine.getNumRounds() > 0 && `Total ${engine.getScore()}.`,
    `${roundLabel(engine)}.`,
    engine.getNumRolls() > 0 && `Dice: ${describeHand(engine)}`,
  );
}
