import { whyPractice } from "../base/game.js";
import { sentences } from "../base/words.js";
import type { Action } from "../model/command.js";
import type { Result } from "../model/result.js";
import { amendPlay, type Caught, type Play, type State } from "../model/state.js";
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
  return yesOrNo(
    text,
    { label: yes, command: { type: question, sure: true } },
    { label: "Keep rank", command: { type: "tell", text: "Your game still ranks." } },
  );
}

export function tutorQuestion({ text, record }: Caught): View["question"] {
  return yesOrNo(
    sentences(
      text,
      whyPractice(record) ? "Think again?" : "Think again? That makes this game practice.",
    ),
    { label: "Think again", command: { type: "think-again" } },
    { label: "Go on", command: { type: "go-on" } },
  );
}

function yesOrNo(text: string, yes: Action, no: Action): View["question"] {
  return {
    text,
    yes: { ...yes, id: "yes", key: "Y", enabled: true },
    no: { ...no, id: "no", key: "N", enabled: true },
  };
}
