import { replayRecord } from "@poker-dice/core";
import { button, listActions, MENU_NAMES, type ActionId } from "./actions.js";
import { handOf, rollsLeft, whyPractice } from "./game.js";
import type { Page } from "./page.js";
import { makeCard } from "./play/card.js";
import { canHint } from "./play/hint.js";
import { whyNotHold } from "./play/moves.js";
import { describeHand, makeNews } from "./play/news.js";
import { canUndo } from "./play/undo.js";
import { canReview } from "./review/open.js";
import type { Mark, Play } from "./state.js";
import type { Context, Result } from "./step.js";
import type { DieView, View } from "./view.js";
import { printable, roundLabel, sentences } from "./words.js";

export function makeView({ state, events }: Result, { host, library }: Context, page?: Page): View {
  const play = state.activity;
  const { game, hint, standing } = play;
  const engine = replayRecord(game.record);
  const practice = whyPractice(game.record);
  const happened = events.map(({ type }) => type);
  const { dice, held } = handOf(engine);
  const isBest = standing?.isBest ?? false;
  const coaching = hint && {
    title: `Hint: ${hint.title}`,
    text: hint.reason,
    others: hint.others,
    note: hint.note,
  };
  const result = engine.gameOver()
    ? {
        summary: sentences(`You scored ${engine.getScore()}.`, isBest && "A new best!"),
        isBest,
        actions: [
          button("new", { label: "Play again" }),
          button("review"),
          button("history"),
          button("undo"),
        ],
      }
    : undefined;

  return {
    gameId: game.slot,
    seed: game.record.seed,
    name: { kind: "Seed", label: printable(game.record.seed) },
    practice: practice && `Practice: ${practice}`,
    round: roundLabel(engine),
    rollId: `${game.slot} ${engine.getNumRounds()} ${engine.getNumRolls()}`,
    hand: engine.getNumRolls() > 0 ? describeHand(engine) : undefined,
    dice: dice.map((face, position) => ({
      face,
      held: held[position]!,
      thrown: happened.includes("rolled") && !held[position],
      advice: adviceOn(hint?.mark, position, held[position]!),
    })),
    canHold: !whyNotHold(engine),
    buttons: [
      button("undo", { enabled: canUndo(play) }),
      button("roll", { enabled: engine.okToRoll(), detail: `${rollsLeft(engine)} left` }),
      hint ? button("apply") : button("hint", { enabled: canHint(play) }),
    ],
    card: makeCard(engine, hint && "category" in hint.mark ? hint.mark.category : undefined),
    coaching,
    result,
    ...makeNews(events, engine, { coaching, result }),
    happened,
    notice: printable(Object.values(state.notices).join(" ")) || undefined,
    unsaved: library.hasUnsaved,
    menus: makeMenus(play, host.terminal),
    pages: state.pages,
    page,
    closed: state.closed ?? false,
  };
}

function adviceOn(mark: Mark | undefined, position: number, held: boolean): DieView["advice"] {
  if (!mark || "category" in mark) return undefined;
  if (mark.held[position]) return "hold";
  return held ? "release" : undefined;
}

const ENABLED: Partial<Record<ActionId, (play: Play) => boolean>> = {
  undo: canUndo,
  hint: canHint,
  review: canReview,
};

function makeMenus(play: Play, terminal: boolean): View["menus"] {
  const actions = listActions(terminal);
  return MENU_NAMES.map((label) => ({
    label,
    items: actions
      .filter(({ menu }) => menu === label)
      .map(({ id, key, separated }) => ({
        ...button(id, { key, enabled: ENABLED[id]?.(play) ?? true }),
        separated,
      })),
  }));
}
