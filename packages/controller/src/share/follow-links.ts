import { isDaily, parseSeed } from "@poker-dice/core";
import { isFinished, isStarted } from "../base/game.js";
import { today } from "../base/seeds.js";
import { sentences } from "../base/words.js";
import type { Context } from "../model/context.js";
import { refuse, type Result } from "../model/result.js";
import type { Link, Linked } from "../model/start.js";
import { playOf, type State } from "../model/state.js";
import { playSeed } from "../play/switch-game.js";
import { receiveGames, type Incoming } from "./incoming-games.js";
import { invitation, UNREADABLE } from "./invitation.js";
import { parseLinks } from "./link.js";

const CUT_DATE = /^20\d\d-(\d\d-\d?|\d?\d?)$/;
const NO_GAME = "That address holds no game. Ask your friend for the link that Share gives.";

/** Plays what is typed or pasted into Play a Seed: links, a shared text, or else a seed. */
export function playTyped(state: State, context: Context, text: string): Promise<Result> {
  const linked = parseLinks(text);
  return linked ? followLinks(state, context, linked) : playSeed(state, context, text, "practice");
}

/** Deals the last link's seed, and keeps every friend's game out of sight, each under its own seed. */
export async function followLinks(
  before: State,
  context: Context,
  { links, reloaded = false }: Linked,
): Promise<Result> {
  const last = links.at(-1);
  if (!last) return refuse(before, NO_GAME);
  const { game } = playOf(before);
  const { record } = game;
  // Midnight may have passed since the link dealt this game.
  const stays = reloaded && isDaily(record.seed) && isStarted(record) && !isFinished(record);
  const seedOf = (link: Link): string => {
    if (link === "daily") return stays ? record.seed : today(context.host);
    const parsed = parseSeed(link.seed);
    return parsed.ok ? parsed.seed : link.seed;
  };
  const seed = seedOf(last);
  const fragmentsOn = (seed: string): string[] =>
    links.flatMap((link) =>
      link !== "daily" && seedOf(link) === seed ? (link.fragment ?? []) : [],
    );
  const fragments = fragmentsOn(seed);
  if (fragments.length > 0 && !parseSeed(seed).ok) return refuse(before, UNREADABLE.damaged);

  const { incoming, effects } = await receiveGames(context, seed, fragments, reloaded);
  const elsewhere: Incoming[] = [];
  for (const other of new Set(links.map(seedOf).filter((each) => each !== seed))) {
    const taken = await receiveGames(context, other, fragmentsOn(other), reloaded);
    elsewhere.push(...taken.incoming);
    effects.push(...taken.effects);
  }
  // A reload stays with the current game, but a new friend is set beside the ranked one.
  const hasNew = incoming.some((game) => typeof game !== "string" && game.isNew);
  const { state, events } = await playSeed(
    before,
    context,
    seed,
    "result",
    hasNew ? undefined : game,
  );
  const text = sentences(
    fragments.length === 0 &&
      CUT_DATE.test(seed) &&
      `That link looks cut short: “${seed}” is not a whole date. Ask for it again.`,
    invitation(incoming, elsewhere, playOf(state).game.record),
  );
  return { state, events: text ? [{ type: "told", text }, ...events] : events, effects };
}
