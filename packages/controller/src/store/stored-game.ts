import { makeRecord, parseRecord, replayRecord, ruleset, type GameRecord } from "@poker-dice/core";
import { fingerprint } from "../base/fingerprint.js";
import { isFairFinish, type SeededRecord, type StoredCopy } from "../base/game.js";
import { countRolls } from "../base/moves.js";
import { typedSeed } from "../base/seeds.js";

// A stored game is a `.dice` record with one more header. It lets History skip replaying every game,
// and its fingerprint says whether it can still be trusted.

export interface Summary {
  /** When it was last played, in milliseconds since 1970. */
  readonly saved: number;
  readonly rounds: number;
  readonly rolls: number;
  readonly score: number;
  readonly bonus: boolean;
  readonly ranked: boolean;
  readonly guest?: GameRecord["guest"];
  /** The rules that gave this score, unless they were the assignment's. */
  readonly rules?: string;
}

export type Stored =
  | ({ readonly ok: true } & StoredCopy)
  | {
      readonly ok: false;
      readonly reason: "invalid" | "newer-version" | "other-rules";
      readonly cause: string;
    };

const SUMMARY_LINE = /^summary: (\{.*\}) (\w+)\r?\n/m;

export function makeStored(record: GameRecord, saved: number): string {
  const text = makeRecord(record);
  const json = JSON.stringify(summarise(record, saved));
  return text.replace("\n", `\nsummary: ${json} ${fingerprint(json + text)}\n`);
}

export function parseStored(text: string): Stored {
  const result = parseRecord(text);
  if (!result.ok) return { ok: false, reason: result.reason, cause: result.message };
  const record = { ...result.record, seed: result.record.seed ?? typedSeed(result.record) };
  // These two are trusted even in a text that has changed: one cut short can still be a legal game.
  const [, saved, rolls = 1] = /^summary: \{"saved":(\d+).*"rolls":(\d+)/m.exec(text) ?? [];
  if (countRolls(record) < Number(rolls))
    return { ok: false, reason: "invalid", cause: "it is cut short" };
  const time = Number(saved) || Date.parse(record.date ?? "") || 0;
  return { ok: true, text, record, saved: time };
}

/** The record of a game that has been listed. */
export function recordOf(entry: {
  readonly text: string;
  readonly outranked?: boolean;
}): SeededRecord {
  const { record } = copyOf(entry);
  return entry.outranked ? { ...record, outranked: true } : record;
}

export function copyOf({ text }: { readonly text: string }): StoredCopy {
  const stored = parseStored(text);
  // Only a later release's game can have a sound summary and be unreadable here.
  return stored.ok ? stored : { text, record: { seed: "unknown", rounds: [] }, saved: 0 };
}

/** A header as this program writes it, read without replaying the game. */
export function headerOf(
  { text }: { readonly text: string },
  name: "seed" | "date" | "game-id" | "repeated" | "finished",
): string | undefined {
  const start = text.indexOf(`\n${name}: `);
  return start < 0 ? undefined : /.*/.exec(text.slice(start + name.length + 3))?.[0];
}

/** A test of whether a stored game is on this seed, which need not replay it. */
export function isOn(seed: string): (entry: { readonly text: string }) => boolean {
  const written = headerOf({ text: makeRecord({ seed, rounds: [] }) }, "seed");
  return (entry) => headerOf(entry, "seed") === written;
}

/** The summary in a stored game, unless the text or the rules have changed since it was written. */
export function trustedSummary(text: string): Summary | undefined {
  const [line, json, check] = SUMMARY_LINE.exec(text) ?? [];
  if (!line || fingerprint(json + text.replace(line, "")) !== check) return undefined;
  try {
    const summary = JSON.parse(json!) as Summary;
    return summary.rules === ruleset() ? summary : undefined;
  } catch {
    return undefined;
  }
}

/** It tells of this game alone, whatever others there are on its seed. */
export function summarise(record: GameRecord, saved: number): Summary {
  const game = replayRecord(record);
  return {
    saved,
    rounds: game.getNumRounds(),
    rolls: countRolls(record),
    score: game.getScore(),
    bonus: game.getBonusScore() > 0,
    ranked: isFairFinish(record),
    guest: record.guest,
    rules: ruleset(),
  };
}
