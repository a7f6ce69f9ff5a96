import { faceOf } from "@poker-dice/coach/bonus";
import { categoryLabel, type PokerDice, type Roll } from "@poker-dice/core";
import { paceIn, paceLabel } from "../base/bonus.js";
import { rollsLeft } from "../base/game.js";
import { printable, rollsLeftLabel, sentences } from "../base/words.js";
import type { Event } from "../model/result.js";
import type { Scene } from "../model/scene.js";
import type { Coaching } from "../model/state.js";
import type { View } from "../model/view.js";

/** After these the table has changed so much that a listener needs all of it. */
const RECAPPED: readonly Event["type"][] = ["scored", "undone", "switched", "ended"];
/** After these, whatever the coach has to say is new. */
const COACHED: readonly Event["type"][] = ["hinted", "coached", "rolled", "scored"];

/** Events in words: for the status line, and for one who listens. */
export function makeMessages(
  events: readonly Event[],
  engine: PokerDice,
  hand: Roll,
  scene: Scene,
): Pick<View, "status" | "news" | "refused" | "announcement" | "cheer"> {
  const { coaching, question, race, strip, next, bigHand, result } = scene;
  const any = (types: readonly Event["type"][]): boolean =>
    events.some(({ type }) => types.includes(type));
  const news = printable(sentences(...events.map((event) => written(event, engine))));
  const seen = sentences(...events.map((event) => seenOnly(event, engine, hand)));
  const [refused, recapped] = [any(["refused"]), any(RECAPPED)];
  const lost = any(["bonus-lost"]) && "The bonus is out of reach.";
  const isSingle = events.some((event) => event.type === "scored" && faceOf(event.category) > 0);
  const lead = isSingle && paceIn(engine);
  const pace = typeof lead === "number" && `Bonus: ${paceLabel(lead)}.`;
  // The summary tells of a new best.
  const headline = recapped && !result?.isBest && result?.headline;
  return {
    cheer:
      sentences(
        any(["named"]) && bigHand?.name,
        lost || pace,
        any(["scored"]) && race && `${race}.`,
        headline,
      ) || undefined,
    status: sentences(news, lost, !refused && next),
    news: news || undefined,
    refused,
    announcement: sentences(
      news,
      seen,
      recapped && strip && `${strip.title}.`,
      recapped && recap(engine, hand, scene),
      coaching && any(COACHED) && spoken(coaching),
      question?.text,
      (recapped || any(["entered"]) || (seen && !engine.okToRoll())) && next,
    ),
  };
}

/** "4 (held), 2, 6, 1, 1. 2 rolls left." */
export function describeHand(engine: PokerDice, { dice, held }: Roll): string {
  const faces = dice.map((face, position) => (held[position] ? `${face} (held)` : face)).join(", ");
  return sentences(`${faces}.`, rollsLeft(engine) > 0 && `${rollsLeftLabel(rollsLeft(engine))}.`);
}

/** What a view adds to the last, for one who has already heard that. */
export function lateNews(last: View, next: View): string {
  const parts = ({ coaching, result, notice }: View): (string | false | undefined)[] => [
    coaching && spoken(coaching),
    result?.headline ?? result?.best,
    ...linesOf(result),
    notice,
  ];
  return sentences(...parts(next).filter((part) => !parts(last).includes(part)));
}

function linesOf(result: View["result"]): string[] {
  return result?.lines.map(({ label }) => `${label}.`) ?? [];
}

function spoken({ title, aside, text, consequence }: Coaching): string {
  return sentences(`${title}.`, aside, text, consequence);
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
function seenOnly(event: Event, engine: PokerDice, hand: Roll): string {
  if (event.type === "rolled") return `Rolled ${describeHand(engine, hand)}`;
  if (event.type !== "held") return "";
  const changes = event.positions.map(
    (at) => `${hand.held[at] ? "Held" : "Released"} die ${at + 1}, a ${hand.dice[at]}.`,
  );
  return changes.join(" ") || "No change.";
}

function recap(engine: PokerDice, hand: Roll, { round, result }: Scene): string {
  if (result) return sentences(`${round}.`, result.summary, ...linesOf(result));
  return sentences(
    engine.getNumRounds() > 0 && `Total ${engine.getScore()}.`,
    `${round}.`,
    engine.getNumRolls() > 0 && `Dice: ${describeHand(engine, hand)}`,
  );
}
