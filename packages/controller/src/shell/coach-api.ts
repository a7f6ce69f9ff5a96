import { Coach } from "@poker-dice/coach";
import type { GameRecord } from "@poker-dice/core";
import type { Game } from "../base/game.js";
import { hintFor } from "../coaching/advice.js";
import { figuresPage } from "../coaching/figures-page.js";
import { progressOf } from "../coaching/progress.js";
import { storyOf } from "../coaching/story.js";
import { lastVerdict, warningOf } from "../coaching/verdict.js";
import type { Contrast, Deciding, CoachCommand, Move, Recap } from "../model/command.js";
import type { Coached, Context } from "../model/context.js";
import type { Derived } from "../model/derived.js";
import { withCurrentGame } from "../model/current-game.js";
import type { Page } from "../model/page.js";
import { refuse, type Result } from "../model/result.js";
import { playOf, type State, type Warning } from "../model/state.js";
import { giveHint } from "../play/hint.js";
import { playbook } from "../playbook/playbook-page.js";
import { inReplay, replay } from "../review/replay.js";
import { reviewPage } from "../review/review-page.js";
import { duelPage } from "../share/duel-page.js";
import { friendsBlocks } from "../share/leaderboard.js";
import { recapPage } from "../train/recap-page.js";
import { inPuzzle, retry, train } from "../train/drill.js";

/**
 * The way in to all that needs the coach. Its code loads with the solution, which keeps the web
 * app's start under its budget, so elsewhere in the shell only its type may be imported.
 */
export class CoachApi {
  readonly coach: Coach;
  readonly #context: Coached;

  /** @throws Error if the solution is damaged. */
  constructor({ host, library, notes }: Context, solution: Uint8Array) {
    this.coach = new Coach(solution);
    this.#context = { host, library, notes, coach: this.coach };
  }

  run(command: CoachCommand | Move, state: State): Result | Promise<Result> {
    const context = this.#context;
    switch (command.type) {
      case "hint":
        return giveHint(state, hintFor(this.coach, playOf(state).game.record));
      case "replay":
        return withCurrentGame(
          state,
          context,
          (game) => replay(state, context, game, command.step),
          command.game,
        );
      case "train":
        return train(state, context, command.rule);
      case "retry":
        return withCurrentGame(state, context, (game) => retry(state, context, game));
    }
    const { activity } = state;
    if (activity.kind === "play") return refuse(state, "That is for Train, or a replay.");
    return activity.kind === "replay"
      ? inReplay(command, state, activity, context)
      : inPuzzle(command, state, activity, context);
  }

  async reviewPage(game: Game, at?: "rounds" | number): Promise<Page> {
    const friends = await friendsBlocks(this.#context, game);
    return reviewPage(this.coach, game.record, { slot: game.slot, friends, at });
  }

  duelPage(game: Game, friend?: string): Promise<Page | undefined> {
    return duelPage(this.#context, game, friend);
  }

  async playbookPage(rule?: string): Promise<Page> {
    return playbook(this.coach, await this.#context.library.list(), rule).page;
  }

  recapPage(recap: Recap): Page {
    return recapPage(recap);
  }

  figuresPage(of: readonly Contrast[]): Page {
    return figuresPage(this.coach, of);
  }

  readonly warning = (record: GameRecord, move: Deciding): Warning | undefined =>
    warningOf(this.coach, record, move);

  story(record: GameRecord): Derived["story"] {
    return storyOf(this.coach, record);
  }

  progress(slot: string): Promise<Derived["progress"]> {
    return progressOf(this.#context, slot);
  }

  verdict(record: GameRecord, unchecked?: number): Derived["verdict"] {
    return lastVerdict(this.coach, record, unchecked);
  }
}
