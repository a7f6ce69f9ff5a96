import { FAIR_PREFIX } from "@poker-dice/core";
import { text, type Page } from "../model/page.js";

export function seedPage(): Page {
  return {
    title: "Play a Seed",
    blocks: [
      text(
        "Any word or phrase will do. Everyone who plays it is dealt the same dice. A friend's link works here too.",
      ),
      text(
        `For the fairest dice, put ${FAIR_PREFIX} before a seed of your own: ${FAIR_PREFIX}walnut.`,
      ),
    ],
    field: { label: "Seed", submit: "Play", command: { type: "play-seed" } },
  };
}
