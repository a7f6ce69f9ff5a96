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
  fragment: string,
): Promise<Result> {
  const parsed = parseSeed(text ?? "");
  if (!parsed.ok) return refuse(before, `${UNREADABLE}.`);
  const { seed } = parsed;
  const dealt = await playSeed(before, context, seed, "result", playOf(before).game);
  const saying = (state: State, words: string): Result => ({
    state,
    events: [{ type: "told", text: words }, ...dealt.events],
  });

  const theirs = parseFragment(seed, fragment);
  if (!theirs) return saying(dealt.state, `${UNREADABLE}. The dice are its seed's.`);
  const { played } = await context.library.attempts(seed);
  if (played.some(({ record }) => isFinished(record) && makeFragment(record) === fragment))
    return saying(dealt.state, "That link is to your own game.");

  await keep(context, { ...theirs, guest: "link" });
  const score = replayRecord(theirs).getScore();
  const words = sentences(
    isFinished(playOf(dealt.state).game.record)
      ? `Your friend scored ${score}. Review sets the two games side by side.`
      : `Your friend scored ${score}. Can you beat it?`,
    !followsSeed(theirs) && "Their dice were not this seed's.",
  );
  return saying(amendPlay(dealt.state, { friend: { score } }), words);
}

async function keep({ library }: Context, record: SeededRecord): Promise<void> {
  const { played, next } = await library.attempts(record.seed, true);
  const known = played.find(
    (game) => game.record.id === record.id && hasSameMoves(game.record, record),
  );
  if (!known) await library.sync({ ...next, record });
  // Of several friends, Review compares with the one whose game was stored last.
  else if (played.length > 1) await library.restamp(known);
}
