import { categoryLabel, replayRecord, type PokerDice } from "@poker-dice/core";
import { lastScoring, shownHand } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import { printable, roundLabel, sentences } from "../base/words.js";
import { figuresButton, ruleButton } from "../model/actions.js";
import { makeCard } from "../model/card.js";
import type { Context } from "../model/context.js";
import type { Derived } from "../model/derived.js";
import type { Page } from "../model/page.js";
import type { Result } from "../model/result.js";
import type { Scene } from "../model/scene.js";
import { playOf, recordOn, type Advice, type State } from "../model/state.js";
import type { DieView, View } from "../model/view.js";
import { entryView, looseDice } from "../play/own-dice.js";
import { playScene } from "../play/play-scene.js";
import { replayScene } from "../review/replay-scene.js";
import { seedLink } from "../share/link.js";
import { puzzleScene } from "../train/puzzle-scene.js";
import { makeMenus } from "./menus.js";
import { describeHand, makeMessages } from "./messages.js";

/** Turns a state, what has just happened and what has been derived into all that a front end draws. */
export function render(
  { state, events }: Result,
  derived: Derived,
  host: Context["host"],
  page?: Page,
): View {
  const engine = replayRecord(recordOn(state));
  const scene = sceneOf(state, engine, derived);
  const {
    id,
    next,
    entered,
    bigHand,
    coaching,
    rule = coaching?.rule,
    primary = 1,
    more,
    round = roundLabel(engine),
    ...shown
  } = scene;
  const { advice, figures } = coaching ?? {};
  const { game } = playOf(state);
  const ownDice = hasOwnDice(recordOn(state));
  const happened = events.map(({ type }) => type);
  const hand = shownHand(engine, state.options.sort);
  const { dice = hand.dice, entry } = entered ? entryView(hand, entered) : {};
  // The last hand is no longer on offer.
  if (entry) for (const die of looseDice(engine)) die.setBlank();

  return {
    // A literal that starts with a spread is several times slower to add to.
    activity: state.activity.kind,
    ...shown,
    ...makeMessages(events, engine, hand, { ...scene, round, next }),
    // Beside that news, Undo would seem to take the Restore back.
    result:
      scene.result && happened.includes("restored")
        ? { ...scene.result, undo: undefined }
        : scene.result,
    gameId: game.slot,
    seed: game.record.seed,
    link: state.activity.kind === "play" ? seedLink(game.record, host.address) : undefined,
    round,
    rollId: `${id} ${engine.getNumRounds()} ${engine.getNumRolls()}`,
    hand: engine.getNumRolls() > 0 && !scene.result ? describeHand(engine, hand) : undefined,
    bigHand: bigHand && {
      name: bigHand.name,
      isRarest: bigHand.isRarest,
      isEnough: bigHand.isEnough,
      isNew: happened.includes("named"),
    },
    rounds: recordOn(state).rounds.flatMap(({ rolls, category }) =>
      category
        ? {
            dice: rolls.at(-1)!.dice,
            label: categoryLabel(category),
            points: engine.getCategoryScore(category)!,
          }
        : [],
    ),
    ownDice,
    entry,
    dice: dice.map((face, position) => ({
      face,
      held: hand.held[position]!,
      thrown: happened.includes("rolled") && !ownDice && !hand.held[position],
      named: bigHand?.positions.includes(position) ?? false,
      advice: adviceOn(advice, hand.order[position]!, hand.held[position]!),
    })),
    card: makeCard(
      engine,
      advice && "category" in advice ? advice.category : undefined,
      lastScoring(recordOn(state)),
    ),
    coaching: coaching && {
      title: coaching.title,
      text: coaching.text,
      grade: coaching.grade,
      aside: coaching.aside,
      consequence: coaching.consequence,
    },
    rule: rule && ruleButton(rule),
    primary,
    more: more ?? (figures && figuresButton([figures])),
    happened,
    notice: noticeOf(state),
    unsaved: state.health.unsaved === "moves",
    menus: makeMenus(state, host.terminal),
    options: state.options,
    pages: state.pages,
    page,
    closed: state.closed ?? false,
  };
}

function sceneOf(state: State, engine: PokerDice, derived: Derived): Scene {
  const { activity } = state;
  if (activity.kind === "play") return playScene(state, activity, engine, derived);
  return activity.kind === "replay" ? replayScene(activity, engine) : puzzleScene(activity, engine);
}

function adviceOn(advice: Advice | undefined, position: number, held: boolean): DieView["advice"] {
  if (!advice || "category" in advice) return undefined;
  if (advice.held[position]) return "hold";
  return held ? "release" : undefined;
}

/** The warning that stays up for as long as storage fails, and any about what it holds. */
function noticeOf(state: State): string | undefined {
  const { failure, unsaved, notices } = state.health;
  const warning =
    unsaved || playOf(state).isPlaceholder
      ? `Your game is not being saved (${failure}). Save As can keep a copy.`
      : `Your stored games cannot be reached (${failure}).`;
  return (
    printable(sentences(failure !== undefined && warning, ...Object.values(notices))) || undefined
  );
}
