import type { Grade } from "@poker-dice/coach";
import type { Card } from "./card.js";
import type { Action, Button, PageRef } from "./command.js";
import type { Options } from "./options.js";
import type { Page } from "./page.js";
import type { Event } from "./result.js";
import type { Coaching, State } from "./state.js";

/** By face: where its pips lie on a three-by-three grid, counted row by row. */
export const PIPS: readonly (readonly number[])[] = [
  [],
  [4],
  [0, 8],
  [0, 4, 8],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

export interface DieView {
  /** 0 is blank. */
  readonly face: number;
  readonly held: boolean;
  /** The last command threw it. */
  readonly thrown: boolean;
  /** It is one of those that make the big hand. */
  readonly named: boolean;
  /** What the coach says to do with it. */
  readonly advice?: "hold" | "release";
}

export interface MenuItem extends Button {
  /** A rule goes above it. */
  readonly separated?: boolean;
  /** Set for an option. */
  readonly checked?: boolean;
}

/** How a finished game went. What needs the coach or the other games comes late, or never. */
export interface GameResult {
  readonly score: number;
  /** For one who listens: "You scored 243." */
  readonly summary: string;
  readonly isBest: boolean;
  /** "A new best!", when one is earned. */
  readonly headline?: string;
  /** "Your best is 242.", to show in its place. */
  readonly best?: string;
  /** Each opens the page behind it. The one with `grades` is drawn as their marks. */
  readonly lines: readonly (Button & { readonly grades?: readonly Grade[] })[];
  /** Its label says what it takes back. */
  readonly undo?: Button;
  /** Three at most. */
  readonly actions: readonly Button[];
  /** Which of them stands out. */
  readonly primary: number;
}

/** Everything that a front end draws: plain data, published after every command. */
export interface View {
  readonly activity: State["activity"]["kind"];
  /** Over a replay or a puzzle: what this is, and how to get back. */
  readonly strip?: { readonly title: string; readonly back: Button };
  /** Changes when another game is put on the table. */
  readonly gameId: string;
  /** As it must go into a link. */
  readonly seed: string;
  /** What the game is called: "Seed" and "walnut". A seed that nobody chose has no label. */
  readonly name: { readonly kind: string; readonly label: string; readonly unchosen?: boolean };
  /** The game has yet to be rolled. */
  readonly isOpening?: boolean;
  /** A link that deals the same dice, and what to say once it is copied. */
  readonly link?: { readonly url: string; readonly copied: string };
  /** Why the game does not rank: "Practice: hint used". */
  readonly practice?: string;
  /** How the player stands against a friend: "Ann had 80: you lead by 15". */
  readonly race?: string;
  /** The rounds that have been scored, each with its last hand. */
  readonly rounds: readonly {
    readonly dice: readonly number[];
    readonly label: string;
    readonly points: number;
  }[];
  /** "Round 4 of 13", or "Game over". */
  readonly round: string;
  /** Differs for every roll of every game, so that a front end can tell when the hand is a new one. */
  readonly rollId: string;
  /** The dice in words, when there is a hand to play. */
  readonly hand?: string;
  readonly dice: readonly DieView[];
  /** A hand that is called by name. `isNew` until the next command after the roll that made it. */
  readonly bigHand?: {
    /** "Full House!" */
    readonly name: string;
    /** Five of a Kind. */
    readonly isRarest: boolean;
    readonly isNew: boolean;
    /** No roll could better it, so none is invited. */
    readonly isEnough: boolean;
  };
  /** The dice on the table are the player's own. */
  readonly ownDice: boolean;
  /**
   * Set while a roll of the player's own dice is being entered, when a digit is a face and holds
   * nothing. `position` is that of the die that the next face is for.
   */
  readonly entry?: { readonly position: number; readonly faces: readonly Action[] };
  readonly canHold: boolean;
  /** Whether choosing a category is the thing to do, so that the card should have the cursor. */
  readonly canScore: boolean;
  /** The row under the dice. Each keeps its place. */
  readonly buttons: readonly [Button, Button, Button];
  /** Which of them Space presses. */
  readonly primary: 0 | 1 | 2;
  readonly card: Card;
  readonly coaching?: Omit<Coaching, "advice" | "figures" | "rule">;
  /** A quiet button after the message: a puzzle's clue, or the figures behind a reason. */
  readonly more?: Button;
  /** Asked in place, before a game's rank is ended. No move is made until it is answered. */
  readonly question?: { readonly text: string; readonly yes: Button; readonly no: Button };
  /** Opens the Playbook at the rule that the question or the coach names. Its label is that title. */
  readonly rule?: Button;
  readonly result?: GameResult;
  /** What just happened and what to do next, or why a move was refused. */
  readonly status: string;
  /** What just happened, alone, to show on a page that covers the status line. */
  readonly news?: string;
  readonly refused: boolean;
  /** The status, with what has changed on the table, for a player who cannot see it. */
  readonly announcement: string;
  /** To say after the announcement: a hand's name, the pace after a Single, or a headline. */
  readonly cheer?: string;
  /** Set when this view only adds to the last: what to say in place of the announcement. */
  readonly late?: string;
  readonly happened: readonly Event["type"][];
  /** A warning about storage. */
  readonly notice?: string;
  /** Whether play would be lost by closing this window. */
  readonly unsaved: boolean;
  readonly menus: readonly { readonly label: string; readonly items: readonly MenuItem[] }[];
  readonly options: Options;
  readonly pages: readonly PageRef[];
  /** The top one. */
  readonly page?: Page;
  /** The player has quit. Any command reopens the game. */
  readonly closed: boolean;
}

export function menuItem({ menus }: View, id: string): MenuItem {
  return menus.flatMap(({ items }) => items).find((item) => item.id === id)!;
}

/** Every button on the table, and then the menus' items. */
export function buttonsOf(view: View): Button[] {
  const { question, result, rule, strip, buttons, more, menus } = view;
  return [
    question?.yes,
    question?.no,
    ...(result?.actions ?? []),
    ...(result?.lines ?? []),
    rule,
    strip?.back,
    ...buttons,
    more,
    ...menus.flatMap(({ items }) => items),
  ].filter((button) => button !== undefined);
}
