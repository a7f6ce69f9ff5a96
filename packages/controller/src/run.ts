import type { Command, Lesson, Move } from "./command.js";
import { deleteGame } from "./history/delete.js";
import { askForFile, load, saveAs } from "./keeping/files.js";
import { writeOption } from "./keeping/options.js";
import { quit } from "./keeping/quit.js";
import { OPTIONS, type OptionId } from "./options.js";
import { goBack, newGame, playSeed, resume } from "./play/deal.js";
import { applyHint, hint } from "./play/hint.js";
import { move } from "./play/moves.js";
import { today } from "./play/seeds.js";
import { undo } from "./play/undo.js";
import { show } from "./review/open.js";
import { followLink } from "./start.js";
import { amendPlay, playOf, type State } from "./state.js";
import { refuse, tell, waitForCoach, type Context, type Result } from "./step.js";

const AWAY = "Go back to your game for that.";

/** Applies a command. Whatever it is, it reopens a closed game and answers any question. */
export async function run(command: Command, before: State, context: Context): Promise<Result> {
  const state = amendPlay({ ...before, closed: false }, { question: undefined });
  const playing = state.activity.kind === "play";
  switch (command.type) {
    case "roll":
    case "toggle":
    case "hold":
    case "score":
      return playing ? move(state, context.host, command) : teach(state, context, command);
    case "undo":
      return playing ? undo(state, context, command.sure) : refuse(state, AWAY);
    case "hint":
      return playing ? hint(state, context, command.sure) : refuse(state, AWAY);
    case "apply-hint":
      return playing ? applyHint(state, context) : refuse(state, AWAY);
    case "replay":
    case "train":
    case "retry":
    case "again":
    case "answer":
    case "next":
    case "previous":
    case "share":
      return teach(state, context, command);

    case "new":
      return newGame(state, context);
    case "daily":
      return playSeed(state, context, today(context.host), "result");
    case "play-seed":
      return playSeed(state, context, command.text, "practice");
    case "same-dice":
      return playSeed(state, context, playOf(state).game.record.seed, "practice");
    case "follow-link":
      return followLink(state, context, command.start);
    case "resume":
      return resume(state, context, command.game);

    case "delete":
      return deleteGame(state, context, command.game);
    case "ask-file":
      return askForFile(state, context, command.to);
    case "load":
      return load(state, context, command.file);
    case "save":
      return saveAs(state, context, command.game);
    case "back-up":
      return (await import("./backup/commands.js")).backUp(state, context);
    case "restore":
      return (await import("./backup/commands.js")).restore(state, context, command.file);
    case "saved":
      return tell(state, `Saved ${command.name}.`);
    case "downloaded":
      return tell(state, `Handed ${command.name} to your browser to download.`);
    case "quit":
      return quit(state, context, command.sure);

    case "option":
      return toggleOption(state, context, command.id);
    case "tell":
      return (command.refused ? refuse : tell)(state, command.text);
    case "show":
      return show(state, context, command.pages);
    case "open":
      return show(state, context, [...state.pages, command.page]);
    case "back":
      return state.pages.length > 0
        ? show(state, context, state.pages.slice(0, -1))
        : goBack(state);
    case "close":
      return show(state, context, []);
  }
}

async function teach(state: State, context: Context, command: Lesson | Move): Promise<Result> {
  const { coach } = context;
  if (!coach) return waitForCoach(state);
  return (await import("./lessons.js")).runLesson(command, state, { ...context, coach });
}

function toggleOption(state: State, { host, storage }: Context, id: OptionId): Result {
  const on = !state.options[id];
  const { label, effect } = OPTIONS[id];
  writeOption(storage, id, on, host.now());
  return tell(
    { ...state, options: { ...state.options, [id]: on } },
    on ? `${label} is on. ${effect}` : `${label} is off.`,
  );
}
