import type { PokerDice } from "@poker-dice/core";
import { makeCard, type Card } from "./card.js";
import type { Command } from "./command.js";
import { describeHand, rollsLeft, whyNotHold } from "./commands/play.js";
import { handOf } from "./game.js";
import { listMenuCommands, MENU_NAMES, type MenuId } from "./menus.js";
import type { Action, Page } from "./pages/page.js";
import type { Hint, Session } from "./session.js";
import { isBestOf } from "./storage/best.js";
import { printable, REFUSALS, roundLabel, sentences } from "./words.js";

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
  /** What the hint says to do with it. */
  readonly advice?: "hold" | "release";
}

export interface MenuItem extends Action {
  readonly id: MenuId;
  readonly key?: string;
  readonly enabled: boolean;
}

/** Everything that a front end draws: plain data, published after every command. */
export interface View {
  /** As it must go into a link. */
  readonly seed: string;
  /** As it may be shown. */
  readonly seedLabel: string;
  /** "Practice: hint used", if the game will not rank. */
  readonly practice?: string;
  /** "Round 4 of 13", or "Game over". */
  readonly round: string;
  /** Differs for every roll of every game, so that a front end can tell when the hand is a new one. */
  readonly rollId: string;
  /** The dice in words, when there is a hand to play. */
  readonly hand?: string;
  readonly dice: readonly DieView[];
  readonly canHold: boolean;
  readonly canRoll: boolean;
  /** "2 left". */
  readonly rollsLeft: string;
  readonly card: Card;
  /** What just happened and what to do next, or why a move was refused. */
  readonly status: string;
  /** What just happened, alone, to show on a page that covers the status line. */
  readonly news?: string;
  readonly refused: boolean;
  /** The status, with what has changed on the table, for a player who cannot see it. */
  readonly announcement: string;
  /** A warning about storage. */
  readonly notice?: string;
  /** Whether a game would be lost by closing this window. */
  readonly unsaved: boolean;
  readonly hint?: Omit<Hint, "choice">;
  /** There once the game is over. The first action plays again. */
  readonly result?: {
    readonly summary: string;
    readonly isBest: boolean;
    readonly actions: readonly Action[];
  };
  readonly menus: readonly { readonly label: string; readonly items: readonly MenuItem[] }[];
  readonly page?: Page;
  /** Whether closing the page leads back to another. */
  readonly nested: boolean;
  /** The player has quit. Any command reopens the game. */
  readonly closed: boolean;
}

export function makeView(session: Session, page: Page | undefined): View {
  const { game, news, hint } = session;
  const engine = session.engine();
  const practice = session.practice();
  const isBest =
    engine.gameOver() &&
    !practice &&
    isBestOf(session.best, { id: game.id, score: engine.getScore() });
  const { dice, held } = handOf(engine);
  const choice = hint?.choice;
  const summary = sentences(`You scored ${engine.getScore()}.`, isBest && "A new best!");
  const next = whatNext(engine);
  const text = news.text && printable(news.text);

  return {
    seed: game.record.seed,
    seedLabel: printable(game.record.seed),
    practice: practice && `Practice: ${practice}`,
    round: roundLabel(engine),
    hand: engine.getNumRolls() > 0 ? describeHand(engine) : undefined,
    rollId: `${game.id} ${engine.getNumRounds()} ${engine.getNumRolls()}`,
    dice: dice.map((face, position) => ({
      face,
      held: held[position]!,
      thrown: Boolean(news.rolled) && !held[position],
      advice: adviceOn(hint, position, held[position]!),
    })),
    canHold: !whyNotHold(engine),
    canRoll: engine.okToRoll(),
    rollsLeft: `${rollsLeft(engine)} left`,
    card: makeCard(engine, choice && "category" in choice ? choice.category : undefined),
    status: sentences(text, !news.refused && next),
    news: text,
    refused: news.refused ?? false,
    announcement: sentences(
      text,
      news.spoken,
      news.recap && (engine.gameOver() ? `Game over. ${summary}` : recap(engine)),
      (news.recap || (news.spoken && !engine.okToRoll())) && next,
    ),
    notice: printable([...session.notices.values()].join(" ")) || undefined,
    unsaved: session.library.hasUnsaved,
    hint: hint && { title: hint.title, reason: hint.reason, others: hint.others, note: hint.note },
    result: engine.gameOver() ? { summary, isBest, actions: RESULT_ACTIONS } : undefined,
    menus: makeMenus(session),
    page,
    nested: session.pages.length > 1,
    closed: session.closed,
  };
}

export function menuCommand(id: MenuId): Command {
  return { type: "menu", id };
}

export function menuItem({ menus }: View, id: MenuId): MenuItem {
  return menus.flatMap(({ items }) => items).find((item) => item.id === id)!;
}

const RESULT_ACTIONS: readonly Action[] = [
  { label: "Play again", command: menuCommand("new") },
  { label: "Review", command: menuCommand("review") },
  { label: "History", command: menuCommand("history") },
  { label: "Undo", command: menuCommand("undo") },
];

function adviceOn(hint: Session["hint"], position: number, held: boolean): DieView["advice"] {
  if (!hint || "category" in hint.choice) return undefined;
  if (hint.held[position]) return "hold";
  return held ? "release" : undefined;
}

function whatNext(engine: PokerDice): string {
  if (engine.gameOver()) return "Start a new game, or review this one.";
  if (engine.getNumRolls() === 0)
    return engine.getNumRounds() === 0 ? "Roll the dice to begin." : "Roll the dice.";
  if (engine.okToRoll()) return "Hold dice and roll again, or choose a category.";
  return REFUSALS[rollsLeft(engine) === 0 ? "no-rolls-left" : "all-held"];
}

function recap(engine: PokerDice): string {
  return sentences(
    engine.getNumRounds() > 0 && `Total ${engine.getScore()}.`,
    `${roundLabel(engine)}.`,
    engine.getNumRolls() > 0 && `Dice: ${describeHand(engine)}`,
  );
}

function makeMenus(session: Session): View["menus"] {
  const commands = listMenuCommands(session.host.terminal);
  return MENU_NAMES.map((name) => ({
    label: name,
    items: commands
      .filter(({ menu }) => menu === name)
      .map(({ id, label, key, enabled }) => ({
        id,
        label,
        key,
        enabled: enabled?.(session) ?? true,
        command: menuCommand(id),
      })),
  }));
}
