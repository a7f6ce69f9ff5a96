import type { Category } from "@poker-dice/core";

/** What a command did. The status line, speech, sound and motion are made from these. */
export type Event =
  | { readonly type: "rolled" | "ended" | "waiting" }
  /** A roll has made a hand with a name, which the held dice did not make alone. */
  | { readonly type: "named" }
  /** A scoring has earned the bonus, or put it out of reach. */
  | { readonly type: "bonus" | "bonus-lost" }
  /** The coach has spoken: with a hint, or about a puzzle or a replayed decision. */
  | { readonly type: "hinted" | "coached" }
  | { readonly type: "asked" }
  /** The entry of a roll has begun, or has a face more or fewer. */
  | { readonly type: "entered" }
  /** These dice were held or released. */
  | { readonly type: "held"; readonly positions: readonly number[] }
  | { readonly type: "scored" | "undone"; readonly category: Category }
  /** `switched` has put something else on the table. */
  | { readonly type: "switched" | "told" | "restored" | "refused"; readonly text: string };
