import { hasSeedsDice } from "../base/game.js";
import { today } from "../base/seeds.js";
import { AWAY, sentences } from "../base/words.js";
import { load } from "../files/open.js";
import { saveAs } from "../files/save.js";
import type { Command, CoachCommand, Move, PageRef } from "../model/command.js";
import type { Context } from "../model/context.js";
import { withCurrentGame } from "../model/current-game.js";
import { whyNotNow } from "../model/phase.js";
import { refuse, silent, tell, type Result } from "../model/result.js";
import { amendPlay, playOf, type State } from "../model/state.js";
import { cancelEntry, enterFace, erase } from "../play/entry.js";
import { applyHint, beforeHint } from "../play/hint.js";
import { move } from "../play/moves.js";
import { toggleOption } from "../play/option.js";
import { decline } from "../play/question.js";
import { goBack, newGame, playSeed, startOwnDice, switchTo } from "../play/switch-game.js";
import { goOn, thinkAgain, tutor } from "../play/tutor.js";
import { undo } from "../play/undo.js";
import { refusalToShow } from "../review/can-review.js";
import { followLinks, playTyped } from "../share/follow-links.js";
import { removeFriend, setName } from "../share/name-commands.js";
import { share } from "../share/share.js";
import { needsCoach } from "./open-page.js";
import type { Shell } from "./shell.js";

/** Applies a command. Whatever it is, it reopens a closed game. */
export async function run(command: Command, before: State, shell: Shell): Promise<Result> {
  // A front end's own message is no sign that the player has moved on.
  const waiting = ["tell", "saved", "downloaded"].includes(command.type)
    ? before.waiting
    : undefined;
  const state: State = { ...before, waiting, closed: false };
  const playing = state.activity.kind === "play";
  const refusal = playing && whyNotNow(playOf(state), command);
  if (refusal) return refuse(state, refusal);
  const inGame = (step: () => Result | Promise<Result>): Result | Promise<Result> =>
    playing ? step() : refuse(state, AWAY);
  const context: Context = shell;
  const withCoach = (asked: CoachCommand | Move, from = state): Result | Promise<Result> =>
    shell.coachApi?.run(asked, from) ?? waitForCoach(from, asked);
  const show = (pages: readonly PageRef[]): Result =>
    refusalToShow(state, pages) ??
    (needsCoach(pages) && !shell.coachApi
      ? waitForCoach(state, command)
      : silent({ ...state, pages }));

  switch (command.type) {
    case "roll":
    case "toggle":
    case "hold":
    case "score":
      if (!playing) return withCoach(command);
      return tutor(state, command, move(state, context.host, command), shell.coachApi?.warning);
    case "think-again":
      return inGame(() => thinkAgain(state));
    case "go-on":
      return inGame(() => goOn(state));
    case "decline":
      return inGame(() => decline(state));
    case "face":
      return inGame(() => enterFace(state, context.host, command.face));
    case "erase":
      return inGame(() => erase(state));
    case "cancel":
      return inGame(() => cancelEntry(state));
    case "undo":
      return inGame(() => undo(state, context, command.sure));
    case "hint":
      // A yes ends the question even if the coach then fails to come.
      return inGame(
        () =>
          beforeHint(state, command.sure) ??
          withCoach(command, amendPlay(state, { phase: undefined })),
      );
    case "apply-hint":
      return inGame(() => applyHint(state, context));
    case "replay":
    case "train":
    case "retry":
    case "again":
    case "clue":
    case "answer":
    case "next":
    case "previous":
      return withCoach(command);

    case "new":
      return newGame(state, context);
    case "own-dice":
      return startOwnDice(state, context);
    case "daily":
      return playSeed(state, context, today(context.host), "result");
    case "play-seed":
      return playTyped(state, context, command.text);
    case "same-dice":
      return withCurrentGame(state, context, ({ record }) =>
        hasSeedsDice(record)
          ? playSeed(state, context, record.seed, "practice")
          : refuse(state, "No seed deals those dice now, so they cannot be dealt again."),
      );
    case "follow-link":
      return followLinks(state, context, command.start);
    case "resume":
      return withCurrentGame(
        state,
        context,
        (game) => switchTo(state, game, "Resumed."),
        command.game,
      );

    case "delete": {
      const isReplaced = state.pages.at(-1)?.kind === "replace";
      const done = isReplaced ? "Replaced the earlier game." : "Game deleted.";
      return withCurrentGame(
        state,
        context,
        (game) => silent(state, { type: "delete", game, done }),
        command.game,
      );
    }
    case "ask-file":
      return show([]);
    case "load":
      return load(state, context, command.file);
    case "save":
      return withCurrentGame(state, context, (game) => saveAs(state, game), command.game);
    case "back-up":
      return silent({ ...state, pages: [] }, { type: "back-up" });
    case "restore":
      return silent({ ...state, pages: [] }, { type: "restore", file: command.file });
    case "saved":
      return tell(state, sentences(state.offered, `Saved ${command.name}.`));
    case "downloaded":
      return tell(
        state,
        sentences(state.offered, `Handed ${command.name} to your browser to download.`),
      );
    case "quit":
      return silent(state, { type: "quit", sure: command.sure ?? false });

    case "share":
      return withCurrentGame(state, context, (game) => share(state, context, game));
    case "share-text":
      return silent(state);
    case "name":
      return command.friend === undefined
        ? setName(state, context, command.text)
        : withCurrentGame(
            state,
            context,
            (game) => setName(state, context, command.text, game),
            command.friend,
          );
    case "remove-friend":
      return withCurrentGame(
        state,
        context,
        (game) => removeFriend(state, context, game),
        command.friend,
      );

    case "option":
      return toggleOption(state, context, command.id);
    case "tell":
      return command.refused ? refuse(state, command.text) : tell(state, command.text);
    case "show":
      return show(command.pages);
    case "open":
      return show([...state.pages, command.page]);
    case "back":
      return state.pages.length > 0 ? show(state.pages.slice(0, -1)) : goBack(state);
    case "close":
      return show([]);
  }
}

function waitForCoach(state: State, command: Command): Result {
  return { state: { ...state, waiting: command }, events: [{ type: "waiting" }] };
}
