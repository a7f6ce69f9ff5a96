import type { View } from "@poker-dice/controller";

/** With the wait for the next frame, a roll is at rest within 300 ms. */
const TUMBLE_MS = 240;
const COUNT_MS = 400;
const PARTY_MS = 1300;

/** How far the drawing of the last change has come. The view itself has already moved on. */
export interface Frame {
  /** From 0 to 1, while dice are in the air. */
  readonly tumble?: number;
  /** From 0 to 1, while something rare is celebrated. */
  readonly party?: number;
  /** The score, as far as it has counted. */
  readonly total: number;
  readonly isMoving: boolean;
}

/**
 * A frame depends only on the time, so any can be skipped.
 * @param before The score before the change.
 * @param ms The time since the change.
 */
export function frameAt(view: View, before: number, ms: number): Frame {
  const { dice, bigHand, happened, card, result } = view;
  const share = (start: number, length: number): number | undefined =>
    ms >= start && ms < start + length ? (ms - start) / length : undefined;
  const flight = dice.some(({ thrown }) => thrown) ? TUMBLE_MS : 0;
  const scored = happened.includes("scored");
  const isRare =
    (bigHand?.isRarest && bigHand.isNew) ||
    happened.includes("bonus") ||
    (scored && result?.headline);
  const tumble = share(0, flight);
  const party = share(flight, isRare ? PARTY_MS : 0);
  const count = share(0, scored && card.total > before ? COUNT_MS : 0);
  return {
    tumble,
    party,
    total: Math.ceil(before + (card.total - before) * (count ?? 1)),
    isMoving: (tumble ?? party ?? count) !== undefined,
  };
}
