import type { PokerDice } from "@poker-dice/core";
import { rollsLeft } from "../base/game.js";
import { sentences } from "../base/words.js";
import { button } from "../model/actions.js";
import type { Scene } from "../model/scene.js";
import { SITTING, type Sitting, type Solving } from "../model/state.js";
import type { View } from "../model/view.js";
import { rollButton } from "../play/play-scene.js";

export function puzzleScene(solving: Solving, engine: PokerDice): Scene {
  const { puzzle, within, counted, coaching } = solving;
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
      label: puzzle.own ? "from your game" : sitting ? "fresh position" : "from this game",
    },
    round: over && "Sitting over",
    canHold: canRoll && !over,
    canScore: !coaching && !over,
    buttons: buttonsFor(solving, engine),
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

function buttonsFor({ counted, coaching, tried }: Solving, engine: PokerDice): Scene["buttons"] {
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
      button("playbook"),
      button("back"),
    ],
  };
}
