import type { PokerDice } from "@poker-dice/core";
import { rollsLeft } from "../base/game.js";
import { sentences } from "../base/words.js";
import { button } from "../model/actions.js";
import type { Scene } from "../model/scene.js";
import { type Drill, type Solving } from "../model/state.js";
import { rollButton } from "../play/play-scene.js";

export function puzzleScene(solving: Solving, engine: PokerDice): Scene {
  const { puzzle, within, counted, coaching, clue, tried } = solving;
  const drill = within.kind === "drill" ? within : undefined;
  const number = (drill?.results.length ?? 0) + (counted ? 0 : 1);
  const canRoll = rollsLeft(engine) > 0;
  const source = puzzle.own ? "from your game" : drill ? "from new dice" : "from this game";
  // It has been solved, or its answer is on show.
  const isSettled = coaching !== undefined && (!tried || coaching.advice !== undefined);
  return {
    id: `puzzle ${number}`,
    strip: drill
      ? {
          title: titleOf(drill, number),
          back: button("back", { key: "Esc", ...(drill.from && { label: "Back to Review" }) }),
        }
      : {
          title: "Try this decision",
          back: button("back", { label: "Back to replay", key: "Esc" }),
        },
    name: { kind: "Puzzle", label: source },
    canHold: canRoll,
    canScore: !isSettled,
    buttons: buttonsFor(solving, engine),
    primary: isSettled ? 2 : 1,
    more: isSettled || (clue && !coaching) ? undefined : button("clue"),
    coaching: coaching ?? clue,
    next: coaching
      ? ""
      : sentences(
          "Find the best move:",
          canRoll ? "hold dice and roll, or choose a category." : "choose a category.",
        ),
  };
}

function titleOf({ rule, size }: Drill, number: number): string {
  if (size === 1) return "Retry: the worst move";
  return `${rule?.title ?? "Train"}: puzzle ${number} of ${size}`;
}

function buttonsFor({ counted, coaching, within }: Solving, engine: PokerDice): Scene["buttons"] {
  const isRetry = within.kind === "drill" && within.size === 1;
  return [
    button("answer", { enabled: !coaching?.advice }),
    coaching ? button("again") : rollButton(engine),
    button("next", isRetry ? { label: "Done" } : counted ? {} : { label: "Skip" }),
  ];
}
