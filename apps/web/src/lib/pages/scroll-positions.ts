import type { PageRef, View } from "@poker-dice/controller";

/** Where the player is on a page: how far down, at which of its buttons, and which rows are open. */
export interface ScrollPosition {
  readonly kind: PageRef["kind"];
  scroll: number;
  button: number;
  readonly opened: Map<string, boolean>;
}

/** A position for each open page. Those under a replay or a puzzle are kept for the way back. */
export function scrollPositions(
  { pages, strip }: View,
  last: readonly ScrollPosition[],
): readonly ScrollPosition[] {
  if (strip && pages.length === 0) return last;
  return pages.map(({ kind }, depth) =>
    last[depth]?.kind === kind ? last[depth] : { kind, scroll: 0, button: -1, opened: new Map() },
  );
}
