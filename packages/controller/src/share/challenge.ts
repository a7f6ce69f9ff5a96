import { followsSeed, isDaily, parseSeed, replayRecord } from "@poker-dice/core";
import { isFinished, isStarted, type SeededRecord } from "../base/game.js";
import { today } from "../base/seeds.js";
import { sentences } from "../base/words.js";
import type { Start } from "../model/start.js";
import type { Context } from "../model/context.js";
import { refuse, silent, type Effect, type Result } from "../model/result.js";
import { playOf, type State } from "../model/state.js";
import { playSeed } from "../play/switch.js";
import { parseFragment } from "./fragment.js";
import { friendKey, ownGameTest } from "./friends.js";
import { parseLink } from "./link.js";
import {
  broughtBack,
  mayBeUnread,
  noteName,
  readName,
  standsAlone,
  withinLimit,
  type NameNote,
} from "./names.js";

const UNREADABLE = "The link was cut short or altered, so your friend's game cannot be read";

/** Plays what is typed or pasted into Play a Seed: a link, a shared text, or else a seed. */
export function playTyped(state: State, context: Context, text: string): Promise<Result> {
  const link = parseLink(text);
  return link ? followLink(state, context, link) : playSeed(state, context, text, "practice");
}

/** Plays what a link or a command line asks for. */
export async function followLink(state: State, context: Context, start: Start): Promise<Result> {
  const { seed, daily, link, friend, reloaded } = start;
  if (friend !== undefined) return challenge(state, context, start);
  const { game } = playOf(state);
  const { record } = game;
  // Midnight may have passed since the link dealt this game.
  const stays = reloaded && isDaily(record.seed) && isStarted(record) && !isFinished(record);
  const wanted = daily ? (stays ? record.seed : today(context.host)) : seed;
  if (wanted === undefined) return silent(state);
  if (daily || link) return playSeed(state, context, wanted, "result", game);
  // A finished game is left for practice, even if it is still on the table.
  return playSeed(state, context, wanted, "practice", isFinished(record) ? undefined : game);
}

/** Follows a link that carries a friend's game: keeps that game out of sight, and deals its seed. */
async function challenge(before: State, context: Context, start: Start): Promise<Result> {
  const parsed = parseSeed(start.seed ?? "");
  if (!parsed.ok) return refuse(before, `${UNREADABLE}.`);
  const { seed } = parsed;
  const theirs = parseFragment(seed, start.friend ?? "");
  const isOwn = theirs && (await ownGameTest(context, seed))(theirs.record);
  const joined = theirs && !isOwn ? await join(context, theirs, start.reloaded) : undefined;
  // A reload stays with the game on show, but a new friend is set beside the ranked one.
  const { state, events } = await playSeed(
    before,
    context,
    seed,
    "result",
    joined?.isNew ? undefined : playOf(before).game,
  );
  const saying = (text: string): Result => ({
    state,
    events: [{ type: "told", text }, ...events],
    effects: joined?.effects,
  });

  if (!theirs) return saying(`${UNREADABLE}. You can still play the same dice.`);
  if (!joined) return saying("That link is to your own game.");
  if (joined.note.removed) return { state, events };
  return saying(
    sentences(
      `${standsAlone(joined.note.name) ? joined.note.name : "Your friend"} scored ${replayRecord(theirs.record).getScore()}.`,
      !isFinished(playOf(state).game.record) && "Can you beat it?",
      !followsSeed(theirs.record) && "Their dice were not this seed's.",
    ),
  );
}

/** What puts a friend on the seed's table, as far as they are not there already. */
async function join(
  context: Context,
  { record, name }: { record: SeededRecord; name: string },
  reloaded = false,
): Promise<{ isNew: boolean; note: NameNote; effects: Effect[] }> {
  const key = friendKey(record);
  const { played, next } = await context.library.attempts(record.seed, true);
  const isNew = !played.some((game) => friendKey(game.record) === key);
  const effects: Effect[] = isNew
    ? [{ type: "store", game: { ...next, record: { ...record, guest: "link" } } }]
    : [];

  const stored = await readName(context, key);
  const known = stored ?? { at: 0, name: "" };
  let note = known;
  if (known.removed && !reloaded) note = broughtBack(context, known);
  if (known.at === 0 && name) note = { at: 0, name: withinLimit(name) };
  if (note !== known && (stored || !mayBeUnread(context))) effects.push(noteName(key, note));
  return { isNew, note, effects };
}
