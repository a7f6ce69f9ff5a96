import type { View } from "@poker-dice/controller";

/** Where the player is on a page: how far down, and at which of its buttons. */
export interface Place {
  readonly page: string;
  scroll: number;
  button: number;
}

/** A place for each open page. Those under a replay or a puzzle are kept for the way back. */
export function placesFor({ pages, strip }: View, last: readonly Place[]): readonly Place[] {
  if (strip && pages.length === 0) return last;
  return pages.map((ref, depth) => {
    // Another part of one of History's lists is still the same page.
    const page = `${ref.kind} ${"game" in ref ? ref.game : ""}`;
    return last[depth]?.page === page ? last[depth] : { page, scroll: 0, button: -1 };
  });
}
