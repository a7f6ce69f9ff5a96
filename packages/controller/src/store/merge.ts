import { PokerDice } from "@poker-dice/core";
import { causeOf, count, grouped, sentences } from "../base/words.js";
import { parseBackup, type Item } from "./backup-format.js";
import { hasSameMoves } from "./lineage.js";
import { entriesIn, listed, type Entry } from "./listing.js";
import { mergeFamily, mergeNote } from "./merge-in.js";
import { familyIn, keyOf } from "./names.js";
import { collect } from "./safe-storage.js";
import { sortOut } from "./sort-out.js";
import type { IncomingFile, StorageHost } from "./storage.js";
import { recordOf } from "./stored-game.js";

/** Writes that are under way at once. */
const BATCH = 250;

type Texts = Map<string, string>;

/**
 * Merges a backup into storage, and resolves to what was new, in words.
 * @throws Error, in a sentence, if the file is not sound or storage fails.
 */
export async function merge(host: StorageHost, file: IncomingFile): Promise<string> {
  const { storage } = host;
  let before: Texts | undefined;
  const after: Texts = new Map();
  try {
    const items = parseBackup(file);
    before = await collect(storage, "games/");
    for (const [key, text] of before) after.set(key, text);
    const [now, families] = [host.now().getTime(), byFamily(before)];
    const jobs = [
      ...[...byFamily(items)].map(([family, games]) => async () => {
        const held = new Map(families.get(family));
        const texts = games.map(([, text]) => text);
        await mergeFamily(storage, family, texts, held, now).finally(() => {
          for (const [key, text] of held) after.set(key, text);
        });
      }),
      ...items.filter(([key]) => !familyIn(key)).map((note) => () => mergeNote(storage, note, now)),
    ];
    for (let done = 0; done < jobs.length; done += BATCH) {
      if (done > 0)
        host.showProgress(
          `Restoring: ${count(after.size - before.size, "new game")} so far`,
          done / jobs.length,
        );
      const results = await Promise.allSettled(jobs.slice(done, done + BATCH).map((job) => job()));
      for (const result of results) if (result.status === "rejected") throw result.reason;
    }
    return `Restored ${file.name}: ${whatCame(items, before, after)}`;
  } catch (error) {
    const partial =
      before &&
      `${count(shown(after).length - shown(before).length, "game")} came in before that; restore it again for the rest.`;
    throw new Error(sentences(`Cannot restore ${file.name}: ${causeOf(error)}.`, partial), {
      cause: error,
    });
  }
}

/** It counts as History lists, so that the player can check it there. */
function whatCame(items: readonly Item[], before: Texts, after: Texts): string {
  const [was, is, readable] = [shown(before), shown(after), entriesIn(items)];
  const earlier = ({ slot }: Entry): string | undefined => before.get(keyOf(slot));
  const changed = is.filter((entry) => {
    const text = earlier(entry);
    return (
      text === undefined ||
      (text !== entry.text && !hasSameMoves(recordOf({ text }), recordOf(entry)))
    );
  });
  const further = changed.filter(earlier).length;
  const unfinished = changed.filter(({ rounds }) => rounds < PokerDice.NUM_ROUNDS).length;
  const twice = (entries: Entry[]): number => entries.filter(({ outranked }) => outranked).length;
  const sealed = items.filter(([key]) => familyIn(key)).length - readable.length;
  const added = count(Math.max(0, is.length - was.length), "new game");
  return sentences(
    `${added} of ${grouped(listed(readable).length)}${further > 0 ? `, ${count(further, "game")} further on` : ""}.`,
    unfinished > 0 &&
      `${unfinished > 1 ? "Unfinished games are" : "The unfinished game is"} in History.`,
    twice(is) > twice(was) && "Where a seed was played twice, the game finished first ranks.",
    sealed > 0 && `Also kept, unseen: ${count(sealed, "game")} for another release or other rules.`,
  );
}

function shown(texts: Texts): Entry[] {
  return listed(sortOut(entriesIn(texts)));
}

function byFamily(items: Iterable<Item>): Map<string, Item[]> {
  const families = new Map<string, Item[]>();
  for (const item of items) {
    const family = familyIn(item[0]);
    if (family) families.set(family, [...(families.get(family) ?? []), item]);
  }
  return families;
}
