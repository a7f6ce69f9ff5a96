import type { Choice, Grade, Rule } from "@poker-dice/coach";
import type { Category, GameRecord } from "@poker-dice/core";
import type { Game, SeededRecord } from "../base/game.js";
import type { Drafts, GameRef } from "../store/bookmark.js";
import type { Notices } from "../store/safe-storage.js";
import type { Command, Contrast, PageRef } from "./command.js";
import type { Event } from "./event.js";
import type { Options } from "./options.js";

/** All that one window shows. It never changes: a command gives a new one. */
export interface State {
  /** What is on the table. Only a `Play` is a stored game; the others keep it to go back to. */
  readonly activity: Play | Replay | Solving;
  /** The open pages, each on top of the one it came from. */
  readonly pages: readonly PageRef[];
  readonly options: Options;
  readonly health: Health;
  /** The half-entered rolls of games that have left the table. */
  readonly drafts?: Drafts;
  /** The command to run when the coach has loaded, unless the player moves on. */
  readonly waiting?: Command;
  /** What to tell of the file last offered, once the front end has kept it. */
  readonly offered?: string;
  /** The date on which the player was last here. Nothing, on a first visit. */
  readonly lastDay?: string;
  readonly closed?: boolean;
}

/** How storage stood after the last command. */
export interface Health {
  /** Why it failed, if it did. */
  readonly failure?: string;
  /** What it has not yet taken: moves, or else only notes. */
  readonly unsaved?: "moves" | "notes";
  /** Warnings about what it holds. They stay until the next scoring. */
  readonly notices: Notices;
}

/** The player's own game. All but `game` lasts only until the next move. */
export interface Play {
  readonly kind: "play";
  readonly game: Game;
  /** The game that Undo would bring back. */
  readonly left?: GameRef;
  /** A move has put that game out of Undo's reach. This lasts until a scoring. */
  readonly hasLeft?: boolean;
  /** Dealt because storage could not be read. The last game takes its place if it turns up. */
  readonly isPlaceholder?: boolean;
  /** Unset when the game alone tells it. Read it through `phaseOf`. */
  readonly phase?: Phase;
  readonly hint?: Coaching;
  /** The last move was a decision, which the Tutor is to judge. */
  readonly tutored?: boolean;
  /** The first decision, counting from 0, that was made before the Tutor's coach had loaded. */
  readonly unchecked?: number;
}

/** What the table is waiting for. model/phase.ts says what each command does meanwhile. */
export type Phase =
  | { readonly kind: "playing" }
  /** A roll of the player's own dice, with its faces so far. */
  | { readonly kind: "entering"; readonly faces: readonly number[] }
  /** A yes to the command that would end the game's rank. */
  | { readonly kind: "asking"; readonly about: "hint" | "undo" }
  | Caught;

/** What the Tutor says of a blunder: at once, and then to a player who thinks again. */
export interface Warning {
  readonly text: string;
  readonly rule?: Coaching["rule"];
  readonly reason: Coaching;
}

/** The game's last move is a blunder, which is not shown until the player goes on with it. */
export interface Caught extends Warning {
  readonly kind: "caught";
  /** The game before the move. */
  readonly record: SeededRecord;
  /** What the move did, and the phase that it led to. */
  readonly events: readonly Event[];
  readonly next?: Phase;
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
export interface Puzzle {
  /** A game up to the decision. */
  readonly record: GameRecord;
  /** What getting it wrong cost. */
  readonly cost: number;
  /** It is the player's own mistake, and not one made from new dice. */
  readonly own: boolean;
  /** What the player chose in the game. */
  readonly played?: Choice;
  /** The move of the drill's rule, where that only seems to apply. */
  readonly seems?: Choice;
  /** It was failed or skipped when it was last set. */
  readonly missed?: boolean;
  /** Where that game is stored. */
  readonly slot?: string;
}

export interface Drill {
  readonly kind: "drill";
  /** The rule that every puzzle is on. Without one, they are on whatever is due. */
  readonly rule?: Pick<Rule, "id" | "title">;
  /** How many puzzles it has. A retry has one. */
  readonly size: number;
  /** The puzzles that are still to come. A gap is for a fresh one. */
  readonly queue: readonly (Puzzle | undefined)[];
  /** The keys of those that it has set, so that no fresh one repeats them. */
  readonly met?: readonly string[];
  /** Whether each puzzle so far was solved at the first try. */
  readonly results: readonly boolean[];
  /** The ids of the rules of those that were not. */
  readonly missed?: readonly string[];
  /** The pages that a retry goes back to. */
  readonly from?: readonly PageRef[];
}

/** A puzzle on the table. */
export interface Solving {
  readonly kind: "puzzle";
  readonly play: Play;
  readonly puzzle: Puzzle;
  /** The puzzle's record, with the dice that the player now holds. */
  readonly record: GameRecord;
  /** A drill, or the replay whose decision is being tried. */
  readonly within: Drill | Replay;
  /** The first try, or the answer, has been counted. */
  readonly counted?: boolean;
  /** The last wrong choice, which the answer is set against. */
  readonly tried?: Choice;
  /** It stays while the player looks for the move. */
  readonly clue?: Coaching;
  readonly coaching?: Coaching;
}

/** A choice, as the coach points at it on the table. */
export type Advice = { readonly held: readonly boolean[] } | { readonly category: Category };

/** What the coach has to say about the table. */
export interface Coaching {
  readonly title: string;
  readonly text: string;
  readonly grade?: Grade;
  /** A remark before the reason. */
  readonly aside?: string;
  /** The choices whose exact figures bear the reason out. */
  readonly figures?: Contrast;
  /** The Playbook's rule whose title is in these words. */
  readonly rule?: Pick<Rule, "id" | "title">;
  /** What taking a hint did to the game. */
  readonly consequence?: string;
  readonly advice?: Advice;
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

/** The player's game as they may see it: without a move that the Tutor holds back. */
export function seenGame({ game, phase }: Play): Game {
  return phase?.kind === "caught" ? { ...game, record: phase.record } : game;
}

/** The record that the table shows. */
export function recordOn({ activity }: State): GameRecord {
  return activity.kind === "play" ? seenGame(activity).record : activity.record;
}
