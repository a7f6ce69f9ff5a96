import type { Choice, Grade } from "@poker-dice/coach";
import type { Category, GameRecord } from "@poker-dice/core";
import type { Focus, PageRef } from "./command.js";
import type { Game } from "./game.js";
import type { GameRef } from "./keeping/bookmark.js";
import type { Notices } from "./keeping/safe-storage.js";
import type { Options } from "./options.js";

/** All that one window shows. It never changes: a command gives a new one. */
export interface State {
  /** What is on the table. Only a `Play` is a stored game; the others keep it to go back to. */
  readonly activity: Play | Replay | Puzzle;
  /** The open pages, each on top of the one it came from. */
  readonly pages: readonly PageRef[];
  readonly options: Options;
  /** Warnings about what storage holds. They stay until the next scoring. */
  readonly notices: Notices;
  readonly closed?: boolean;
}

/** The player's own game. All but `game` and `friend` lasts only until the next move. */
export interface Play {
  readonly kind: "play";
  readonly game: Game;
  /** Once it has been looked up: the score of a friend's game on this seed, if there is one. */
  readonly friend?: { readonly score?: number };
  /** The game that Undo would bring back. */
  readonly left?: GameRef;
  /** Dealt because storage could not be read. The last game takes its place if it turns up. */
  readonly standIn?: boolean;
  /** A finished game that was asked for by its seed, and so may be wanted again. */
  readonly revisited?: boolean;
  /** The command that waits for a yes. */
  readonly question?: "hint" | "undo";
  readonly hint?: Coaching;
  /** The Tutor's word on the last decision, or that one is owed. */
  readonly verdict?: Coaching | "owed";
  readonly story?: { readonly lines: readonly string[]; readonly hasMistake: boolean };
  /** Between games: what the other stored games tell, as of that day. */
  readonly standing?: {
    readonly day: string;
    readonly isBest: boolean;
    readonly streak: number;
    readonly offersDaily: boolean;
  };
}

/** One decision of a reviewed game, with the card and dice as they stood. */
export interface Replay {
  readonly kind: "replay";
  readonly play: Play;
  /** The pages to go back to. */
  readonly from: readonly PageRef[];
  readonly game: Game;
  readonly step: number;
  readonly steps: number;
  /** The game up to that decision. */
  readonly record: GameRecord;
  readonly coaching: Coaching;
}

/** A position to find the best choice in. */
export interface Task {
  /** A game up to the decision. */
  readonly record: GameRecord;
  /** What getting it wrong cost. */
  readonly cost: number;
  /** It is the player's own mistake, and not a fresh position. */
  readonly own: boolean;
  /** What the player chose in the game. */
  readonly played?: Choice;
}

/** The puzzles in a sitting. */
export const SITTING = 10;

export interface Sitting {
  readonly kind: "sitting";
  readonly focus?: Focus;
  /** The player's own puzzles that are still to come. Fresh ones make up the number. */
  readonly queue: readonly Task[];
  /** Whether each puzzle so far was solved at the first try. */
  readonly results: readonly boolean[];
  readonly over?: boolean;
}

export interface Puzzle {
  readonly kind: "puzzle";
  readonly play: Play;
  readonly task: Task;
  /** The task's record, with the dice that the player now holds. */
  readonly record: GameRecord;
  /** A sitting, or the replay whose decision is being tried. */
  readonly within: Sitting | Replay;
  /** The first try, or the answer, has been counted. */
  readonly counted?: boolean;
  /** The last wrong choice, which the answer is set against. */
  readonly tried?: Choice;
  readonly coaching?: Coaching;
}

/** A choice, as the table marks it. */
export type Mark = { readonly held: readonly boolean[] } | { readonly category: Category };

/** What the coach has to say about the table. */
export interface Coaching {
  readonly title: string;
  readonly text: string;
  readonly grade?: Grade;
  /** The next best options, with the expected points that each gives up. */
  readonly others?: string;
  /** What taking a hint did to the game. */
  readonly note?: string;
  readonly mark?: Mark;
}

/** The player's game, on the table or put by. */
export function playOf({ activity }: State): Play {
  return activity.kind === "play" ? activity : activity.play;
}

export function withPlay(state: State, play: Play): State {
  return {
    ...state,
    activity: state.activity.kind === "play" ? play : { ...state.activity, play },
  };
}

export function amendPlay(state: State, changes: Partial<Play>): State {
  return withPlay(state, { ...playOf(state), ...changes });
}

/** The record that the table shows. */
export function recordOn({ activity }: State): GameRecord {
  return activity.kind === "play" ? activity.game.record : activity.record;
}
