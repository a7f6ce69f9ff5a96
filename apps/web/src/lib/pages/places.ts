import type { PageRef, View } from "@poker-dice/controller";

/** Where the player is on a page: how far down, and at which of its buttons. */
export interface Place {
  readonly kind: PageRef["kind"];
  scroll: number;
  button: number;
}

/** A place for each open page. Those under a replay or a puzzle are kept for the way back. */
export function placesFor({ pages, strip }: View, last: readonly Place[]): readonly Place[] {
  if (strip && pages.length === 0) return last;
  return pages.map(({ kind }, depth) =>
    last[depth]?.kind === kind ? last[depth] : { kind, scroll: 0, button: -1 },
  );
}
