/** Why the engine refused a move. */
export type Refusal = "game-over" | "no-rolls-left" | "all-held" | "blank-dice" | "category-used";

/** What every move returns. A refused move has changed nothing. */
export type Outcome = { readonly ok: true } | { readonly ok: false; readonly reason: Refusal };
