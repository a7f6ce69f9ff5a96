import { makeRecord, parseRecord, replayRecord, type GameRecord } from "@poker-dice/core";
import { isRanked, type SeededRecord } from "../game.js";
import { fingerprint } from "./names.js";

// A stored game is a `.dice` record with one more header. It lets History skip replaying every game,
// and its fingerprint says whether it can still be believed.

export interface Summary {
  /** Milliseconds since 1970. */
  readonly saved: number;
  readonly rounds: number;
  readonly rolls: number;
  readonly score: number;
  readonly bonus: boolean;
  readonly ranked: boolean;
}

export type Stored =
  | { readonly ok: true; readonly record: SeededRecord }
  | { readonly ok: false; readonly newer: boolean; readonly cause: string };

const SUMMARY_LINE = /^summary: (\{.*\}) (\w+)\r?\n/m;

export function makeStored(record: GameRecord, saved: number): string {
  const text = makeRecord(record);
  const json = JSON.stringify(summarise(record, saved));
  return text.replace("\n", `\nsummary: ${json} ${fingerprint(json + text)}\n`);
}

export function parseStored(text: string): Stored {
  const result = parseRecord(text);
  if (!result.ok)
    return { ok: false, newer: result.reason === "newer-version", cause: result.message };
  const { record } = result;
  // A file can be cut short and still be a legal game.
  const rolls = Number(/^summary: .*"rolls":(\d+)/m.exec(text)?.[1] ?? 1);
  if (countRolls(record) < rolls) return { ok: false, newer: false, cause: "it is cut short" };
  return { ok: true, record: { ...record, seed: record.seed ?? standInSeed(record) } };
}

/** The summary in a stored game, unless the text has changed since it was written. */
export function trustedSummary(text: string): Summary | undefined {
  const [line, json, check] = SUMMARY_LINE.exec(text) ?? [];
  return line && fingerprint(json + text.replace(line, "")) === check
    ? (JSON.parse(json!) as Summary)
    : undefined;
}

export function summarise(record: GameRecord, saved: number): Summary {
  const game = replayRecord(record);
  return {
    saved,
    rounds: game.getNumRounds(),
    rolls: countRolls(record),
    score: game.getScore(),
    bonus: game.getBonusScore() > 0,
    ranked: isRanked(record),
  };
}

/** A seed for a game played without one. The same moves get the same seed, so are stored once. */
export function standInSeed({ rounds }: GameRecord): string {
  return `typed-${fingerprint(makeRecord({ rounds })).slice(0, 10)}`;
}

function countRolls({ rounds }: GameRecord): number {
  return rounds.reduce((sum, { rolls }) => sum + rolls.length, 0);
}
