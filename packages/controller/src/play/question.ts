import { whyPractice } from "../base/game.js";
import { sentences } from "../base/words.js";
import type { Action } from "../model/command.js";
import { refuse, tell, type Result } from "../model/result.js";
import { amendPlay, playOf, type Phase, type State } from "../model/state.js";
import type { View } from "../model/view.js";

// What is asked before a game's rank is ended. Yes has a key of its own, so that no repeat gives it.

type Question = Extract<Phase, { kind: "asking" }>["about"];

export const NOW_PRACTICE = "This game is now practice.";

const WORDS: Readonly<Record<Question, readonly [text: string, yes: string, no: string]>> = {
  hint: [
    "After a hint this game is practice, and stays out of your top ten.",
    "Take hint",
    "No hint",
  ],
  undo: [
    "The coach has corrected that scoring, so taking it back makes this game practice.",
    "Undo anyway",
    "Leave it",
  ],
};

export function ask(state: State, about: Question): Result {
  const asking = amendPlay(state, { phase: { kind: "asking", about } });
  return { state: { ...asking, pages: [] }, events: [{ type: "asked" }] };
}

export function decline(state: State): Result {
  if (playOf(state).phase?.kind !== "asking") return refuse(state, "Nothing has been asked.");
  return tell(amendPlay(state, { phase: undefined }), "Your game still counts.");
}

export function questionIn(phase: Phase): View["question"] {
  if (phase.kind === "caught")
    return yesOrNo(
      sentences(
        phase.text,
        "Think again?",
        !whyPractice(phase.record) && "That makes this game practice.",
      ),
      { label: "Think again", command: { type: "think-again" } },
      { label: "Go on", command: { type: "go-on" } },
    );
  if (phase.kind !== "asking") return undefined;
  const [text, yes, no] = WORDS[phase.about];
  return yesOrNo(
    text,
    { label: yes, command: { type: phase.about, sure: true } },
    { label: no, command: { type: "decline" } },
  );
}

function yesOrNo(text: string, yes: Action, no: Action): View["question"] {
  return {
    text,
    yes: { ...yes, id: "yes", key: "Y", enabled: true },
    no: { ...no, id: "no", key: "N", enabled: true },
  };
}
