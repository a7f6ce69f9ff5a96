import type { Review } from "@poker-dice/coach";

/** The review's three terms, rounded so that they still add up exactly. */
export function roundedTerms(
  { par, luck, lost }: Review,
  digits: number,
): Record<"total" | "par" | "luck" | "lost", number> {
  const round = (value: number): number => Number(value.toFixed(digits)) + 0;
  const total = round(par + luck - lost);
  return {
    total,
    par: round(par),
    luck: round(total - round(par) + round(lost)),
    lost: round(lost),
  };
}
