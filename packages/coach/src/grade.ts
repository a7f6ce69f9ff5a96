/** How good a decision was. */
export type Grade = "best" | "slip" | "error" | "blunder";

/** The grade of a decision that gave up this many expected points. A near-tie counts as best. */
export function gradeOf(lost: number): Grade {
  if (lost < 0.05) return "best";
  if (lost < 1) return "slip";
  return lost < 5 ? "error" : "blunder";
}
