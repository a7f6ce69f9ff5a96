import { isDaily, type PokerDice } from "@poker-dice/core";
import type { SeededRecord } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import { count, NEW_BEST, sentences } from "../base/words.js";
import { button } from "../model/actions.js";
import type { Derived } from "../model/derived.js";
import type { Scene } from "../model/scene.js";

const OFFER = "Today's daily game is waiting.";

/** The parts of the scene that come between games. */
export function betweenGames(
  { seed, guest }: SeededRecord,
  engine: PokerDice,
  derived: Derived,
): Pick<Scene, "result" | "standing" | "offer"> {
  const { story, standing, progress, friends = [] } = derived;
  const offer = standing?.offersDaily
    ? { text: OFFER, action: button("daily", { label: "Play it", key: "D" }) }
    : undefined;
  if (!engine.gameOver()) return { offer, result: undefined };

  const isBest = standing?.isBest ?? false;
  const isSocial = isDaily(seed) || friends.length > 0;
  // The way on to another game comes last, far from where Undo and Roll were.
  const another = button(hasOwnDice({ seed }) && !guest ? "own-dice" : "new", { key: "N" });
  const actions = [button("review"), ...(guest ? [] : [button("share")]), another];
  return {
    offer,
    standing: standingLine(derived, engine.getScore()) || undefined,
    result: {
      summary: sentences(
        `${guest ? "This game" : "You"} scored ${engine.getScore()}.`,
        isBest && NEW_BEST,
      ),
      isBest,
      score: engine.getScore(),
      headline: headlineOf(derived),
      best:
        progress && progress.best > engine.getScore()
          ? `Your best is ${progress.best}.`
          : undefined,
      grades: story?.grades,
      story: story?.lines ?? [],
      actions,
      primary: isSocial && !guest ? 1 : actions.length - 1,
    },
  };
}

/** The rarest thing that the game has earned. */
function headlineOf({ standing, progress, story }: Derived): string | undefined {
  if (standing?.isBest) return NEW_BEST;
  if (progress?.newLevel) return `A new level: ${progress.newLevel}!`;
  if (story?.isFlawless) return "Not one mistake!";
  return standing?.extendsStreak ? "A longer streak!" : undefined;
}

/** What the other stored games add to a result. */
function standingLine({ standing, friends = [] }: Derived, score: number): string {
  const [first] = friends;
  return sentences(
    !!standing?.streak && `Daily streak: ${count(standing.streak, "day")}.`,
    friends.length > 1
      ? `${friends.length} friends have played: see Review.`
      : first && `${outcome(first.label, score - first.score)}: see Review.`,
  );
}

function outcome(friend: string, lead: number): string {
  if (lead === 0) return `You tied with ${friend}`;
  return lead > 0 ? `You beat ${friend} by ${lead}` : `${friend} beat you by ${-lead}`;
}
