import type { PokerDice } from "@poker-dice/core";
import { rollsLeft } from "../base/game.js";
import { rollsLeftLabel, sentences } from "../base/words.js";
import { button } from "../model/actions.js";
import type { Scene } from "../model/scene.js";
import { type Sitting, type Solving } from "../model/state.js";
import type { View } from "../model/view.js";
import { rollButton } from "../play/play-scene.js";

export function puzzleScene(solving: Solving, engine: PokerDice): Scene {
  const { puzzle, within, counted, coaching, clue, tried } = solving;
  const sitting = within.kind === "sitting" ? within : undefined;
  const number = (sitting?.results.length ?? 0) + (counted ? 0 : 1);
  const canRoll = rollsLeft(engine) > 0;
  const over = sitting?.over ? sitting : undefined;
  const source = puzzle.own ? "from your game" : sitting ? "fresh position" : "from this game";
  // It has been solved, or its answer is on show.
  const isSettled = coaching !== undefined && (!tried || coaching.advice !== undefined);
  return {
    id: `puzzle ${number}`,
    strip: sitting
      ? {
          title: titleOf(sitting, number),
          back: button("back", { key: "Esc", ...(sitting.from && { label: "Back to Review" }) }),
        }
      : {
          title: "Try this decision",
          back: button("back", { label: "Back to replay", key: "Esc" }),
        },
    name: over ? { kind: "Puzzles", label: "done" } : { kind: "Puzzle", label: source },
    round: over && "Sitting over",
    canHold: canRoll && !over,
    canScore: !isSettled && !over,
    buttons: buttonsFor(solving, engine),
    primary: isSettled ? 2 : 1,
    more: isSettled || over || (clue && !coaching) ? undefined : button("clue"),
    coaching: coaching ?? clue,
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

function titleOf({ rule, size, over }: Sitting, number: number): string {
  if (size === 1) return "Retry: the worst move";
  return `${rule?.title ?? "Train"}${over ? "" : `: puzzle ${number} of ${size}`}`;
}

function buttonsFor({ counted, coaching, within }: Solving, engine: PokerDice): Scene["buttons"] {
  const isRetry = within.kind === "sitting" && within.size === 1;
  return [
    button("answer", { enabled: !coaching?.advice }),
    coaching ? button("again", { detail: rollsLeftLabel(rollsLeft(engine)) }) : rollButton(engine),
    button("next", isRetry ? { label: "Done" } : counted ? {} : { label: "Skip" }),
  ];
}

function tally({ results, rule }: Sitting): View["result"] {
  const solved = results.filter(Boolean).length;
  return {
    summary: `You solved ${solved} of ${results.length} at the first try.`,
    isBest: solved === results.length,
    story: solved < results.length ? ["Those that you missed come back next time."] : [],
    actions: [
      button("train", { label: "Train again", command: { type: "train", rule: rule?.id } }),
      button("playbook"),
      button("back"),
    ],
  };
}
