import { whyNotShare, type Game, type SeededRecord } from "../base/game.js";
import { hasOwnDice, isTyped } from "../base/seeds.js";
import type { PageRef } from "../model/command.js";
import type { Context } from "../model/context.js";
import { refuse, silent, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import { mayBeUnread, noteName, OWN_NAME, readName } from "./names.js";

export async function share(
  state: State,
  context: Context,
  { slot, record }: Game,
): Promise<Result> {
  const trouble = whyNotShare(record);
  if (trouble) return refuse(state, trouble);
  // The note that there is no name is what keeps the offer from coming again.
  const offersName =
    hasLink(record) && !(await readName(context, OWN_NAME)) && !mayBeUnread(context);
  const page: PageRef = { kind: "share", game: slot, offersName };
  return silent(
    { ...state, pages: [...state.pages.filter(({ kind }) => kind !== "share"), page] },
    ...(offersName ? [noteName(OWN_NAME, { at: 0, name: "" })] : []),
  );
}

/** A seed that was made up for real dice deals nobody those. */
export function hasLink(record: SeededRecord): boolean {
  return !hasOwnDice(record) && !isTyped(record.seed);
}
