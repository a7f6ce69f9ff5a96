import { text, type Page } from "../model/page.js";

export function seedPage(): Page {
  return {
    title: "Play a Seed",
    blocks: [
      text(
        "Any word or phrase will do. Everyone who plays it is dealt the same dice. A friend's link works here too.",
      ),
    ],
    field: { label: "Seed", submit: "Play", command: { type: "play-seed" } },
  };
}
