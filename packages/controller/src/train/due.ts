import { positionOf, type Position } from "@poker-dice/coach";
import {
  makeRecord,
  parseRecord,
  PokerDice,
  replayRecord,
  ruleset,
  type GameRecord,
} from "@poker-dice/core";
import { upTo } from "../base/game.js";
import { focusesOf, RECENT, reviewAll } from "../coaching/strength.js";
import type { Focus } from "../model/command.js";
import type { Coached, Context } from "../model/context.js";
import type { Effect } from "../model/result.js";
import type { Puzzle } from "../model/state.js";
import { ownFinished } from "../store/listing.js";
import { fingerprint } from "../store/names.js";
import { fieldsOf } from "../store/notes.js";

// Which puzzles are due. Each that has been tried has a note: when it returns, and its position.

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long a puzzle stays away, by the times in a row that it has been solved. */
const INTERVALS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY, 180 * DAY];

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

export function positionIn(record: GameRecord): Position {
  return positionOf(replayRecord(record));
}

/** The player's errors and blunders that are due, and any puzzle that has come round, costliest first. */
export async function duePuzzles(
  { coach, host, library, notes: store }: Coached,
  focus: Focus | undefined,
  most: number,
): Promise<Puzzle[]> {
  const notes = await store.readAll("puzzles/");
  const isDue = (key: string): boolean =>
    !(Number(fieldsOf(notes.get(key)).due) > host.now().getTime());
  const puzzles = new Map<string, Puzzle>();

  for (const { entry, record, review } of reviewAll(
    coach,
    ownFinished(await library.list()).slice(-RECENT),
  )) {
    for (const decision of review.decisions) {
      if (decision.grade !== "error" && decision.grade !== "blunder") continue;
      const key = puzzleKey(decision.position);
      if (
        (focus && !focusesOf(decision).includes(focus)) ||
        !isDue(key) ||
        decision.lost < (puzzles.get(key)?.cost ?? 0)
      )
        continue;
      puzzles.set(key, {
        record: upTo(record, decision),
        cost: decision.lost,
        own: true,
        played: decision.played,
        slot: entry.slot,
      });
    }
  }
  // The rest came from older games, or were fresh.
  const others = focus
    ? []
    : [...notes]
        .filter(([key]) => !puzzles.has(key) && isDue(key))
        .map(([, text]) => fieldsOf(text));
  const costOf = ({ cost }: { cost?: unknown }): number => Number(cost) || 0;
  const returned = others
    .sort((a, b) => costOf(b) - costOf(a))
    .flatMap((note, index) => (index < most * 2 ? puzzleIn(note) : []));
  return [...puzzles.values(), ...returned].sort((a, b) => b.cost - a.cost).slice(0, most);
}

/** Has a puzzle return: soon if it was failed, and later each time that it is solved. */
export async function schedule(
  { host, notes }: Context,
  { record, cost, own }: Puzzle,
  solved: boolean,
): Promise<Effect[]> {
  const key = puzzleKey(positionIn(record));
  const last = fieldsOf(await notes.read(key));
  // There are always more fresh positions, so one that gave no trouble need not come back.
  if (solved && !own && last.at === undefined) return [];
  const streak = solved ? (Number(last.streak) || 0) + 1 : 0;
  const at = host.now().getTime();
  const due = at + (INTERVALS[streak] ?? INTERVALS.at(-1)!);
  const text = JSON.stringify({ at, due, streak, cost, own, game: makeRecord(record) });
  return [{ type: "note", key, text }];
}

function puzzleIn({ game, cost, own }: Readonly<Record<string, unknown>>): Puzzle[] {
  const result = parseRecord(String(game));
  const round = result.ok ? result.record.rounds.at(-1) : undefined;
  return result.ok && round && !round.category
    ? [{ record: result.record, cost: Number(cost) || 0, own: own === true }]
    : [];
}
