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

/** "+12.3", "−4.0". */
export function signed(points: number): string {
  const digits = Math.abs(points).toFixed(1);
  return `${points < 0 && Number(digits) > 0 ? "−" : "+"}${digits}`;
}

export function luckLine(review: Review): string {
  const { luck, lost } = roundedTerms(review, 1);
  return `Luck ${signed(luck)}, and ${lost.toFixed(1)} lost by choices.`;
}
