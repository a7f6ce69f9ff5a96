import type { PokerDice } from "@poker-dice/core";
import { nameOf } from "../base/words.js";
import { button } from "../model/actions.js";
import type { Scene } from "../model/scene.js";
import type { Replay } from "../model/state.js";

export function replayScene({ game, step, steps, coaching }: Replay, engine: PokerDice): Scene {
  return {
    id: `replay ${game.slot}`,
    strip: {
      title: `Replay: decision ${step + 1} of ${steps}`,
      back: button("back", { label: "Back to Review", key: "Esc" }),
    },
    name: nameOf(game.record.seed),
    round: `Round ${engine.getNumRounds() + 1}, roll ${engine.getNumRolls()}`,
    canHold: false,
    canScore: false,
    buttons: [
      button("previous", { enabled: step > 0 }),
      button("again", { id: "try", label: "Try it", command: { type: "retry" } }),
      button("next", { enabled: step < steps - 1 }),
    ],
    primary: 2,
    coaching,
    next: "",
  };
}
