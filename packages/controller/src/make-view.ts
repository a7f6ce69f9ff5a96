import { replayRecord, type PokerDice } from "@poker-dice/core";
import { shownHand } from "./game.js";
import { storageWarning } from "./keeping/store.js";
import { makeMenus } from "./menus.js";
import { describeHand, makeNews } from "./news.js";
import type { Page } from "./page.js";
import { makeCard } from "./play/card.js";
import { playScene } from "./play/view.js";
import { replayScene } from "./review/view.js";
import type { Scene } from "./scene.js";
import { playOf, recordOn, type Mark, type State } from "./state.js";
import type { Context, Result } from "./step.js";
import { puzzleScene } from "./train/view.js";
import type { DieView, View } from "./view.js";
import { printable, roundLabel, sentences } from "./words.js";

export function makeView({ state, events }: Result, context: Context, page?: Page): View {
  const engine = replayRecord(recordOn(state));
  const scene = sceneOf(state, engine, context);
  const { id, next, coaching, round = roundLabel(engine), ...shown } = scene;
  const { mark } = coaching ?? {};
  const { game } = playOf(state);
  const happened = events.map(({ type }) => type);
  const hand = shownHand(engine, state.options.sort);

  return {
    ...shown,
    ...makeNews(events, engine, hand, { ...scene, round, next }),
    activity: state.activity.kind,
    gameId: game.slot,
    seed: game.record.seed,
    round,
    rollId: `${id} ${engine.getNumRounds()} ${engine.getNumRolls()}`,
    hand: engine.getNumRolls() > 0 && !scene.result ? describeHand(engine, hand) : undefined,
    dice: hand.dice.map((face, position) => ({
      face,
      held: hand.held[position]!,
      thrown: happened.includes("rolled") && !hand.held[position],
      advice: adviceOn(mark, hand.order[position]!, hand.held[position]!),
    })),
    card: makeCard(engine, mark && "category" in mark ? mark.category : undefined),
    coaching: coaching && {
      title: coaching.title,
      text: coaching.text,
      grade: coaching.grade,
      others: coaching.others,
      note: coaching.note,
    },
    happened,
    notice:
      printable(sentences(storageWarning(state, context), ...Object.values(state.notices))) ||
      undefined,
    unsaved: context.library.unsaved.length > 0,
    menus: makeMenus(state, context.host.terminal),
    options: state.options,
    pages: state.pages,
    page,
    closed: state.closed ?? false,
  };
}

function sceneOf(state: State, engine: PokerDice, { host }: Context): Scene {
  const { activity } = state;
  if (activity.kind === "play") return playScene(state, activity, engine, host);
  return activity.kind === "replay" ? replayScene(activity) : puzzleScene(activity, engine);
}

function adviceOn(mark: Mark | undefined, position: number, held: boolean): DieView["advice"] {
  if (!mark || "category" in mark) return undefined;
  if (mark.held[position]) return "hold";
  return held ? "release" : undefined;
}
