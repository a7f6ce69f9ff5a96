import { PokerDice } from "@poker-dice/core";
import { isFinished, whyPractice, type SeededRecord } from "../base/game.js";
import { continues } from "../base/moves.js";
import { count, grouped, sentences, titleOf } from "../base/words.js";
import type { Item } from "./backup-format.js";
import { entriesIn, listed, type Entry } from "./listing.js";
import { familyIn } from "./keys.js";
import { recordOf } from "./stored-game.js";

/** So many games that have lost their rank are named. */
const NAMED = 3;

/** A game that was here before a Restore, and that the Restore has touched. */
interface Change {
  readonly was: SeededRecord;
  readonly is: SeededRecord;
  readonly score: number;
}

/** What a Restore did. It counts as History lists, so that the player can check it there. */
export function restoreSummary(items: readonly Item[], was: Entry[], is: Entry[]): string {
  const before = new Map(was.map((entry) => [entry.slot, entry]));
  const added: Entry[] = [];
  const changes: Change[] = [];
  for (const entry of is) {
    const earlier = [entry.slot, ...(entry.copies ?? [])].flatMap((slot) => before.get(slot) ?? []);
    if (earlier.length === 0) added.push(entry);
    for (const old of earlier)
      if (old.text !== entry.text || old.outranked !== entry.outranked)
        changes.push({ was: recordOf(old), is: recordOf(entry), score: entry.score });
  }
  const further = changes.filter(({ was, is }) => !continues(was, is));
  const unfinished =
    added.filter(({ rounds }) => rounds < PokerDice.NUM_ROUNDS).length +
    further.filter(({ is }) => !isFinished(is)).length;
  const twice = (entries: Entry[]): number => entries.filter(({ outranked }) => outranked).length;
  const ranks = changes.flatMap((change) => rankNews(change) ?? []);
  const readable = entriesIn(items);
  const sealed = items.filter(([key]) => familyIn(key)).length - readable.length;
  const counts = [
    `${count(added.length, "new game")} of ${grouped(listed(readable).length)}`,
    further.length > 0 && `${count(further.length, "game")} further on`,
  ];
  return sentences(
    `${counts.filter(Boolean).join(", ")}.`,
    unfinished > 0 &&
      `${unfinished > 1 ? "Unfinished games are" : "The unfinished game is"} in History.`,
    twice(is) > twice(was) && "Where a seed was played twice, only the first finish can rank.",
    ...ranks.slice(0, NAMED),
    ranks.length > NAMED && `The same goes for ${count(ranks.length - NAMED, "more game")}.`,
    sealed > 0 && `Also kept, unseen: ${count(sealed, "game")} for another release or other rules.`,
  );
}

function rankNews({ was, is, score }: Change): string | undefined {
  const [before, after] = [whyPractice(was), whyPractice(is)];
  return after && !before
    ? `${titleOf(is.seed)} (${count(score, "point")}) is now practice: ${after}.`
    : undefined;
}
