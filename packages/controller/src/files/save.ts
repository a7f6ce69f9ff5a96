import { makeRecord } from "@poker-dice/core";
import type { Game } from "../base/game.js";
import { silent, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import { slugOf } from "../store/keys.js";

export function saveAs(state: State, { record }: Game): Result {
  const name = `poker-dice-${slugOf(record.seed)}.dice`;
  const file = { title: "Save As", name, text: makeRecord(record) };
  return silent(state, { type: "offer-file", file });
}
