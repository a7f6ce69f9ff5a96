import type { Choice, Position } from "@poker-dice/coach";
import type { Category } from "@poker-dice/core";
import type { IncomingFile } from "../store/storage.js";
import type { OptionId } from "./options.js";
import type { Linked } from "./start.js";

/** How many games each of History's long lists has been paged past, and how many weeks its calendar. */
export interface HistoryPlace {
  readonly recent?: number;
  readonly unfinished?: number;
  readonly weeks?: number;
}

/** Two choices in one position, set against each other. */
export interface Contrast {
  readonly position: Position;
  readonly better: Choice;
  readonly worse: Choice;
}

/** How a drill went. Rules go by their ids, and a miss that no rule covers has an empty one. */
export interface Recap {
  readonly size: number;
  readonly missed: readonly string[];
  readonly rule?: string;
}

/** A page, as a value that a browser can keep in its history. */
export type PageRef =
  | { readonly kind: "rules" | "keys" | "seed" | "unsaved" }
  /** It opens at the rule with that id. */
  | { readonly kind: "playbook"; readonly rule?: string }
  | ({ readonly kind: "recap" } & Recap)
  | ({ readonly kind: "history" } & HistoryPlace)
  | { readonly kind: "figures"; readonly of: readonly Contrast[] }
  | { readonly kind: "day"; readonly date: string }
  /** Asks for the name of the friend whose game is in that slot, or else for the player's. */
  | { readonly kind: "name"; readonly friend?: string }
  /** The rest are about the game in that slot, or else the one on the table. */
  | { readonly kind: "scorecard" | "delete"; readonly game?: string }
  /** It opens at the list of rounds, or at one of them. */
  | { readonly kind: "review"; readonly game?: string; readonly at?: "rounds" | number }
  | { readonly kind: "share"; readonly game: string; readonly offersName?: boolean }
  /** Asks whether it is to take the place of an earlier game from a file of the same name. */
  | { readonly kind: "replace"; readonly game: string; readonly earlier: string }
  /** It is set against a friend's game, or else perfect play. */
  | { readonly kind: "duel"; readonly game: string; readonly friend?: string };

/** What is done with the dice, in a game or a puzzle. Positions are as shown, and count from 0. */
export type Move =
  /** With the player's own dice, `faces` are those of the dice not held. Without them it asks. */
  | { readonly type: "roll"; readonly faces?: readonly number[] }
  | { readonly type: "toggle"; readonly position: number }
  | { readonly type: "hold"; readonly positions: readonly number[] }
  | { readonly type: "score"; readonly category: Category };

/** The moves that end a decision. */
export type Deciding = Extract<Move, { type: "roll" | "score" }>;

/** What needs the coach, and so may have to wait for it. */
export type CoachCommand =
  /** `sure` skips any question that would be asked first. */
  | { readonly type: "hint"; readonly sure?: boolean }
  /** Shows a game's decision on the table. They count from 0. */
  | { readonly type: "replay"; readonly game: string; readonly step: number }
  /** On one rule of the Playbook, or else on whatever is due. */
  | { readonly type: "train"; readonly rule?: string }
  /** `retry` makes a puzzle of the decision on show, or else of the costliest in the current game. */
  | { readonly type: "retry" | "again" | "clue" | "answer" | "next" | "previous" };

/** The commands that take the text of a page's field. */
export type Answer =
  { readonly type: "play-seed" } | { readonly type: "name"; readonly friend?: string };

/** To the clipboard, or to the system's share sheet. */
export type ShareWay = "copy" | "send";

/** All that a front end can ask for. */
export type Command =
  | Move
  | CoachCommand
  | {
      readonly type:
        "apply-hint" | "new" | "own-dice" | "daily" | "same-dice" | "share" | "back-up";
    }
  /** The answers to the Tutor, and the no to a question about rank. */
  | { readonly type: "think-again" | "go-on" | "decline" }
  | { readonly type: "undo" | "quit"; readonly sure?: boolean }
  /** Enters one die of a roll of the player's own dice. */
  | { readonly type: "face"; readonly face: number }
  /** `erase` takes back the last face entered, and `cancel` gives the entry up. */
  | { readonly type: "erase" | "cancel" }
  | (Answer & { readonly text: string })
  | { readonly type: "share-text"; readonly way: ShareWay; readonly text: string }
  | { readonly type: "remove-friend"; readonly friend: string }
  | { readonly type: "follow-link"; readonly start: Linked }
  | { readonly type: "ask-file"; readonly to: "load" | "restore" }
  | { readonly type: "load" | "restore"; readonly file: IncomingFile }
  | { readonly type: "save"; readonly game?: string }
  | { readonly type: "saved" | "downloaded"; readonly name: string }
  | { readonly type: "resume" | "delete"; readonly game: string }
  | { readonly type: "option"; readonly id: OptionId }
  /** Puts a front end's own message on the status line. */
  | { readonly type: "tell"; readonly text: string; readonly refused?: boolean }
  /** Opens these pages, the last on top, in place of any that are open. */
  | { readonly type: "show"; readonly pages: readonly PageRef[] }
  /** Opens a page on top of the others. */
  | { readonly type: "open"; readonly page: PageRef }
  /** `back` closes one page, or with none open leaves a replay or a puzzle. `close` closes all. */
  | { readonly type: "back" | "close" };

export interface Action {
  readonly label: string;
  readonly command: Command;
}

export interface Button extends Action {
  /** Also plain mode's word for it. */
  readonly id: string;
  /** As a menu shows it: "U", "Ctrl+N". */
  readonly key?: string;
  /** One that is greyed out still sends its command, which says why it cannot work. */
  readonly enabled: boolean;
  /** Small print: "2 left". */
  readonly detail?: string;
}
