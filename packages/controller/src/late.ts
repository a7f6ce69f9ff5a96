import { replayRecord } from "@poker-dice/core";
import { dailiesOf, isDailyDue, streakOf } from "./daily/streak.js";
import { isFinished, isStarted } from "./game.js";
import { isNewBest } from "./history/ranking.js";
import { hasSameMoves } from "./keeping/lineage.js";
import { standingLine, OFFER } from "./play/result.js";
import { today } from "./play/seeds.js";
import { friendOn } from "./share/friends.js";
import { amendPlay, playOf, type Play, type State } from "./state.js";
import { silent, type Context, type Step } from "./step.js";
import { isDaily, sentences } from "./words.js";

// What a view can be shown without. No move waits for it: it is looked up afterwards, and added.

/** Whether the coach would add to what is on show, or soon will. */
export function wantsCoach(state: State, { coach }: Context): boolean {
  const { game, verdict, story } = playOf(state);
  if (verdict === "owed" || (isFinished(game.record) && !story)) return true;
  return !coach && (state.options.tutor || state.pages.at(-1)?.kind === "history");
}

/** Looks through the other stored games, if they have anything to tell about this one. */
export async function lookUp(state: State, context: Context): Promise<Step | undefined> {
  const { game, friend, standing } = playOf(state);
  const day = today(context.host);
  const found: { friend?: Play["friend"]; standing?: Play["standing"] } = {};
  if (!friend) {
    const theirs = game.record.guest
      ? undefined
      : await friendOn(context.library, game.record.seed);
    found.friend = { score: theirs && replayRecord(theirs.record).getScore() };
  }
  if (standing?.day !== day && (isFinished(game.record) || !isStarted(game.record)))
    found.standing = await standingOf(playOf(state), context, day);
  if (!found.friend && !found.standing) return undefined;

  return (now) => {
    // Another window may have moved the game on meanwhile.
    if (playOf(now).game.slot !== game.slot || !hasSameMoves(playOf(now).game.record, game.record))
      return silent(now);
    const next = amendPlay(now, found);
    const { isBest, offersDaily } = found.standing ?? {};
    const aside = sentences(
      isBest && "A new best!",
      isFinished(game.record) && standingLine(playOf(next)),
      offersDaily && OFFER,
    );
    return { state: next, events: [], aside };
  };
}

async function standingOf(
  { game }: Play,
  { library }: Context,
  day: string,
): Promise<Play["standing"]> {
  const isOwnDaily = isDaily(game.record.seed) && !game.record.guest;
  const isTodays = isOwnDaily && game.record.seed === day;
  return {
    day,
    isBest: await isNewBest(library, game),
    streak: isOwnDaily && isFinished(game.record) ? streakOf(await dailiesOf(library), day) : 0,
    offersDaily: !isTodays && (await isDailyDue(library, day)),
  };
}
