import type { Result } from "../model/result.js";
import { amendPlay, type Play, type State } from "../model/state.js";
import type { View } from "../model/view.js";

// What is asked before a game's rank is ended. Yes has a key of its own, so that no repeat gives it.

type Question = NonNullable<Play["question"]>;

export const NOW_PRACTICE = "This game is now practice.";

const WORDS: Readonly<Record<Question, readonly [text: string, yes: string]>> = {
  hint: ["A hint makes this game practice, so it will not rank.", "Take hint"],
  undo: [
    "The coach has corrected that scoring, so taking it back makes this game practice.",
    "Undo anyway",
  ],
};

export function ask(state: State, question: Question): Result {
  return { state: { ...amendPlay(state, { question }), pages: [] }, events: [{ type: "asked" }] };
}

export function questionView(question: Question): View["question"] {
  const [text, yes] = WORDS[question];
  return {
    text,
    yes: {
      id: "yes",
      label: yes,
      key: "Y",
      enabled: true,
      command: { type: question, sure: true },
    },
    no: {
      id: "no",
      label: "Keep rank",
      key: "N",
      enabled: true,
      command: { type: "tell", text: "Your game still ranks." },
    },
  };
}
