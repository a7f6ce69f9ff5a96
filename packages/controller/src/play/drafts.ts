import { makeRecord, replayRecord } from "@poker-dice/core";
import { fingerprint } from "../base/fingerprint.js";
import type { Game } from "../base/game.js";
import { playOf, type Phase, type State } from "../model/state.js";
import type { Drafts } from "../store/bookmark.js";
import { looseDice, whyNotFaces } from "./own-dice.js";

// A half-entered roll is no move yet, so it waits in the bookmark until its game is on the table again.

/** Those of other games, and the one on the table as it now stands. */
export function draftsOf(state: State): Drafts {
  const { game, phase } = playOf(state);
  const faces = phase?.kind === "entering" ? phase.faces : [];
  const draft = faces.length > 0 ? { faces, after: digestOf(game) } : undefined;
  return { ...state.drafts, [game.slot]: draft };
}

/** The game's entry, unless the game has moved on since, or the draft is damaged. */
export function draftedEntry(game: Game, drafts: Drafts = {}): Phase | undefined {
  const draft = drafts[game.slot];
  if (!draft || draft.after !== digestOf(game) || !Array.isArray(draft.faces)) return undefined;
  const faces = draft.faces.slice(0, looseDice(replayRecord(game.record)).length - 1);
  return whyNotFaces(faces, faces.length) ? undefined : { kind: "entering", faces };
}

function digestOf({ record: { rounds } }: Game): string {
  return fingerprint(makeRecord({ rounds }));
}
