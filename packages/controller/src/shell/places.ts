import type { PageRef } from "../model/command.js";
import type { View } from "../model/view.js";

/** What a front end remembers of an open page, such as how far down the player is. */
export type PagePlace<T> = T & {
  readonly id: string;
  /** The page lies over a replay or a puzzle. */
  readonly isAway: boolean;
};

/**
 * A place for each open page, the top one last. Those under a replay or a puzzle are kept for the way back.
 * @param idOf A page starts afresh when this changes.
 */
export function pagePlaces<T>(
  { pages, strip }: View,
  last: readonly PagePlace<T>[],
  idOf: (page: PageRef) => string,
  fresh: () => T,
): PagePlace<T>[] {
  const isAway = strip !== undefined;
  const under = last.filter((each) => isAway && !each.isAway);
  const open = pages.map((page, depth) => {
    const [id, known] = [idOf(page), last[under.length + depth]];
    return known?.id === id ? known : { ...fresh(), id, isAway };
  });
  return [...under, ...open];
}
