import { text, type Page } from "../model/page.js";

export function seedPage(): Page {
  return {
    title: "Play a Seed",
    blocks: [text("Any word or phrase will do. Everyone who plays it is dealt the same dice.")],
    field: { label: "Seed", submit: "Play", type: "play-seed" },
  };
}
