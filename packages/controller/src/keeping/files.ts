import { makeRecord, MAX_RECORD_BYTES, parseRecord } from "@poker-dice/core";
import { continues, isFinished } from "../game.js";
import type { IncomingFile } from "../host.js";
import { switchTo } from "../play/deal.js";
import { freshSeed } from "../play/seeds.js";
import type { State } from "../state.js";
import { refuse, silent, type Context, type Result } from "../step.js";
import { cannotOpen, GONE } from "../words.js";
import { slugOf } from "./names.js";
import { standInSeed } from "./stored-game.js";

// File > Open and Save As.

export function askForFile(state: State, { host }: Context): Result {
  host.askToOpen({ type: "load", title: "Open", maxBytes: MAX_RECORD_BYTES });
  return silent({ ...state, pages: [] });
}

export async function load(
  state: State,
  { host, library }: Context,
  { name, bytes }: IncomingFile,
): Promise<Result> {
  const result = parseRecord(bytes);
  if (!result.ok) return refuse(state, cannotOpen(name, result.message));
  const file = result.record;
  const seed = file.seed ?? (isFinished(file) ? standInSeed(file) : freshSeed(host));

  // A game that is stored already, or went elsewhere and came back further on, stays one game.
  const { played, next } = await library.attempts(seed);
  const game = played.findLast(({ record }) => continues(file, record)) ?? next;
  const { date, hinted, repeated } = game.record;
  const record = {
    seed,
    date: file.date ?? date,
    hinted: hinted || file.hinted,
    repeated: repeated || file.repeated,
    rounds: file.rounds,
  };
  return switchTo(state, { ...game, record }, `Opened ${name}.`);
}

export async function saveAs(
  state: State,
  { host, library }: Context,
  slot?: string,
): Promise<Result> {
  const game = slot === undefined ? state.activity.game : await library.load(slot);
  if (!game) return refuse(state, GONE);
  const name = `poker-dice-${slugOf(game.record.seed)}.dice`;
  host.askToSave({ title: "Save As", name, text: makeRecord(game.record) });
  return silent(slot === undefined ? { ...state, pages: [] } : state);
}
