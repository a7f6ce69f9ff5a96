import type { Position } from "@poker-dice/coach";
import { seemingMove } from "@poker-dice/coach/teaching";
import { makeRecord, parseRecord, PokerDice, ruleset } from "@poker-dice/core";
import { fingerprint } from "../base/fingerprint.js";
import { upTo } from "../base/game.js";
import { positionIn, ruleFor } from "../coaching/choices.js";
import { asJudged } from "../coaching/final-hands.js";
import { RECENT, reviewAll } from "../coaching/strength.js";
import type { Coached, Context } from "../model/context.js";
import type { Effect } from "../model/result.js";
import type { Puzzle } from "../model/state.js";
import { ownFinished } from "../store/listing.js";
import { fieldsOf } from "../store/notes.js";
import { clampTime } from "../store/time.js";

// Which puzzles are due. Each that has been tried has a note: when it returns, and its position.

/** The days that a puzzle stays away, by the times in a row that it has been solved. */
const INTERVALS = [0, 1, 3, 7, 21, 60, 180];

/** The same for the same decision, whatever the order of the dice or the game that it came up in. */
export function puzzleKey({ dice, rollsLeft, used, singles }: Position): string {
  const position = [
    dice.toSorted(),
    rollsLeft,
    used,
    Math.min(singles, PokerDice.BONUS_THRESHOLD),
    ruleset(),
  ];
  return `puzzles/${fingerprint(JSON.stringify(position))}`;
}

type Note = ReturnType<typeof fieldsOf>;

/** When the day starts that is so many days from now, by the player's clock. */
function startOfDay(now: Date, days: number): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + days).getTime();
}

/** A puzzle is due for the whole of its day. One last tried under a clock that was ahead is due now. */
function isDue({ at, due }: Note, now: Date): boolean {
  return clampTime(Number(at), now.getTime()) < 0 || !(Number(due) >= startOfDay(now, 1));
}

/**
 * The player's errors and blunders that are due, and any puzzle that has come round, costliest first.
 * Those that were missed go before them all: the latest, if they are too many.
 */
export async function duePuzzles(
  context: Coached,
  rule: string | undefined,
  most: number,
): Promise<Puzzle[]> {
  const { coach, host, notes: store } = context;
  const texts = await store.readAll("puzzles/");
  const notes = new Map([...texts].map(([key, text]) => [key, fieldsOf(text)]));
  const now = host.now();
  const puzzles = await ownErrors(context, rule, (key) => isDue(notes.get(key) ?? {}, now));

  // The rest came from older games, or were fresh. Each takes work to read, so only enough are.
  const fromNote = (note: Note): Puzzle | undefined => {
    const puzzle = puzzleIn(note);
    if (!puzzle || !rule) return puzzle;
    const position = positionIn(puzzle.record);
    if (ruleFor(position, coach.rank(position)[0]!)?.id === rule) return puzzle;
    return note.missedIn === rule ? { ...puzzle, seems: seemingMove(rule, position) } : undefined;
  };
  const firstOf = (keys: Iterable<string>, order: (key: string) => number): Puzzle[] => {
    const found: Puzzle[] = [];
    for (const key of [...keys].sort((a, b) => order(b) - order(a))) {
      if (found.length === most) break;
      const puzzle = puzzles.get(key) ?? fromNote(notes.get(key)!);
      if (puzzle) found.push(puzzle);
    }
    return found;
  };
  const due = [...notes.keys()].filter((key) => isDue(notes.get(key)!, now));
  const isMissed = (key: string): boolean => notes.get(key)?.streak === 0;
  const missed = firstOf(due.filter(isMissed), (key) => Number(notes.get(key)!.at) || 0)
    .map((puzzle) => ({ ...puzzle, missed: true }))
    .sort((a, b) => b.cost - a.cost);
  const rest = firstOf(
    new Set([...puzzles.keys(), ...due].filter((key) => !isMissed(key))),
    (key) => puzzles.get(key)?.cost ?? (Number(notes.get(key)!.cost) || 0),
  );
  return [...missed, ...rest].slice(0, most);
}

/** The errors and blunders of recent games, by key, each from the game in which it cost most. */
async function ownErrors(
  { coach, library }: Coached,
  rule: string | undefined,
  isWanted: (key: string) => boolean,
): Promise<Map<string, Puzzle>> {
  const puzzles = new Map<string, Puzzle>();
  const games = reviewAll(coach, ownFinished(await library.list()).slice(-RECENT));
  for (const { entry, record, review } of games) {
    for (const decision of review.decisions) {
      const { grade, position, best, played, lost } = decision;
      if (grade !== "error" && grade !== "blunder") continue;
      if (rule && ruleFor(position, best)?.id !== rule) continue;
      const key = puzzleKey(position);
      if (!isWanted(key) || lost < (puzzles.get(key)?.cost ?? 0)) continue;
      const stood = upTo(asJudged(record), decision);
      puzzles.set(key, { record: stood, cost: lost, own: true, played, slot: entry.slot });
    }
  }
  return puzzles;
}

/**
 * Has a puzzle return: at the next drill if it was missed, and later each time that it is solved.
 * @param rule The drill's, which brings a miss back even if it only seemed to apply.
 */
export async function schedule(
  { host, notes }: Context,
  { record, cost, own }: Puzzle,
  solved: boolean,
  rule: string | undefined,
): Promise<Effect[]> {
  const key = puzzleKey(positionIn(record));
  const last = fieldsOf(await notes.read(key));
  // There are always more fresh positions, so one that gave no trouble need not come back.
  if (solved && !own && last.at === undefined) return [];
  const now = host.now();
  // Solving it again before its day shows nothing.
  if (solved && !isDue(last, now)) return [];
  const streak = solved ? (Number(last.streak) || 0) + 1 : 0;
  const [at, due] = [now.getTime(), startOfDay(now, INTERVALS[streak] ?? INTERVALS.at(-1)!)];
  const missedIn = solved ? undefined : (rule ?? last.missedIn);
  const text = JSON.stringify({ at, due, streak, cost, own, missedIn, game: makeRecord(record) });
  return [{ type: "note", key, text }];
}

function puzzleIn({ game, cost, own }: Note): Puzzle | undefined {
  const result = parseRecord(String(game));
  const round = result.ok ? result.record.rounds.at(-1) : undefined;
  return result.ok && round && !round.category
    ? { record: result.record, cost: Number(cost) || 0, own: own === true }
    : undefined;
}
