import { followsSeed, parseSeed, replayRecord } from "@poker-dice/core";
import { isFinished, type SeededRecord } from "../game.js";
import { hasSameMoves } from "../keeping/lineage.js";
import { playSeed } from "../play/deal.js";
import { amendPlay, playOf, type State } from "../state.js";
import { refuse, type Context, type Result } from "../step.js";
import { sentences } from "../words.js";
import { makeFragment, parseFragment } from "./fragment.js";

const UNREADABLE = "The link was cut short or altered, so your friend's game cannot be read";

/** Follows a link that carries a friend's game: keeps that game out of sight, and deals its seed. */
export async function challenge(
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
  const kept = theirs && (await keep(context, theirs, fragment));
  // A reload stays with the game on show, but a new friend is set beside the ranked one.
  const dealt = await playSeed(
    before,
    context,
    seed,
    "result",
    kept === "new" ? undefined : playOf(before).game,
  );
  const saying = (state: State, words: string): Result => ({
    state,
    events: [{ type: "told", text: words }, ...dealt.events],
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
  return saying(amendPlay(dealt.state, { friend: { score } }), words);
}

async function keep(
  { library }: Context,
  record: SeededRecord,
  fragment: string,
): Promise<"own" | "known" | "new"> {
  const own = (await library.attempts(record.seed)).played;
  if (own.some((game) => isFinished(game.record) && makeFragment(game.record) === fragment))
    return "own";
  const { played, next } = await library.attempts(record.seed, true);
  const known = played.find(
    (game) => game.record.id === record.id && hasSameMoves(game.record, record),
  );
  if (!known) await library.sync({ ...next, record: { ...record, guest: "link" } });
  // Of several friends, Review compares with the one whose game was stored last.
  else if (played.length > 1) await library.restamp(known);
  return known ? "known" : "new";
}
