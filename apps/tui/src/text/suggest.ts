import leven from "leven";

/** " Did you mean --seed?", or nothing if no choice is close to what was typed. */
export function didYouMean(typed: string, choices: readonly string[]): string {
  const word = typed.toLowerCase();
  const sorted = (text: string): string => [...text].sort().join("");
  // Swapped letters are one slip, and so is stopping short.
  const slips = (choice: string): number =>
    sorted(word) === sorted(choice) || (word.length > 3 && choice.startsWith(word))
      ? 1
      : leven(word, choice);
  const best = choices.toSorted((a, b) => slips(a) - slips(b))[0];
  return best && slips(best) <= Math.ceil(best.length / 4) ? ` Did you mean ${best}?` : "";
}
