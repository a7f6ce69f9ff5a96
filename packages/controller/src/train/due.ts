import type { Position } from "@poker-dice/coach";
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
import { believed } from "../store/time.js";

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
  return believed(Number(at), now.getTime()) < 0 || !(Number(due) >= startOfDay(now, 1));
}

/** The player's errors and blunders that are due, and any puzzle that has come round, costliest first. */
export async function duePuzzles(
  { coach, host, library, notes: store }: Coached,
  rule: string | undefined,
  most: number,
): Promise<Puzzle[]> {
  const notes = await store.readAll("puzzles/");
  const now = host.now();
  const puzzles = new Map<string, Puzzle>();

  for (const { entry, record, review } of reviewAll(
    coach,
    ownFinished(await library.list()).slice(-RECENT),
  )) {
    for (const decision of review.decisions) {
      if (decision.grade !== "error" && decision.grade !== "blunder") continue;
      const key = puzzleKey(decision.position);
      if (
        (rule && ruleFor(decision.position, decision.best)?.id !== rule) ||
        !isDue(fieldsOf(notes.get(key)), now) ||
        decision.lost < (puzzles.get(key)?.cost ?? 0)
      )
        continue;
      puzzles.set(key, {
        record: upTo(asJudged(record), decision),
        cost: decision.lost,
        own: true,
        played: decision.played,
        slot: entry.slot,
      });
    }
  }
  // The rest came from older games, or were fresh.
  const others = [...notes]
    .flatMap(([key, text]) => (puzzles.has(key) ? [] : [fieldsOf(text)]))
    .filter((note) => isDue(note, now))
    .sort((a, b) => (Number(b.cost) || 0) - (Number(a.cost) || 0));
  const returned: Puzzle[] = [];
  for (const note of others) {
    if (returned.length === most) break;
    const puzzle = puzzleIn(note);
    if (!puzzle) continue;
    const position = positionIn(puzzle.record);
    if (!rule || ruleFor(position, coach.rank(position)[0]!)?.id === rule) returned.push(puzzle);
  }
  return [...puzzles.values(), ...returned].sort((a, b) => b.cost - a.cost).slice(0, most);
}

/** Has a puzzle return: at the next sitting if it was failed, and later each time that it is solved. */
export async function schedule(
  { host, notes }: Context,
  { record, cost, own }: Puzzle,
  solved: boolean,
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
  const text = JSON.stringify({ at, due, streak, cost, own, game: makeRecord(record) });
  return [{ type: "note", key, text }];
}

function puzzleIn({ game, cost, own }: Note): Puzzle | undefined {
  const result = parseRecord(String(game));
  const round = result.ok ? result.record.rounds.at(-1) : undefined;
  return result.ok && round && !round.category
    ? { record: result.record, cost: Number(cost) || 0, own: own === true }
    : undefined;
}
