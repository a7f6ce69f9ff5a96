import type { PokerDice } from "@poker-dice/core";
import { button } from "../actions.js";
import { rollsLeft } from "../game.js";
import { rollButton } from "../play/view.js";
import type { Scene } from "../scene.js";
import { SITTING, type Puzzle, type Sitting } from "../state.js";
import type { View } from "../view.js";
import { sentences } from "../words.js";

export function puzzleScene(puzzle: Puzzle, engine: PokerDice): Scene {
  const { task, within, counted, coaching } = puzzle;
  const sitting = within.kind === "sitting" ? within : undefined;
  const number = (sitting?.results.length ?? 0) + (counted ? 0 : 1);
  const canRoll = rollsLeft(engine) > 0;
  const over = sitting?.over ? sitting : undefined;
  return {
    id: `puzzle ${number}`,
    strip: sitting
      ? {
          title: over ? "Train" : `Train: puzzle ${number} of ${SITTING}`,
          back: button("back", { key: "Esc" }),
        }
      : {
          title: "Try this decision",
          back: button("back", { label: "Back to replay", key: "Esc" }),
        },
    name: {
      kind: "Puzzle",
      label: task.own ? "from your game" : sitting ? "fresh position" : "from this game",
    },
    round: over && "Sitting over",
    canHold: canRoll && !over,
    canScore: !coaching && !over,
    buttons: buttonsFor(puzzle, engine),
    coaching,
    result: over && tally(over),
    next:
      coaching || over
        ? ""
        : sentences(
            "Find the best move:",
            canRoll ? "hold dice and roll, or choose a category." : "choose a category.",
          ),
  };
}

function buttonsFor({ counted, coaching, tried }: Puzzle, engine: PokerDice): Scene["buttons"] {
  if (!coaching)
    return [button("answer"), rollButton(engine), button("next", counted ? {} : { label: "Skip" })];
  const isAnswer = coaching.mark !== undefined;
  if (tried && !isAnswer) return [button("answer"), button("again"), button("next")];
  return [button("again"), button("next"), button("answer", { enabled: !isAnswer })];
}

function tally({ results, focus }: Sitting): View["result"] {
  const solved = results.filter(Boolean).length;
  return {
    summary: `You solved ${solved} of ${results.length} at the first try.`,
    isBest: solved === results.length,
    story: solved < results.length ? ["Those that you got wrong will come back soon."] : [],
    actions: [
      button("train", { label: "Train again", command: { type: "train", focus } }),
      button("progress"),
      button("back"),
    ],
    more: [],
  };
}
