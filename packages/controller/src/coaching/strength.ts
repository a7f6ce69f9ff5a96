import type { Coach, Review } from "@poker-dice/coach";
import type { SeededRecord } from "../base/game.js";
import type { Entry } from "../store/listing.js";
import { recordOf } from "../store/stored-game.js";
import { reviewOf } from "./final-hands.js";

/** A player's strength is over this many of their last ranked games. */
export const RATED = 20;
/** Train looks this many games back, so it costs little more with thousands stored. */
export const RECENT = 100;

/** Each level, and the mean points lost that it stays under. */
export const LEVELS = [
  ["Master", 8],
  ["Expert", 16],
  ["Strong", 30],
  ["Casual", 60],
  ["Beginner", Infinity],
] as const;

export interface Reviewed {
  readonly entry: Entry;
  readonly record: SeededRecord;
  readonly review: Review;
}

/** The last call's, by each game's text. The next is nearly always for the same games, and one more. */
let reviews = new Map<string, Review>();

export function reviewAll(coach: Coach, entries: readonly Entry[]): Reviewed[] {
  const known = reviews;
  reviews = new Map();
  return entries.map((entry) => {
    const record = recordOf(entry);
    const review = known.get(entry.text) ?? reviewOf(coach, record);
    reviews.set(entry.text, review);
    return { entry, record, review };
  });
}

export function levelOf(lost: number): string {
  return LEVELS.find(([, limit]) => lost < limit)![0];
}

/** Where a level stands among the others. */
export function scaleOf(lost: number): string {
  const at = LEVELS.findIndex(([, limit]) => lost < limit);
  const [name, limit] = LEVELS[at - 1] ?? [];
  const next = name ? `; for ${name}, choices must cost under ${limit}` : "";
  return `${levelOf(lost)} is level ${LEVELS.length - at} of ${LEVELS.length}${next}.`;
}

/** Par less the mean points lost, over the last of these games. One game has no standard error. */
export function strengthOf(games: readonly Reviewed[]): {
  strength: number;
  lost: number;
  standardError?: number;
} {
  const losses = games.slice(-RATED).map(({ review }) => review.lost);
  const lost = mean(losses);
  const variance = mean(losses.map((each) => (each - lost) ** 2));
  return {
    strength: games[0]!.review.par - lost,
    lost,
    standardError: losses.length > 1 ? Math.sqrt(variance / (losses.length - 1)) : undefined,
  };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
