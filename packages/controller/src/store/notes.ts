import { clampTime } from "./time.js";

// An option or a puzzle is stored as JSON with the time of its last change, so that two can be merged.

/** The fields of a JSON object, still to be checked. Any other text has none. */
export function fieldsOf(text: string | undefined): Readonly<Record<string, unknown>> {
  try {
    return { ...(JSON.parse(text ?? "") as object) };
  } catch {
    return {};
  }
}

/** The one that was changed last, whichever is given first. */
export function laterNote(ours: string | undefined, theirs: string, now: number): string {
  const timeOf = (text: string): number => clampTime(Number(fieldsOf(text).at) || 0, now);
  return [ours ?? theirs, theirs].sort().sort((a, b) => timeOf(b) - timeOf(a))[0]!;
}
