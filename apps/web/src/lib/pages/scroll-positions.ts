import type { PageRef, View } from "@poker-dice/controller";

/** Where the player is on a page: how far down, at which of its buttons, and which rows are open. */
export interface ScrollPosition {
  readonly kind: PageRef["kind"];
  /** It lies over a replay or a puzzle. */
  readonly isAway: boolean;
  scroll: number;
  button: number;
  readonly opened: Map<string, boolean>;
}

/** A position for each open page. Those under a replay or a puzzle are kept for the way back. */
export function scrollPositions(
  { pages, strip }: View,
  last: readonly ScrollPosition[],
): readonly ScrollPosition[] {
  const isAway = strip !== undefined;
  const under = last.filter((each) => isAway && !each.isAway);
  const open = pages.map(({ kind }, depth) => {
    const known = last[under.length + depth];
    return known?.kind === kind
      ? known
      : { kind, isAway, scroll: 0, button: -1, opened: new Map() };
  });
  return [...under, ...open];
}
