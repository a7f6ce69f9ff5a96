import { followsSeed, parseSeed, replayRecord } from "@poker-dice/core";
import { isFinished, type Game, type SeededRecord } from "../base/game.js";
import { today } from "../base/seeds.js";
import { sentences } from "../base/words.js";
import type { Start } from "../model/command.js";
import type { Context } from "../model/context.js";
import { refuse, silent, type Result } from "../model/result.js";
import { playOf, type State } from "../model/state.js";
import { playSeed } from "../play/switch.js";
import { hasSameMoves } from "../store/lineage.js";
import { makeFragment, parseFragment } from "./fragment.js";

const UNREADABLE = "The link was cut short or altered, so your friend's game cannot be read";

/** Plays what an address or a command line asks for. */
export async function followLink(
  state: State,
  context: Context,
  { seed, daily, link, friend }: Start,
): Promise<Result> {
  if (friend) return challenge(state, context, seed, friend);
  const wanted = daily ? today(context.host) : seed;
  if (wanted === undefined) return silent(state);
  const { game } = playOf(state);
  if (daily || link) return playSeed(state, context, wanted, "result", game);
  // A finished game is left for practice, even if it is still on the table.
  return playSeed(state, context, wanted, "practice", isFinished(game.record) ? undefined : game);
}

/** Follows a link that carries a friend's game: keeps that game out of sight, and deals its seed. */
async function challenge(
  before: State,
  context: Context,
  text: string | undefined,
  written: string,
): Promise<Result> {
  const parsed = parseSeed(text ?? "");
  if (!parsed.ok) return refuse(before, `${UNREADABLE}.`);
  const { seed } = parsed;
  // A chat program may take a sentence's full stop or bracket into the link.
  const fragment = written.replace(/[.,;:!?)\]]{1,3}$/, "");
  const theirs = parseFragment(seed, fragment);
  const place = theirs && (await placeFor(context, theirs, fragment));
  const kept = place === "own" || place === "known" ? place : "new";
  // A reload stays with the game on show, but a new friend is set beside the ranked one.
  const dealt = await playSeed(
    before,
    context,
    seed,
    "result",
    theirs && kept === "new" ? undefined : playOf(before).game,
  );
  const saying = (state: State, words: string): Result => ({
    state,
    events: [{ type: "told", text: words }, ...dealt.events],
    effects: typeof place === "object" ? [{ type: "store", game: place }] : [],
  });

  if (!theirs) return saying(dealt.state, `${UNREADABLE}. You can still play the same dice.`);
  if (kept === "own") return saying(dealt.state, "That link is to your own game.");
  const score = replayRecord(theirs).getScore();
  const words = sentences(
    isFinished(playOf(dealt.state).game.record)
      ? `Your friend scored ${score}. Review sets the two games side by side.`
      : `Your friend scored ${score}. Can you beat it?`,
    !followsSeed(theirs) && "Their dice were not this seed's.",
  );
  return saying(dealt.state, words);
}

async function placeFor(
  { library }: Context,
  record: SeededRecord,
  fragment: string,
): Promise<"own" | "known" | Game> {
  const own = (await library.attempts(record.seed)).played;
  if (own.some((game) => isFinished(game.record) && makeFragment(game.record) === fragment))
    return "own";
  const { played, next } = await library.attempts(record.seed, true);
  const known = played.find(
    (game) => game.record.id === record.id && hasSameMoves(game.record, record),
  );
  return known ? "known" : { ...next, record: { ...record, guest: "link" } };
}
