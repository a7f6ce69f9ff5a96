import type { Game } from "../base/game.js";
import type { PageRef } from "../model/command.js";
import type { Context } from "../model/context.js";
import { text, type Page } from "../model/page.js";
import { refuse, tell, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import { friendKey, friendNote } from "./friends.js";
import { MAX_NAME, mayBeUnread, noteName, OWN_NAME, readName, tidyName } from "./names.js";

// The commands that name the player or a friend, or take a friend off the leaderboard.

/** @param friend Whose name is asked for, if not the player's own. */
export async function namePage(context: Context, friend?: Game): Promise<Page> {
  const note = await (friend ? friendNote(context, friend.record) : readName(context, OWN_NAME));
  const purpose = friend
    ? "Only you see this name."
    : "It goes in your links, so that friends see whose game it is.";
  return {
    title: friend ? "Rename Friend" : "Your Name",
    blocks: [text(`${purpose} It may have up to ${MAX_NAME} characters, or be left empty.`)],
    field: {
      label: "Name",
      suggestion: note?.name,
      submit: "Save",
      command: { type: "name", friend: friend?.slot },
    },
  };
}

export function setName(state: State, { host }: Context, typed: string, friend?: Game): Result {
  const name = tidyName(typed);
  const { length } = [...name];
  if (length > MAX_NAME)
    return refuse(state, `A name has at most ${MAX_NAME} characters, not ${length}.`);
  const whose = friend ? "This friend" : "Your links";
  const said = name
    ? `${friend ? "Renamed to" : "Your links now say"} ${name}.`
    : `${whose} will have no name.`;
  const note = noteName(friend ? friendKey(friend.record) : OWN_NAME, {
    at: host.now().getTime(),
    name,
  });
  return tell(without(state, "name"), said, note);
}

export async function removeFriend(
  state: State,
  context: Context,
  { record }: Game,
): Promise<Result> {
  const note = await friendNote(context, record);
  if (!note && mayBeUnread(context)) return refuse(state, "That friend could not be removed.");
  const name = note?.name ?? "";
  return tell(
    without(state, "duel"),
    "That friend is removed. Opening their link or file again brings them back.",
    noteName(friendKey(record), { at: context.host.now().getTime(), name, removed: true }),
  );
}

function without(state: State, kind: PageRef["kind"]): State {
  return { ...state, pages: state.pages.filter((page) => page.kind !== kind) };
}
